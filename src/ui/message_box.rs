//! Something that the player must read before going on.

use super::{Context, Dialog, Event, Reaction, Request, Screen};
use crate::gfx::Canvas;

pub struct MessageBox(Dialog<()>);

impl MessageBox {
    pub fn new(title: &str, text: &str) -> Self {
        Self(Dialog::new(title, text, &[("OK", ())]))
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

    fn status(&self, _: &Context) -> String {
        "Click OK, or press Enter.".into()
    }
}
