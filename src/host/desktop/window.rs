//! Joins the program to its window.
//!
//! It answers miniquad, macroquad's window layer, itself. macroquad's own frame loop runs a
//! built-in interface that cannot be turned off, and that empties the clipboard for as long as
//! Ctrl+C or Ctrl+X is down. It also drops the input that comes before the first frame.

use super::full_screen::FullScreen;
use super::geometry::{Size, Viewport};
use super::input::Input;
use super::keyboard::Platform;
use super::picture::Picture;
use super::speaker::Speaker;
use super::system::System;
use super::{arrivals, failure};
use crate::screens::shell::App;
use crate::ui::Event;
use crate::words::phrase;
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, window};
use std::time::{Duration, Instant};

/// How long a size must last to count as the player's choice.
const SETTLING_TIME: Duration = Duration::from_millis(400);

pub struct Window {
    app: App,
    system: System,
    input: Input,
    picture: Picture,
    speaker: Speaker,
    start: Instant,
    next_tick: Instant,
    /// When the size changed, until it has been remembered.
    resized: Option<Instant>,
    full_screen: FullScreen,
}

impl Window {
    pub fn new(app: App, mut system: System) -> Self {
        system.adopt_window();
        let (width, height) = window::screen_size();
        let (picture, start) = (Picture::new(), Instant::now());
        failure::once_open();
        Self {
            app,
            system,
            input: Input::new(Platform::THIS, Viewport::new([width as u32, height as u32])),
            picture,
            speaker: Speaker::new(),
            start,
            next_tick: start,
            resized: None,
            full_screen: FullScreen::default(),
        }
    }

    fn advance(&mut self, events: Vec<Event>) {
        let now = Instant::now();
        self.app.set_time(now - self.start, chrono::Local::now().naive_local());
        if self.resized.is_some() {
            self.full_screen.notice(self.system.is_full_screen(), &mut self.app);
        }
        events.into_iter().for_each(|event| self.app.handle(event));
        arrivals::open(&mut self.app);
        self.app.handle(Event::Tick);
        self.speaker.play(self.app.take_sounds());
        if let Some(news) = failure::news() {
            self.app.tell(phrase!(failure_title), news);
        }
        if self.resized.is_some_and(|then| now - then >= SETTLING_TIME) {
            self.remember_size();
        }
        self.next_tick = now + self.app.wake_after();
        if let Some(is_on) = self.full_screen.request(&self.app) {
            self.remember_size();
            self.system.set_full_screen(is_on);
        }
        self.system.follow_input(self.input.is_button_held(), self.app.top().takes_text());
        self.picture.update(|canvas| self.app.draw(canvas));
    }

    fn remember_size(&mut self) {
        if self.resized.take().is_some()
            && !self.system.is_full_screen()
            && let Some(size) = self.system.size_to_remember(self.input.viewport.window)
        {
            self.app.remember_window(size);
        }
    }

    /// On macOS the process ends with nothing dropped.
    fn finish(&mut self) {
        self.remember_size();
        self.app.finish();
    }
}

/// It refuses only to ask about work that the disk has not taken.
fn agrees_to_quit(app: &mut App) -> bool {
    if !app.has_exited() {
        app.exit();
    }
    app.has_exited()
}

impl EventHandler for Window {
    /// miniquad paints the whole window after each call, which is dear. So this returns only to
    /// show a change, or to let it read the system's queue.
    fn update(&mut self) {
        loop {
            let events = self.input.take();
            if !events.is_empty() || arrivals::any() || Instant::now() >= self.next_tick {
                self.advance(events);
            }
            if self.app.has_exited() {
                self.finish();
                return window::order_quit();
            }
            let patience = self.next_tick.saturating_duration_since(Instant::now());
            if self.picture.is_stale() || self.system.wait_for_events(patience) {
                return;
            }
        }
    }

    fn draw(&mut self) {
        self.picture.paint(self.input.viewport);
    }

    fn resize_event(&mut self, width: f32, height: f32) {
        let size: Size = [width as u32, height as u32];
        // Windows calls a move a resize.
        if size != self.input.viewport.window {
            self.input.viewport = Viewport::new(size);
            self.picture.paint_afresh();
            self.resized = Some(Instant::now());
        }
    }

    /// The answer is given at once, since on macOS a refusal also calls off a logout.
    fn quit_requested_event(&mut self) {
        let earlier = self.input.take();
        self.advance(earlier);
        if agrees_to_quit(&mut self.app) {
            self.finish();
        } else {
            self.next_tick = Instant::now();
            window::cancel_quit();
        }
    }

    /// Only macOS sends it. The other systems' drops never reach miniquad.
    fn files_dropped_event(&mut self) {
        arrivals::add((0..window::dropped_file_count()).filter_map(window::dropped_file_path));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.input.point(x, y);
    }

    fn mouse_enter_event(&mut self, _: MouseButton, x: f32, y: f32) {
        self.input.point(x, y);
    }

    fn mouse_leave_event(&mut self) {
        self.input.leave();
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.input.press(button, x, y);
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.input.release(button, x, y);
    }

    fn mouse_wheel_event(&mut self, _: f32, away: f32) {
        self.input.turn_wheel(away);
    }

    fn char_event(&mut self, character: char, mods: KeyMods, is_repeat: bool) {
        self.input.character(character, mods, is_repeat);
    }

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, is_repeat: bool) {
        match self.system.compose() {
            Some(text) => self.input.compose(&text),
            None => self.input.code(code, mods, is_repeat),
        }
    }

    /// miniquad also sends this when the focus is lost.
    fn window_minimized_event(&mut self) {
        self.input.lose_focus();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::host::desktop::new_app;
    use crate::store::{Settings, Store};

    #[test]
    fn the_first_request_to_quit_is_granted_with_all_saved() {
        let folder = tempfile::tempdir().unwrap();
        let mut app = new_app(Store::open_in(folder.path()), 1);
        app.remember_window([700, 500]);
        assert!(agrees_to_quit(&mut app));
        assert_eq!(Store::open_in(folder.path()).load::<Settings>().window, Some([700, 500]));
    }

    #[test]
    fn a_request_to_quit_is_refused_if_work_would_be_lost() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut app = new_app(Store::open_in(file.path()), 1);
        app.remember_window([700, 500]);
        assert!(!agrees_to_quit(&mut app));
        assert_eq!(app.top().name(), "unsaved");
    }
}
