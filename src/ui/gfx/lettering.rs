//! Text on a canvas.

use super::{Canvas, Colour, Font, Pos, Rect};
use std::fmt::Display;

impl Canvas {
    pub fn text(&mut self, font: Font, at: Pos, text: impl Display, colour: Colour) {
        let text = text.to_string();
        self.add_to_proof(font, at, &text, colour);
        font.trace(at, &text, |dot| self.set(dot, colour));
    }

    pub fn centred_text(&mut self, font: Font, centre: Pos, text: impl Display, colour: Colour) {
        let text = &text.to_string();
        // Every glyph ends in a blank column, which is no part of what the eye centres.
        let area = Rect::centred(centre, font.width(text) - 1, font.height() - 1);
        self.text(font, area.top_left(), text, colour);
    }

    /// Text in [`Font::for_text`], placed as the normal font is. Chinese reaches four rows further
    /// up and down.
    pub fn label(&mut self, at: Pos, text: impl Display, colour: Colour) {
        let text = &text.to_string();
        let font = Font::for_text(text);
        self.text(font, at.offset(0, (Font::Normal.height() - font.height()) / 2), text, colour);
    }

    pub fn centred_label(&mut self, centre: Pos, text: impl Display, colour: Colour) {
        let text = &text.to_string();
        self.centred_text(Font::for_text(text), centre, text, colour);
    }

    /// Wraps `text` into `area`.
    pub fn paragraph(&mut self, font: Font, area: Rect, text: &str, colour: Colour) {
        for (row, line) in (0..).zip(font.wrap(text, area.width())) {
            let at = area.top_left().offset(0, row * font.line_height());
            self.clipped(area, |canvas| canvas.text(font, at, line, colour));
        }
    }
}

/// The width of a [label](Canvas::label).
pub fn label_width(text: impl Display) -> i32 {
    let text = &text.to_string();
    Font::for_text(text).width(text)
}
