//! What is heard at the table.

use crate::model::{Ending, Outcome, Play, Scoresheet, Seat};
use crate::screens::Context;
use crate::screens::board::Look;
use crate::ui::Sound;

/// Of the move that led from `before` to the position shown.
pub fn of_move<R: Look>(
    before: &R,
    is_persons: bool,
    sheet: &Scoresheet<R>,
    context: &mut Context,
) {
    let (mover, after) = (before.turn(), sheet.position());
    if sheet.tree().play(sheet.shown()) == Some(Play::Pass) {
        return context.sound(Sound::Pass);
    }
    context.sound(if is_persons { Sound::Stone } else { Sound::Reply });
    let flipped = after.grid().spots().filter(|&spot| {
        before.stone_at(spot) == Some(mover.other()) && after.stone_at(spot) == Some(mover)
    });
    if let count @ 1.. = flipped.count() {
        context.sound(Sound::Flips(count));
    }
    if sheet.tree().passer(sheet.shown()).is_some() {
        context.sound(Sound::Pass);
    }
}

/// Between friends somebody here has won, so only a loss to the computer is sad.
pub fn of_ending(ending: Ending, sides: [Seat; 2]) -> Sound {
    match (ending.outcome, Seat::challenge(sides)) {
        (Outcome::Win(winner), Some((_, person))) if winner != person => Sound::Loss,
        (Outcome::Win(_), _) => Sound::Win,
        _ => Sound::Draw,
    }
}
