//! Advice in two steps: the idea, and then the move.

use super::analyst::{Analyst, Effort};
use super::pupil::Stage;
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
    pub fn seek<R: Teach<Move = M>>(position: &R, stage: Stage, worker: &Worker) -> Option<Self> {
        let mut analyst = Analyst::new(Effort::Ponder, worker);
        let mut best = analyst.advise(position)?;
        if stage < Stage::Club {
            best = analyst.plainest(position, best)?;
        }
        analyst.complete(position, &mut best)?;
        Some(Self::new(position, &analyst.vetted(position, best)?, stage))
    }

    pub fn new<R: Teach<Move = M>>(position: &R, best: &Line<M>, stage: Stage) -> Self {
        let (side, merit) = (position.turn(), position.merit(best));
        let mut answer = sentences::advice(side, best, merit.as_ref().map(|it| &it.remark), stage);
        let is_hopeless =
            best.chance < NO_HOPE && !best.is_lost() && R::margin(best.score).is_none();
        if is_hopeless && stage == Stage::Club {
            answer = answer.within(|advice| phrase!(probably_lost, side, advice));
        }
        Self { idea: sentences::clue(position, best, merit.as_ref()), answer }
    }
}
