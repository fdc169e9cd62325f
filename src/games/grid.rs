//! Cells of a rectangular grid, and the four ways between them.

use serde::{Deserialize, Serialize};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// One step across and down.
    pub fn offset(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Down => (0, 1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
        }
    }

    /// The direction nearest to an offset across and down, unless that is zero.
    pub fn nearest(across: i32, down: i32) -> Option<Self> {
        match (across.abs() > down.abs(), across.signum(), down.signum()) {
            (_, 0, 0) => None,
            (true, 1, _) => Some(Self::Right),
            (true, ..) => Some(Self::Left),
            (false, _, 1) => Some(Self::Down),
            (false, ..) => Some(Self::Up),
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Down => 'D',
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    /// Reads one [letter](Self::letter).
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| text.chars().eq([direction.letter()]))
    }
}

/// Cells count from 0 at the top left. A step may lead off the grid, which [`Size::holds`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub row: i8,
    pub column: i8,
}

impl Cell {
    pub const fn new(row: i8, column: i8) -> Self {
        Self { row, column }
    }

    pub fn step(self, direction: Direction) -> Self {
        let (across, down) = direction.offset();
        Self::new(self.row.saturating_add(down as i8), self.column.saturating_add(across as i8))
    }

    /// The way to `other`, if it is one step off.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(direction) == other)
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let (row, column) = text.split_once(',')?;
        let index = |number: &str| number.parse::<i8>().ok()?.checked_sub(1);
        Some(Self::new(index(row)?, index(column)?))
    }

    /// Its colour on a chessboard whose top left is dark.
    pub fn is_dark(self) -> bool {
        (self.row ^ self.column) & 1 == 0
    }
}

/// `row,column`, counted from 1.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", i32::from(self.row) + 1, i32::from(self.column) + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: i8,
    pub height: i8,
}

impl Size {
    pub const fn new(width: i8, height: i8) -> Self {
        Self { width, height }
    }

    pub fn holds(self, cell: Cell) -> bool {
        (0..self.height).contains(&cell.row) && (0..self.width).contains(&cell.column)
    }

    pub fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| self.row(row))
    }

    pub fn row(self, row: i8) -> impl Iterator<Item = Cell> {
        (0..self.width).map(move |column| Cell::new(row, column))
    }

    pub fn random_cell(self, rng: &mut fastrand::Rng) -> Cell {
        Cell::new(rng.i8(0..self.height), rng.i8(0..self.width))
    }
}
