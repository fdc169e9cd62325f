//! Sharing a search's work. Once a node's first move has failed, the rest are probably all
//! needed, so its thread offers them to any that is idle.

use super::order::Queue;
use super::pool::{Pool, Split, Test, Work};
use super::{Found, Halt, Pass, Search};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use crate::mutex::locked;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

impl<K: Kernel> Search<'_, K> {
    /// Searches a move that is on offer, under `root` if there is one.
    pub(super) fn help(&mut self, pool: &Pool, root: Option<&Split>) {
        match pool.take(root) {
            Some((split, square)) => self.run(&split, square),
            None => std::thread::yield_now(),
        }
    }

    /// Searches the moves in `queue`, with whatever help comes.
    pub(super) fn share(
        &mut self,
        pool: &Pool,
        test: Test,
        best: (i32, Square),
        queue: Queue<64>,
    ) -> Found<(i32, Square)> {
        let work = Mutex::new(Work { queue, running: 0, best, guesses: 0 });
        let parent = self.split.clone();
        let split = Arc::new(Split { test, parent, closed: AtomicBool::new(false), work });
        let mut next = split.take();
        pool.offer(&split);
        while let Some(square) = next {
            self.run(&split, square);
            next = split.take();
        }
        locked(&pool.splits).retain(|other| !Arc::ptr_eq(other, &split));
        // Work from elsewhere could keep this thread away long after its own node is done.
        while locked(&split.work).running > 0 {
            self.help(pool, Some(&split));
        }
        let work = locked(&split.work);
        self.guesses += work.guesses;
        let is_unfinished = split.closed.load(Relaxed) && work.best.0 <= test.alpha;
        if is_unfinished { Err(Halt) } else { Ok(work.best) }
    }

    fn run(&mut self, split: &Arc<Split>, square: Square) {
        let (outer, guesses) = (self.split.replace(Arc::clone(split)), self.guesses);
        let Test { board, pass, alpha } = split.test;
        let child = Portable.play(board, square);
        let found = match pass {
            Pass::Depth(depth) => self.search(child, depth - 1, -alpha - 1, -alpha),
            Pass::End(_) => self.solve(child, -alpha - 1),
        };
        self.split = outer;
        let mut work = locked(&split.work);
        work.guesses += self.guesses - guesses;
        if let Ok(reply) = found
            && -reply > work.best.0
        {
            work.best = (-reply, square);
        }
        if found.is_err() || work.best.0 > alpha {
            split.closed.store(true, Relaxed);
        }
        work.running -= 1;
    }
}
