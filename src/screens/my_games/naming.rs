//! The box in which a game's title is typed.

use crate::ui::layout::CLIENT;
use crate::ui::{Button, Buttons, Canvas, Event, Key, Pos, Reaction, Rect, TextField, draw_window};
use crate::words::phrase;

const WINDOW: Rect = Rect::centred(CLIENT.centre(), 400, 98);
const FIELD: Rect = Rect::sized(WINDOW.top_left().offset(12, 33), 376, 22);

pub struct Naming {
    field: TextField,
    buttons: Buttons<bool>,
}

fn buttons() -> [Button<bool>; 2] {
    let area = |dx| Rect::centred(Pos::new(WINDOW.centre().x + dx, WINDOW.y1 - 18), 80, 18);
    [
        Button::new(area(-46), phrase!(ok), true).key(Key::Enter),
        Button::new(area(46), phrase!(cancel), false).key(Key::Escape),
    ]
}

impl Naming {
    pub fn new(title: &str) -> Self {
        let mut field = TextField::new(FIELD);
        field.offer(title.into());
        Self { field, buttons: Buttons::default() }
    }

    pub fn title(&self) -> &str {
        self.field.text().trim()
    }

    /// It fires whether the title is to be taken.
    pub fn handle(&mut self, event: Event) -> Reaction<bool> {
        self.field.handle(event);
        self.buttons.handle(event, &buttons())
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        draw_window(canvas, WINDOW, phrase!(rename_title));
        self.field.draw(canvas);
        self.buttons.draw(canvas, &buttons());
    }
}
