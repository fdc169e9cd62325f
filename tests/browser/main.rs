//! The page that `packaging/web` builds, played in Chromium. Plain `cargo test` skips these, and
//! `.ci/run` runs them.

#![cfg(unix)]

mod chromium;
#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
#[path = "../window/desk.rs"]
mod desk;
mod habits;
mod keeping;
mod mirror;
mod playing;
#[path = "../common/process.rs"]
mod process;
#[cfg(target_os = "linux")]
mod rooms;
mod touch;

use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::OpenGame;
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::ui::Pos;
use chromium::Chromium;
use mirror::Mirror;
use tempfile::TempDir;

type Gomoku = gomoku::rules::Position;
type Reversi = reversi::rules::Position;

/// One that has never seen the page. Its folder must outlast it.
fn browser() -> (TempDir, Chromium) {
    let profile = tempfile::tempdir().unwrap();
    let browser = Chromium::headless(profile.path());
    (profile, browser)
}

impl Mirror<'_> {
    fn game<R: Look>(&self) -> &OpenGame<R> {
        self.twin.game::<PlayScreen<R>>().expect("a table").open_game()
    }

    fn place_of<R: Look>(&self, name: &str) -> Pos {
        self.twin.on_board(self.game::<R>().position(), name)
    }

    fn play<R: Look>(&mut self, moves: &str) {
        moves.split(' ').for_each(|name| self.click(self.place_of::<R>(name)));
    }
}
