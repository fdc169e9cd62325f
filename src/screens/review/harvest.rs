//! Turns the mistakes of a review into problems, for the school to bring back.

use crate::model::job::{Job, News};
use crate::model::{NodeId, Tree};
use crate::screens::Context;
use crate::teaching::coach::Verdict;
use crate::teaching::school::{Problem, Progress, Standard, Teach};
use std::collections::HashSet;

#[derive(Default)]
pub struct Harvest {
    offered: HashSet<NodeId>,
    jobs: Vec<Job<Option<Problem>>>,
    /// How many had a clear answer.
    pub kept: usize,
}

impl Harvest {
    /// `verdict` is on the move that was played from `node`.
    pub fn offer<R: Teach>(
        &mut self,
        tree: &Tree<R>,
        node: NodeId,
        verdict: &Verdict<R::Move>,
        context: &Context,
    ) {
        if verdict.grade.is_some() && self.offered.insert(node) {
            let (tree, played, pace) =
                (tree.only_play(node), verdict.played.moves[0], context.pace);
            self.jobs.push(Job::start(pace, move |stop, _| {
                let solution = Standard::OWN.solve(tree.position(tree.main_end()), pace, stop)?;
                (!solution.answers.contains(&played))
                    .then(|| solution.problem(&tree, tree.main_end()))
            }));
        }
    }

    pub fn poll<R: Teach>(&mut self, context: &mut Context) {
        self.jobs.retain(|job| match job.poll() {
            Some(News::Done(Some(problem))) => {
                Progress::<R>::add_mistake(&mut context.store, problem);
                self.kept += 1;
                false
            }
            news => news.is_none(),
        });
    }

    pub fn is_busy(&self) -> bool {
        !self.jobs.is_empty()
    }
}
