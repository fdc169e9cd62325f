//! The program in a window, beside a twin with no window that is given the same input.
//! If no event is lost, doubled or misplaced, and scaling is true, both show the same pixels.

#![allow(dead_code, reason = "the tests and the benchmark each use their own part")]

use crate::common::{Player, find_text};
use crate::desk::Desk;
use crate::process::{Process, poll, wait_for, wait_until};
use black_and_white_world::ui::{Canvas, Colour, Event, Font, Key, Pos, Rect, SCREEN};
use std::process::Command;
use std::time::Duration;

/// The two buttons of the opponent dialog.
pub const FRIENDS: Pos = Pos::new(265, 250);
pub const COMPUTER: Pos = Pos::new(375, 250);

/// All but the status line and the clock.
const COMPARED: Rect = Rect::new(0, 0, 639, 461);

pub struct Mirror<'a> {
    pub desk: &'a Desk,
    pub process: Process,
    pub window: u32,
    pub twin: Player,
}

impl<'a> Mirror<'a> {
    /// Starts `command`, and waits until it shows the first screen.
    pub fn open(desk: &'a Desk, command: &mut Command) -> Self {
        Self::open_beside(Player::default(), desk, command)
    }

    pub fn open_beside(twin: Player, desk: &'a Desk, command: &mut Command) -> Self {
        wait_until("the last window to go", || desk.window().is_none());
        desk.run("xdotool mousemove 0 0");
        let process = Process::start(command);
        let window = wait_for("the window", || desk.window());
        wait_until("the focus", || desk.has_focus(window));
        let mut mirror = Self { desk, process, window, twin };
        mirror.check();
        mirror
    }

    pub fn size(&self) -> [i32; 2] {
        let place = self.desk.place(self.window);
        [place.width(), place.height()]
    }

    /// Where the canvas belongs on the screen.
    pub fn picture(&self) -> Rect {
        let place = self.desk.place(self.window);
        let width = place.width().min(place.height() * 4 / 3);
        let height = place.height().min(place.width() * 3 / 4);
        let corner =
            place.top_left().offset((place.width() - width) / 2, (place.height() - height) / 2);
        Rect::sized(corner, width, height)
    }

    /// The words that make xdotool point at `at`.
    pub fn point_at(&self, at: Pos) -> String {
        let picture = self.picture();
        let at = middle_of(at, picture).offset(picture.x0, picture.y0);
        format!("mousemove {} {} ", at.x, at.y)
    }

    /// Clicks each of `places`, as fast as xdotool can.
    pub fn click(&mut self, places: &[Pos]) {
        let mut line = String::from("xdotool ");
        for &at in places {
            line += &(self.point_at(at) + "mousedown 1 mouseup 1 ");
            self.twin.send(Event::Move(at));
            self.twin.click(at);
        }
        self.desk.run(&line);
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let Some(at) = self.twin.find(text) else { panic!("{text:?} is not on the screen") };
        self.click(&[at]);
    }

    /// Chooses a row of the Game menu.
    #[track_caller]
    pub fn choose(&mut self, row: &str) {
        self.click_on("Game");
        self.click_on(row);
    }

    /// Presses what xdotool calls `name`, which should arrive as `key`.
    pub fn key(&mut self, name: &str, key: Key) {
        self.desk.run(&format!("xdotool key {name}"));
        self.twin.key(key);
    }

    /// Takes the pointer out of the window.
    pub fn leave(&mut self) {
        self.desk.run("xdotool mousemove 0 0");
        self.twin.send(Event::Move(Pos::new(-1, -1)));
    }

    /// The window, read at the middle of each canvas pixel. `None` unless those are all in the
    /// sixteen colours.
    pub fn canvas(&self) -> Option<Canvas> {
        let picture = self.picture();
        let pixels = self.desk.pixels(picture)?;
        let palette = Colour::ALL.map(Colour::rgb);
        let mut canvas = Canvas::screen();
        for at in SCREEN.positions() {
            let middle = middle_of(at, picture);
            let rgb = pixels[(middle.y * picture.width() + middle.x) as usize];
            canvas.set(at, Colour::ALL[palette.iter().position(|&colour| colour == rgb)?]);
        }
        Some(canvas)
    }

    /// Waits until the window shows `text`, whatever the twin does.
    #[track_caller]
    pub fn see(&self, text: &str) {
        wait_for(text, || find_text(&self.canvas()?, Font::Tall, text));
    }

    /// Waits until the window shows what the twin does.
    #[track_caller]
    pub fn check(&mut self) {
        self.twin.wait(1500);
        let wanted = self.twin.canvas();
        let agrees = |seen: &Canvas| COMPARED.positions().all(|at| seen.get(at) == wanted.get(at));
        if poll(Duration::from_millis(100), || self.canvas().filter(agrees)).is_none() {
            let folder = tempfile::tempdir().unwrap().keep();
            wanted.to_image().save(folder.join("wanted.png")).unwrap();
            let place = self.desk.place(self.window);
            let seen = self.desk.pixels(place).expect("the window is on the screen");
            let (width, height) = (place.width() as u32, place.height() as u32);
            let seen = image::RgbImage::from_raw(width, height, seen.into_flattened()).unwrap();
            seen.save(folder.join("seen.png")).unwrap();
            panic!("the window differs from its twin: see {}", folder.display());
        }
    }

    /// Closes the window as its title bar would, and returns the twin, started again.
    pub fn close(mut self) -> Player {
        self.desk.run(&format!("wmctrl -i -c {}", self.window));
        assert!(self.process.wait().success());
        self.twin.restart()
    }
}

/// The pixel of `picture` at the middle of a canvas pixel.
pub fn middle_of(at: Pos, picture: Rect) -> Pos {
    Pos::new(
        (2 * at.x + 1) * picture.width() / (2 * SCREEN.width()),
        (2 * at.y + 1) * picture.height() / (2 * SCREEN.height()),
    )
}
