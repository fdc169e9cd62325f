//! What the school's pages share.

use crate::teaching::{Activity, Difficulty};
use crate::ui::{Bevel, Canvas, Colour, Font, Pos, Rect};
use crate::words::Phrase;

/// All that is right of the side panel.
pub const SHEET: Rect = Rect::new(120, 53, 630, 453);
pub const MARGIN: i32 = SHEET.x0 + 12;

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// From the chapter at this place.
    Course(usize),
    Problems,
    Opponents,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    /// What today asks next, which another button may offer too.
    Next,
    Begin(Activity),
    /// As [`Self::Begin`], for the side panel's buttons, which a page may repeat.
    Shortcut(Activity),
    Turn(Page),
    /// To the rest of the map, which begins with the chapter at this place.
    Unroll(usize),
    Choose(Option<Difficulty>),
    Sets,
    OtherGame,
    Quit,
}

pub fn draw_sheet(canvas: &mut Canvas) {
    canvas.panel(SHEET, Colour::LightGrey, Bevel(Colour::White, Colour::Black));
    canvas.outline(SHEET.grown(2), Colour::Black);
}

/// With a `figure` at the right end of its line.
pub fn draw_heading(canvas: &mut Canvas, y: i32, text: Phrase, figure: Phrase) {
    let figure = figure.to_string();
    canvas.text(Font::Tall, Pos::new(MARGIN, y), text, Colour::Blue);
    canvas.text(
        Font::Tall,
        Pos::new(SHEET.x1 - 12 - Font::Tall.width(&figure), y),
        figure,
        Colour::Black,
    );
}
