//! The verdicts on a whole line, as they come in.

use super::explain::Explain;
use super::summary::Summary;
use super::verdict::Verdict;
use crate::model::job::{Job, News, Pace};
use crate::model::{Game, NodeId, Seat, Side};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

const MOST_THREADS: usize = 4;

type Judged<M> = Option<(usize, Verdict<M>)>;

pub struct Findings<R: Explain> {
    /// Each takes the next move that waits. No verdict depends on which does.
    jobs: Vec<Job<Judged<R::Move>>>,
    verdicts: Vec<Option<Verdict<R::Move>>>,
    /// The person, in a game against the computer.
    student: Option<Side>,
    summary: Option<Summary>,
}

impl<R: Explain> Findings<R> {
    /// Judges each move of the line that ends at `end`.
    pub fn start(game: &Game<R>, end: NodeId, pace: Pace) -> Self {
        let (tree, imposed) = (&game.tree, game.imposed(end));
        let positions = tree.steps(end).into_iter().map(|[node, _]| tree.position(node).clone());
        let steps: Arc<[_]> = positions.zip(tree.moves(end)).collect();
        let next = Arc::new(AtomicUsize::new(0));
        let start = |_| {
            let (steps, next) = (Arc::clone(&steps), Arc::clone(&next));
            Job::start(pace, move |stop, report| {
                loop {
                    let index = next.fetch_add(1, Ordering::Relaxed);
                    let (position, mv) = steps.get(index)?;
                    let judge = if index < imposed { Verdict::imposed } else { Verdict::reach };
                    report(Some((index, judge(position, *mv, pace, stop)?)));
                }
            })
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            jobs: (0..cores.min(MOST_THREADS)).map(start).collect(),
            verdicts: vec![None; steps.len()],
            student: Seat::challenge(game.sides(end)).map(|(_, person)| person),
            summary: None,
        }
    }

    /// Takes in the verdicts that are ready.
    pub fn poll(&mut self) {
        self.hear(Job::poll);
    }

    /// Waits for them all.
    pub fn finished(mut self) -> Self {
        self.hear(|job| Some(job.wait()));
        self
    }

    fn hear(&mut self, next: impl Fn(&Job<Judged<R::Move>>) -> Option<News<Judged<R::Move>>>) {
        self.jobs.retain(|job| {
            while let Some(news) = next(job) {
                let News::Progress(Some((index, verdict))) = news else { return false };
                self.verdicts[index] = Some(verdict);
            }
            true
        });
        if !self.is_busy() {
            let judged: Vec<_> = self.judged().collect();
            self.summary = Some(Summary::of(&judged, self.student));
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    /// How many moves have been judged, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.judged().count(), self.verdicts.len())
    }

    /// The verdict on the move with this index, counted from 0.
    pub fn get(&self, index: usize) -> Option<&Verdict<R::Move>> {
        self.verdicts.get(index)?.as_ref()
    }

    pub fn judged(&self) -> impl Iterator<Item = (usize, &Verdict<R::Move>)> {
        (0..self.verdicts.len()).filter_map(|index| Some((index, self.get(index)?)))
    }

    /// The indices of the graded moves, in order.
    pub fn mistakes(&self) -> Vec<usize> {
        self.judged().filter(|(_, verdict)| verdict.grade.is_some()).map(|it| it.0).collect()
    }

    /// Once the work is over.
    pub fn summary(&self) -> Option<&Summary> {
        self.summary.as_ref()
    }

    pub fn turning_point(&self) -> Option<usize> {
        self.summary()?.turning_point
    }
}
