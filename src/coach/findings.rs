//! The verdicts on a whole line, as they come in from the engine.

use super::explain::Explain;
use super::verdict::{Verdict, turning_point};
use crate::engine::{Limits, SharedEngine};
use crate::job::{Job, News, Pace};
use crate::model::{NodeId, Tree};
use std::time::Duration;

const TIME_A_MOVE: Duration = Duration::from_millis(45);
/// A move that looks like a mistake is searched again before the player is told so.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(100);

pub struct Findings<R: Explain> {
    /// The last move's comes first, because late positions teach the engine about early ones.
    job: Option<Job<Option<Verdict<R::Move>>>>,
    /// Those of the last moves of the game, in the order of play.
    verdicts: Vec<Verdict<R::Move>>,
    length: usize,
}

impl<R: Explain> Findings<R> {
    /// Judges each move of the line that ends at `end`.
    pub fn start(tree: &Tree<R>, end: NodeId, engine: &SharedEngine<R>, pace: Pace) -> Self {
        let step = |node| Some((tree.position(tree.parent(node)?).clone(), tree.last_move(node)?));
        let steps: Vec<_> = tree.ancestry(end).filter_map(step).collect();
        let length = steps.len();
        let job = engine.think(pace, move |engine, stop, report| {
            for (position, mv) in steps {
                let mut judge = |time| {
                    let solves = pace == Pace::Real && position.is_quick_to_solve();
                    let limits = if solves { Limits::default() } else { Limits::at(pace, time) };
                    Verdict::reach(engine, &position, mv, limits, stop)
                };
                let mut verdict = judge(TIME_A_MOVE)?;
                if verdict.grade().is_some() {
                    verdict = judge(TIME_TO_CONFIRM)?;
                }
                report(Some(verdict));
            }
            None
        });
        Self { job: Some(job), verdicts: Vec::new(), length }
    }

    pub fn poll(&mut self) {
        while let Some(news) = self.job.as_ref().and_then(Job::poll) {
            match news {
                News::Progress(Some(verdict)) => self.verdicts.insert(0, verdict),
                _ => self.job = None,
            }
        }
    }

    pub fn is_busy(&self) -> bool {
        self.job.is_some()
    }

    /// How many moves have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.verdicts.len(), self.length)
    }

    /// The verdict on the move with this index, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Verdict<R::Move>> {
        self.verdicts.get(index.checked_sub(self.first())?)
    }

    /// The indices of the graded moves, in order.
    pub fn mistakes(&self) -> Vec<usize> {
        let all = (self.first()..).zip(&self.verdicts);
        all.filter(|(_, verdict)| verdict.grade().is_some()).map(|(index, _)| index).collect()
    }

    pub fn turning_point(&self) -> Option<usize> {
        turning_point(&self.verdicts).filter(|_| !self.is_busy()).map(|index| index + self.first())
    }

    fn first(&self) -> usize {
        self.length - self.verdicts.len()
    }
}
