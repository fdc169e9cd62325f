//! Sharing the solver's work. Once a node's first move has failed, the rest are probably all
//! needed, so its thread offers them to any that is idle.

use super::order::Queue;
use super::pool::{Pool, Split, Work};
use super::{Found, Halt, Search};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use crate::mutex::locked;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

impl<K: Kernel> Search<'_, K> {
    /// A helper thread's whole life.
    pub(super) fn help(&mut self, pool: &Pool) {
        while !pool.dismissed.load(Relaxed) {
            self.help_once(pool, None);
        }
    }

    fn help_once(&mut self, pool: &Pool, root: Option<&Split>) {
        match pool.take(root) {
            Some((split, square)) => self.run(&split, square),
            None => std::thread::yield_now(),
        }
    }

    /// Searches the moves in `queue`, with whatever help comes.
    pub(super) fn share(
        &mut self,
        pool: &Pool,
        board: Board,
        alpha: i32,
        best: (i32, Square),
        queue: Queue<64>,
    ) -> Found<(i32, Square)> {
        let work = Mutex::new(Work { queue, running: 0, best, guesses: 0 });
        let parent = self.split.clone();
        let split = Arc::new(Split { board, alpha, parent, closed: AtomicBool::new(false), work });
        let mut next = split.take();
        pool.offer(&split);
        while let Some(square) = next {
            self.run(&split, square);
            next = split.take();
        }
        locked(&pool.splits).retain(|other| !Arc::ptr_eq(other, &split));
        // Work from elsewhere could keep this thread away long after its own node is done.
        while locked(&split.work).running > 0 {
            self.help_once(pool, Some(&split));
        }
        let work = locked(&split.work);
        self.guesses += work.guesses;
        let is_unfinished = split.closed.load(Relaxed) && work.best.0 <= alpha;
        if is_unfinished { Err(Halt) } else { Ok(work.best) }
    }

    fn run(&mut self, split: &Arc<Split>, square: Square) {
        let (outer, guesses) = (self.split.replace(Arc::clone(split)), self.guesses);
        let found = self.solve(Portable.play(split.board, square), -split.alpha - 1);
        self.split = outer;
        let mut work = locked(&split.work);
        work.guesses += self.guesses - guesses;
        if let Ok(reply) = found
            && -reply > work.best.0
        {
            work.best = (-reply, square);
        }
        if found.is_err() || work.best.0 > split.alpha {
            split.closed.store(true, Relaxed);
        }
        work.running -= 1;
    }
}
