//! The moves of a small endgame, with those that leave few replies first.

use super::order::{Queue, mobility};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;
use crate::games::reversi::rules::{Square, Squares};
use std::ops::{BitAnd, BitOr, Shl, Shr};

/// What counts against a move: each reply, each one that fills a region, and an even quadrant.
/// They are powers of two, since the vector code multiplies by shifting.
pub const REPLY_COST: i32 = 16;
pub const LONE_COST: i32 = 8;
pub const EVEN_COST: i32 = 4;

/// A nudge towards corners, and away from the squares beside them.
pub static SQUARE_COSTS: [u8; 64] = {
    let quarter = [[0, 7, 3, 4], [7, 10, 6, 6], [3, 6, 4, 5], [4, 6, 5, 5]];
    let mut costs = [0; 64];
    let mut i = 0;
    while i < 64 {
        let (row, column) = (i / 8, i % 8);
        costs[i] = quarter[if row < 4 { row } else { 7 - row }]
            [if column < 4 { column } else { 7 - column }];
        i += 1;
    }
    costs
};

/// The squares that touch one of `bits`, for one bitboard or a vector of them.
#[inline(always)]
pub fn neighbours<B>(bits: B) -> B
where
    B: Copy + BitOr<Output = B> + BitAnd<u64, Output = B>,
    B: Shl<u64, Output = B> + Shr<u64, Output = B>,
{
    let beside = (bits << 1 & 0xfefe_fefe_fefe_fefe) | (bits >> 1 & 0x7f7f_7f7f_7f7f_7f7f);
    beside | (beside | bits) << 8 | (beside | bits) >> 8
}

#[derive(Clone, Copy)]
pub struct Child {
    pub square: Square,
    pub board: Board,
    pub replies: u64,
}

/// At most 16 moves.
pub struct Children {
    board: Board,
    moves: u64,
    queue: Queue<16>,
    /// Each move's flips and replies, in the order of the squares.
    previews: [(u64, u64); 16],
}

impl Children {
    #[inline(always)]
    pub fn new(board: Board, moves: u64) -> Self {
        Self { board, moves, queue: Queue::new(), previews: [(0, 0); 16] }
    }

    /// Fills the queue. If `new` did it, the whole list would be copied on the way out.
    #[inline(always)]
    pub fn weighed(&mut self, kernel: impl Kernel, odd: u64) -> &mut Self {
        let board = self.board;
        for (square, preview) in Squares(self.moves).zip(&mut self.previews) {
            let flips = kernel.flips(board, square);
            let replies = kernel.moves(board.after(square, flips));
            *preview = (flips, replies);
            let lone = !neighbours(board.empty() ^ square.bit());
            let cost = REPLY_COST * mobility(replies)
                + LONE_COST * (replies & lone).count_ones() as i32
                + EVEN_COST * i32::from(odd & square.bit() == 0)
                + i32::from(SQUARE_COSTS[square.index()]);
            self.queue.push(square, cost);
        }
        self
    }
}

impl Iterator for Children {
    type Item = Child;

    #[inline(always)]
    fn next(&mut self) -> Option<Child> {
        let square = self.queue.next()?;
        let place = (self.moves & (square.bit() - 1)).count_ones() as usize;
        let (flips, replies) = self.previews[place % 16];
        Some(Child { square, board: self.board.after(square, flips), replies })
    }
}
