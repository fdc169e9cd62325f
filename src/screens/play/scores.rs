//! The figures that the Scores toggle puts on the board.

use crate::model::engine::{Analysis, Limits, Line, Query};
use crate::model::job::{Job, News};
use crate::model::shared::SharedEngine;
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// Scores deepen for this long, and then the program goes idle.
const TIME: Duration = Duration::from_secs(5);

pub struct Scores<R: Duel> {
    is_on: bool,
    job: Option<Job<Analysis<R::Move>>>,
    analysis: Option<Analysis<R::Move>>,
}

impl<R: Duel> Scores<R> {
    pub fn new(is_on: bool) -> Self {
        Self { is_on, job: None, analysis: None }
    }

    /// The position has changed.
    pub fn forget(&mut self) {
        *self = Self::new(self.is_on);
    }

    pub fn toggle(&mut self) {
        *self = Self::new(!self.is_on);
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    pub fn seek(&mut self, position: &R, engine: &SharedEngine<R>, context: &Context) {
        let limits = Limits::at(context.pace, TIME);
        let query = Query { lines: R::SCORED_MOVES, also: None, limits };
        self.job = Some(engine.analyse(position, query, context.pace));
    }

    pub fn poll(&mut self, context: &mut Context) {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(analysis) => self.analysis = Some(analysis),
                News::Done(analysis) => (self.analysis, self.job) = (Some(analysis), None),
                News::Failed => {
                    *self = Self::new(false);
                    context.say(phrase!(advice_failed));
                }
            }
        }
    }

    pub fn lines(&self) -> &[Line<R::Move>] {
        self.analysis.as_ref().map_or(&[], |analysis| &analysis.lines)
    }

    pub fn status(&self) -> Option<Phrase> {
        let (key, depth) = (R::SCORES_KEY, self.analysis.as_ref()?.depth);
        Some(if self.is_busy() {
            phrase!(scores_deepening, key, depth)
        } else {
            phrase!(scores_settled, key, depth)
        })
    }
}
