//! The original's table, which every game is laid on.

use super::button::Label;
use super::{Bevel, Button, Canvas, Colour, Font, Pos, Rect, Triplex, label_width};
use crate::words::Phrase;
use std::fmt::Display;

pub const CLIENT: Rect = Rect::new(7, 50, 633, 458);
pub const BOARD: Rect = Rect::new(120, 53, 520, 453);
pub const LEFT_PANEL: Rect = Rect::new(7, 50, 117, 458);
pub const RIGHT_PANEL: Rect = Rect::new(523, 50, 633, 458);

/// The left panel is centred on QUIT, which the original put a little left of the middle.
pub const LEFT_CENTRE: i32 = 55;
const QUIT: Rect = Rect::new(30, 240, 80, 255);
const SCORE_BOX: Rect = Rect::new(535, 0, 620, 80);

/// The status line holds 54 letters, or 27 Chinese characters.
pub const STATUS_WIDTH: i32 = 432;

/// The blue side panels, and an empty board of the colour `face`.
pub fn draw_table(canvas: &mut Canvas, face: Colour) {
    canvas.fill(CLIENT, Colour::Blue);
    draw_board(canvas, BOARD, face);
}

pub fn draw_board(canvas: &mut Canvas, area: Rect, face: Colour) {
    canvas.panel(area, face, Bevel(Colour::White, Colour::Black));
    canvas.outline(area.grown(2), Colour::Black);
}

/// The game's name at the top of the left panel.
pub fn draw_title(canvas: &mut Canvas, title: Phrase) {
    let (title, top) = (&title.to_string(), Pos::new(LEFT_PANEL.centre().x - 2, 62));
    draw_large(canvas, top.offset(1, 1), (94, 16), title, Colour::Black);
    draw_large(canvas, top, (94, 16), title, Colour::Yellow);
}

/// Text that hangs from `top`, in the stroke font at that size. That font has no Chinese.
fn draw_large(canvas: &mut Canvas, top: Pos, (width, height): (i32, i32), text: &str, ink: Colour) {
    if text.is_ascii() {
        let font = Triplex::new(height).fitted(text, width);
        canvas.triplex(font, top.offset(-font.width(text) / 2, 0), text, ink);
    } else {
        canvas.centred_text(Font::Double, top.offset(0, height / 2 - 1), text, ink);
    }
}

/// Labels and values in the ruled boxes of the original's score panel, from the row `top` down.
pub fn draw_score_panel(canvas: &mut Canvas, top: i32, scores: &[(Phrase, String)]) {
    let ink = Colour::LightGreen;
    for (index, (label, value)) in (0..).zip(scores) {
        let area @ Rect { x0, y0, x1, y1 } = SCORE_BOX.offset(0, top + SCORE_BOX.y1 * index);
        for y in [y0, y1] {
            canvas.thick_line(Pos::new(x0, y), Pos::new(x1, y), ink);
        }
        for x in [x0 + 1, x1 - 1] {
            canvas.thick_line(Pos::new(x, y0), Pos::new(x, y1), ink);
        }
        canvas.line(Pos::new(x0, y0 + 30), Pos::new(x1, y0 + 30), ink);
        // Centred in these widths, BLACK and a two-digit count start where the original's did.
        let lines = [
            (&label.to_string(), 16, 72, 8, ink),
            (value, 28, 23 * value.len().min(3) as i32, 41, Colour::LightMagenta),
        ];
        for (text, height, width, drop, colour) in lines {
            draw_large(canvas, Pos::new(area.centre().x, y0 + drop), (width, height), text, colour);
        }
    }
}

/// Lines of text, each centred in a side panel. It holds 12 letters, or 6 Chinese characters.
pub fn draw_caption(canvas: &mut Canvas, panel: Rect, y: i32, text: impl Display, colour: Colour) {
    let text = &text.to_string();
    let (font, mut at) = (Font::for_text(text), Pos::new(panel.centre().x, y + 3));
    for line in text.lines() {
        canvas.centred_text(font, at, line, colour);
        at.y += if line.is_empty() { 10 } else { font.line_height() };
    }
}

/// A button in the left panel's column. Row 0 is QUIT's place, and negative rows are above it.
/// The coach's rows, from 2 on, and labels of more than five letters get a wider button.
pub fn side_button<A>(row: i32, label: impl Into<Label>, action: A) -> Button<A> {
    let label = label.into();
    let wider = if row >= 2 || label_width(&label.0) > 40 { 10 } else { 0 };
    let area = Rect { x0: QUIT.x0 - wider, x1: QUIT.x1 + wider, ..QUIT };
    Button::new(area.offset(0, 28 * row), label, action)
}
