//! Players with a beginner's ideas: more discs are better, edges are good, and corners are best.

use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use crate::games::reversi::rules::{CORNERS, RIM, Square, Squares};
use fastrand::Rng;

const X_SQUARES: u64 = 0x0042_0000_0000_4200;
const C_SQUARES: u64 = 0x4281_0000_0000_8142;

/// What a player likes in a move, and by how much.
#[derive(Clone, Copy)]
pub struct Habits {
    pub flip: i32,
    pub corner: i32,
    /// A C-square counts for half of this.
    pub x_square: i32,
    /// How often it remembers to look for a corner that the move gives away.
    pub care: f32,
}

impl Habits {
    pub fn choose(self, board: Board, rng: &mut Rng) -> Option<Square> {
        let is_careful = rng.f32() < self.care;
        let appeal = |square: Square| {
            let flips = Portable.flips(board, square);
            let offered =
                Portable.moves(board.after(square, flips)) & !Portable.moves(board.passed());
            let is_among = |squares| i32::from(square.bit() & squares != 0);
            self.flip * flips.count_ones() as i32
                + 3 * is_among(RIM)
                + self.corner * is_among(CORNERS)
                + self.x_square * (2 * is_among(X_SQUARES) + is_among(C_SQUARES)) / 2
                - 15 * i32::from(is_careful && offered & CORNERS != 0)
        };
        Squares(Portable.moves(board)).max_by_key(|&square| appeal(square) + rng.i32(0..6))
    }
}
