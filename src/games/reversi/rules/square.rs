//! Squares and moves, as players write them.

use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// One of the 64 squares. They are ordered a1, b1 ... h8, with row 1 at the top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// Both count from 0 at the top left.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 8 && row < 8 { Some(Self(row * 8 + column)) } else { None }
    }

    pub const fn column(self) -> u8 {
        self.0 % 8
    }

    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// The square at the low six bits of `index`.
    pub(crate) const fn from_index(index: u32) -> Self {
        Self(index as u8 % 64)
    }

    /// The remainder spares every table look-up its bounds check.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % 64
    }

    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column()), self.row() + 1))
    }
}

impl Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square from a1 to h8")]
pub struct BadSquare(String);

impl FromStr for Square {
    type Err = BadSquare;

    fn from_str(text: &str) -> Result<Self, BadSquare> {
        match *text.as_bytes() {
            [column, row] => {
                Self::new(column.to_ascii_lowercase().wrapping_sub(b'a'), row.wrapping_sub(b'1'))
            }
            _ => None,
        }
        .ok_or_else(|| BadSquare(text.chars().take(20).collect()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Place(Square),
    Pass,
}

impl Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Place(square) => Display::fmt(square, f),
            Self::Pass => f.pad("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = BadSquare;

    fn from_str(text: &str) -> Result<Self, BadSquare> {
        if text.eq_ignore_ascii_case("pass") || text.eq_ignore_ascii_case("pa") {
            return Ok(Self::Pass);
        }
        text.parse().map(Self::Place)
    }
}

serde_plain::derive_serialize_from_display!(Move);
serde_plain::derive_deserialize_from_fromstr!(Move, "move");
