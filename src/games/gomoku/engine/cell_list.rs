//! The cells of a set, laid out for a loop that never has to guess where a row ends.

use super::cell::{Cell, CellSet};

/// For each byte, the positions of its bits, lowest first, in lanes of 16 bits.
static BITS: [[u64; 2]; 256] = {
    let (mut table, mut byte) = ([[0; 2]; 256], 0);
    while byte < 256 {
        let (mut rest, mut count) = (byte, 0);
        while rest != 0 {
            table[byte][count / 4] |= (rest.trailing_zeros() as u64) << (count % 4 * 16);
            (rest, count) = (rest & (rest - 1), count + 1);
        }
        byte += 1;
    }
    table
};

/// More than any board's points.
const ROOM: usize = 512;

/// A byte of a row always writes eight cells, and those past its own are written over.
pub struct CellList {
    cells: Box<[Cell; ROOM + 8]>,
    len: usize,
}

impl CellList {
    pub fn new() -> Self {
        Self { cells: Box::new([Cell::default(); _]), len: 0 }
    }

    /// Lists `cells` in the order of [`CellSet::iter`].
    #[inline(always)]
    pub fn fill(&mut self, cells: CellSet) {
        let (list, mut len) = (&mut *self.cells, 0);
        for (first, columns) in cells.rows() {
            for start in [0, 8, 16] {
                let byte = (columns >> start) as u8;
                let lanes = (first.index() + start) as u64 * 0x0001_0001_0001_0001;
                let found = BITS[usize::from(byte)];
                let found = [found[0] + lanes, found[1] + lanes];
                let room: &mut [Cell; 8] =
                    list[len % ROOM..].first_chunk_mut().expect("eight more fit");
                for (i, cell) in room.iter_mut().enumerate() {
                    *cell = Cell::from_index((found[i / 4] >> (i % 4 * 16)) as usize);
                }
                len += byte.count_ones() as usize;
            }
        }
        self.len = len;
    }

    #[inline(always)]
    pub fn cells(&self) -> &[Cell] {
        &self.cells[..self.len]
    }

    /// The cells in groups of four. The last group is made up with cells that mean nothing.
    #[inline(always)]
    pub fn quartets(&self) -> &[[Cell; 4]] {
        &self.cells.as_chunks().0[..self.len.div_ceil(4)]
    }
}
