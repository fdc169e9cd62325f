//! Sharing a node's moves with the other threads.

use super::path::Step;
use super::work::{Pool, Split, Trial, Work};
use super::{Node, Search, aspire};
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::Value;
use crate::games::pool::Job;
use std::sync::Arc;

/// The depth from which a node's moves are worth offering to other threads.
const SHARING_FROM: f32 = 5.0;

impl Search<'_> {
    /// Searches what other threads offer, until they are done.
    pub fn help(&mut self, pool: &Pool) {
        let _session = pool.session();
        while let Some(job) = pool.wait(None, || true) {
            self.join(job);
        }
    }

    /// Whether other threads are to help with the moves of `node`.
    #[inline(always)]
    pub fn is_shared(&self, node: Node) -> bool {
        self.context.pool.is_some() && node.depth >= SHARING_FROM
    }

    /// Makes `trials` until one reaches beta, with whatever help comes. The values are in the order
    /// in which they were found, and they hold even if the search is aborted.
    pub fn share(&mut self, node: Node, trials: Vec<(Cell, Trial)>) -> Vec<(Cell, Value)> {
        let Some(pool) = self.context.pool.filter(|_| !trials.is_empty()) else {
            return Vec::new();
        };
        let work = Work {
            steps: self.path.up_to(self.ply).to_vec(),
            experience: self.order.experience.clone(),
            node,
            values: Vec::with_capacity(trials.len()),
            trials: trials.into_iter(),
        };
        let (split, ply) = (Split::new(node.depth as u32, self.split.clone(), work), self.ply);
        pool.share(&split, |mv| self.run(&split, mv));
        while let Some(job) = pool.wait(Some(&split), || self.awaits(&split)) {
            self.join(job);
            self.go_back_to(ply);
        }
        let is_complete = split.is_complete();
        let mut work = split.work();
        self.aborted |= !is_complete && work.node.alpha < node.beta;
        std::mem::take(&mut work.values)
    }

    /// Only the first thread knows the limits, so it must heed them while it waits.
    fn awaits(&mut self, split: &Split) -> bool {
        self.poll();
        if self.aborted {
            split.close();
        }
        split.is_running()
    }

    /// Goes to another thread's node, and tries moves there until none is left.
    fn join(&mut self, (split, first): Job<Work>) {
        let work = split.work();
        let steps = work.steps.clone();
        self.order.experience.clone_from(&work.experience);
        drop(work);
        self.follow(&steps);
        let mut next = Some(first);
        while let Some(mv) = next {
            self.run(&split, mv);
            next = split.take();
        }
    }

    fn follow(&mut self, steps: &[Step]) {
        let is_common = |(ours, theirs): &(&Step, &Step)| ours.cell == theirs.cell;
        let common = self.path.up_to(self.ply).iter().zip(steps).take_while(is_common).count();
        self.go_back_to(common as i32 - 1);
        for step in &steps[common..] {
            self.play(step.cell);
            // The evaluator can go back only to where it was asked.
            self.evaluator.score(self.turn);
        }
        (0..).zip(steps).for_each(|(ply, &step)| *self.path.at_mut(ply) = step);
    }

    fn go_back_to(&mut self, ply: i32) {
        (ply..self.ply).for_each(|_| self.undo());
    }

    fn run(&mut self, split: &Arc<Split>, (node, cell, trial): (Node, Cell, Trial)) {
        let outer = self.split.replace(Arc::clone(split));
        let mut attempt = |node, reduction| {
            let value = self.try_move(cell, node, reduction);
            (!self.aborted).then_some(value)
        };
        let found = match trial {
            Trial::Rival { reduction } => attempt(node, Some(reduction)),
            Trial::Line { last } => aspire(last, node.depth, |node| attempt(node, None)),
        };
        self.split = outer;
        if let Some(value) = found {
            let mut work = split.work();
            work.values.push((cell, value));
            work.node.alpha = work.node.alpha.max(value);
            if value >= node.beta {
                split.close();
            } else if node.expects_cut {
                self.order.note_failure(cell, self.turn, node.depth);
            }
        } else {
            split.close();
            // The search goes on if only this node has ended.
            self.aborted = false;
            self.poll();
        }
        split.finish();
    }
}
