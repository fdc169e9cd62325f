//! The loop that joins the program to its window.

use super::failure;
use super::geometry::{Size, Viewport};
use super::input::Input;
use super::picture::Picture;
use super::system::{System, Woken};
use crate::app::App;
use crate::gfx::Rect;
use crate::ui::Event;
use crate::words::phrase;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{clear_input_queue, is_quit_requested, prevent_quit};
use macroquad::window::{get_internal_gl, next_frame};
use std::time::{Duration, Instant};

/// How long a size must last to count as the player's choice.
const SETTLING_TIME: Duration = Duration::from_millis(400);

/// Runs until the player closes the window or chooses Exit.
pub async fn run(app: App, system: System) {
    prevent_quit();
    let subscriber = register_input_subscriber();
    let mut window = Window::new(app, system);
    failure::once_open();
    loop {
        // Clicks that came with a resize were aimed at the picture as it was shown before it.
        repeat_all_miniquad_input(&mut window.input, subscriber);
        window.follow_size();
        // macroquad keeps a second copy of what was typed, without bound.
        clear_input_queue();
        window.work_until_a_frame_is_needed();
        if window.app.has_exited() || is_quit_requested() {
            break;
        }
        window.picture.draw(window.input.viewport, window.input.viewport.area);
        next_frame().await;
    }
    window.remember_size();
    drop(window.app.close());
}

struct Window {
    app: App,
    system: System,
    input: Input,
    picture: Picture,
    start: Instant,
    next_tick: Instant,
    /// When the size changed, until it has been remembered.
    resized: Option<Instant>,
    is_full_screen: bool,
    /// Whether the whole window has to be painted.
    is_stale: bool,
}

impl Window {
    fn new(app: App, mut system: System) -> Self {
        system.adopt_window();
        let start = Instant::now();
        Self {
            app,
            system,
            input: Input::new(Viewport::new(size())),
            picture: Picture::new(),
            start,
            next_tick: start,
            resized: None,
            is_full_screen: false,
            is_stale: true,
        }
    }

    /// macroquad repaints the whole window in every frame, which is dear. So a frame is allowed
    /// only to show a change, or to let it read the system's queue.
    fn work_until_a_frame_is_needed(&mut self) {
        loop {
            let events = self.input.take();
            if !events.is_empty() || Instant::now() >= self.next_tick {
                self.advance(events);
            }
            if std::mem::take(&mut self.is_stale) || self.app.has_exited() || is_quit_requested() {
                return;
            }
            let patience = self.next_tick.saturating_duration_since(Instant::now());
            if self.system.wait(patience, &mut self.input) == Woken::ForFrame {
                return;
            }
        }
    }

    fn advance(&mut self, events: Vec<Event>) {
        let now = Instant::now();
        self.app.set_time(now - self.start, chrono::Local::now().naive_local());
        for event in events.into_iter().chain([Event::Tick]) {
            self.app.handle(event);
        }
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
            self.is_stale = true;
        }
        let changes = self.picture.update(|canvas| self.app.draw(canvas));
        self.show(&changes);
    }

    fn show(&mut self, changes: &[Rect]) {
        let viewport = self.input.viewport;
        match self.system.patcher().filter(|_| !self.is_stale) {
            Some(patch) => {
                for area in changes.iter().map(|&part| viewport.to_window(part)) {
                    self.picture.draw(viewport, area);
                    // SAFETY: nothing else borrows macroquad's context during the call.
                    unsafe { get_internal_gl() }.flush();
                    patch(viewport, area);
                }
            }
            None => self.is_stale |= !changes.is_empty(),
        }
    }

    fn follow_size(&mut self) {
        if size() != self.input.viewport.window {
            self.input.viewport = Viewport::new(size());
            self.resized = Some(Instant::now());
            self.is_stale = true;
        }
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

fn size() -> Size {
    let (width, height) = macroquad::miniquad::window::screen_size();
    [width as u32, height as u32]
}
