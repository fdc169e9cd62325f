//! The whole program as a function of its events: the frame, the menus and the screens.

mod about;
mod badge;
mod commands;
mod frame;
mod home;
mod keeping;
mod options;
mod outside;
mod stack;
mod touch;
mod unsaved;

use super::files::{FileDialog, exchange};
use super::{Context, Host, Request, Screen, games, help, my_games, players};
use crate::model::POLL;
use crate::store::{Store, saves};
use crate::ui::layout::CLIENT;
use crate::ui::{Canvas, Colour, Event, Finger, MenuBar, Reaction, SCREEN, Sound, Target};
use crate::words::{Device, Language, Phrase, phrase};
use chrono::{NaiveDateTime, Timelike};
use commands::Command;

use std::time::Duration;

/// How soon to look whether a write has failed.
const SAVE_POLL: Duration = Duration::from_millis(100);

pub struct App {
    context: Context,
    menus: MenuBar<Command>,
    exchange: exchange::Exchange,
    home: home::Home,
    badge: Option<badge::Badge>,
    /// The game, then any screen that has taken its place. It is empty at home.
    table: Vec<Box<dyn Screen>>,
    /// Bottom first.
    dialogs: Vec<Box<dyn Screen>>,
    system_language: Language,
    device: Device,
    finger: Finger,
    /// Those of the last event that had any, until they are played.
    sounds: Vec<Sound>,
    /// When a write that has failed is next tried again.
    next_retry: Duration,
    is_full_screen: bool,
    has_exited: bool,
}

impl App {
    pub fn new(mut host: Host) -> Self {
        saves::upgrade(&mut host.store);
        let is_page = host.desktop.browser().is_some();
        let mut app = Self {
            device: if is_page { Device::Browser } else { Device::Desktop },
            finger: Finger::default(),
            badge: badge::Badge::of(&mut host.store),
            system_language: host.system_language,
            context: Context::new(host),
            menus: commands::menu_bar(is_page),
            exchange: exchange::Exchange::default(),
            home: home::Home::default(),
            table: Vec::new(),
            dialogs: Vec::new(),
            sounds: Vec::new(),
            next_retry: Duration::ZERO,
            is_full_screen: false,
            has_exited: false,
        };
        let game = app.kept_game();
        app.lay(game);
        app
    }

    /// Shows a message that the player must dismiss.
    pub fn tell(&mut self, title: Phrase, text: Phrase) {
        self.context.tell(title, text);
        self.change_screens();
    }

    /// Sets the clocks for the events that follow. `now` counts from the start.
    pub fn set_time(&mut self, now: Duration, wall: NaiveDateTime) {
        (self.context.now, self.context.wall) = (now, wall);
    }

    pub fn language(&self) -> Language {
        self.context.settings().language.unwrap_or(self.system_language)
    }

    pub fn handle(&mut self, event: Event) {
        self.speaking(|app| app.route(event));
    }

    /// Runs `work` in the player's words, and keeps the sounds that it makes.
    fn speaking(&mut self, work: impl FnOnce(&mut Self)) {
        self.device.used_in(|| self.language().spoken_in(|| work(self)));
        let sounds = self.context.take_sounds();
        if !sounds.is_empty() {
            self.sounds = sounds;
        }
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.sounds)
    }

    fn route(&mut self, event: Event) {
        if !matches!(event, Event::Move(_)) && self.yield_to_other_windows() {
            return;
        }
        if matches!(event, Event::Press(..) | Event::Key(_) | Event::Text(_) | Event::Wheel(_)) {
            self.context.clear_remark();
        }
        self.keep_time();
        let is_enabled = commands::availability(&self.table);
        let was_open = self.menus.is_open();
        // The pointer cannot reach menus that a whole-screen page hides.
        let is_hidden = self.top().is_whole_screen() && event.pointer().is_some();
        let reaction =
            if is_hidden { Reaction::Ignored } else { self.menus.handle(event, is_enabled) };
        self.context.is_menu_open = self.menus.is_open();
        match reaction {
            Reaction::Ignored if self.shown_badge().is_some_and(|it| it.is_pressed(event)) => {
                if !self.refuses_others() {
                    self.run(Command::Players)
                }
            }
            Reaction::Ignored => self.tell_top(event),
            Reaction::Fired(command) => self.run(command),
            Reaction::Used if !was_open && self.menus.is_open() => {
                self.dialogs.retain(|dialog| !dialog.is_whole_screen());
                self.tell_top(Event::FocusLost);
            }
            Reaction::Used => {}
        }
        if event == Event::Tick {
            self.exchange.poll(&mut self.context);
            self.tend_store();
            self.check_aim();
        }
        self.change_screens();
    }

    /// Nothing has changed since the last event, so what covers the game now has done so all along.
    fn keep_time(&mut self) {
        self.context.is_game_covered = !self.dialogs.is_empty() || self.table.len() > 1;
        self.table.first_mut().into_iter().for_each(|game| game.keep_time(&mut self.context));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.draw_in(self.language(), self.device, canvas);
    }

    /// Nothing holds on to spelt words, so any screen can be drawn in any language, for any device.
    pub fn draw_in(&self, language: Language, device: Device, canvas: &mut Canvas) {
        canvas.take_targets();
        device.used_in(|| language.spoken_in(|| self.draw_screens(canvas)));
    }

    fn draw_screens(&self, canvas: &mut Canvas) {
        let context = &self.context;
        if self.top().is_whole_screen() {
            return self.top().draw(canvas, context);
        }
        let ink = context.remark().map_or(Colour::Black, |remark| remark.ink);
        frame::draw(canvas, context.wall, &self.status_line().to_string(), ink);
        self.shown_badge().inspect(|badge| badge.draw(canvas));
        canvas.clipped(CLIENT, |canvas| {
            match self.table.last() {
                Some(game) => game.draw(canvas, context),
                None if self.dialogs.is_empty() => self.home.draw(canvas, context),
                None => self.home.draw_cover(canvas),
            }
            let dialogs = self.dialogs.iter().filter(|dialog| !dialog.is_whole_screen());
            for dialog in dialogs {
                canvas.target(SCREEN, Target::Cover);
                dialog.draw(canvas, context);
            }
        });
        self.draw_for_finger(canvas);
        self.top().draw_above(canvas);
        if context.store.failure().is_some() {
            unsaved::draw_flag(canvas);
        }
        self.menus.draw(canvas, commands::availability(&self.table));
    }

    /// Unless something else has its place.
    fn shown_badge(&self) -> Option<&badge::Badge> {
        let is_covered = self.top().is_whole_screen()
            || self.top().has_banner()
            || self.context.store.failure().is_some();
        self.badge.as_ref().filter(|_| !is_covered)
    }

    /// How long the window may sleep before it sends a tick, if no input comes.
    pub fn wake_after(&self) -> Duration {
        let into_second =
            Duration::from_nanos((self.context.wall.nanosecond() % 1_000_000_000).into());
        let saving = self.context.store.busy().then_some(SAVE_POLL);
        let waits =
            [self.top().wake_after(&self.context), saving, self.exchange.is_busy().then_some(POLL)];
        waits.into_iter().flatten().fold(Duration::from_secs(1) - into_second, Duration::min)
    }

    pub fn status(&self) -> String {
        self.device.used_in(|| self.language().spoken_in(|| self.status_line().to_string()))
    }

    fn status_line(&self) -> Phrase {
        let remark = self.context.remark().map(|remark| remark.text.clone());
        let aiming = || self.finger.has_aim().then_some(phrase!(aiming_status));
        remark.or_else(aiming).unwrap_or_else(|| self.top().status(&self.context))
    }

    /// The screen that hears events.
    pub fn top(&self) -> &dyn Screen {
        self.dialogs.last().or(self.table.last()).map_or(&self.home, Box::as_ref)
    }

    /// The dialogs from the topmost down, and then the screens of the table.
    pub fn screens(&self) -> impl Iterator<Item = &dyn Screen> {
        self.dialogs.iter().rev().chain(&self.table).map(Box::as_ref)
    }

    /// The game on the table, whatever covers it.
    pub fn game(&self) -> Option<&dyn Screen> {
        self.table.first().map(Box::as_ref)
    }

    /// All that a restart must bring back, by the topmost screen of the table that has any.
    pub fn snapshot(&self) -> Option<String> {
        self.table.iter().rev().find_map(|screen| screen.snapshot())
    }

    pub fn context(&self) -> &Context {
        &self.context
    }

    pub fn remember_window(&mut self, size: [u32; 2]) {
        self.context.change_settings(move |settings| settings.window = Some(size));
    }

    pub fn is_full_screen(&self) -> bool {
        self.is_full_screen
    }

    /// The system has the last word on it.
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.is_full_screen = is_full_screen;
    }

    /// Whether the player has chosen Exit.
    pub fn has_exited(&self) -> bool {
        self.has_exited
    }

    /// For a host that was not allowed to close.
    pub fn stay(&mut self) {
        self.has_exited = false;
    }

    /// Waits until all is stored, for the program to end.
    pub fn finish(&mut self) {
        self.yield_to_other_windows();
        self.keep_time();
        self.tell_top(Event::FocusLost);
        self.context.store.flush();
    }

    pub fn close(mut self) -> Store {
        self.finish();
        self.context.store
    }

    fn tell_top(&mut self, event: Event) {
        let (top, context) = self.top_and_context();
        top.handle(event, context);
    }

    fn top_and_context(&mut self) -> (&mut dyn Screen, &mut Context) {
        let top = self.dialogs.last_mut().or(self.table.last_mut());
        (top.map_or::<&mut dyn Screen, _>(&mut self.home, Box::as_mut), &mut self.context)
    }

    fn run(&mut self, command: Command) {
        match command {
            Command::Start(game) => {
                self.close_dialogs();
                (game.start)(&mut self.context);
            }
            Command::Study => self.go_to_study(),
            Command::School => self.go_to_school(),
            Command::MyGames => self.show_alone(my_games::MyGames::new(&self.context)),
            Command::Open => self.show_alone(FileDialog::open(&self.context)),
            Command::Paste => match self.context.desktop.browser() {
                Some(browser) => browser.ask_for_paste(),
                None => self.paste(),
            },
            Command::SaveAs | Command::Copy | Command::CopyLink => {
                let export = self.shown_game().and_then(|game| game.export(self.detour()));
                match (command, export) {
                    (Command::Copy, Some(export)) => self.exchange.copy(export, &self.context),
                    (Command::CopyLink, Some(export)) => {
                        exchange::Exchange::copy_link(&export, &mut self.context)
                    }
                    (_, Some(export)) => self.show_alone(FileDialog::save(export, &self.context)),
                    (_, None) => {}
                }
            }
            Command::Players => {
                let players = players::Players::new(&mut self.context);
                self.show_alone(players);
            }
            Command::Options => {
                self.context.reload_settings();
                self.show_alone(options::Options::default());
            }
            Command::Mute => {
                let is_on = !self.context.settings().sound;
                self.context.change_settings(move |settings| settings.sound = is_on);
                let news = if is_on { phrase!(sound_is_on) } else { phrase!(sound_is_off) };
                self.context.confirm(news);
                self.context.sound(Sound::Stone);
            }
            Command::About => self.show_alone(about::About::default()),
            Command::Topics if self.top().is_whole_screen() => self.context.request(Request::Close),
            Command::Topics => {
                let game = self.screens().find_map(|screen| games::find(screen.topic()));
                self.context.show(help::Topics::new(game));
            }
            Command::FullScreen => self.is_full_screen = !self.is_full_screen,
            Command::Exit => self.exit(),
        }
    }
}
