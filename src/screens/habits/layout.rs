//! Where the parts of the page lie.

use crate::ui::layout::CLIENT;
use crate::ui::{Pos, Rect};

pub const WINDOW: Rect = Rect::new(CLIENT.x0 + 5, CLIENT.y0 + 5, CLIENT.x1 - 8, CLIENT.y1 - 8);
pub const NAME: Rect = Rect::sized(Pos::new(WINDOW.x0 + 68, WINDOW.y0 + 28), 170, 21);
pub const FIND: Rect = Rect::sized(Pos::new(NAME.x1 + 10, NAME.y0 + 1), 64, 18);
pub const CLOSE: Rect = Rect::sized(Pos::new(WINDOW.x1 - 92, NAME.y0 + 1), 80, 18);
/// More faults than these are more than anyone works on at once.
pub const ROWS: usize = 4;
pub const FIRST_ROW: Rect = Rect::new(WINDOW.x0 + 10, NAME.y1 + 11, WINDOW.x1 - 10, NAME.y1 + 88);
const ROW_PITCH: i32 = 83;
/// Within a row.
pub const TEXT_WIDTH: i32 = 368;
pub const BARS: Rect = Rect::sized(Pos::new(TEXT_WIDTH + 12, 6), 111, 46);

pub fn row_area(row: usize) -> Rect {
    FIRST_ROW.offset(0, ROW_PITCH * row as i32)
}

/// The upper or the lower of a row's two.
pub fn button(row: usize, place: i32) -> Rect {
    let area = row_area(row);
    Rect::sized(Pos::new(area.x1 - 88, area.y0 + 14 + 30 * place), 80, 18)
}
