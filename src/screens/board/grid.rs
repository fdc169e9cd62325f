//! Where a board's places lie on the screen, and the cursor that moves among them.

use crate::ui::{Event, Key, Mouse, Pos, Rect};

/// A place for a stone, counted from the top left as it is seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// The centre of the top-left spot.
    pub first: Pos,
    pub pitch: i32,
    /// Spots along one side.
    pub count: u8,
    /// Of a stone.
    pub radius: i32,
    /// From the outermost spots to their coordinates.
    pub label_gap: i32,
    pub counts_from_bottom: bool,
}

impl Grid {
    pub fn centre(self, spot: Spot) -> Pos {
        self.first.offset(self.pitch * i32::from(spot.column), self.pitch * i32::from(spot.row))
    }

    /// From the game's count of rows to the screen's, or back. `None` off the board.
    pub fn facing(self, column: u8, row: u8) -> Option<u8> {
        let is_on_board = column.max(row) < self.count;
        is_on_board.then(|| if self.counts_from_bottom { self.count - 1 - row } else { row })
    }

    pub fn stone_area(self, spot: Spot) -> Rect {
        Rect::around(self.centre(spot), self.radius)
    }

    /// All that is within half a pitch of a spot.
    pub fn area(self) -> Rect {
        let (half, side) = (self.pitch / 2, self.pitch * i32::from(self.count));
        Rect::sized(self.first.offset(-half, -half), side, side)
    }

    /// The nearest spot, if `at` is within half a pitch of it.
    pub fn spot_at(self, at: Pos) -> Option<Spot> {
        let index = |offset: i32| {
            let index = offset.saturating_add(self.pitch / 2).div_euclid(self.pitch);
            u8::try_from(index).ok().filter(|&index| index < self.count)
        };
        Some(Spot { column: index(at.x - self.first.x)?, row: index(at.y - self.first.y)? })
    }

    pub fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.count).flat_map(move |row| (0..self.count).map(move |column| Spot { column, row }))
    }
}

/// The spot that the pointer or the arrow keys are on.
#[derive(Default)]
pub struct Cursor {
    pub spot: Option<Spot>,
    pub is_keyboard: bool,
}

impl Cursor {
    /// Follows `event`, and returns the spot if the event places a stone there.
    pub fn handle(&mut self, event: Event, grid: Grid) -> Option<Spot> {
        if let Some(at) = event.pointer() {
            *self = Self { spot: grid.spot_at(at), is_keyboard: false };
        }
        match event {
            // On the press, not the release: it is quicker, and a moving mouse cannot misplace it.
            Event::Press(Mouse::Left, _) => self.spot,
            Event::Key(Key::Enter | Key::Space) => Some(self.step((0, 0), grid)),
            Event::Key(key) => {
                self.step(key.arrow()?, grid);
                None
            }
            Event::FocusLost if !self.is_keyboard => {
                self.spot = None;
                None
            }
            _ => None,
        }
    }

    fn step(&mut self, (dx, dy): (i32, i32), grid: Grid) -> Spot {
        let middle = (grid.count - 1) / 2;
        let from = self.spot.unwrap_or(Spot { column: middle, row: middle });
        let along = |index: u8, by: i32| index.saturating_add_signed(by as i8).min(grid.count - 1);
        let spot = Spot { column: along(from.column, dx), row: along(from.row, dy) };
        *self = Self { spot: Some(spot), is_keyboard: true };
        spot
    }
}
