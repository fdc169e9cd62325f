//! Something that the player must read before going on.

use super::{Context, Request, Screen};
use crate::ui::{Canvas, Dialog, Event, Reaction};
use crate::words::{Phrase, phrase};

pub struct MessageBox(Dialog<()>);

impl MessageBox {
    pub fn new(title: Phrase, text: Phrase) -> Self {
        Self(Dialog::new(title, text, &[(phrase!(ok), ())]))
    }
}

impl Screen for MessageBox {
    fn name(&self) -> &'static str {
        "message"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if self.0.handle(event) == Reaction::Fired(()) {
            context.request(Request::Close);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.0.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(message_box_status)
    }
}
