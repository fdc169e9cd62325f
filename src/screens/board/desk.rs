//! The layout in which the coach teaches: the board on the right, and room for words on the left.

use crate::ui::layout::{BOARD, CLIENT};
use crate::ui::{Button, Canvas, Colour, Event, Font, Label, Pos, Rect};
use crate::words::Phrase;

/// How far the board stands from where the original has it.
pub const SHIFT: i32 = 110;
pub const PANEL: Rect = Rect::new(11, 54, 223, 453);
/// In the menu bar, between Exit and the flag for work that is not saved.
const HEADING: Rect = Rect::new(BOARD.x0 + SHIFT - 60, 24, 633, 42);
const HEADING_WIDTH: i32 = 344;
const ROW_PITCH: i32 = 24;
const BUTTON_HEIGHT: i32 = 17;

/// Has `board` draw the table as the original lays it out, and then moves the board aside.
pub fn draw_board(canvas: &mut Canvas, board: impl FnOnce(&mut Canvas)) {
    board(canvas);
    canvas.slide(BOARD.grown(2), SHIFT);
    let left = Rect { x1: BOARD.x0 + SHIFT - 3, ..CLIENT };
    canvas.hide(left);
    canvas.fill(left, Colour::Blue);
}

/// `event` as that board hears it.
pub fn on_board(event: Event) -> Event {
    let back = |at: Pos| Pos::new(at.x.saturating_sub(SHIFT), at.y);
    match event {
        Event::Move(at) => Event::Move(back(at)),
        Event::Press(mouse, at) => Event::Press(mouse, back(at)),
        Event::Release(mouse, at) => Event::Release(mouse, back(at)),
        _ => event,
    }
}

/// What the board shows, in letters of full size. `aside` follows if there is room.
pub fn draw_heading(canvas: &mut Canvas, text: Phrase, aside: Option<Phrase>, ink: Colour) {
    let long = aside.map(|aside| format!("{text}   {aside}"));
    let text = long.filter(|it| Font::Tall.width(it) <= HEADING_WIDTH).unwrap_or(text.to_string());
    canvas.text(Font::Tall, HEADING.top_left().offset(4, 1), text, ink);
}

/// The area of one of a row's two buttons. Rows are counted from 0 at the foot of the panel.
pub fn cell(row: i32, column: i32) -> Rect {
    let pitch = (PANEL.width() + 3) / 2;
    let at =
        Pos::new(PANEL.x0 + 2 + pitch * column, PANEL.y1 + 1 - BUTTON_HEIGHT - ROW_PITCH * row);
    Rect::sized(at, pitch - 7, BUTTON_HEIGHT)
}

pub fn button<A>(row: i32, column: i32, label: Label, action: A) -> Button<A> {
    Button::new(cell(row, column), label, action)
}

/// The panel from the row `top` down to so many `rows` of buttons.
pub const fn space(top: i32, rows: i32) -> Rect {
    Rect { y0: top, y1: PANEL.y1 - ROW_PITCH * rows, ..PANEL }
}
