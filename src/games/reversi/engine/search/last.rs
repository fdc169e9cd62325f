//! The last few empty squares, where any bookkeeping costs more than it saves.
//!
//! Scores here are in discs. Each function returns a bound on the far side of `alpha`: the
//! margin is at least a result above `alpha`, and at most any other.

use super::Search;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, RAYS};
use crate::games::reversi::rules::{Square, Squares};

/// Below every margin.
pub const WORST: i32 = -66;

#[inline(always)]
pub fn quadrant(square: Square) -> u64 {
    0x0f0f_0f0f << (square.index() & 0x24)
}

/// The quadrants with an odd number of empties, where the mover may get the last word.
#[inline(always)]
pub fn odd_quadrants(board: Board) -> u64 {
    let mut odd = 0;
    for corner in [0, 4, 32, 36] {
        let quadrant = quadrant(Square::from_index(corner));
        odd |= quadrant * u64::from((board.empty() & quadrant).count_ones() % 2);
    }
    odd
}

/// The discs that a move turns on a line with no other gap, by its place and the mover's discs.
static LINE_FLIPS: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (place, own) = (i / 256, i as u32 % 256);
        let (above, below) = (own >> (place + 1), own & ((1 << place) - 1));
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        table[place][own as usize] = (up + down) as u8;
        i += 1;
    }
    table
};

/// How many discs `own` turns by filling the board at `square`.
#[inline(always)]
fn last_flips(own: u64, square: Square) -> i32 {
    const COLUMN: u64 = 0x0101_0101_0101_0101;
    let (column, row) = (square.index() % 8, square.index() / 8);
    let rays = &RAYS[square.index()];
    let diagonal =
        |line: usize| (own & (rays.up[line] | rays.down[line])).wrapping_mul(COLUMN) >> 56;
    let upright = ((own >> column) & COLUMN).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let across = &LINE_FLIPS[column];
    let count = across[usize::from((own >> (8 * row)) as u8)]
        + across[diagonal(2) as usize]
        + across[diagonal(3) as usize]
        + LINE_FLIPS[row][upright as usize];
    count.into()
}

/// The exact margin when only `square` is empty.
#[inline(always)]
fn solve_one(board: Board, square: Square) -> i32 {
    let lead = 2 * board.own.count_ones() as i32 - 63;
    let flips = last_flips(board.own, square);
    if flips > 0 {
        return lead + 2 * flips + 1;
    }
    match last_flips(board.other, square) {
        0 => lead + lead.signum(),
        flips => lead - 2 * flips - 1,
    }
}

/// Defines the solver for one more empty square than `$fewer` takes.
macro_rules! solver {
    ($name:ident, $fewer:ident) => {
        #[inline(always)]
        fn $name(&mut self, mut board: Board, mut moves: u64, odd: u64, mut alpha: i32) -> i32 {
            self.nodes += 1;
            let mut sign = 1;
            if moves == 0 {
                moves = self.kernel.moves(board.passed());
                if moves == 0 {
                    return board.final_margin();
                }
                (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
            }
            let mut best = WORST;
            while moves != 0 && best <= alpha {
                let choice = if moves & odd != 0 { moves & odd } else { moves };
                let square = Square::from_index(choice.trailing_zeros());
                moves ^= square.bit();
                let child = self.kernel.play(board, square);
                let (replies, odd) = (self.kernel.moves(child), odd ^ quadrant(square));
                best = best.max(-self.$fewer(child, replies, odd, -alpha - 1));
            }
            sign * best
        }
    };
}

impl<K: Kernel> Search<'_, K> {
    /// Solves a board with at most five empties, on which the mover has `moves`.
    #[inline(always)]
    pub(super) fn solve_last(&mut self, board: Board, moves: u64, odd: u64, alpha: i32) -> i32 {
        self.kernel.enter(
            #[inline(always)]
            move || match board.empties() {
                5 => self.solve_five(board, moves, odd, alpha),
                4 => self.solve_four(board, moves, odd, alpha),
                3 => self.solve_three(board, moves, odd, alpha),
                2 => self.solve_two(board, moves, odd, alpha),
                1 => solve_one(board, Square::from_index(board.empty().trailing_zeros())),
                _ => board.final_margin(),
            },
        )
    }

    solver!(solve_five, solve_four);
    solver!(solve_four, solve_three);
    solver!(solve_three, solve_two);

    #[inline(always)]
    fn solve_two(&mut self, board: Board, _moves: u64, _odd: u64, alpha: i32) -> i32 {
        self.nodes += 1;
        match self.best_of_two(board, alpha) {
            WORST => match self.best_of_two(board.passed(), -alpha - 1) {
                WORST => board.final_margin(),
                reply => -reply,
            },
            best => best,
        }
    }

    /// [`WORST`] if the mover can play neither square.
    #[inline(always)]
    fn best_of_two(&mut self, board: Board, alpha: i32) -> i32 {
        let mut squares = Squares(board.empty());
        let (Some(first), Some(second)) = (squares.next(), squares.next()) else { return WORST };
        let mut best = WORST;
        for (square, last) in [(first, second), (second, first)] {
            let flips = self.kernel.flips(board, square);
            if flips != 0 {
                self.nodes += 1;
                best = best.max(-solve_one(board.after(square, flips), last));
                if best > alpha {
                    break;
                }
            }
        }
        best
    }
}
