//! What the player sees while the disk will not take their work.

use crate::screens::{Prompt, Request, Screen};
use crate::ui::{Canvas, Colour, Dialog, Rect};
use crate::words::{Phrase, phrase};

pub const FLAG: Rect = Rect::new(523, 24, 633, 41);

/// It stands at the end of the menu bar, over every screen.
pub fn draw_flag(canvas: &mut Canvas) {
    canvas.hide(FLAG);
    canvas.fill(FLAG, Colour::Red);
    canvas.centred_label(FLAG.centre(), phrase!(not_saved_flag), Colour::White);
}

pub const EXIT_QUESTION: &str = "unsaved";

pub fn exit_question(cause: Phrase) -> impl Screen {
    let choices = [
        (phrase!(try_saving_again), Some(false)),
        (phrase!(exit_anyway), Some(true)),
        (phrase!(cancel), None),
    ];
    let dialog = Dialog::new(phrase!(store_notice_title), phrase!(exit_unsaved, cause), &choices);
    Prompt::new(EXIT_QUESTION, dialog, phrase!(question_status), |answer, context| {
        answer.inspect(|&even_unsaved| context.request(Request::Exit { even_unsaved }));
    })
}
