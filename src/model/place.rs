//! The places on a square board, and its symmetries.

use super::side::Side;
use std::fmt;

/// The largest board has this many lines.
const LINES: usize = 20;

/// Bit 0 mirrors the columns, bit 1 mirrors the rows, and bit 2 then exchanges the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(pub u8);

impl Symmetry {
    /// The first leaves the board as it is.
    pub const ALL: [Self; 8] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];
}

/// A column and a row, counted from 0 as the game counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u8, pub u8);

impl Place {
    /// The length of a table with an entry for every place.
    pub const COUNT: usize = LINES * LINES;

    pub fn index(self) -> usize {
        usize::from(self.0) * LINES + usize::from(self.1)
    }

    /// On a board of so many `lines`.
    pub fn turned(self, Symmetry(way): Symmetry, lines: u8) -> Self {
        let flip = |line: u8, bit: u8| if way & bit == 0 { line } else { lines - 1 - line };
        let (column, row) = (flip(self.0, 1), flip(self.1, 2));
        if way & 4 == 0 { Self(column, row) } else { Self(row, column) }
    }
}

/// The same for all positions that differ only by a turn or a mirror, or by their rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CanonicalHash(u64);

impl CanonicalHash {
    /// The least hash that the board has under these `symmetries`.
    pub fn of(stones: &[(Place, Side)], lines: u8, turn: Side, symmetries: &[Symmetry]) -> Self {
        let board = 2 * (Place::COUNT + usize::from(lines)) + turn as usize;
        let of = |&symmetry| {
            let term = |&(place, side): &(Place, _)| {
                2 * place.turned(symmetry, lines).index() + side as usize
            };
            stones.iter().map(term).chain([board]).map(hash).fold(0, u64::wrapping_add)
        };
        Self(symmetries.iter().map(of).min().unwrap_or_default())
    }
}

impl fmt::Display for CanonicalHash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One step of the wyrand generator. Problems are stored under these hashes, so it must not change.
fn hash(number: usize) -> u64 {
    let state = (number as u64).wrapping_add(0x2d35_8dcc_aa6c_78a5);
    let product = u128::from(state) * u128::from(state ^ 0x8bb8_4b93_962e_acc9);
    product as u64 ^ (product >> 64) as u64
}
