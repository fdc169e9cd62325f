//! The board, and what a throw does to it.

use crate::games::grid::{Cell, Direction, Size};

pub const MAX_THROWS: usize = 10;
pub(super) const MAX_SIDE: i8 = 20;

/// The ice with its blocks, the goal, and the stone at rest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) size: Size,
    pub(super) stone: Cell,
    pub(super) goal: Cell,
    /// The blocks are kept both ways, so that any slide is one bit scan.
    rows: [u32; MAX_SIDE as usize],
    columns: [u32; MAX_SIDE as usize],
}

/// Where a throw takes the stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Cell,
    pub direction: Direction,
    /// It is just off the board if the stone is lost.
    pub to: Cell,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The stone stops, and the block in front of it shatters.
    Block,
    Goal,
    OffBoard,
}

impl Slide {
    pub fn shattered(self) -> Option<Cell> {
        (self.ending == Ending::Block).then(|| self.to.step(self.direction))
    }

    /// The length in cells.
    pub fn length(self) -> u8 {
        self.from.row.abs_diff(self.to.row) + self.from.column.abs_diff(self.to.column)
    }
}

impl Board {
    pub(super) fn empty(size: Size, stone: Cell, goal: Cell) -> Self {
        Self { size, stone, goal, rows: Default::default(), columns: Default::default() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn stone(&self) -> Cell {
        self.stone
    }

    pub fn goal(&self) -> Cell {
        self.goal
    }

    pub fn has_block(&self, cell: Cell) -> bool {
        self.size.holds(cell) && self.rows[cell.row as usize] >> cell.column & 1 == 1
    }

    pub(super) fn toggle_block(&mut self, cell: Cell) {
        self.rows[cell.row as usize] ^= 1 << cell.column;
        self.columns[cell.column as usize] ^= 1 << cell.row;
    }

    /// What a throw would do, or `None` if a block touches the stone on that side.
    #[inline(always)]
    pub(super) fn slide(&self, direction: Direction) -> Option<Slide> {
        let (from, goal) = (self.stone, self.goal);
        let across = matches!(direction, Direction::Left | Direction::Right);
        let (blocks, at, edge, goal_at) = if across {
            let goal_at = (goal.row == from.row).then_some(goal.column);
            (self.rows[from.row as usize], from.column, self.size.width, goal_at)
        } else {
            let goal_at = (goal.column == from.column).then_some(goal.row);
            (self.columns[from.column as usize], from.row, self.size.height, goal_at)
        };
        let things = blocks | goal_at.map_or(0, |goal| 1 << goal);
        let (step, met) = if matches!(direction, Direction::Right | Direction::Down) {
            (1, ((things & !1 << at) | 1 << edge).trailing_zeros() as i8)
        } else {
            (-1, 31 - (things & !(!0 << at)).leading_zeros() as i8)
        };
        let (stop, ending) = match met {
            _ if Some(met) == goal_at => (met, Ending::Goal),
            _ if met < 0 || met == edge => (met, Ending::OffBoard),
            _ if met - step == at => return None,
            _ => (met - step, Ending::Block),
        };
        let to = if across { Cell::new(from.row, stop) } else { Cell::new(stop, from.column) };
        Some(Slide { from, direction, to, ending })
    }

    #[inline(always)]
    pub(super) fn apply(&mut self, slide: Slide) {
        self.stone = slide.to;
        if let Some(block) = slide.shattered() {
            self.toggle_block(block);
        }
    }

    #[inline(always)]
    pub(super) fn revert(&mut self, slide: Slide) {
        self.apply(slide);
        self.stone = slide.from;
    }
}
