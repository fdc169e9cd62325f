//! The coach, away from the screen.

mod command;
#[path = "../common/console.rs"]
mod console;
mod games;
mod grading;
mod plain;
mod pupil;
mod pupils;
mod truth;

use black_and_white_world::model::Rules;

/// The position after these moves from the usual start.
fn after<R: Rules>(moves: &str) -> R {
    let play = |position: R, name: &str| {
        position.after(name.parse().ok().unwrap()).ok().unwrap().settled()
    };
    moves.split_whitespace().fold(R::default(), play)
}
