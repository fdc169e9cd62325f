//! A window for a text of any length, which scrolls.

use super::{Context, Request, Screen};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, List, Mouse, Pos, Reaction, Rect,
    draw_window,
};
use crate::words::{Phrase, phrase};

const ROWS: i32 = 14;
const ROW_HEIGHT: i32 = Font::Tall.line_height();
const WINDOW: Rect = Rect::centred(CLIENT.centre(), 520, ROWS * ROW_HEIGHT + 64);
const PAGE: Rect = Rect::sized(WINDOW.top_left().offset(10, 29), 500, ROWS * ROW_HEIGHT);

pub struct TextReader {
    title: Phrase,
    lines: Vec<String>,
    list: List,
    buttons: Buttons<()>,
}

impl TextReader {
    pub fn new(title: Phrase, text: &str) -> Self {
        let text = text.trim().replace(|c: char| c.is_control() && c != '\n', " ");
        let lines: Vec<_> =
            Font::Tall.wrap(&text, PAGE.width() - 20).into_iter().map(String::from).collect();
        let mut list = List::new(PAGE, ROW_HEIGHT);
        list.set_length(lines.len());
        Self { title, lines, list, buttons: Buttons::default() }
    }
}

fn buttons() -> [Button<()>; 1] {
    let area = Rect::centred(Pos::new(WINDOW.centre().x, WINDOW.y1 - 16), 70, 18);
    [Button::new(area, phrase!(close), ()).key(Key::Escape)]
}

impl Screen for TextReader {
    fn name(&self) -> &'static str {
        "reader"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        self.list.handle(event);
        match (self.buttons.handle(event, &buttons()), event) {
            (Reaction::Fired(()), _)
            | (_, Event::Key(Key::Enter) | Event::Press(Mouse::Right, _)) => {
                context.request(Request::Close);
            }
            (_, Event::Wheel(notches)) => self.list.turn_wheel(notches),
            _ => self.list.scroll(self.list.rows_for(event).unwrap_or(0)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, WINDOW, self.title.clone());
        self.list.draw(canvas, Colour::White, |canvas, row, area| {
            canvas.text(Font::Tall, area.top_left().offset(4, 1), &self.lines[row], Colour::Black);
        });
        self.buttons.draw(canvas, &buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(reader_status)
    }
}
