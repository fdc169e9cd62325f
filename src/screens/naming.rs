//! The box in which a title or a caption is typed.

use super::{Context, Request, Screen};
use crate::ui::layout::CLIENT;
use crate::ui::{Button, Buttons, Canvas, Event, Key, Pos, Reaction, Rect, TextField, draw_window};
use crate::words::{Phrase, phrase};

const WINDOW: Rect = Rect::centred(CLIENT.centre(), 400, 98);
const FIELD: Rect = Rect::sized(WINDOW.top_left().offset(12, 33), 376, 22);

pub struct Naming {
    heading: Phrase,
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
    pub fn new(heading: Phrase, title: &str) -> Self {
        let mut field = TextField::new(FIELD);
        field.offer(title.into());
        Self { heading, field, buttons: Buttons::default() }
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
        draw_window(canvas, WINDOW, self.heading.clone());
        self.field.draw(canvas);
        self.buttons.draw(canvas, &buttons());
    }
}

/// That box as a dialog of its own.
struct Asking<F>(Naming, F);

/// Offers `text`, and unless the player cancels, has `take` hear what they make of it.
pub fn ask_for_text(
    heading: Phrase,
    text: &str,
    context: &mut Context,
    take: impl Fn(&str, &mut Context) + 'static,
) {
    context.show(Asking(Naming::new(heading, text), take));
}

impl<F: Fn(&str, &mut Context) + 'static> Screen for Asking<F> {
    fn name(&self) -> &'static str {
        "naming"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Reaction::Fired(is_taken) = self.0.handle(event) {
            context.request(Request::Close);
            is_taken.then(|| (self.1)(self.0.title(), context));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.0.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(naming_status)
    }

    fn takes_text(&self) -> bool {
        true
    }
}
