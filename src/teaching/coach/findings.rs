//! The verdicts on a whole line, as they come in.

use super::analyst::{Analyst, Effort};
use super::explain::Scrutiny;
use super::pupil::Pupil;
use super::report::Report;
use super::verdict::Verdict;
use crate::model::{Game, Job, News, NodeId, Request, Rules, Runner, Side, Worker};
use crate::teaching::teach::Teach;
use derive_more::{Deref, DerefMut};
use serde::{Deserialize, Serialize};

type Answer<R> = Option<Verdict<<R as Rules>::Move>>;

/// The verdict on one move of a line.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Review<R: Teach> {
    position: R,
    mv: R::Move,
    /// Whether nobody chose it.
    is_imposed: bool,
    scrutiny: Scrutiny,
}

impl<R: Teach> Request for Review<R> {
    type Answer = Answer<R>;

    fn run(self, worker: &Worker, _: &dyn Fn(Answer<R>)) -> Answer<R> {
        let judge = if self.is_imposed { Analyst::pass_over } else { Analyst::judge };
        let mut analyst = Analyst::new(Effort::Look, worker);
        analyst.scrutiny = self.scrutiny;
        judge(&mut analyst, &self.position, self.mv)
    }
}

#[derive(Deref, DerefMut)]
pub struct Findings<R: Teach> {
    #[deref]
    #[deref_mut]
    report: Report<R::Move>,
    /// Each of these has its move's index.
    requests: Vec<(usize, Review<R>)>,
    jobs: Vec<(usize, Job<Answer<R>>)>,
    scrutiny: Scrutiny,
}

impl<R: Teach> Findings<R> {
    /// Of the line that ends at `end`. Nothing is judged until [`Self::start`].
    pub fn new(game: &Game<R>, end: NodeId, pupil: Pupil) -> Self {
        let (tree, imposed) = (&game.tree, game.imposed(end));
        let positions = tree.steps(end).into_iter().map(|[node, _]| tree.position(node).clone());
        let review = |(index, (position, mv))| {
            (index, Review { position, mv, is_imposed: index < imposed, scrutiny: Scrutiny::Usual })
        };
        Self {
            report: Report::new(tree.moves(end), pupil, tree.position(end).outcome()),
            requests: positions.zip(tree.moves(end)).enumerate().map(review).collect(),
            jobs: Vec::new(),
            scrutiny: Scrutiny::Usual,
        }
    }

    /// The other side's moves are left unjudged, which halves the work.
    pub fn only(mut self, side: Side) -> Self {
        self.requests.retain(|(_, request)| request.position.turn() == side);
        self
    }

    /// Any verdict that is there stands until its move has been judged again.
    pub fn start(&mut self, scrutiny: Scrutiny, runner: &dyn Runner) {
        let (indices, requests): (Vec<_>, Vec<_>) =
            self.requests.iter().map(|it| (it.0, Review { scrutiny, ..it.1.clone() })).unzip();
        self.jobs = indices.into_iter().zip(Job::ask(runner, &requests)).collect();
        self.scrutiny = scrutiny;
    }

    /// Starts, and waits for every verdict.
    pub fn finished(mut self, scrutiny: Scrutiny, runner: &dyn Runner) -> Self {
        self.start(scrutiny, runner);
        self.hear(|job| Some(job.wait()));
        self
    }

    /// Takes in the verdicts that are ready. Returns whether there were any.
    pub fn poll(&mut self) -> bool {
        let waiting = self.jobs.len();
        if self.is_busy() {
            self.hear(Job::poll);
        }
        self.jobs.len() < waiting
    }

    /// Gives up the moves that are still to be judged.
    pub fn stop(&mut self) {
        (self.jobs, self.scrutiny) = (Vec::new(), Scrutiny::Usual);
    }

    fn hear(&mut self, next: impl Fn(&Job<Answer<R>>) -> Option<News<Answer<R>>>) {
        let waiting = self.jobs.len();
        self.jobs.retain(|(index, job)| {
            let Some(news) = next(job) else { return true };
            if let News::Done(Some(verdict)) = news {
                self.report.add(*index, verdict);
            }
            false
        });
        let is_outdated = self.scrutiny == Scrutiny::Deep && self.report.is_concluded();
        if !self.is_busy() || (is_outdated && self.jobs.len() < waiting) {
            self.report.conclude();
        }
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }

    pub fn scrutiny(&self) -> Scrutiny {
        self.scrutiny
    }

    /// How many moves have been dealt with, and how many there are.
    pub fn progress(&self) -> [usize; 2] {
        [self.requests.len() - self.jobs.len(), self.requests.len()]
    }

    /// Whether the engine gave a verdict on every one.
    pub fn is_whole(&self) -> bool {
        self.judged().count() == self.requests.len()
    }
}
