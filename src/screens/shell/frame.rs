//! The window's face: title bar, grooves, status line, date and clock.

use crate::ui::layout::{CLIENT, STATUS_WIDTH};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::phrase;
use chrono::{Datelike, NaiveDateTime, Timelike};

const FACE: Rect = Rect::new(1, 1, 638, 478);
const TITLE_BAR: Rect = Rect::new(6, 5, 633, 20);
const STATUS: Rect = Rect::new(7, 464, 440, 475);
const DATE: Rect = Rect::new(445, 464, 535, 475);
const TIME: Rect = Rect::new(545, 464, 625, 475);

pub fn draw(canvas: &mut Canvas, wall: NaiveDateTime, status: &str, ink: Colour) {
    canvas.panel(FACE, Colour::LightGrey, Bevel::RAISED);
    canvas.panel(TITLE_BAR, Colour::Blue, Bevel::SUNKEN);
    canvas.label(Pos::new(9, 9), phrase!(program_title), Colour::White);
    for (shift, colour) in [(0, Colour::DarkGrey), (1, Colour::White)] {
        canvas.fill(Rect::new(2, 44, 637, 44).offset(0, shift), colour);
        for x in [54, 107] {
            canvas.fill(Rect::new(x, 23, x, 41).offset(shift, 0), colour);
        }
    }
    canvas.bevel(CLIENT, Bevel(Colour::Black, Colour::White));

    let status = Font::for_text(status).shorten(status, STATUS_WIDTH);
    canvas.label(STATUS.top_left().offset(1, 2), &status, ink);
    let date = format!("{:04}-{:02}-{:02}", wall.year(), wall.month(), wall.day());
    let time = format!("{:02}:{:02}:{:02}", wall.hour(), wall.minute(), wall.second());
    for (area, text) in [(DATE, date), (TIME, time)] {
        canvas.bevel(area, Bevel::SUNKEN);
        canvas.text(Font::Normal, area.top_left().offset(5, 2), &text, Colour::Blue);
    }
}
