//! The rows of weights that a board selects.

pub use super::codes::VIEWS;
use super::codes::{Codes, SHAPES, size};
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};

/// A view selects one row for each shape, and one for its quadrant.
pub const ROWS_IN_VIEW: usize = SHAPES + 1;

/// A quadrant is told by its empty squares (to 15) and each side's moves in it (to 7).
const QUADRANT_ROWS: usize = 16 * 8 * 8;
const QUADRANTS: [u64; VIEWS] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0xf0f0_f0f0 << 32, 0x0f0f_0f0f << 32];

/// Where each shape's rows begin, and then where the last one's end.
const FIRST_ROW: [usize; SHAPES + 1] = {
    let mut first = [QUADRANT_ROWS; SHAPES + 1];
    let mut shape = 0;
    while shape < SHAPES {
        first[shape + 1] = first[shape] + 3usize.pow(size(shape) as u32);
        shape += 1;
    }
    first
};

pub const ROWS: usize = FIRST_ROW[SHAPES];
/// A table this long holds any 16-bit code of any shape, so look-ups need no bounds check.
pub const PADDED_ROWS: usize = FIRST_ROW[SHAPES - 1] + (1 << 16);

pub struct Features {
    codes: Codes,
    quadrants: [u16; VIEWS],
}

impl Features {
    /// `moves` holds each side's legal moves.
    #[inline(always)]
    pub fn new(board: Board, moves: [u64; 2]) -> Self {
        Self::with(Portable, board, moves)
    }

    #[inline(always)]
    pub(super) fn with(kernel: impl Kernel, board: Board, moves: [u64; 2]) -> Self {
        let codes = Codes::new(kernel, board);
        let mut quadrants = [0; VIEWS];
        for (code, quadrant) in quadrants.iter_mut().zip(QUADRANTS) {
            let count = |bits: u64, most: u32| (bits & quadrant).count_ones().min(most) as u16;
            *code = count(board.empty(), 15) << 6 | count(moves[0], 7) << 3 | count(moves[1], 7);
        }
        Self { codes, quadrants }
    }

    /// The `n`th row that `view` selects.
    #[inline(always)]
    pub fn row(&self, view: usize, n: usize) -> usize {
        match n {
            SHAPES => usize::from(self.quadrants[view]),
            shape => FIRST_ROW[shape] + usize::from(self.codes.0[view * SHAPES + shape]),
        }
    }
}
