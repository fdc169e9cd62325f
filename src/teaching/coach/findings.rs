//! The verdicts on a whole line, as they come in.

use super::summary::Summary;
use super::verdict::Verdict;
use crate::model::{Game, Job, News, NodeId, Request, Rules, Runner, Seat, Side, Worker};
use crate::teaching::teach::Teach;
use serde::{Deserialize, Serialize};

type Judged<R> = Option<Verdict<<R as Rules>::Move>>;

/// The verdict on one move of a line.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<R: Teach> {
    position: R,
    mv: R::Move,
    /// Whether nobody chose it.
    is_imposed: bool,
}

impl<R: Teach> Request for Review<R> {
    type Answer = Judged<R>;

    fn run(self, worker: &Worker, _: &dyn Fn(Judged<R>)) -> Judged<R> {
        let judge = if self.is_imposed { Verdict::imposed } else { Verdict::reach };
        judge(&self.position, self.mv, worker)
    }
}

pub struct Findings<R: Teach> {
    /// Each has its move's index.
    jobs: Vec<(usize, Job<Judged<R>>)>,
    verdicts: Vec<Option<Verdict<R::Move>>>,
    /// The person, in a game against the computer.
    student: Option<Side>,
    summary: Option<Summary>,
}

impl<R: Teach> Findings<R> {
    /// Judges each move of the line that ends at `end`.
    pub fn start(game: &Game<R>, end: NodeId, runner: &dyn Runner) -> Self {
        let (tree, imposed) = (&game.tree, game.imposed(end));
        let positions = tree.steps(end).into_iter().map(|[node, _]| tree.position(node).clone());
        let review = |((position, mv), index)| Review { position, mv, is_imposed: index < imposed };
        let requests: Vec<_> = positions.zip(tree.moves(end)).zip(0..).map(review).collect();
        Self {
            jobs: Job::ask(runner, &requests).into_iter().enumerate().collect(),
            verdicts: vec![None; requests.len()],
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

    fn hear(&mut self, next: impl Fn(&Job<Judged<R>>) -> Option<News<Judged<R>>>) {
        self.jobs.retain(|(index, job)| {
            let Some(news) = next(job) else { return true };
            if let News::Done(verdict) = news {
                self.verdicts[*index] = verdict;
            }
            false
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
