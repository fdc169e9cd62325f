//! Sharing a node's moves with the other threads.

use super::order::Queue;
use super::work::{Pool, Split, Test, Work};
use super::{Found, Halt, Pass, Search};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use std::sync::Arc;

impl<K: Kernel> Search<'_, K> {
    /// Searches the moves in `queue`, with whatever help comes.
    pub(super) fn share(
        &mut self,
        pool: &Pool,
        test: Test,
        best: (i32, Square),
        queue: Queue<64>,
    ) -> Found<(i32, Square)> {
        let work = Work { test, queue, best, guesses: 0 };
        let split = Split::new(test.pass.plies(test.board.empties()), self.split.clone(), work);
        pool.share(&split, |mv| self.run(&split, mv));
        while let Some((under, mv)) = pool.wait(Some(&split), || split.is_running()) {
            self.run(&under, mv);
        }
        let (is_complete, work) = (split.is_complete(), split.work());
        self.guesses += work.guesses;
        if is_complete || work.best.0 >= test.beta { Ok(work.best) } else { Err(Halt) }
    }

    pub(super) fn run(&mut self, split: &Arc<Split>, (test, square): (Test, Square)) {
        let (outer, guesses) = (self.split.replace(Arc::clone(split)), self.guesses);
        let Test { board, pass, alpha, beta } = test;
        let child = Portable.play(board, square);
        let found = match pass {
            Pass::Depth(depth) => self.challenge(child, depth - 1, alpha, beta),
            Pass::End(_) => self.solve(child, -alpha - 1).map(|reply| -reply),
        };
        self.split = outer;
        let mut work = split.work();
        work.guesses += self.guesses - guesses;
        if let Ok(score) = found
            && score > work.best.0
        {
            work.best = (score, square);
        }
        if found.is_err() || work.best.0 >= beta {
            split.close();
        }
        split.finish();
    }
}
