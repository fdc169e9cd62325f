//! A line of text that the player types.

use super::{Bevel, Canvas, Colour, Event, Font, Key, Mouse, Rect, Target};

const MARGIN: i32 = 4;

pub struct TextField {
    area: Rect,
    text: String,
    /// The caret's offset in bytes.
    caret: usize,
    /// Whether all of the text is selected, so that typing replaces it.
    is_selected: bool,
}

impl TextField {
    /// The text may be as long as a path can be.
    pub const MAX_BYTES: usize = 4096;

    pub fn new(area: Rect) -> Self {
        Self { area, text: String::new(), caret: 0, is_selected: false }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Offers `text`, for the player to keep, mend or type over.
    pub fn offer(&mut self, text: String) {
        (self.caret, self.is_selected, self.text) = (text.len(), !text.is_empty(), text);
    }

    /// Returns whether the event was the field's.
    pub fn handle(&mut self, event: Event) -> bool {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let after = self.text.ceil_char_boundary(self.caret + 1);
        match event {
            Event::Text(c) => self.replace(self.caret, self.caret, c.encode_utf8(&mut [0; 4])),
            Event::Key(Key::Backspace) => self.replace(before, self.caret, ""),
            Event::Key(Key::Delete) => self.replace(self.caret, after, ""),
            Event::Key(Key::Left) if !self.is_selected => self.caret = before,
            Event::Key(Key::Left | Key::Home) => self.caret = 0,
            Event::Key(Key::Right) => self.caret = after,
            Event::Key(Key::End | Key::Ctrl('a')) => self.caret = self.text.len(),
            Event::Press(Mouse::Left, at) if self.area.contains(at) => {
                let (start, x) = (self.first_in_view(), at.x - self.area.x0);
                self.caret = start + Font::Tall.fitting(&self.text[start..], x);
            }
            _ => return false,
        }
        self.is_selected = event == Event::Key(Key::Ctrl('a'));
        true
    }

    fn replace(&mut self, start: usize, end: usize, new: &str) {
        let range = if self.is_selected { 0..self.text.len() } else { start..end };
        if self.text.len() - range.len() + new.len() <= Self::MAX_BYTES {
            self.caret = range.start + new.len();
            self.text.replace_range(range, new);
        }
    }

    /// A long text slides left, as far as keeps the caret in view.
    fn first_in_view(&self) -> usize {
        self.caret - Font::Tall.tail(&self.text[..self.caret], self.width()).len()
    }

    fn width(&self) -> i32 {
        self.area.width() - 2 * MARGIN
    }

    /// Draws the field while the typing goes to another.
    pub fn draw_idle(&self, canvas: &mut Canvas) {
        canvas.panel(self.area, Colour::White, Bevel::SUNKEN);
        canvas.target(self.area, Target::Field);
        let at =
            self.area.top_left().offset(MARGIN, (self.area.height() - Font::Tall.height()) / 2);
        canvas.text(Font::Tall, at, Font::Tall.shorten(&self.text, self.width()), Colour::Black);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.panel(self.area, Colour::White, Bevel::SUNKEN);
        canvas.target(self.area, Target::Field);
        let (font, start) = (Font::Tall, self.first_in_view());
        let rest = &self.text[start..];
        let shown = &rest[..font.fitting(rest, self.width())];
        let at = self.area.top_left().offset(MARGIN, (self.area.height() - font.height()) / 2);
        if self.is_selected {
            canvas.fill(Rect::sized(at, font.width(shown), font.height()), Colour::Blue);
        }
        canvas.text(font, at, shown, if self.is_selected { Colour::White } else { Colour::Black });
        let caret = at.offset(font.width(&self.text[start..self.caret]), font.height());
        canvas.fill(Rect::sized(caret, 7.min(self.area.x1 - caret.x), 2), Colour::Blue);
    }
}

#[test]
fn typing_replaces_what_was_offered_and_edits_by_whole_characters() {
    let mut field = TextField::new(Rect::new(0, 0, 99, 21));
    field.offer("gomoku.sgf".into());
    "对x局".chars().for_each(|c| _ = field.handle(Event::Text(c)));
    for key in [Key::Left, Key::Backspace, Key::Delete, Key::Delete, Key::Home, Key::Backspace] {
        field.handle(Event::Key(key));
    }
    field.handle(Event::Text('A'));
    assert_eq!(field.text(), "A对");
    (0..TextField::MAX_BYTES).for_each(|_| _ = field.handle(Event::Text('a')));
    assert_eq!(field.text().len(), TextField::MAX_BYTES);
}
