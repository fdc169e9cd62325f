//! Points as the engine numbers them, sets of them, and the lines through them.

use crate::games::gomoku::rules::{Point, Size};
use std::ops::{BitAnd, BitOr, Sub};

const ROWS: usize = Size::LARGE.get() as usize;
const STRIDE: usize = 32;

/// A compact grid with a border, in which every cell has eight neighbours.
pub const GRID_ROW: usize = ROWS + 2;
pub const GRID: usize = GRID_ROW * GRID_ROW;

/// How far apart the numbers of neighbours are: across, up, and on the two diagonals.
const STEPS: [i32; 4] = [1, STRIDE as i32, STRIDE as i32 + 1, 1 - STRIDE as i32];

/// The positions of the bits that are set, lowest first.
#[inline(always)]
pub fn bits(mut mask: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (mask != 0).then(|| mask.trailing_zeros())?;
        mask &= mask - 1;
        Some(bit)
    })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// The length of a table with a place for every cell.
    pub const COUNT: usize = ROWS * STRIDE;
    /// How far apart the numbers of two cells are if one is above the other.
    pub const ROW: usize = STRIDE;

    #[inline(always)]
    pub const fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    const fn column(self) -> usize {
        self.index() % STRIDE
    }

    #[inline(always)]
    const fn row(self) -> usize {
        self.index() / STRIDE
    }

    /// The cell's place in the [`GRID`].
    #[inline(always)]
    pub const fn place(self) -> usize {
        (self.row() + 1) * GRID_ROW + self.column() + 1
    }

    pub fn point(self) -> Point {
        Point::new(self.column() as u8, self.row() as u8).expect("a cell is on the largest board")
    }

    /// The cell `steps` further along a line.
    #[inline(always)]
    pub const fn along(self, direction: usize, steps: i32) -> Self {
        Self((self.0 as i32 + steps * STEPS[direction]) as u16)
    }

    /// The columns and the rows between two cells.
    #[inline(always)]
    pub fn apart(self, other: Self) -> (usize, usize) {
        (self.column().abs_diff(other.column()), self.row().abs_diff(other.row()))
    }

    /// The direction in which two different cells could be parts of one five.
    #[inline(always)]
    pub fn five_with(self, other: Self) -> Option<usize> {
        let rises = (self.column() < other.column()) == (self.row() < other.row());
        match self.apart(other) {
            (1..=4, 0) => Some(0),
            (0, 1..=4) => Some(1),
            (dx @ 1..=4, dy) if dx == dy => Some(if rises { 2 } else { 3 }),
            _ => None,
        }
    }

    /// One of [`Self::lines`].
    #[inline(always)]
    pub fn line(self, direction: usize) -> (Line, u32) {
        self.lines()[direction % 4]
    }

    /// The four lines through the cell, each with the cell's bit in that line's masks.
    #[inline(always)]
    pub fn lines(self) -> [(Line, u32); 4] {
        let (x, y) = (self.column(), self.row());
        // The diagonals that are too short for a five on any board share the last number.
        let rising = (x + 15).wrapping_sub(y).min(31);
        let falling = (x + y).wrapping_sub(4).min(31);
        let line = |number: usize, bit: usize| (Line(number as u8), bit as u32);
        [line(y, x), line(32 + x, y), line(64 + rising, x), line(96 + falling, x)]
    }
}

impl From<Point> for Cell {
    fn from(point: Point) -> Self {
        Self::from_index(usize::from(point.row()) * STRIDE + usize::from(point.column()))
    }
}

/// A row, a column or a diagonal. Each of the four directions has 32 numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line(pub u8);

impl Line {
    pub const COUNT: usize = 128;

    #[inline(always)]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline(always)]
    pub fn direction(self) -> usize {
        self.index() / 32
    }

    /// The line's number among those of its direction.
    #[inline(always)]
    pub fn rank(self) -> u32 {
        u32::from(self.0) % 32
    }

    #[inline(always)]
    pub fn cell(self, bit: u32) -> Cell {
        const ORIGINS: [(i32, i32); 4] = [(0, 32), (0, 1), (15 * 32, -32), (4 * 32, 32)];
        let (first, spacing) = ORIGINS[self.direction()];
        Cell((first + spacing * self.rank() as i32 + bit as i32 * STEPS[self.direction()]) as u16)
    }
}

/// A bit for each cell, a row to a word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u32; ROWS]);

impl CellSet {
    #[inline(always)]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    #[inline(always)]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.row()] &= !(1 << cell.column());
    }

    #[inline(always)]
    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 != 0
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let (mut rows, mut first, mut columns) = (self.rows(), Cell::default(), 0u32);
        std::iter::from_fn(move || {
            if columns == 0 {
                (first, columns) = rows.next()?;
            }
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            Some(Cell::from_index(first.index() + column))
        })
    }

    /// Each row that is not empty: its first cell, and a bit for each column.
    #[inline(always)]
    pub fn rows(self) -> impl Iterator<Item = (Cell, u32)> {
        let rows = (0..ROWS).fold(0u32, |rows, row| rows | u32::from(self.0[row] != 0) << row);
        bits(rows).map(move |row| (Cell::from_index(row as usize * STRIDE), self.0[row as usize]))
    }

    /// The cells within one step of the set.
    #[inline(always)]
    pub fn widened(&self) -> Self {
        let mut rows = [0; ROWS + 2];
        rows[1..=ROWS].copy_from_slice(&self.0);
        let mut wide = Self::default();
        for y in 0..ROWS {
            let column = rows[y] | rows[y + 1] | rows[y + 2];
            wide.0[y] = column << 1 | column | column >> 1;
        }
        wide
    }

    /// The cells within two steps of the set, or three along a line.
    pub fn surroundings(&self) -> Self {
        let mut rows = [0; ROWS + 6];
        rows[3..ROWS + 3].copy_from_slice(&self.0);
        Self(std::array::from_fn(|y| {
            let square = rows[y + 1] | rows[y + 2] | rows[y + 3] | rows[y + 4] | rows[y + 5];
            let far = rows[y] | rows[y + 3] | rows[y + 6];
            square << 2
                | square << 1
                | square
                | square >> 1
                | square >> 2
                | far << 3
                | far
                | far >> 3
        }))
    }
}

impl Extend<Cell> for CellSet {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        cells.into_iter().for_each(|cell| self.insert(cell));
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        set.extend(cells);
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & other.0[row]))
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] | other.0[row]))
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|row| self.0[row] & !other.0[row]))
    }
}
