//! The solver near the end, where moves that leave few replies come first. Scores are in
//! discs, and are bounds as in [`super::last`].

use super::children::{Child, Children};
use super::last::{WORST, quadrant};
use super::notes::{Bounds, SLOTS};
use super::table::hash;
use super::{Search, stability};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;

impl<K: Kernel> Search<'_, K> {
    /// Solves a board with fewer than 16 empties, on which the mover has `moves`.
    #[inline(always)]
    pub(super) fn solve_near(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        if board.empties() <= 5 {
            return self.solve_last(board, moves, odd, alpha);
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

        let best = self.solve_moves_near(board, moves, odd, alpha);
        *(if best > alpha { &mut known.lower } else { &mut known.upper }) = best as i8;
        self.notes.solved.0[slot] = known;
        best
    }

    #[inline(always)]
    fn solve_moves_near(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = self.kernel.avx512()
            && moves.count_ones() <= 8
        {
            return self.try_each(super::wide::Children::new(proof, board, moves, odd), odd, alpha);
        }
        self.try_each(Children::new(board, moves).weighed(self.kernel, odd), odd, alpha)
    }

    #[inline(always)]
    fn try_each(&mut self, children: impl Iterator<Item = Child>, odd: u64, alpha: i32) -> i32 {
        let mut best = WORST;
        for Child { square, board, replies } in children {
            best = best.max(-self.solve_near(board, replies, odd ^ quadrant(square), -alpha - 1));
            if best > alpha {
                break;
            }
        }
        best
    }
}
