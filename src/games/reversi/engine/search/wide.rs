//! The moves of a small endgame in AVX-512, all found and weighed at once.

use super::children::{Child, EVEN_COST, LONE_COST, REPLY_COST, SQUARE_COSTS, neighbours};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Avx512, Boards, Eight, Lanes};
use crate::games::reversi::rules::{CORNERS, Square};
use std::arch::x86_64::*;

/// As [`super::children::Children`], for at most eight moves.
pub struct Children {
    costs: __m128i,
    left: u32,
    squares: [u64; 8],
    own: [u64; 8],
    other: [u64; 8],
    replies: [u64; 8],
}

impl Children {
    #[inline(always)]
    pub fn new(proof: Avx512, board: Board, moves: u64, odd: u64) -> Self {
        let (boards, squares) = (Boards::all(proof, board), Eight::squares(proof, moves));
        let children = boards.after(squares, boards.flips(squares));
        let (replies, left) = (children.moves(), moves.count_ones());
        let lone = !neighbours(squares.all(board.empty()) ^ squares.all(1) << squares);
        let mobility = replies.count_ones() + (replies & CORNERS).count_ones();
        let costs = (mobility << u64::from(REPLY_COST.ilog2()))
            + ((replies & lone).count_ones() << u64::from(LONE_COST.ilog2()))
            + ((squares.all(!odd) >> squares & 1) << u64::from(EVEN_COST.ilog2()))
            + squares.look_up(&SQUARE_COSTS);
        Self {
            costs: costs.except((u32::MAX << left) as Lanes, costs.all(u64::MAX)).to_words(),
            left,
            squares: squares.to_array(),
            own: children.own.to_array(),
            other: children.other.to_array(),
            replies: replies.to_array(),
        }
    }
}

impl Iterator for Children {
    type Item = Child;

    #[inline(always)]
    fn next(&mut self) -> Option<Child> {
        self.left = self.left.checked_sub(1)?;
        // SAFETY: `new` was given the proof of AVX-512.
        let lane = unsafe {
            let lane = _mm_extract_epi16::<1>(_mm_minpos_epu16(self.costs)) as usize % 8;
            self.costs = _mm_mask_set1_epi16(self.costs, 1 << lane, -1);
            lane
        };
        Some(Child {
            square: Square::from_index(self.squares[lane] as u32),
            board: Board { own: self.own[lane], other: self.other[lane] },
            replies: self.replies[lane],
        })
    }
}
