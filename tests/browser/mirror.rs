//! The page in Chromium, beside a twin with no window that is given the same input.
//! The twin is the desktop's build, so where their pixels agree, so do their engines and their lots.

use crate::chromium::{Chromium, Tab, built_page};
use crate::common::{Player, find_text, noon};
use crate::process::poll;
use black_and_white_world::ui::{Canvas, Colour, Event, Font, Key, Pos, Rect, SCREEN, Touch};
use black_and_white_world::words::Device;
use chrono::Utc;
use image::RgbImage;
use serde_json::json;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

pub const FRIENDS: Pos = Pos::new(265, 250);
pub const COMPUTER: Pos = Pos::new(375, 250);
pub const SEED: u64 = 7;

/// The milliseconds that put the pages on the twins' day. All share it, so no clock goes back.
static TO_NOON: LazyLock<i64> =
    LazyLock::new(|| (noon().and_utc() - Utc::now()).num_milliseconds());

/// All but the status line and the clock.
const COMPARED: Rect = Rect::new(0, 0, 639, 461);

/// The page's size in its own pixels, how many of the screen's each takes, and the picture's place.
#[derive(Clone, Copy)]
pub struct Display {
    pub size: [u32; 2],
    pub ratio: f64,
    pub left: f64,
    pub scale: f64,
    pub is_touch: bool,
}

pub const LAPTOP: Display =
    Display { size: [640, 480], ratio: 1.0, left: 0.0, scale: 1.0, is_touch: false };
/// Held sideways.
pub const PHONE: Display =
    Display { size: [780, 360], ratio: 4.0, left: 150.0, scale: 0.75, is_touch: true };

pub fn address() -> String {
    format!("file://{}?seed={SEED}", built_page().display())
}

pub struct Mirror<'a> {
    pub tab: Tab<'a>,
    pub twin: Player,
    display: Display,
}

impl<'a> Mirror<'a> {
    /// Before any page is opened.
    pub fn blank(browser: &'a Chromium, display: Display) -> Self {
        let (tab, mut twin) = (browser.tab(), Player::in_browser(SEED));
        let Display { size: [width, height], ratio, is_touch, .. } = display;
        let metrics = json!({ "width": width, "height": height, "deviceScaleFactor": ratio, "mobile": is_touch });
        tab.call("Emulation.setDeviceMetricsOverride", metrics);
        tab.call("Emulation.setTouchEmulationEnabled", json!({ "enabled": is_touch }));
        tab.call(
            "Emulation.setUserAgentOverride",
            json!({ "userAgent": "", "acceptLanguage": "en" }),
        );
        tab.call("Runtime.enable", json!({}));
        tab.prepare(&format!("{{ const now = Date.now; Date.now = () => now() + {}; }}", *TO_NOON));
        twin.app.set_device(if is_touch { Device::Touch } else { Device::Browser });
        Self { tab, twin, display }
    }

    pub fn open(browser: &'a Chromium, display: Display) -> Self {
        let mut mirror = Self::blank(browser, display);
        mirror.tab.open(&address());
        mirror.check();
        mirror
    }

    pub fn reload(self) -> Self {
        self.tab.reload();
        Self { twin: self.twin.restart(), ..self }
    }

    fn in_page(&self, at: Pos) -> [f64; 2] {
        let Display { left, scale, .. } = self.display;
        [left + (f64::from(at.x) + 0.5) * scale, (f64::from(at.y) + 0.5) * scale]
    }

    /// With the mouse or a finger, whichever there is.
    pub fn click(&mut self, at: Pos) {
        if self.display.is_touch {
            return self.stroke(&[at]);
        }
        self.tab.mouse("left", self.in_page(at));
        self.twin.send(Event::Move(at));
        self.twin.click(at);
        self.twin.send(Event::Tick);
    }

    pub fn right_click(&mut self, at: Pos) {
        self.tab.mouse("right", self.in_page(at));
        self.twin.right_click();
        self.twin.send(Event::Move(at));
    }

    pub fn stroke(&mut self, places: &[Pos]) {
        self.tab.stroke(&places.iter().map(|&at| self.in_page(at)).collect::<Vec<_>>());
        let moves = places[1..].iter().map(|&at| Touch::Move(at));
        let ends = [Touch::Down(places[0]), Touch::Up(places[places.len() - 1])];
        for touch in [ends[0]].into_iter().chain(moves).chain([ends[1]]) {
            self.twin.app.touch(touch, (44.0 / self.display.scale).round() as i32);
        }
    }

    #[track_caller]
    pub fn click_on(&mut self, text: &str) {
        let Some(at) = self.twin.find(text) else { panic!("{text:?} is not on the screen") };
        self.click(at);
    }

    #[track_caller]
    pub fn choose(&mut self, row: &str) {
        self.click(Pos::new(28, 32));
        self.click_on(row);
    }

    pub fn key(&mut self, name: &str, key: Key) {
        self.tab.key(name);
        self.twin.key(key);
    }

    /// Whether every one of the screen's pixels has the colour of the twin's under it.
    fn agrees(&self, seen: &RgbImage) -> bool {
        let Display { left, scale, ratio, .. } = self.display;
        let (wanted, times) = (self.twin.canvas(), (scale * ratio) as u32);
        COMPARED.positions().all(|at| {
            let (x, y) = ((left * ratio) as u32 + at.x as u32 * times, at.y as u32 * times);
            let rgb = wanted.get(at).map(Colour::rgb);
            (0..times * times)
                .all(|dot| Some(seen.get_pixel(x + dot % times, y + dot / times).0) == rgb)
        })
    }

    /// Waits until the page shows what the twin does.
    #[track_caller]
    pub fn check(&mut self) {
        self.twin.wait(2500);
        self.tab.call("Page.bringToFront", json!({}));
        let agreed =
            poll(Duration::from_millis(60), || self.agrees(&self.tab.screenshot()).then_some(()));
        assert!(
            agreed.is_some(),
            "the page differs from its twin: see {}",
            self.pictures().display()
        );
    }

    /// A new folder with a picture of the page and one of its twin, to explain a failure.
    fn pictures(&self) -> PathBuf {
        let folder = tempfile::tempdir().unwrap().keep();
        self.twin.canvas().to_image().save(folder.join("twin.png")).unwrap();
        self.tab.screenshot().save(folder.join("page.png")).unwrap();
        folder
    }

    /// For what the twin does not show. It reads a page whose picture is not enlarged.
    #[track_caller]
    pub fn wait_to_see(&self, text: &str) {
        let found = poll(Duration::from_millis(40), || find_anywhere(&canvas_of(&self.tab), text));
        assert!(found.is_some(), "waited in vain for {text}: see {}", self.pictures().display());
    }

    /// No script has failed so far.
    #[track_caller]
    pub fn check_quiet(&self) {
        assert_eq!(
            self.tab.browser.events("Runtime.exceptionThrown"),
            Vec::<serde_json::Value>::new()
        );
    }
}

/// What a page shows whose picture is not enlarged.
pub fn canvas_of(tab: &Tab) -> Canvas {
    let (seen, mut canvas) = (tab.screenshot(), Canvas::screen());
    for at in SCREEN.positions() {
        let rgb = seen.get_pixel(at.x as u32, at.y as u32).0;
        canvas.set(at, Colour::ALL.into_iter().find(|it| it.rgb() == rgb).unwrap_or(Colour::Black));
    }
    canvas
}

pub fn find_anywhere(canvas: &Canvas, text: &str) -> Option<Pos> {
    [Font::Normal, Font::Tall].into_iter().find_map(|font| find_text(canvas, font, text))
}
