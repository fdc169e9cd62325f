//! Dialogs, which on Linux are shown by other programs that may not be installed.

use crate::app::TITLE;
use crate::words::{Phrase, phrase};
use std::cell::Cell;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Shows `text` with the first program that is there. The box outlives the game.
pub fn message_box(text: &str) {
    let programs: [(&str, &[&str]); 3] = [
        ("zenity", &["--error", "--no-markup", "--width=420", "--title", TITLE, "--text"]),
        ("kdialog", &["--title", TITLE, "--error"]),
        ("xmessage", &["-center", "-title", TITLE]),
    ];
    programs.into_iter().any(|(program, arguments)| {
        let mut command = Command::new(program);
        command.args(arguments).arg(text).stdin(Stdio::null());
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok()
    });
}

thread_local! {
    static HAS_NO_DIALOG: Cell<bool> = const { Cell::new(false) };
}

/// rfd tries the desktop portal and then zenity. If both are missing it answers as if the player
/// had cancelled, and says so only in its log.
struct RfdLog;

impl log::Log for RfdLog {
    fn enabled(&self, metadata: &log::Metadata) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            HAS_NO_DIALOG.set(true);
        }
    }

    fn flush(&self) {}
}

pub fn file_dialog(show: impl FnOnce() -> Option<PathBuf>) -> Result<Option<PathBuf>, Phrase> {
    if log::set_logger(&RfdLog).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    let path = show();
    if HAS_NO_DIALOG.take() {
        return Err(phrase!(no_file_dialog));
    }
    Ok(path)
}
