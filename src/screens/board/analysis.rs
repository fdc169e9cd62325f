//! An engine's lines for one position, as they deepen.

use crate::model::{Analysis, Job, Line, News};
use crate::screens::Context;
use crate::teaching::{Analyse, Teach};
use crate::words::phrase;
use std::time::Duration;

pub struct LiveAnalysis<R: Teach> {
    job: Option<Job<Analysis<R::Move>>>,
    found: Option<Analysis<R::Move>>,
}

impl<R: Teach> Default for LiveAnalysis<R> {
    fn default() -> Self {
        Self { job: None, found: None }
    }
}

impl<R: Teach> LiveAnalysis<R> {
    /// Of the best `lines`, for this `time`, or with none until the result is proved.
    pub fn start(position: &R, lines: usize, time: Option<Duration>, context: &Context) -> Self {
        Self::ask(&Analyse::lines(position.clone(), lines, time), context)
    }

    pub fn ask(request: &Analyse<R>, context: &Context) -> Self {
        Self {
            job: request.position.outcome().is_none().then(|| context.ask(request)),
            found: None,
        }
    }

    /// What was found so far stays.
    pub fn stop(&mut self) {
        self.job = None;
    }

    /// Returns false if the engine has just failed, which the player is then told.
    pub fn poll(&mut self, context: &mut Context) -> bool {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(found) => self.found = Some(found),
                News::Done(found) => (self.found, self.job) = (Some(found), None),
                News::Failed => {
                    *self = Self::default();
                    context.refuse(phrase!(advice_failed));
                    return false;
                }
            }
        }
        true
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// The best first.
    pub fn lines(&self) -> &[Line<R::Move>] {
        self.found.as_ref().map_or(&[], |found| &found.lines)
    }

    pub fn depth(&self) -> Option<u32> {
        self.found.as_ref().map(|found| found.depth)
    }
}
