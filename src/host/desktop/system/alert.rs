//! Telling of a failure, where the system has a message box and OpenGL of its own.

use crate::TITLE;
use crate::words::{Phrase, phrase, verbatim};

pub fn message_box(text: &Phrase) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error);
    dialog.set_title(TITLE).set_description(text.to_string()).show();
}

pub fn why_no_window() -> Phrase {
    phrase!(no_opengl, system = verbatim(std::env::consts::OS))
}
