//! The engine, lent to one job after another so that it keeps what it has learned.

use super::engine::{Analysis, Engine, HasEngine, Query, level_at};
use super::job::{Job, Pace, Stop};
use super::{Act, Clock, Level, Swap2};
use crate::mutex::locked;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

#[derive(Default)]
pub struct SharedEngine<R: HasEngine>(Arc<Mutex<Option<R::Engine>>>);

impl<R: HasEngine> Clone for SharedEngine<R> {
    fn clone(&self) -> Self {
        Self(Arc::clone(&self.0))
    }
}

pub enum Thought<M> {
    Depth(u32),
    /// With the time that it took.
    Done(Option<Act<M>>, Duration),
}

/// What the computer is to decide.
pub struct Turn<R> {
    pub position: R,
    pub level: Level,
    pub swap2: Option<Swap2>,
    pub clock: Option<Clock>,
    pub seed: u64,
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

    pub fn choose(&self, turn: Turn<R>, pace: Pace) -> Job<Thought<R::Move>> {
        let (Turn { position, level, swap2, clock, seed }, start) = (turn, Instant::now());
        let level = level_at(pace, level);
        self.think(pace, move |engine, stop, report| {
            let share = |clock: Clock| clock.share(position.moves_ahead());
            let time = clock.map_or(Duration::MAX, share).saturating_sub(start.elapsed());
            let mut progress = |depth| report(Thought::Depth(depth));
            let act = match swap2 {
                Some(due) => engine.open(&position, due, level, seed, stop),
                None => engine
                    .choose_in(&position, level, time, seed, stop, &mut progress)
                    .map(Act::Move),
            };
            Thought::Done(act, if pace == Pace::Real { start.elapsed() } else { Duration::ZERO })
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
