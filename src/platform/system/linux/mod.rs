//! Linux, through X11 or XWayland.

mod dialogs;
mod glx;
mod libraries;
mod manager;
mod preview;
mod queue;

pub use dialogs::{file_dialog, message_box};
pub use libraries::why_no_window;

use super::Woken;
use crate::app::App;
use crate::gfx::{Canvas, Rect};
use crate::platform::geometry::{Monitor, Size, Viewport};
use crate::platform::input::Input;
use crate::words::{Phrase, phrase};
use glx::Glx;
use manager::Manager;
use preview::Preview;
use queue::Queue;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::time::Duration;

pub fn prepare() {}

pub struct System {
    manager: Manager,
    /// Until the first frame has been drawn.
    preview: Option<Preview>,
    /// Once the window is open.
    window: Option<(Glx, Queue)>,
}

impl System {
    pub fn connect() -> Result<Self, Phrase> {
        let manager = Manager::connect().ok_or(phrase!(no_display))?;
        Ok(Self { manager, preview: None, window: None })
    }

    pub fn monitor(&self) -> Monitor {
        self.manager.monitor()
    }

    /// Has the window show `app` from the moment that it exists.
    pub fn preview(&mut self, app: &App, size: Size) {
        let mut canvas = Canvas::screen();
        app.draw(&mut canvas);
        self.preview = Some(Preview::start(canvas, size));
    }

    pub fn adopt_window(&mut self) {
        let glx = Glx::current().expect("miniquad draws through GLX");
        let queue = Queue::new(glx.display).expect("miniquad has loaded the same libraries");
        self.manager.adopt(glx.drawable as u32).expect("miniquad has made a window");
        self.window = Some((glx, queue));
    }

    pub fn wait(&mut self, patience: Duration, input: &mut Input) -> Woken {
        self.preview = None;
        let Some((_, queue)) = &self.window else { return Woken::ForFrame };
        if self.manager.was_exposed() {
            return Woken::ForFrame;
        }
        queue.read(input).unwrap_or_else(|| {
            let sockets = [queue.socket(), self.manager.socket()];
            let mut sockets = sockets.map(|socket| PollFd::from_borrowed_fd(socket, PollFlags::IN));
            // A signal only ends the wait early.
            let _ = poll(&mut sockets, Timespec::try_from(patience).ok().as_ref());
            Woken::ForWork
        })
    }

    /// What shows one area of the back buffer, where that is much cheaper than a frame.
    pub fn patcher(&self) -> Option<impl Fn(Viewport, Rect)> {
        self.window.as_ref()?.0.patcher()
    }

    pub fn set_full_screen(&mut self, is_on: bool) {
        self.manager.set_full_screen(is_on);
    }

    pub fn size_to_remember(&self, size: Size) -> Option<Size> {
        (!self.manager.fills_screen()).then_some(size)
    }
}
