//! The board, and the line that a player draws on it.

use super::circles::Circles;
use crate::games::grid::{Cell, Direction, Size};

/// A grid of circles, of which at least one is free.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub(crate) size: Size,
    pub(crate) free: Circles,
}

impl Board {
    /// The well-known 5x5 with the second circle of the top row blocked. It has no solution.
    pub fn challenge() -> Self {
        let size = Size::new(5, 5);
        Self { size, free: size.cells().filter(|&cell| cell != Cell::new(0, 1)).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_free(&self, cell: Cell) -> bool {
        self.free.contains(cell)
    }

    /// How many circles are free.
    pub fn circles(&self) -> usize {
        self.free.len()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    board: Board,
    line: Vec<Cell>,
}

impl Drawing {
    pub fn new(board: Board) -> Self {
        Self { board, line: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn line(&self) -> &[Cell] {
        &self.line
    }

    pub fn head(&self) -> Option<Cell> {
        self.line.last().copied()
    }

    /// Whether `cell` is free and not yet on the line.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.board.is_free(cell) && !self.line.contains(&cell)
    }

    /// Starts the line on `cell` or steps there, if the rules allow it.
    pub fn extend(&mut self, cell: Cell) -> bool {
        let in_reach = self.head().is_none_or(|head| head.direction_to(cell).is_some());
        let allowed = in_reach && self.is_open(cell);
        if allowed {
            self.line.push(cell);
        }
        allowed
    }

    pub fn take_back(&mut self) -> Option<Cell> {
        self.line.pop()
    }

    pub fn is_won(&self) -> bool {
        self.line.len() == self.board.circles()
    }

    /// Whether circles are left but no step is.
    pub fn is_stuck(&self) -> bool {
        let walled_in =
            |head: Cell| Direction::ALL.iter().all(|&way| !self.is_open(head.step(way)));
        !self.is_won() && self.head().is_some_and(walled_in)
    }
}
