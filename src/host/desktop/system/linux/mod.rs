//! Linux, through X11 or XWayland.

mod dead_keys;
mod drops;
mod libraries;
mod manager;
mod queue;

pub use libraries::why_no_window;

use crate::TITLE;
use crate::host::desktop::arrivals;
use crate::host::desktop::geometry::{Monitor, Size};
use crate::words::{Language, Phrase, phrase};
use dead_keys::DeadKeys;
use drops::Drops;
use manager::Manager;
use queue::{News, Queue};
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
    dead_keys: DeadKeys,
    drops: Drops,
}

impl System {
    pub fn connect() -> Result<Self, Phrase> {
        let manager = Manager::connect().ok_or(phrase!(no_display))?;
        Ok(Self { manager, queue: None, dead_keys: DeadKeys::default(), drops: Drops::default() })
    }

    pub fn monitor(&self) -> Monitor {
        self.manager.monitor()
    }

    pub fn adopt_window(&mut self) {
        let queue = Queue::current(self.manager.atoms.WM_PROTOCOLS);
        let queue = queue.expect("miniquad has opened a window through GLX");
        self.manager.adopt(queue.window);
        self.queue = Some(queue);
    }

    /// Returns whether a frame is needed. It may return early without one.
    pub fn wait_for_events(&mut self, patience: Duration) -> bool {
        let Some(queue) = &self.queue else { return true };
        let mut needs_frame = queue.has_events();
        for news in queue.take_news() {
            match news {
                News::Exposed => needs_frame = true,
                News::Message(kind, data) => self.drops.hear(&self.manager, kind, data),
                News::Selection => arrivals::add(self.drops.finish(&self.manager)),
            }
        }
        if !needs_frame && !arrivals::any() {
            queue.wait(patience);
        }
        needs_frame
    }

    /// What the key that miniquad is reporting types, if it is part of a sequence. This must be
    /// called once for every key.
    pub fn compose(&mut self) -> Option<String> {
        self.dead_keys.feed(self.queue.as_ref()?.take_key()?)
    }

    /// X11 reports a release outside the window unasked, and miniquad has no input method here.
    pub fn follow_input(&mut self, _is_dragging: bool, _is_typing: bool) {}

    pub fn is_full_screen(&self) -> bool {
        self.manager.has_state(self.manager.atoms._NET_WM_STATE_FULLSCREEN)
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        self.manager.set_full_screen(is_on);
    }

    pub fn size_to_remember(&self, size: Size) -> Option<Size> {
        (!self.manager.has_state(self.manager.atoms._NET_WM_STATE_MAXIMIZED_VERT)).then_some(size)
    }
}
