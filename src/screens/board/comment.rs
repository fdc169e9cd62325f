//! The start of a comment, above the board and clear of it.

use super::card::{BANNER, BANNER_TEXT};
use super::look::Look;
use super::stored::Stored;
use crate::model::Scoresheet;
use crate::ui::{Bevel, Canvas, Colour, Event, Font, Mouse, Pos, Rect};
use crate::words::phrase;

const FONT: Font = Font::Tall;
const LINES: usize = 2;
const MORE: Rect = Rect::sized(Pos::new(BANNER.x1 - 46, BANNER.y1 - 22), 44, 20);
/// More letters than the banner can hold, so that a long comment is not wrapped for every frame.
const ENOUGH: usize = 200;

pub struct CommentBanner {
    pub text: String,
}

impl CommentBanner {
    /// For the position shown, however the tree reaches it.
    pub fn of<R: Look>(sheet: &Scoresheet<R>) -> Option<Self> {
        let text = Stored::of(sheet.tree(), sheet.shown()).comments(None);
        (!text.is_empty()).then_some(Self { text })
    }

    /// Whether `event` is a click on its place, which opens the whole comment.
    pub fn is_asked_for(event: Event) -> bool {
        matches!(event, Event::Press(Mouse::Left, at) if BANNER.contains(at))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let letters = self.text.chars().take(ENOUGH).map(|c| if c.is_control() { ' ' } else { c });
        let (text, width) = (letters.collect::<String>(), BANNER_TEXT.width());
        let is_cut =
            FONT.wrap(&text, width).len() > LINES || self.text.chars().nth(ENOUGH).is_some();
        let mut lines = FONT.wrap(&text, width - if is_cut { MORE.width() + 6 } else { 0 });
        lines.truncate(LINES);

        canvas.hide(BANNER.grown(2));
        canvas.fill(Rect { x0: BANNER.x0 - 4, ..BANNER.grown(2) }, Colour::Yellow);
        canvas.fill(BANNER, Colour::White);
        let top = BANNER.y0 + 1 + (BANNER.height() - FONT.line_height() * lines.len() as i32) / 2;
        for (row, line) in (0..).zip(lines) {
            let at = Pos::new(BANNER_TEXT.x0, top + FONT.line_height() * row);
            canvas.text(FONT, at, line, Colour::Black);
        }
        if is_cut {
            canvas.panel(MORE, Colour::LightGrey, Bevel::RAISED);
            canvas.outline(MORE.grown(2), Colour::Black);
            canvas.centred_label(MORE.centre(), phrase!(more), Colour::Black);
        }
    }
}
