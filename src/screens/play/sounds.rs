//! What is heard at the table.

use crate::model::{Act, Outcome, Seat, Sitting};
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::ui::Sound;

/// Of the move that led from `before` to the position shown.
pub fn of_move<R: Duel>(before: &R, is_persons: bool, sitting: &Sitting<R>, context: &mut Context) {
    let (mover, after) = (before.turn(), sitting.position());
    if sitting.tree().act(sitting.shown()) == Some(Act::Pass) {
        return context.sound(Sound::Pass);
    }
    context.sound(if is_persons { Sound::Stone } else { Sound::Reply });
    let flipped = after.grid().spots().filter(|&spot| {
        before.stone_at(spot) == Some(mover.other()) && after.stone_at(spot) == Some(mover)
    });
    if let count @ 1.. = flipped.count() {
        context.sound(Sound::Flips(count));
    }
    if sitting.tree().passer(sitting.shown()).is_some() {
        context.sound(Sound::Pass);
    }
}

/// Between friends somebody here has won, so only a loss to the computer is sad.
pub fn of_ending<R: Duel>(sitting: &Sitting<R>, context: &mut Context) {
    let Some(ending) = sitting.ending() else { return };
    context.sound(match (ending.outcome, Seat::challenge(sitting.sides())) {
        (Outcome::Win(winner), Some((_, person))) if winner != person => Sound::Loss,
        (Outcome::Win(_), _) => Sound::Win,
        _ => Sound::Draw,
    });
}
