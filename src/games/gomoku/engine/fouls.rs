//! Renju's fouls, read from the board's shapes.

use super::board::Board;
use super::cell::Cell;
use super::shape::Shape;
use crate::model::Side;

const BLACK: Side = Side::Black;

/// How many stones follow `bit` without a gap, below it and above it.
fn run(stones: u32, bit: u32) -> (u32, u32) {
    ((stones << (31 - bit) << 1).leading_ones(), (stones >> bit >> 1).trailing_ones())
}

impl Board {
    /// Whether the rule lets `side` play on the free `cell`.
    #[inline(always)]
    pub fn allows(&mut self, cell: Cell, side: Side) -> bool {
        !self.rule().has_fouls(side) || !self.is_foul(cell)
    }

    /// Whether `side` has a legal move.
    pub fn can_move(&mut self, side: Side) -> bool {
        self.free().iter().any(|cell| self.allows(cell, side))
    }

    /// Whether Black would seem to make two threes at `cell`. Only then can a stone far away
    /// turn a legal move into a foul.
    pub fn looks_like_two_threes(&self, cell: Cell) -> bool {
        self.directions(cell, BLACK, Shape::OpenThree).count_ones() > 1
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        if self.directions(cell, BLACK, Shape::Five) != 0 {
            return false;
        }
        for (line, bit) in cell.lines() {
            let (below, above) = run(self.stones(line, BLACK), bit);
            let is_double = self.points(line, BLACK, Shape::Double) >> bit & 1 != 0;
            if below + above > 4 && self.span(line) != 0 || is_double && below + above != 3 {
                return true;
            }
        }
        let fours = self.directions(cell, BLACK, Shape::Four);
        let threes = self.directions(cell, BLACK, Shape::OpenThree) & !fours;
        fours.count_ones() > 1 || threes.count_ones() > 1 && self.true_threes(cell, threes) > 1
    }

    /// How many of `directions` hold a three that a legal move turns into an open four.
    fn true_threes(&mut self, cell: Cell, directions: u32) -> usize {
        self.place(cell, BLACK);
        let lines = cell.lines().into_iter();
        let count = (lines.filter(|(line, _)| directions >> line.direction() & 1 != 0))
            .filter(|&(line, bit)| {
                let stones = self.stones(line, BLACK);
                let (below, above) = run(stones, bit);
                let ends = 1u32 << (bit - below) >> 1 | 2 << (bit + above);
                super::cell::bits(ends & self.points(line, BLACK, Shape::Double)).any(|end| {
                    let (below, above) = run(stones, end);
                    below + above == 3
                        && self.directions(line.cell(end), BLACK, Shape::Five) == 0
                        && !self.is_foul(line.cell(end))
                })
            })
            .count();
        self.lift();
        count
    }
}
