//! Moves and flips along the rows, in the ordinary registers.

use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::rays::{INNER, RAYS};

/// For a move in each column, by the opponent's discs in its row: the two squares that end their
/// runs. Then, by which of those are the mover's: the discs that turn.
static ROWS: [[[u8; 256]; 2]; 8] = {
    let mut rows = [[[0; 256]; 2]; 8];
    let mut i = 0;
    while i < 8 * 256 {
        let (column, discs) = (i / 256, i as u64 % 256);
        let (up, down) = (RAYS[column].up[0], RAYS[column].down[0]);
        rows[column][0][i % 256] = (lowest(up & !discs) | highest(down & !discs)) as u8;
        let above = up & lowest(up & discs).saturating_sub(1);
        rows[column][1][i % 256] =
            (above | down & (highest(down & discs) << 1).wrapping_neg()) as u8;
        i += 1;
    }
    rows
};

const fn lowest(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

const fn highest(bits: u64) -> u64 {
    lowest(bits.reverse_bits()).reverse_bits()
}

/// Of the empty squares, just the moves.
#[inline(always)]
pub fn moves(Board { own, other }: Board) -> u64 {
    let inner = other & INNER[0];
    let (pairs, mut run) = (inner & inner >> 1, inner & own >> 1);
    run |= inner & run >> 1;
    run |= pairs & run >> 2;
    (run | pairs & run >> 2) >> 1 | (inner + (inner & own << 1))
}

#[inline(always)]
pub fn flips(board: Board, square: Square) -> u64 {
    let ([ends, turned], shift) = (&ROWS[square.index() % 8], square.index() & 56);
    let anchors = ends[usize::from((board.other >> shift) as u8)] & (board.own >> shift) as u8;
    u64::from(turned[usize::from(anchors)]) << shift
}
