//! Text of many lines that the player types.

use super::{Canvas, Colour, Event, Font, Key, List, Mouse, Reaction, Rect};
use std::ops::Range;

const FONT: Font = Font::Tall;
const MARGIN: i32 = 4;
/// The room for the scroll bar, and for a caret after the last letter.
const RIGHT_MARGIN: i32 = 24;
/// Typing adds nothing to a text of this many bytes.
const MAX_BYTES: usize = 1 << 16;

pub struct TextBox {
    area: Rect,
    text: String,
    /// The caret's offset in bytes.
    caret: usize,
    rows: Vec<Range<usize>>,
    list: List,
    is_read_only: bool,
}

impl TextBox {
    pub fn new(area: Rect, text: String) -> Self {
        let (list, caret) = (List::new(area, FONT.line_height()), text.len());
        let mut new = Self { area, text, caret, rows: Vec::new(), list, is_read_only: false };
        new.lay_out();
        new
    }

    /// One that is only scrolled, from its start.
    pub fn to_read(area: Rect, text: String) -> Self {
        let mut new = Self { caret: 0, is_read_only: true, ..Self::new(area, text) };
        new.lay_out();
        new
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// Unlike [`Font::wrap`], this keeps every space, since the caret may stand at any.
    fn lay_out(&mut self) {
        self.rows.clear();
        let mut start = 0;
        for line in self.text.split('\n') {
            let end = start + line.len();
            loop {
                let rest = &self.text[start..end];
                let fits = FONT.fitting(rest, self.area.width() - MARGIN - RIGHT_MARGIN);
                let space = rest[..fits].rfind(' ').filter(|_| fits < rest.len());
                let length = space.map_or(fits, |space| space + 1);
                self.rows.push(start..start + length);
                start += length;
                if start == end {
                    break;
                }
            }
            start += 1;
        }
        self.list.set_length(self.rows.len());
        self.list.reveal(self.caret_row());
    }

    fn caret_row(&self) -> usize {
        self.rows.partition_point(|row| row.start <= self.caret) - 1
    }

    fn caret_x(&self) -> i32 {
        FONT.width(&self.text[self.rows[self.caret_row()].start..self.caret])
    }

    fn go_to(&mut self, row: usize, x: i32) {
        let row = row.min(self.rows.len() - 1);
        let Range { start, end } = self.rows[row];
        // The end of a row that was wrapped is the start of the next.
        let is_wrapped = self.rows.get(row + 1).is_some_and(|next| next.start == end);
        let end = if is_wrapped { self.text.floor_char_boundary(end - 1) } else { end };
        self.caret = start + FONT.fitting(&self.text[start..end], x);
    }

    pub fn handle(&mut self, event: Event) {
        let before = self.text.floor_char_boundary(self.caret.saturating_sub(1));
        let (after, row) = (self.text.ceil_char_boundary(self.caret + 1), self.caret_row());
        match (event, self.list.handle(event)) {
            (Event::Wheel(notches), _) => return self.list.turn_wheel(notches),
            _ if self.is_read_only => return,
            (Event::Text(c), _) => self.replace(self.caret..self.caret, c.encode_utf8(&mut [0; 4])),
            (Event::Key(Key::Enter), _) => self.replace(self.caret..self.caret, "\n"),
            (Event::Key(Key::Backspace), _) => self.replace(before..self.caret, ""),
            (Event::Key(Key::Delete), _) => self.replace(self.caret..after, ""),
            (Event::Key(Key::Left), _) => self.caret = before,
            (Event::Key(Key::Right), _) => self.caret = after,
            (Event::Key(Key::Home), _) => self.go_to(row, 0),
            (Event::Key(Key::End), _) => self.go_to(row, self.area.width()),
            (Event::Press(Mouse::Left, at), Reaction::Fired(row)) => {
                self.go_to(row, at.x - self.area.x0)
            }
            _ => match self.list.rows_for(event) {
                Some(rows) => self.go_to(row.saturating_add_signed(rows), self.caret_x()),
                None => return,
            },
        }
        self.lay_out();
    }

    /// Puts in all of `text` with its line breaks, or nothing if that is too much.
    pub fn paste(&mut self, text: &str) -> bool {
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\t', " ");
        let text = text.trim_matches('\n').replace(|c: char| c.is_control() && c != '\n', "");
        let has_room = self.text.len() + text.len() <= MAX_BYTES;
        if has_room {
            self.replace(self.caret..self.caret, &text);
            self.lay_out();
        }
        has_room
    }

    fn replace(&mut self, range: Range<usize>, new: &str) {
        if new.is_empty() || self.text.len() < MAX_BYTES {
            self.caret = range.start + new.len();
            self.text.replace_range(range, new);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.list.draw(canvas, Colour::White, |canvas, row, area| {
            let at = area.top_left().offset(MARGIN, 0);
            let text = self.text[self.rows[row].clone()].replace(char::is_control, " ");
            canvas.text(FONT, at, text, Colour::Black);
            if row == self.caret_row() && !self.is_read_only {
                let caret = Rect::sized(at.offset(self.caret_x(), FONT.height() - 1), 7, 2);
                canvas.hide(caret);
                canvas.fill(caret, Colour::Blue);
            }
        });
    }
}

#[test]
fn the_caret_moves_by_rows_and_edits_by_whole_characters() {
    let mut text = TextBox::new(Rect::new(0, 0, 107, 99), "one two three\n好棋".into());
    assert_eq!(text.rows, [0..8, 8..13, 14..20]);
    for key in [Key::Left, Key::Backspace, Key::Up, Key::Up, Key::End, Key::Delete, Key::Enter] {
        text.handle(Event::Key(key));
    }
    text.handle(Event::Text('!'));
    assert_eq!(text.text(), "one two\n!three\n棋");
}
