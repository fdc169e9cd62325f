//! The kernel for any processor.

use super::interface::Kernel;
use super::rays::{INNER, RAYS, STEPS};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;

#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    #[inline(never)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    fn moves(self, board: Board) -> u64 {
        let mut beyond = 0;
        for line in 0..4 {
            let (step, inner) = (STEPS[line], board.other & INNER[line]);
            let pairs = inner & (inner << step);
            let mut up = inner & (board.own << step);
            let mut down = inner & (board.own >> step);
            up |= inner & (up << step);
            down |= inner & (down >> step);
            for _ in 0..2 {
                up |= pairs & (up << (2 * step));
                down |= (pairs >> step) & (down >> (2 * step));
            }
            beyond |= (up << step) | (down >> step);
        }
        beyond & board.empty()
    }

    #[inline]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        let mut flips = 0;
        for line in 0..4 {
            let ends = rays.up[line] & !board.other;
            let anchor = ends & ends.wrapping_neg() & board.own;
            flips |= rays.up[line] & anchor.saturating_sub(1);

            let ends = rays.down[line] & !board.other;
            let anchor = (1 << (ends | 1).ilog2()) & ends & board.own;
            flips |= rays.down[line] & (anchor << 1).wrapping_neg();
        }
        flips
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn avx2(self) -> Option<super::Avx2> {
        None
    }
}
