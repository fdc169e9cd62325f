//! The original's computer player: a few plies over a table of square values.

use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::{Kernel, Portable};
use crate::games::reversi::rules::{Square, Squares};
use crate::lots::Lots;
use fastrand::Rng;

/// Ties alone are too rare to stop a winning line from being replayed. So with more empties
/// than [`OPENING_ENDS`], a move may be this much worse than the best: under one 16-point flip.
const OPENING_WHIM: i32 = 31;
const OPENING_ENDS: u32 = 40;

/// The top left quarter of the table. The rest mirrors it.
const QUARTER: [[i32; 4]; 4] =
    [[1024, -64, 128, 128], [-64, -256, 1, 1], [128, 1, 16, 16], [128, 1, 16, 1]];

fn worth(square: Square) -> i32 {
    let fold = |i: u8| usize::from(i.min(7 - i));
    QUARTER[fold(square.row())][fold(square.column())]
}

/// One of the best moves, or in the opening one that is nearly so.
pub fn choose(board: Board, plies: u32, rng: &mut Rng) -> Option<Square> {
    let total = |discs| Squares(discs).map(worth).sum::<i32>();
    let sum = total(board.own) - total(board.other);
    let whim = if board.empties() > OPENING_ENDS { OPENING_WHIM } else { 0 };
    let mut moves: Vec<_> = Squares(Portable.moves(board)).collect();
    rng.mix(&mut moves);
    moves.into_iter().max_by_key(|&square| {
        score_move(board, sum, square, plies, -i32::MAX, i32::MAX) + rng.i32(0..=whim)
    })
}

/// `sum` is the table's verdict on `board`, carried along to save adding it up at each leaf.
fn score_move(board: Board, sum: i32, square: Square, plies: u32, alpha: i32, beta: i32) -> i32 {
    let flips = Portable.flips(board, square);
    let sum = sum + worth(square) + 2 * Squares(flips).map(worth).sum::<i32>();
    -search(board.after(square, flips), -sum, plies - 1, -beta, -alpha)
}

fn search(board: Board, sum: i32, plies: u32, alpha: i32, beta: i32) -> i32 {
    if plies == 0 {
        return sum;
    }
    let moves = Portable.moves(board);
    if moves == 0 {
        return -search(board.passed(), -sum, plies - 1, -beta, -alpha);
    }
    let mut best = -i32::MAX;
    for square in Squares(moves) {
        best = best.max(score_move(board, sum, square, plies, alpha.max(best), beta));
        if best >= beta {
            break;
        }
    }
    best
}
