//! What is heard at the table.

use super::Look;
use crate::model::{Ending, Outcome, Play, Scoresheet, Side};
use crate::screens::Context;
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

/// With no one `person`, somebody here has won, and so it is never sad.
pub fn of_ending(ending: Ending, person: Option<Side>) -> Sound {
    match (ending.outcome, person) {
        (Outcome::Win(winner), Some(person)) if winner != person => Sound::Loss,
        (Outcome::Win(_), _) => Sound::Win,
        _ => Sound::Draw,
    }
}
