//! Snake, Curling and One Stroke.

#[path = "../common/mod.rs"]
mod common;

mod console;
mod curling_play;
mod curling_rules;
mod keeping;
mod readers;
mod snake_play;
mod snake_rules;
mod stroke_play;
mod stroke_rules;

use black_and_white_world::games::grid::Direction;
use black_and_white_world::ui::Key;
use common::Player;

fn arrow(direction: Direction) -> Key {
    match direction {
        Direction::Up => Key::Up,
        Direction::Down => Key::Down,
        Direction::Left => Key::Left,
        Direction::Right => Key::Right,
    }
}

/// A first start, and then that row of the Game menu.
fn playing(game: &str) -> Player {
    let mut player = Player::default();
    player.choose(game);
    player
}

/// Presses NEXT from the first level.
fn playing_level(game: &str, number: usize) -> Player {
    let mut player = playing(game);
    (1..number).for_each(|_| player.key(Key::Char('n')));
    player
}

/// Opens a file that holds `text`, as `bww FILE` does.
fn open(player: &mut Player, text: &str) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("boards.txt");
    std::fs::write(&path, text).unwrap();
    player.app.open_file(path);
    player.wait(100);
}

/// The status line, which must fit its strip.
#[track_caller]
fn assert_says(player: &Player, words: &str) {
    let status = player.app.status();
    assert!(status.contains(words), "{status:?} does not say {words:?}");
    assert!(
        8 * status.len() as i32 <= black_and_white_world::ui::layout::STATUS_WIDTH,
        "{status:?}"
    );
}

fn hint(player: &mut Player) {
    player.key(Key::Char('h'));
    player.wait(20);
}
