//! A set of circles as the bits of one number.

use crate::games::grid::Cell;
use std::ops::{BitAnd, BitOr, Sub};

pub const MAX_SIDE: i8 = 10;
/// A spare column keeps a sideways shift from wrapping to the next row.
const STRIDE: u32 = MAX_SIDE as u32 + 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Circles(u128);

impl Circles {
    /// With an odd stride, a chessboard's dark cells are the even bits.
    pub const DARK: Self = Self(u128::MAX / 3);

    /// The set of one cell. It is empty for a cell that is on no board.
    pub fn of(cell: Cell) -> Self {
        let fits = (0..MAX_SIDE).contains(&cell.row) && (0..MAX_SIDE).contains(&cell.column);
        Self(if fits { 1 << (cell.row as u32 * STRIDE + cell.column as u32) } else { 0 })
    }

    pub fn contains(self, cell: Cell) -> bool {
        !(self & Self::of(cell)).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Each circle as a set of its own, in reading order.
    pub fn singles(mut self) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let first = self.first();
            self = self - first;
            (!first.is_empty()).then_some(first)
        })
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let bits = self.singles().map(|single| single.0.trailing_zeros());
        bits.map(|bit| Cell::new((bit / STRIDE) as i8, (bit % STRIDE) as i8))
    }

    fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    fn shifts(self) -> [u128; 4] {
        [self.0 << 1, self.0 >> 1, self.0 << STRIDE, self.0 >> STRIDE]
    }

    /// Those of this set that are one step from any of `others`.
    pub fn beside(self, others: Self) -> Self {
        let [a, b, c, d] = others.shifts();
        Self(self.0 & (a | b | c | d))
    }

    /// Those with fewer than two neighbours in the set: a line cannot pass through them.
    pub fn dead_ends(self) -> Self {
        let [a, b, c, d] = self.shifts();
        self - Self((a & b) | (c & d) | ((a | b) & (c | d)))
    }

    pub fn is_connected(self) -> bool {
        let mut reached = self.first();
        loop {
            let grown = reached | self.beside(reached);
            if grown == reached {
                return reached == self;
            }
            reached = grown;
        }
    }
}

impl BitAnd for Circles {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Circles {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Circles {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Cell> for Circles {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        cells.into_iter().fold(Self::default(), |set, cell| set | Self::of(cell))
    }
}
