//! Joins the program to its window.
//!
//! It answers miniquad, macroquad's window layer, itself. macroquad's own frame loop runs a
//! built-in interface that cannot be turned off, and that empties the clipboard for as long as
//! Ctrl+C or Ctrl+X is down. It also drops the input that comes before the first frame.

use super::failure;
use super::geometry::{Size, Viewport};
use super::input::Input;
use super::picture::Picture;
use super::speaker::Speaker;
use super::system::System;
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
    is_full_screen: bool,
    is_closing: bool,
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
            input: Input::new(Viewport::new([width as u32, height as u32])),
            picture,
            speaker: Speaker::new(),
            start,
            next_tick: start,
            resized: None,
            is_full_screen: false,
            is_closing: false,
        }
    }

    fn advance(&mut self, events: Vec<Event>) {
        let now = Instant::now();
        self.app.set_time(now - self.start, chrono::Local::now().naive_local());
        for event in events.into_iter().chain([Event::Tick]) {
            self.app.handle(event);
        }
        self.speaker.play(self.app.take_sounds());
        if let Some(news) = failure::news() {
            self.app.tell(phrase!(failure_title), news);
        }
        if self.resized.is_some_and(|then| now - then >= SETTLING_TIME) {
            self.remember_size();
        }
        self.next_tick = now + self.app.wake_after();
        if self.is_full_screen != self.app.is_full_screen() {
            self.remember_size();
            self.is_full_screen = self.app.is_full_screen();
            self.system.set_full_screen(self.is_full_screen);
        }
        self.system.follow_input(self.input.is_button_held(), self.app.top().takes_text());
        self.picture.update(|canvas| self.app.draw(canvas));
    }

    fn remember_size(&mut self) {
        if self.resized.take().is_some()
            && !self.is_full_screen
            && let Some(size) = self.system.size_to_remember(self.input.viewport.window)
        {
            self.app.remember_window(size);
        }
    }
}

impl EventHandler for Window {
    /// miniquad paints the whole window after each call, which is dear. So this returns only to
    /// show a change, or to let it read the system's queue.
    fn update(&mut self) {
        loop {
            let events = self.input.take();
            if !events.is_empty() || Instant::now() >= self.next_tick {
                self.advance(events);
            }
            if std::mem::take(&mut self.is_closing) && !self.app.has_exited() {
                self.app.exit();
                self.advance(Vec::new());
            }
            if self.app.has_exited() {
                self.remember_size();
                // On macOS the process ends with nothing dropped.
                self.app.finish();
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

    /// The close is put off, since earlier input has yet to be handled and work may be unsaved.
    fn quit_requested_event(&mut self) {
        if !self.app.has_exited() {
            self.is_closing = true;
            window::cancel_quit();
        }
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
        self.input.code(code, mods, is_repeat);
    }

    /// miniquad also sends this when the focus is lost.
    fn window_minimized_event(&mut self) {
        self.input.lose_focus();
    }
}
