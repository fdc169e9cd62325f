//! The engine, lent to one job after another so that it keeps what it has learned.

use super::interface::{Analysis, Engine, HasEngine, Query};
use crate::job::{Job, Pace, Stop};
use crate::model::Level;
use crate::mutex::locked;
use std::sync::{Arc, Mutex};

#[derive(Default)]
pub struct SharedEngine<R: HasEngine>(Arc<Mutex<Option<R::Engine>>>);

impl<R: HasEngine> Clone for SharedEngine<R> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

pub enum Thought<M> {
    Depth(u32),
    Move(Option<M>),
}

impl<R: HasEngine> SharedEngine<R> {
    /// Runs `work` on a job, once the job before it has let go of the engine.
    pub fn think<T: Send + 'static>(
        &self,
        pace: Pace,
        work: impl FnOnce(&mut R::Engine, &Stop, &dyn Fn(T)) -> T + Send + 'static,
    ) -> Job<T> {
        let shared = Arc::clone(&self.0);
        Job::start(pace, move |stop, report| {
            let mut slot = locked(&shared);
            // Taken out, so that a panic drops the engine and the next job makes a fresh one.
            let mut engine = slot.take().unwrap_or_default();
            let answer = work(&mut engine, stop, report);
            *slot = Some(engine);
            answer
        })
    }

    pub fn choose(
        &self,
        position: &R,
        level: Level,
        seed: u64,
        pace: Pace,
    ) -> Job<Thought<R::Move>> {
        let position = position.clone();
        let level = if pace == Pace::Instant { level.min(Level::Classic) } else { level };
        self.think(pace, move |engine, stop, report| {
            let mut progress = |depth| report(Thought::Depth(depth));
            Thought::Move(engine.choose(&position, level, seed, stop, &mut progress))
        })
    }

    pub fn analyse(
        &self,
        position: &R,
        query: Query<R::Move>,
        pace: Pace,
    ) -> Job<Analysis<R::Move>> {
        let position = position.clone();
        self.think(pace, move |engine, stop, report| {
            engine.analyse(&position, &query, stop, &mut |analysis| report(analysis.clone()))
        })
    }
}
