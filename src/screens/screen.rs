//! A screen, and what it is handed: time, chance, storage, and a way to ask for other screens.

use super::desktop::Desktop;
use super::detour::Detour;
use super::files::export::Export;
use crate::model::{self, Job, Runner, SaveInfo, Stop};
use crate::room::{Invitation, Network, Proposal};
use crate::store::{ProfileId, Settings, Store};
use crate::ui::{Canvas, Colour, Event, Sound, TextField};
use crate::words::{Language, Phrase};
use chrono::NaiveDateTime;
use std::any::Any;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// How long a remark stays in the status line.
const REMARK_TIME: Duration = Duration::from_secs(5);

/// How soon to wake while something moves.
pub const FRAME: Duration = Duration::from_millis(16);

/// Only the topmost screen hears events, ticks included. It is `Any` for tests to look inside.
pub trait Screen: Any {
    /// A short fixed name. A game's own screen has the game's name, which reopens it at the
    /// next start.
    fn name(&self) -> &'static str;

    /// The name of the game whose help page F1 opens.
    fn topic(&self) -> &'static str {
        self.name()
    }

    fn handle(&mut self, event: Event, context: &mut Context);

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// What it shows over the frame, clear of the menus, if no dialog covers it.
    fn draw_above(&self, _canvas: &mut Canvas) {}

    /// Whether that covers the right end of the menu bar.
    fn has_banner(&self) -> bool {
        false
    }

    /// What the status line says, unless something was just refused or confirmed.
    fn status(&self, context: &Context) -> Phrase;

    /// How long the window may sleep if no input comes. `None` is for as long as it likes.
    fn wake_after(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// All that a restart must bring back, as text to compare. `None` if there is nothing.
    fn snapshot(&self) -> Option<String> {
        None
    }

    /// Whether it has a text field, which then gets what is pasted.
    fn takes_text(&self) -> bool {
        false
    }

    /// Types `text` into that field, which unless the screen says otherwise holds one line.
    fn paste(&mut self, text: &str, context: &mut Context) {
        self.type_line(text, context);
    }

    /// Types the first line of `text`.
    fn type_line(&mut self, text: &str, context: &mut Context) {
        let line = text.trim().lines().next().unwrap_or_default();
        let letters = line.chars().filter(|c| !c.is_control()).take(TextField::MAX_BYTES);
        letters.for_each(|c| self.handle(Event::Text(c), context));
    }

    /// Offers it files that were dropped or picked, all in one folder. Returns whether it took them.
    fn take_files(&mut self, _files: &[PathBuf], _context: &mut Context) -> bool {
        false
    }

    /// Before every event, whatever covers this screen, if it is the game on the table.
    fn keep_time(&mut self, _context: &mut Context) {}

    /// Whether a friend at another screen counts on it, so that nothing else may take the table.
    fn is_binding(&self) -> bool {
        false
    }

    /// The room that it is in, or about to enter. A page keeps its link in the address bar.
    fn invitation(&self) -> Option<Invitation> {
        None
    }

    /// It is taken off the table for good.
    fn leave(&mut self, _context: &mut Context) {}

    /// Its game of Gomoku or Reversi.
    fn game(&self) -> Option<&dyn GameScreen> {
        None
    }

    /// Where it has gone in the game of the screen beneath it.
    fn detour(&self) -> Option<Detour> {
        None
    }

    /// Those of the games that it saves, which can be renamed or deleted behind its back.
    fn infos(&mut self) -> Vec<&mut SaveInfo> {
        Vec::new()
    }

    /// Whether it hides the frame and the menus too.
    fn is_whole_screen(&self) -> bool {
        false
    }
}

/// What the menus do with a two-player game that is on the screen.
pub trait GameScreen {
    fn save(&self, context: &mut Context);

    /// Takes the game off its board with no last save.
    fn clear(&self, context: &mut Context);

    /// `None` for a game that no format holds.
    fn export(&self, detour: Option<Detour>) -> Option<Export>;

    /// Takes the game to the study board. Returns false if it is there already.
    fn study(&self, _detour: Option<Detour>, _context: &mut Context) -> bool {
        false
    }
}

pub struct Context {
    /// Time since the start. It never goes back.
    pub now: Duration,
    /// The local date and time.
    pub wall: NaiveDateTime,
    pub rng: fastrand::Rng,
    pub store: Store,
    pub runner: Box<dyn Runner>,
    pub desktop: Arc<dyn Desktop>,
    pub network: Box<dyn Network>,
    /// Ticks still reach a screen under an open menu.
    pub is_menu_open: bool,
    /// Whether a dialog or another screen lies over the game on the table.
    pub is_game_covered: bool,
    /// Whether a study board is on the table, and so takes the games that are opened.
    pub is_studying: bool,
    settings: Settings,
    remark: Option<Remark>,
    requests: Vec<Request>,
    sounds: Vec<Sound>,
    shared: Vec<Box<dyn Any>>,
}

/// It stands in the status line until the next click or key, or for a few seconds.
pub struct Remark {
    pub text: Phrase,
    pub ink: Colour,
    end: Duration,
}

/// A change of screens, carried out after the event that asked for it.
pub enum Request {
    /// Makes this the game on the table, and closes every dialog.
    Play(Box<dyn Screen>),
    /// Shows this in the game's place, until it asks to leave.
    Enter(Box<dyn Screen>),
    Leave,
    /// Floats this above everything else.
    Show(Box<dyn Screen>),
    /// Closes the topmost dialog.
    Close,
    /// Closes every dialog, and every screen that has taken the game's place.
    Uncover,
    Home,
    /// Leads to a new room, for this game.
    Invite(Proposal),
    /// Leads to somebody else's.
    Join(Option<Invitation>),
    /// Leads to a study board.
    Study,
    /// Leads to a school.
    School,
    /// Leads to the first lesson of a school.
    FirstLesson,
    /// Leads from one game's school to the next.
    OtherSchool,
    /// Closes every dialog, and makes this profile the one that plays.
    Switch(ProfileId),
    /// Types this into the topmost screen's text field.
    Type(String),
    /// The game of this id has a new title, or has been saved in a file.
    Edit(u64, Box<dyn Fn(&mut SaveInfo)>),
    Deleted(u64),
    Exit {
        even_unsaved: bool,
    },
}

/// Everything that is handed in from outside, besides the events and their times.
pub struct Host {
    pub store: Store,
    pub seed: u64,
    pub wall: NaiveDateTime,
    pub system_language: Language,
    pub runner: Box<dyn Runner>,
    pub desktop: Arc<dyn Desktop>,
    pub network: Box<dyn Network>,
}

impl Context {
    pub fn new(Host { mut store, seed, wall, runner, desktop, network, .. }: Host) -> Self {
        Self {
            now: Duration::ZERO,
            wall,
            rng: fastrand::Rng::with_seed(seed),
            settings: store.load(),
            store,
            runner,
            desktop,
            network,
            is_menu_open: false,
            is_game_covered: false,
            is_studying: false,
            remark: None,
            requests: Vec::new(),
            sounds: Vec::new(),
            shared: Vec::new(),
        }
    }

    /// The clock keeps these apart when the seed is fixed.
    pub fn fresh_id(&mut self) -> u64 {
        self.rng.u64(..) ^ self.wall.and_utc().timestamp_micros() as u64
    }

    pub fn ask<Q: model::Request>(&self, request: &Q) -> Job<Q::Answer> {
        Job::ask(&*self.runner, std::slice::from_ref(request)).remove(0)
    }

    /// Starts work on the disk or the clipboard, which may report progress.
    pub fn start<T: Send + 'static>(
        &self,
        errand: impl FnOnce(&dyn Desktop, &Stop, &dyn Fn(T)) -> T + Send + 'static,
    ) -> Job<T> {
        let desktop = Arc::clone(&self.desktop);
        Job::start(&*self.runner, move |stop, report| errand(&*desktop, stop, report))
    }

    /// A handle to what outlasts any one screen, such as a database that is open.
    pub fn shared<T: Clone + Default + 'static>(&mut self) -> T {
        self.shared.iter().find_map(|it| it.downcast_ref().cloned()).unwrap_or_else(|| {
            let fresh = T::default();
            self.shared.push(Box::new(fresh.clone()));
            fresh
        })
    }

    /// Lets go of all that, as when another player sits down.
    pub fn forget_shared(&mut self) {
        self.shared.clear();
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Only what `change` sets is stored, so it undoes no other window's choice.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings) + Send + Sync + 'static) {
        change(&mut self.settings);
        self.store.change(change);
    }

    /// Takes in what other windows have chosen.
    pub fn reload_settings(&mut self) {
        self.settings = self.store.load();
    }

    /// How far an animation has come, from 0 to 1. With animations off it is always over.
    pub fn animation(&self, start: Duration, length: Duration) -> f32 {
        if !self.settings.animations || self.now >= start + length {
            return 1.0;
        }
        self.now.saturating_sub(start).div_duration_f32(length)
    }

    /// Says in the status line why something was refused.
    pub fn refuse(&mut self, refusal: Phrase) {
        self.sound(Sound::Refusal);
        self.remark = Some(Remark { text: refusal, ink: Colour::Red, end: self.now + REMARK_TIME });
    }

    /// Says in the status line what has been done.
    pub fn confirm(&mut self, news: Phrase) {
        self.remark = Some(Remark { text: news, ink: Colour::Blue, end: self.now + REMARK_TIME });
    }

    pub fn remark(&self) -> Option<&Remark> {
        self.remark.as_ref().filter(|remark| self.now < remark.end)
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    /// News stays, for the player to finish reading.
    pub fn clear_refusal(&mut self) {
        self.remark.take_if(|remark| remark.ink == Colour::Red);
    }

    /// The sounds of one event are heard one after another.
    pub fn sound(&mut self, sound: Sound) {
        self.sounds.extend(self.settings.sound.then_some(sound));
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    pub fn play(&mut self, game: impl Screen) {
        self.request(Request::Play(Box::new(game)));
    }

    pub fn show(&mut self, dialog: impl Screen) {
        self.request(Request::Show(Box::new(dialog)));
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
