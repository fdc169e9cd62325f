//! The solver near the end, where moves that leave few replies come first. Scores are in
//! discs, and are bounds as in [`super::last`].

use super::last::{WORST, quadrant};
use super::notes::{Bounds, SLOTS};
use super::order::{Queue, mobility};
use super::table::hash;
use super::{Search, stability};
use crate::games::reversi::rules::Squares;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;

/// A nudge towards corners, and away from the squares beside them.
static SQUARE_COSTS: [i8; 64] = {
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

impl<K: Kernel> Search<'_, K> {
    /// Solves a board with fewer than 16 empties, on which the mover has `moves`.
    #[inline(always)]
    pub(super) fn solve_near(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        if board.empties() <= 5 {
            return self.solve_last(board, odd, alpha);
        }
        self.kernel.enter(
            #[inline(always)]
            move || self.near_node(board, moves, odd, alpha),
        )
    }

    #[inline(always)]
    fn near_node(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        let slot = hash(board) as usize % SLOTS;
        let empties = board.empties();
        if let Some(ceiling) = stability::ceiling(board, empties, alpha) {
            return ceiling;
        }
        if moves == 0 {
            return match self.kernel.moves(board.passed()) {
                0 => board.final_margin(),
                replies => -self.solve_near(board.passed(), replies, odd, -alpha - 1),
            };
        }
        let mut known = self.notes.solved.0[slot];
        if known.board != board {
            known = Bounds { board, lower: -64, upper: 64 };
        } else if i32::from(known.lower) > alpha {
            return known.lower.into();
        } else if i32::from(known.upper) <= alpha {
            return known.upper.into();
        }

        let mut queue = Queue::<16>::new();
        for square in Squares(moves) {
            let flips = self.kernel.flips(board, square);
            let child = board.after(square, flips);
            let replies = self.kernel.moves(child);
            self.notes.previews[empties as usize % 16][square.index()] = (flips, replies);
            let is_even = i32::from(odd & square.bit() == 0);
            let manner = 8 * is_even + i32::from(SQUARE_COSTS[square.index()]);
            queue.push(square, 16 * mobility(replies) + manner);
        }
        let mut best = WORST;
        for square in queue {
            let (flips, replies) = self.notes.previews[empties as usize % 16][square.index()];
            let (child, odd) = (board.after(square, flips), odd ^ quadrant(square));
            best = best.max(-self.solve_near(child, replies, odd, -alpha - 1));
            if best > alpha {
                break;
            }
        }
        *(if best > alpha { &mut known.lower } else { &mut known.upper }) = best as i8;
        self.notes.solved.0[slot] = known;
        best
    }
}
