//! Games for the coach to go through.

use black_and_white_world::games::gomoku::rules::{Position, Rule, Size};
use black_and_white_world::host::LocalRunner;
use black_and_white_world::model::{Engine, Game, Level, Seat, Stop, Tree, Turn};
use black_and_white_world::teaching::{Findings, Report, Scrutiny, Teach};

/// Each rule in turn.
pub fn gomoku_start(seed: u64) -> Position {
    Position::new(Size::STANDARD, Rule::ALL[seed as usize % Rule::ALL.len()])
}

/// The pairings of `levels` in turn.
pub fn self_play<R: Teach>(start: R, levels: [Level; 2], seed: u64) -> Game<R> {
    let seats = [levels[seed as usize % 2], levels[seed as usize / 2 % 2]];
    let (mut engine, mut tree) = (R::Engine::compact(), Tree::new(start));
    let (mut rng, mut node) = (fastrand::Rng::with_seed(seed), tree.main_end());
    loop {
        let position = tree.position(node);
        let level = seats[position.turn() as usize];
        match engine.choose(position, &Turn::new(level, rng.u64(..), &Stop::default())) {
            Some(mv) => node = tree.add(node, mv).unwrap(),
            None => return Game::new(tree, Seat::FRIENDS),
        }
    }
}

/// The position before each move of the main line.
pub fn positions<R: Teach>(game: &Game<R>) -> Vec<&R> {
    let nodes = game.tree.line(game.tree.main_end());
    nodes[..nodes.len() - 1].iter().map(|&node| game.tree.position(node)).collect()
}

pub fn review<R: Teach>(findings: Findings<R>) -> Report<R::Move> {
    Report::clone(&findings.finished(Scrutiny::Usual, &LocalRunner::on_threads()))
}
