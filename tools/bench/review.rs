//! How long the coach takes to review 60 moves.

use crate::common::{Pace, Player};
use anyhow::Result;
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Engine, Level, NodeId, Stop, Tree, Turn};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::play::PlayScreen;
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;
use std::time::{Duration, Instant};

const MOVES: usize = 60;
const GAMES: usize = 3;

pub fn run() -> Result<()> {
    time::<gomoku::rules::Position>()?;
    time::<reversi::rules::Position>()
}

fn time<R: Look>() -> Result<()> {
    let games = (0..).filter_map(game::<R>).take(GAMES);
    super::report("review", R::NAME, games.map(|moves| review::<R>(&moves)).collect()).map(drop)
}

/// Classic against itself, which errs as people do. `None` if the game ends too soon.
fn game<R: Look>(seed: u64) -> Option<String> {
    let (mut engine, mut tree, mut node) =
        (R::Engine::default(), Tree::new(R::default()), NodeId::ROOT);
    let (mut rng, mut text) = (fastrand::Rng::with_seed(seed), R::NAME.to_string());
    for _ in 0..MOVES {
        let position = tree.position(node);
        let mv =
            engine.choose(position, &Turn::new(Level::CLASSIC, rng.u64(..), &Stop::default()))?;
        node = tree.add(node, mv).ok()?;
        text += &format!(" {mv}");
    }
    Some(text)
}

fn review<R: Look>(moves: &str) -> Duration {
    let mut player = Player::new(Store::in_memory(), 1, Pace::Real);
    *player.desktop.clipboard.lock().unwrap() = moves.into();
    player.key(Key::Ctrl('v'));
    player.wait_until(|player| player.game::<PlayScreen<R>>().is_some());
    let start = Instant::now();
    player.key(Key::Char('r'));
    player.wait_until(|player| {
        player.top::<ReviewScreen<R>>().is_some_and(|review| !review.is_busy())
    });
    start.elapsed()
}
