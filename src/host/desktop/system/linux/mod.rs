//! Linux, through X11 or XWayland.

mod libraries;
mod manager;
mod queue;

pub use libraries::why_no_window;

use crate::TITLE;
use crate::host::desktop::geometry::{Monitor, Size};
use crate::words::{Language, Phrase, phrase};
use manager::Manager;
use queue::Queue;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

pub fn prepare() {}

pub fn drives() -> Vec<PathBuf> {
    vec!["/".into()]
}

/// Shows `text` with the first program that is there. The box outlives the game.
pub fn message_box(text: &Phrase) {
    let own = Language::spoken();
    let programs: [(&str, Language, &[&str]); 3] = [
        ("zenity", own, &["--error", "--no-markup", "--width=420", "--title", TITLE, "--text"]),
        ("kdialog", own, &["--title", TITLE, "--error"]),
        // It reads its text as Latin-1.
        ("xmessage", Language::English, &["-center", "-title", TITLE]),
    ];
    programs.into_iter().any(|(program, language, arguments)| {
        let mut command = Command::new(program);
        command.args(arguments).arg(language.spoken_in(|| text.to_string())).stdin(Stdio::null());
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().is_ok()
    });
}

pub struct System {
    manager: Manager,
    /// It is `None` until the window is open.
    queue: Option<Queue>,
}

impl System {
    pub fn connect() -> Result<Self, Phrase> {
        Ok(Self { manager: Manager::connect().ok_or(phrase!(no_display))?, queue: None })
    }

    pub fn monitor(&self) -> Monitor {
        self.manager.monitor()
    }

    pub fn adopt_window(&mut self) {
        let queue = Queue::current().expect("miniquad draws through GLX");
        self.manager.adopt(queue.drawable).expect("miniquad has made a window");
        self.queue = Some(queue);
    }

    /// Returns whether a frame is needed. It may return early without one.
    pub fn wait_for_events(&mut self, patience: Duration) -> bool {
        let Some(queue) = &self.queue else { return true };
        if self.manager.was_exposed() || queue.has_events() {
            return true;
        }
        let sockets = [queue.socket(), self.manager.socket()];
        let mut sockets = sockets.map(|socket| PollFd::from_borrowed_fd(socket, PollFlags::IN));
        let _ = poll(&mut sockets, Timespec::try_from(patience).ok().as_ref());
        false
    }

    /// X11 reports a release outside the window unasked, and miniquad has no input method here.
    pub fn follow_input(&mut self, _is_dragging: bool, _is_typing: bool) {}

    pub fn set_full_screen(&mut self, is_on: bool) {
        self.manager.set_full_screen(is_on);
    }

    pub fn size_to_remember(&self, size: Size) -> Option<Size> {
        (!self.manager.fills_screen()).then_some(size)
    }
}
