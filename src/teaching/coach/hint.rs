//! Advice in two steps: the idea, and then the move.

use super::analyst::{Analyst, Effort};
use super::explain::Merit;
use super::remark::Remark;
use super::sentences;
use crate::model::{Line, Worker};
use crate::teaching::teach::Teach;
use crate::words::phrase;
use serde::{Deserialize, Serialize};

/// Below this chance there is mostly a forced loss, too long for a hint's search to prove.
const NO_HOPE: f32 = 0.03;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint<M> {
    /// It has no line, and does not ring the move.
    pub idea: Remark<M>,
    pub answer: Remark<M>,
}

impl<M: Copy + Eq + std::fmt::Display> Hint<M> {
    /// `None` if the search was stopped.
    pub fn seek<R: Teach<Move = M>>(position: &R, worker: &Worker) -> Option<Self> {
        let mut analyst = Analyst::new(Effort::Ponder, worker);
        let mut best = analyst.advise(position)?;
        analyst.complete(position, &mut best)?;
        Some(Self::new(position, &best, position.merit(&best).as_ref()))
    }

    pub fn new<R: Teach<Move = M>>(position: &R, best: &Line<M>, merit: Option<&Merit<M>>) -> Self {
        let side = position.turn();
        let mut answer = sentences::advice(side, best, merit.map(|merit| &merit.remark));
        if best.chance < NO_HOPE && !best.is_lost() && R::margin(best.score).is_none() {
            answer = answer.within(|advice| phrase!(probably_lost, side, advice));
        }
        Self { idea: sentences::clue(side, best, merit), answer }
    }
}
