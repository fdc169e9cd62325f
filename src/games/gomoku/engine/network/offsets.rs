//! The promise that a move has for being near an earlier one.

use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::features::{OFFSETS, offset};

/// A row is twice as long as the board's, so that the difference of two numbers names an offset.
const ROW: usize = 2 * Cell::ROW;
/// The number of a cell stays below this.
const REACH: usize = 2 * Cell::COUNT;

pub struct Offsets([i16; 2 * REACH]);

/// The same, around one earlier move.
#[derive(Clone, Copy)]
pub struct Nearness<'a>(&'a [i16; REACH]);

impl Offsets {
    pub fn new(promises: &[i16; OFFSETS]) -> Self {
        Self(std::array::from_fn(|at| {
            let (row, column) = ((at + ROW / 2) / ROW, (at + ROW / 2) % ROW);
            promises[offset((column.abs_diff(ROW / 2), row.abs_diff(REACH / ROW)))]
        }))
    }

    #[inline(always)]
    pub fn around(&self, earlier: Option<Cell>) -> Nearness<'_> {
        let from = |cell| self.0[REACH - number(cell)..].first_chunk();
        Nearness(earlier.and_then(from).unwrap_or(&[0; REACH]))
    }
}

impl Nearness<'_> {
    #[inline(always)]
    pub fn at(self, cell: Cell) -> i16 {
        self.0[number(cell)]
    }
}

#[inline(always)]
fn number(cell: Cell) -> usize {
    cell.index() + cell.index() / Cell::ROW * Cell::ROW
}
