//! Turns the mistakes of a review into problems, for the school to bring back.

use crate::model::{Job, News, NodeId, Tree};
use crate::screens::Context;
use crate::teaching::{Pose, Progress, Solution, Teach, Verdict};
use std::collections::HashSet;

#[derive(Default)]
pub struct Mistakes<R: Teach> {
    offered: HashSet<NodeId>,
    pending: Vec<Pending<R>>,
    /// How many had a clear answer.
    pub kept: usize,
}

struct Pending<R: Teach> {
    /// It leads to the position before the mistake.
    line: Tree<R>,
    played: R::Move,
    job: Job<Option<Solution<R::Move>>>,
}

impl<R: Teach> Mistakes<R> {
    /// `verdict` is on the move that was played from `node`.
    pub fn offer(
        &mut self,
        tree: &Tree<R>,
        node: NodeId,
        verdict: &Verdict<R::Move>,
        context: &Context,
    ) {
        if verdict.grade.is_some() && self.offered.insert(node) {
            let job = context.ask(&Pose(tree.position(node).clone(), verdict.clone()));
            self.pending.push(Pending {
                line: tree.only_play(node),
                played: verdict.played.moves[0],
                job,
            });
        }
    }

    pub fn poll(&mut self, context: &mut Context) {
        self.pending.retain(|Pending { line, played, job }| match job.poll() {
            Some(News::Done(Some(solution))) if !solution.answers.contains(played) => {
                let problem = solution.problem(line, line.main_end());
                Progress::<R>::add_mistake(&mut context.store, problem);
                self.kept += 1;
                false
            }
            news => news.is_none(),
        });
    }

    pub fn is_busy(&self) -> bool {
        !self.pending.is_empty()
    }
}
