//! A message or a question that the player must answer before going on.

use super::{Context, Request, Screen};
use crate::ui::{Canvas, Dialog, Event, Reaction};
use crate::words::{Phrase, phrase};

pub struct Prompt<A> {
    name: &'static str,
    dialog: Dialog<A>,
    status: Phrase,
    on_answer: Box<OnAnswer<A>>,
}

type OnAnswer<A> = dyn Fn(A, &mut Context);

impl<A> Prompt<A> {
    /// It closes before `on_answer` hears the choice.
    pub fn new(
        name: &'static str,
        dialog: Dialog<A>,
        status: Phrase,
        on_answer: impl Fn(A, &mut Context) + 'static,
    ) -> Self {
        Self { name, dialog, status, on_answer: Box::new(on_answer) }
    }
}

impl Context {
    /// Shows a message that the player must dismiss.
    pub fn tell(&mut self, title: Phrase, text: Phrase) {
        let dialog = Dialog::new(title, text, &[(phrase!(ok), ())]);
        self.show(Prompt::new("message", dialog, phrase!(message_box_status), |(), _| {}));
    }
}

impl<A: Copy + PartialEq + 'static> Screen for Prompt<A> {
    fn name(&self) -> &'static str {
        self.name
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Reaction::Fired(answer) = self.dialog.handle(event) {
            context.request(Request::Close);
            (self.on_answer)(answer, context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.status.clone()
    }
}
