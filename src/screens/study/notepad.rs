//! The window in which a comment is typed. Each letter is kept as it comes.

use crate::ui::layout::BOARD;
use crate::ui::{
    Button, Buttons, Canvas, Event, Font, Key, Pos, Reaction, Rect, TextBox, draw_window,
};
use crate::words::phrase;

const ROWS: i32 = 6;
const WINDOW: Rect =
    Rect::centred(Pos::new(BOARD.centre().x, 360), 380, ROWS * Font::Tall.line_height() + 64);
const PAGE: Rect =
    Rect::sized(WINDOW.top_left().offset(10, 29), 360, ROWS * Font::Tall.line_height());

pub struct Notepad {
    number: usize,
    text: TextBox,
    buttons: Buttons<()>,
}

fn buttons() -> [Button<()>; 1] {
    let area = Rect::centred(Pos::new(WINDOW.centre().x, WINDOW.y1 - 16), 70, 18);
    [Button::new(area, phrase!(done), ()).key(Key::Escape)]
}

impl Notepad {
    /// On the move of this `number`.
    pub fn new(number: usize, comment: &str) -> Self {
        Self { number, text: TextBox::new(PAGE, comment.into()), buttons: Buttons::default() }
    }

    pub fn text(&self) -> &str {
        self.text.text()
    }

    /// Returns whether there was room for it.
    pub fn paste(&mut self, text: &str) -> bool {
        self.text.paste(text)
    }

    /// Returns whether the player has done.
    pub fn handle(&mut self, event: Event) -> bool {
        self.text.handle(event);
        self.buttons.handle(event, &buttons()) == Reaction::Fired(())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, WINDOW, phrase!(comment_title, number = self.number));
        self.text.draw(canvas);
        self.buttons.draw(canvas, &buttons());
    }
}
