//! Points and board sizes.

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// The number of lines each way on a square board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Size(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub struct BadSize(u8);

impl From<BadSize> for Phrase {
    fn from(BadSize(lines): BadSize) -> Self {
        phrase!(bad_board_size, lines)
    }
}

impl Size {
    pub const STANDARD: Self = Self(15);
    /// The largest board.
    pub const LARGE: Self = Self(20);

    pub const fn new(lines: u8) -> Option<Self> {
        if lines >= 5 && lines <= Self::LARGE.0 { Some(Self(lines)) } else { None }
    }

    pub const fn get(self) -> u8 {
        self.0
    }

    pub const fn contains(self, point: Point) -> bool {
        point.column < self.0 && point.row < self.0
    }

    pub const fn centre(self) -> Point {
        Point { column: self.0 / 2, row: self.0 / 2 }
    }

    /// Every point, in the order a1, a2 ... b1, b2 ...
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.0).flat_map(move |column| (0..self.0).map(move |row| Point { column, row }))
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl TryFrom<u8> for Size {
    type Error = BadSize;

    fn try_from(lines: u8) -> Result<Self, BadSize> {
        Self::new(lines).ok_or(BadSize(lines))
    }
}

impl From<Size> for u8 {
    fn from(size: Size) -> Self {
        size.0
    }
}

impl Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{0}x{0}", self.0))
    }
}

/// A crossing of the largest board, counted from 0 at the bottom left.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    column: u8,
    row: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a point such as h8")]
pub struct BadPoint(String);

impl Point {
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        let point = Self { column, row };
        if Size::LARGE.contains(point) { Some(point) } else { None }
    }

    pub const fn column(self) -> u8 {
        self.column
    }

    pub const fn row(self) -> u8 {
        self.row
    }

    /// The point `dx` to the right and `dy` up. It may lie outside a smaller board.
    pub fn offset(self, dx: i8, dy: i8) -> Option<Self> {
        Self::new(self.column.checked_add_signed(dx)?, self.row.checked_add_signed(dy)?)
    }
}

serde_plain::derive_serialize_from_display!(Point);
serde_plain::derive_deserialize_from_fromstr!(Point, "point");

impl Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{}{}", char::from(b'a' + self.column), self.row + 1))
    }
}

impl Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

impl FromStr for Point {
    type Err = BadPoint;

    fn from_str(text: &str) -> Result<Self, BadPoint> {
        let parse = || {
            let (letter, digits) = text.split_at_checked(1)?;
            let column = letter.as_bytes()[0].to_ascii_lowercase().checked_sub(b'a')?;
            let row: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
            Self::new(column, row.checked_sub(1)?)
        };
        parse().ok_or_else(|| BadPoint(text.chars().take(20).collect()))
    }
}
