//! What the player sees while the disk will not take their work.

use crate::screens::{Context, Request, Screen};
use crate::ui::{Canvas, Colour, Dialog, Event, Reaction, Rect};
use crate::words::{Phrase, phrase};

const FLAG: Rect = Rect::new(523, 24, 633, 41);

/// It stands at the end of the menu bar, over every screen.
pub fn draw_flag(canvas: &mut Canvas) {
    canvas.fill(FLAG, Colour::Red);
    canvas.centred_label(FLAG.centre(), phrase!(not_saved_flag), Colour::White);
}

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    TryAgain,
    ExitAnyway,
    Stay,
}

pub struct ExitQuestion(Dialog<Answer>);

impl ExitQuestion {
    pub const NAME: &str = "unsaved";

    pub fn new(cause: Phrase) -> Self {
        let choices = [
            (phrase!(try_saving_again), Answer::TryAgain),
            (phrase!(exit_anyway), Answer::ExitAnyway),
            (phrase!(cancel), Answer::Stay),
        ];
        Self(Dialog::new(phrase!(store_notice_title), phrase!(exit_unsaved, cause), &choices))
    }
}

impl Screen for ExitQuestion {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let Reaction::Fired(answer) = self.0.handle(event) else { return };
        context.request(Request::Close);
        if answer != Answer::Stay {
            context.request(Request::Exit { even_unsaved: answer == Answer::ExitAnyway });
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        self.0.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(question_status)
    }
}
