//! What a thread needs in order to help at another's node.

use super::order::Queue;
use super::pass::Pass;
use crate::games::pool;
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;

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
    pub test: Test,
    pub queue: Queue<64>,
    pub best: (i32, Square),
    pub guesses: u64,
}

impl Iterator for Work {
    type Item = (Test, Square);

    fn next(&mut self) -> Option<Self::Item> {
        Some((Test { alpha: self.test.alpha.max(self.best.0), ..self.test }, self.queue.next()?))
    }
}
