//! A player with no window, who clicks, presses keys, waits, and reads the canvas.

#![allow(dead_code, reason = "each test program uses its own part")]

pub mod network;
pub mod proof;

use black_and_white_world::disk::Disk;
use black_and_white_world::host::{DISK, LocalRunner};
use black_and_white_world::model::Budget;
use black_and_white_world::screens::board::{Look, desk};
use black_and_white_world::screens::shell::App;
use black_and_white_world::screens::{Browser, Desktop, FRAME, Host, Place, PlaceKind, Screen};
use black_and_white_world::store::Store;
use black_and_white_world::ui::{Canvas, Colour, Event, Font, Key, Mouse, Pos, Rect, SCREEN};
use black_and_white_world::words::{Device, Language, Phrase};
use chrono::{NaiveDate, NaiveDateTime};
use network::FakeNetwork;
use std::any::Any;
use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;
use tempfile::TempDir;

/// A clipboard, and a folder that the file dialog cannot leave unless a path is typed.
#[derive(Default)]
pub struct FakeDesktop {
    pub clipboard: Mutex<String>,
    drive: OnceLock<TempDir>,
    is_browser: bool,
}

impl FakeDesktop {
    pub fn folder(&self) -> &Path {
        self.drive.get_or_init(|| tempfile::tempdir().unwrap()).path()
    }
}

impl Desktop for FakeDesktop {
    fn copy(&self, text: &str) -> Result<(), Phrase> {
        *self.clipboard.lock().unwrap() = text.into();
        Ok(())
    }

    fn paste(&self) -> Result<String, Phrase> {
        Ok(self.clipboard.lock().unwrap().clone())
    }

    fn disk(&self) -> &dyn Disk {
        DISK
    }

    fn places(&self) -> Vec<Place> {
        let place = |kind| Place { kind, path: self.folder().into() };
        vec![place(PlaceKind::Home), place(PlaceKind::Drive)]
    }

    fn browser(&self) -> Option<&dyn Browser> {
        self.is_browser.then_some(self)
    }
}

/// It gives a twin the page's menus. `tests/page` has a script that answers.
impl Browser for FakeDesktop {
    fn pick_files(&self) {}

    fn ask_for_paste(&self) {}

    fn copy_link(&self, _: &str) {}
}

/// How a player's jobs are run, and how hard they think.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// As in the window.
    Real,
    /// At once and quickly, so that a list of events always replays the same way.
    Instant,
    /// At once, but as hard as in the window. The coach counts nodes, so it too replays alike.
    Thorough,
}

pub struct Player {
    pub app: App,
    pub pace: Pace,
    pub desktop: Arc<FakeDesktop>,
    pub network: FakeNetwork,
    /// The network's time when the program started.
    started: Duration,
}

pub fn noon() -> NaiveDateTime {
    NaiveDate::from_ymd_opt(2026, 12, 25).unwrap().and_hms_opt(12, 0, 0).unwrap()
}

impl Default for Player {
    /// On a first start, with jobs that answer at the next tick.
    fn default() -> Self {
        Self::new(Store::in_memory(), 1, Pace::Instant)
    }
}

impl Player {
    pub fn new(store: Store, seed: u64, pace: Pace) -> Self {
        Self::at(Arc::default(), FakeNetwork::default(), store, seed, pace)
    }

    /// On a first start, at a computer of its own on that network.
    pub fn beside(network: &FakeNetwork, seed: u64) -> Self {
        Self::at(Arc::default(), network.neighbour(), Store::in_memory(), seed, Pace::Instant)
    }

    /// The twin of a page, on its first visit.
    pub fn in_browser(seed: u64) -> Self {
        let desktop = FakeDesktop { is_browser: true, ..FakeDesktop::default() };
        Self::at(
            Arc::new(desktop),
            FakeNetwork::default(),
            Store::in_memory(),
            seed,
            Pace::Thorough,
        )
    }

    fn at(
        desktop: Arc<FakeDesktop>,
        network: FakeNetwork,
        store: Store,
        seed: u64,
        pace: Pace,
    ) -> Self {
        let app = App::new(Host {
            store,
            seed,
            runner: Box::new(match pace {
                Pace::Real => LocalRunner::on_threads(),
                Pace::Thorough => LocalRunner::at_once(Budget::Full),
                Pace::Instant => LocalRunner::at_once(Budget::Quick),
            }),
            wall: noon(),
            system_language: Language::English,
            desktop: desktop.clone(),
            network: Box::new(network.clone()),
        });
        Self { app, pace, desktop, started: network.now(), network }
    }

    /// Closes the program and starts it again.
    pub fn restart(self) -> Self {
        let (seed, pace) = (self.app.context().rng.get_seed(), self.pace);
        Self::at(self.desktop, self.network, self.app.close().reopen(), seed, pace)
    }

    pub fn send(&mut self, event: Event) {
        self.app.handle(event);
    }

    pub fn key(&mut self, key: Key) {
        self.send(Event::Key(key));
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| self.send(Event::Text(c)));
    }

    pub fn click(&mut self, at: Pos) {
        self.send(Event::Press(Mouse::Left, at));
        self.send(Event::Release(Mouse::Left, at));
    }

    pub fn right_click(&mut self) {
        self.send(Event::Press(Mouse::Right, SCREEN.centre()));
        self.send(Event::Release(Mouse::Right, SCREEN.centre()));
    }

    /// Clicks the first place where `text` can be read.
    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let at = self.find(text).unwrap_or_else(|| panic!("{text:?} is not on the screen"));
        self.click(at);
    }

    /// Chooses a row of the Game menu.
    #[track_caller]
    pub fn choose(&mut self, row: &str) {
        self.click(Pos::new(28, 32));
        self.click_on(row);
    }

    /// Lets `time` pass in one tick.
    pub fn tick(&mut self, time: Duration) {
        let context = self.app.context();
        self.network.advance_to(self.started + context.now + time);
        self.app.set_time(context.now + time, context.wall + time);
        self.send(Event::Tick);
    }

    /// Lets time pass, with ticks as often as the program asks for them.
    pub fn wait(&mut self, milliseconds: u64) {
        let mut left = Duration::from_millis(milliseconds);
        while !left.is_zero() {
            let step = self.app.wake_after().max(Duration::from_millis(1)).min(left);
            self.tick(step);
            left -= step;
        }
    }

    /// Ticks until `is_done`, and gives real threads the time that they need.
    #[track_caller]
    pub fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..15_000 {
            if is_done(self) {
                return;
            }
            self.tick(FRAME);
            if self.pace == Pace::Real {
                std::thread::sleep(Duration::from_millis(4));
            }
        }
        panic!("it never happened; the status line says {:?}", self.app.status());
    }

    /// The game on the table, if it is a `T`.
    pub fn game<T: Screen>(&self) -> Option<&T> {
        (self.app.game()? as &dyn Any).downcast_ref()
    }

    /// The screen that hears events, if it is a `T`.
    pub fn top<T: Screen>(&self) -> Option<&T> {
        (self.app.top() as &dyn Any).downcast_ref()
    }

    pub fn canvas(&self) -> Canvas {
        let mut canvas = Canvas::screen();
        self.app.draw(&mut canvas);
        canvas
    }

    pub fn colour(&self, at: Pos) -> Colour {
        self.canvas().get(at).unwrap()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.find(text).is_some() || self.sees_wrapped(text)
    }

    /// On a card a sentence takes several lines.
    fn sees_wrapped(&self, text: &str) -> bool {
        let mut canvas = Canvas::screen();
        let proof = canvas.proof(|canvas| self.app.draw(canvas));
        let lines = proof.iter().filter(|it| it.font == Font::Tall).map(|it| it.text.as_str());
        lines.collect::<Vec<_>>().join(" ").contains(text)
    }

    /// Where the topmost screen shows the point `name` of a board like that of `position`.
    pub fn on_board<R: Look>(&self, position: &R, name: &str) -> Pos {
        let desks = ["review", "exercise", "drill", "retry", "solving", "guess"];
        let is_desk = desks.contains(&self.app.top().name());
        let spot = position.spot(name.parse().ok().expect("a move")).unwrap();
        position.grid().centre(spot).offset(if is_desk { desk::SHIFT } else { 0 }, 0)
    }

    /// The middle of the first place where the pixels spell `text`, in any bitmap font.
    pub fn find(&self, text: &str) -> Option<Pos> {
        self.find_below(text, 0)
    }

    /// The same, from the row `top` down.
    pub fn find_below(&self, text: &str, top: i32) -> Option<Pos> {
        let mut canvas = self.canvas();
        canvas.fill(Rect { y1: top - 1, ..SCREEN }, Colour::Black);
        let mut fonts = [Font::Normal, Font::Tall, Font::Double].into_iter();
        fonts.find_map(|font| find_text(&canvas, font, text))
    }

    /// Proofreads the screen in both languages. If `BWW_SHOTS` names a folder, it saves both there.
    #[track_caller]
    pub fn shoot(&self, name: &str) {
        for language in Language::ALL {
            let (canvas, misprints) = self.proofread(language);
            if let Some(folder) = std::env::var_os("BWW_SHOTS") {
                std::fs::create_dir_all(&folder).unwrap();
                let path = Path::new(&folder).join(format!("{name}-{language:?}.png"));
                canvas.to_image().save(path).unwrap();
            }
            assert_eq!(misprints, [""; 0], "{name}, in {language:?}");
            for device in [Device::Browser, Device::Touch] {
                let (_, misprints) = self.proofread_on(device, language);
                assert_eq!(misprints, [""; 0], "{name}, in {language:?}, for {device:?}");
            }
        }
    }
}

/// The text must be in one colour, which the pixels between its strokes do not have.
pub fn find_text(canvas: &Canvas, font: Font, text: &str) -> Option<Pos> {
    if !font.spells(text) {
        return None;
    }
    let mut mask = Canvas::new(font.width(text), font.height(), Colour::Black);
    mask.text(font, Pos::default(), text, Colour::White);
    let (size, width) = (mask.bounds(), canvas.bounds().width());
    let (strokes, gaps): (Vec<Pos>, Vec<Pos>) =
        size.positions().partition(|&at| mask.get(at) == Some(Colour::White));
    let pixel = |corner: Pos, at: &Pos| {
        canvas.pixels()[((corner.y + at.y) * width + corner.x + at.x) as usize]
    };
    let corners = Rect::new(0, 0, canvas.bounds().x1 - size.x1, canvas.bounds().y1 - size.y1);
    let corner = corners.positions().find(|&corner| {
        let ink = pixel(corner, &strokes[0]);
        gaps.iter().all(|at| pixel(corner, at) != ink)
            && strokes.iter().all(|at| pixel(corner, at) == ink)
    })?;
    Some(size.offset(corner.x, corner.y).centre())
}
