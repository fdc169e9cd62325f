//! Where a grid's cells lie on the canvas, for drawing and for the pointer alike.

use crate::games::grid::{Cell, Direction, Size};
use crate::ui::{Pos, Rect};

#[derive(Clone, Copy)]
pub struct Lattice {
    pub area: Rect,
    pub size: Size,
    /// A cell's side in pixels.
    pub pitch: i32,
}

impl Lattice {
    pub const fn new(size: Size, pitch: i32, centre: Pos) -> Self {
        let area = Rect::centred(centre, size.width as i32 * pitch, size.height as i32 * pitch);
        Self { area, size, pitch }
    }

    /// For a help page: the lattice that hangs from `top`, and each cell's symbol in `rows`.
    pub fn of_diagram(rows: &[&str], pitch: i32, top: Pos) -> (Self, Vec<(Cell, char)>) {
        let width = rows.first().map_or(0, |row| row.chars().count());
        let size = Size::new(width as i8, rows.len() as i8);
        let lattice = Self::new(size, pitch, top.offset(0, rows.len() as i32 * pitch / 2));
        (lattice, size.cells().zip(rows.iter().flat_map(|row| row.chars())).collect())
    }

    pub fn square(self, cell: Cell) -> Rect {
        let (x, y) = (i32::from(cell.column) * self.pitch, i32::from(cell.row) * self.pitch);
        Rect::sized(self.area.top_left().offset(x, y), self.pitch, self.pitch)
    }

    pub fn centre(self, cell: Cell) -> Pos {
        self.square(cell).centre()
    }

    pub fn cell_at(self, at: Pos) -> Option<Cell> {
        let index = |offset: i32| (offset / self.pitch) as i8;
        let is_inside = self.area.contains(at);
        is_inside.then(|| Cell::new(index(at.y - self.area.y0), index(at.x - self.area.x0)))
    }

    /// That share of a cell's side, in pixels.
    pub fn share(self, share: f32) -> i32 {
        (self.pitch as f32 * share).round() as i32
    }
}

/// The point that share of the way from `from` to `to`.
pub fn between(from: Pos, to: Pos, share: f32) -> Pos {
    let part = |span: i32| (span as f32 * share).round() as i32;
    from.offset(part(to.x - from.x), part(to.y - from.y))
}

/// The point `ahead` of `from` for someone who faces `direction`, and `aside` to their right.
pub fn along(from: Pos, direction: Direction, ahead: i32, aside: i32) -> Pos {
    let (x, y) = direction.offset();
    from.offset(x * ahead - y * aside, y * ahead + x * aside)
}
