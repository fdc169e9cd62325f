//! Sets of squares.

use super::Square;
use derive_more::{BitAnd, BitOr, BitXor, Not};

pub const CORNERS: u64 = 0x8100_0000_0000_0081;
pub const LEFT: u64 = 0x0101_0101_0101_0101;
/// The four edges.
pub const RIM: u64 = 0xff81_8181_8181_81ff;

/// A set of squares: bit 0 is a1, bit 1 is b1, and bit 63 is h8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BitAnd, BitOr, BitXor, Not)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }
}

/// The squares themselves, and all that touch them.
pub fn around(Bitboard(squares): Bitboard) -> Bitboard {
    let row = squares | squares << 1 & !LEFT | (squares & !LEFT) >> 1;
    Bitboard(row | row << 8 | row >> 8)
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self(square.bit())
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self.0)
    }
}

/// The squares of a set, in order.
#[derive(Clone, Debug)]
pub struct Squares(pub(crate) u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0 == 0 {
            return None;
        }
        let square = Square::from_index(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(square)
    }
}
