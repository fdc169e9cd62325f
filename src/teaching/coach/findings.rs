//! The verdicts on a whole line, as they come in.

use super::summary::Summary;
use super::verdict::Verdict;
use crate::model::{Game, Job, News, NodeId, Request, Runner, Seat, Side, Worker};
use crate::teaching::teach::Teach;
use serde::{Deserialize, Serialize};

const MOST_WORKERS: usize = 4;

type Judged<M> = Option<(usize, Verdict<M>)>;

/// Judges each of these moves, and reports each verdict with the move's index.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<R: Teach> {
    moves: Vec<(usize, R, R::Move)>,
    /// Nobody chose the moves before this index.
    imposed: usize,
}

impl<R: Teach> Request for Review<R> {
    type Answer = Judged<R::Move>;

    fn run(self, worker: &Worker, report: &dyn Fn(Self::Answer)) -> Self::Answer {
        for (index, position, mv) in self.moves {
            let judge = if index < self.imposed { Verdict::imposed } else { Verdict::reach };
            report(Some((index, judge(&position, mv, worker)?)));
        }
        None
    }
}

pub struct Findings<R: Teach> {
    jobs: Vec<Job<Judged<R::Move>>>,
    verdicts: Vec<Option<Verdict<R::Move>>>,
    /// The person, in a game against the computer.
    student: Option<Side>,
    summary: Option<Summary>,
}

impl<R: Teach> Findings<R> {
    /// Judges each move of the line that ends at `end`.
    pub fn start(game: &Game<R>, end: NodeId, runner: &dyn Runner) -> Self {
        let (tree, imposed) = (&game.tree, game.imposed(end));
        let (steps, workers) = (tree.steps(end), runner.cores().min(MOST_WORKERS));
        let ask = |worker| {
            let all = (0..).zip(&steps).zip(tree.moves(end));
            // Moves are dealt in pairs, since the weaker side's take longer to judge.
            let own = all.filter(|((index, _), _)| index / 2 % workers == worker);
            let moves = own.map(|((index, step), mv)| (index, tree.position(step[0]).clone(), mv));
            Job::ask(runner, &Review { moves: moves.collect(), imposed })
        };
        Self {
            jobs: (0..workers).map(ask).collect(),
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
