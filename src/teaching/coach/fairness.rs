//! Whether a game is even: for a draw that is offered, and for the choices of Swap2.

use super::analyst::{Analyst, Effort};
use super::explain::Explain;
use super::hint::Hint;
use super::remark::Remark;
use crate::model::engine::{Engine, level_at};
use crate::model::job::{Pace, Stop};
use crate::model::{Level, SWAP2_STONES, Swap2, better_side};
use crate::words::{coordinates, phrase};

/// A draw is fair if the chance of winning is this close to even.
const FAIR: f32 = 0.1;

/// `None` if the search was stopped.
pub fn is_even<R: Explain>(position: &R, pace: Pace, stop: &Stop) -> Option<bool> {
    let best = Analyst::new(Effort::Ponder, pace, stop).favourite(position)?;
    Some((best.chance - 0.5).abs() <= FAIR)
}

/// Advice on what Swap2 asks for. The best move would be bad advice here.
pub fn swap2_hint<R: Explain>(
    position: &R,
    due: Swap2,
    pace: Pace,
    stop: &Stop,
) -> Option<Hint<R::Move>> {
    let (idea, answer) = if let Swap2::Lay(number) = due {
        let level = level_at(pace, Level::EXPERT);
        let mv = R::Engine::compact().open(position, due, level, 0, stop)?.mv()?;
        let text = match SWAP2_STONES.contains(&number) {
            true => phrase!(evening_stone, mv = coordinates(mv)),
            false => phrase!(free_stone, mv = coordinates(mv)),
        };
        (phrase!(laying_clue), Remark::new(text, &[mv]))
    } else {
        let chance = Analyst::new(Effort::Ponder, pace, stop).favourite(position)?.chance;
        let percent = ((100.0 * chance.max(1.0 - chance)).round() as i32).min(99);
        (
            phrase!(choosing_clue),
            Remark::new(phrase!(better_colour, side = better_side(chance), percent), &[]),
        )
    };
    Some(Hint { idea: Remark::new(idea, &[]), answer })
}
