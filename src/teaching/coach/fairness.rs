//! Whether a game is even: for a draw that is offered, and for the choices of an opening rule.

use super::analyst::{Analyst, Effort};
use super::hint::Hint;
use super::remark::Remark;
use crate::model::{Ask, Due, Engine, Level, Play, Turn, Worker, better_side};
use crate::teaching::teach::Teach;
use crate::words::{coordinates, phrase};

/// A draw is fair if the chance of winning is this close to even.
const FAIR: f32 = 0.1;

/// `None` if the search was stopped.
pub fn is_even<R: Teach>(position: &R, worker: &Worker) -> Option<bool> {
    let best = Analyst::new(Effort::Ponder, worker).favourite(position)?;
    Some((best.chance - 0.5).abs() <= FAIR)
}

/// Advice on what an opening rule asks for. Before a swap, the best move would be bad advice.
pub fn opening_hint<R: Teach>(
    position: &R,
    ask: &Ask<R::Move>,
    worker: &Worker,
) -> Option<Hint<R::Move>> {
    let hint = |idea, text, line: &[R::Move]| {
        Some(Hint { idea: Remark::new(idea, &[]), answer: Remark::new(text, line) })
    };
    if matches!(ask.due, Due::Swap { .. }) && ask.counts.is_none() {
        let chance = Analyst::new(Effort::Ponder, worker).favourite(position)?.chance;
        let percent = ((100.0 * chance.max(1.0 - chance)).round() as i32).min(99);
        return hint(
            phrase!(choosing_clue),
            phrase!(better_colour, side = better_side(chance), percent),
            &[],
        );
    }
    let level = worker.budget.level(Level::EXPERT, ask.due);
    match (R::Engine::compact().open(position, ask, &Turn::new(level, 0, &worker.stop))?, ask.due) {
        (Play::Move(mv), Due::Pick) => {
            hint(phrase!(picking_clue), phrase!(best_pick, mv = coordinates(mv)), &[mv])
        }
        (Play::Move(mv), Due::Lay { .. }) if !ask.is_swap_ahead => {
            hint(phrase!(own_stone_clue), phrase!(strong_stone, mv = coordinates(mv)), &[mv])
        }
        (Play::Move(mv), Due::Lay { number, last, .. }) => {
            let is_free = number < last || (number < 4 && ask.counts.is_some());
            let text = if is_free {
                phrase!(free_stone, mv = coordinates(mv))
            } else {
                phrase!(evening_stone, mv = coordinates(mv))
            };
            hint(phrase!(laying_clue), text, &[mv])
        }
        (Play::Offer(mv), _) => {
            hint(phrase!(offering_clue), phrase!(best_offer, mv = coordinates(mv)), &[mv])
        }
        (Play::Declare(count), _) => {
            hint(phrase!(declaring_clue), phrase!(even_number, count), &[])
        }
        (Play::Take(side), _) => hint(phrase!(offers_ahead_clue), phrase!(coach_takes, side), &[]),
        (Play::Branch, _) => hint(phrase!(offers_ahead_clue), phrase!(coach_offers_ten), &[]),
        _ => None,
    }
}
