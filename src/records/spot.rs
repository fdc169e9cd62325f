//! A move as a file writes it.

use super::gomoku::{Point, Size};
use super::reversi::Square;
use crate::model::Side;

/// A column from the left and a row, both counted from 0, on a board whose size is not known yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    /// As players write it: Reversi's rows run down, and Gomoku's up.
    Named(u8, u8),
    FromTop(u8, u8),
}

impl Spot {
    /// Before SGF's FF[4] a pass was `tt`, which is a point only on 20x20.
    pub const OLD_PASS: Self = Self::FromTop(19, 19);

    /// Reads `f5` or `H10`.
    pub fn named(text: &str) -> Option<Self> {
        let (letter, digits) = text.split_at_checked(1)?;
        let column = Self::letter(letter.as_bytes()[0])?;
        let row: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(Self::Named(column, row.wrapping_sub(1)))
    }

    /// The place of a letter in the alphabet.
    pub fn letter(byte: u8) -> Option<u8> {
        byte.is_ascii_alphabetic().then(|| byte.to_ascii_lowercase() - b'a')
    }

    pub fn square(self) -> Option<Square> {
        let (Self::Named(column, row) | Self::FromTop(column, row)) = self;
        Square::new(column, row)
    }

    pub fn point(self, size: Size) -> Option<Point> {
        let point = match self {
            Self::Named(column, row) => Point::new(column, row),
            Self::FromTop(column, row) => Point::new(column, (size.get() - 1).checked_sub(row)?),
        };
        point.filter(|&point| size.contains(point))
    }
}

#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// `None` is a pass.
    pub spot: Option<Spot>,
    pub side: Option<Side>,
    pub written: &'a str,
}
