//! The question whether Gomoku or Reversi is meant.

use crate::screens::{Context, Request, Screen};
use crate::ui::{Canvas, Dialog, Event, Reaction};
use crate::words::{Phrase, phrase};

pub struct WhichDuel {
    dialog: Dialog<Option<&'static str>>,
    status: Phrase,
}

impl WhichDuel {
    /// Each answer resumes the screen of that name.
    pub fn new(
        [title, question, status]: [Phrase; 3],
        [gomoku, reversi]: [&'static str; 2],
    ) -> Self {
        let choices = [
            (phrase!(gomoku), Some(gomoku)),
            (phrase!(reversi), Some(reversi)),
            (phrase!(cancel), None),
        ];
        Self { dialog: Dialog::new(title, question, &choices), status }
    }
}

impl Screen for WhichDuel {
    fn name(&self) -> &'static str {
        "which duel"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Reaction::Fired(name) = self.dialog.handle(event) {
            context.request(name.map_or(Request::Close, Request::Resume));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.dialog.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        self.status.clone()
    }
}
