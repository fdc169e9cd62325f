//! Whether a game is even: for a draw that is offered, and for the choices of an opening rule.

use super::analyst::{Analyst, Effort};
use super::hint::Hint;
use super::remark::Remark;
use crate::model::{Due, Engine, Level, Turn, Worker, better_side};
use crate::teaching::teach::Teach;
use crate::words::{coordinates, phrase};

/// A draw is fair if the chance of winning is this close to even.
const FAIR: f32 = 0.1;

/// `None` if the search was stopped.
pub fn is_even<R: Teach>(position: &R, worker: &Worker) -> Option<bool> {
    let best = Analyst::new(Effort::Ponder, worker).favourite(position)?;
    Some((best.chance - 0.5).abs() <= FAIR)
}

/// Advice on what an opening rule asks for. The best move would be bad advice here.
pub fn opening_hint<R: Teach>(position: &R, due: Due, worker: &Worker) -> Option<Hint<R::Move>> {
    let (idea, answer) = if let Due::Lay { number, last, .. } = due {
        let level = worker.budget.level(Level::EXPERT, due);
        let mv =
            R::Engine::compact().open(position, due, &Turn::new(level, 0, &worker.stop))?.mv()?;
        let text = match number == last {
            true => phrase!(evening_stone, mv = coordinates(mv)),
            false => phrase!(free_stone, mv = coordinates(mv)),
        };
        (phrase!(laying_clue), Remark::new(text, &[mv]))
    } else {
        let chance = Analyst::new(Effort::Ponder, worker).favourite(position)?.chance;
        let percent = ((100.0 * chance.max(1.0 - chance)).round() as i32).min(99);
        (
            phrase!(choosing_clue),
            Remark::new(phrase!(better_colour, side = better_side(chance), percent), &[]),
        )
    };
    Some(Hint { idea: Remark::new(idea, &[]), answer })
}
