//! Sharing a node's moves with the other threads.

use super::order::Queue;
use super::{Found, Halt, Pass, Search};
use crate::games::pool;
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use std::sync::Arc;

pub type Pool = pool::Pool<Work>;
pub type Split = pool::Split<Work>;

/// What `pass` finds `board` worth, between bounds that are in discs if it reaches the end.
#[derive(Clone, Copy)]
pub struct Test {
    pub board: Board,
    pub pass: Pass,
    pub alpha: i32,
    pub beta: i32,
}

pub struct Work {
    test: Test,
    queue: Queue<64>,
    best: (i32, Square),
    guesses: u64,
}

impl Iterator for Work {
    type Item = (Test, Square);

    fn next(&mut self) -> Option<Self::Item> {
        Some((Test { alpha: self.test.alpha.max(self.best.0), ..self.test }, self.queue.next()?))
    }
}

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
