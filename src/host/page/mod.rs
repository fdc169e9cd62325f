//! The program in a browser. The script in `web/` tells it news, and carries out its orders.
//!
//! Only `bindings` needs a browser, so the rest is tested like any other code.

#[cfg(target_arch = "wasm32")]
mod bindings;
mod keys;
mod messages;
mod services;
mod sockets;
mod storage;
mod workers;

pub use messages::{Keystroke, News, Order, Phase, Refusal, Start, StoredFile, Time};

use super::changes::differences;
use super::locale;
use crate::mutex::locked;
use crate::room::Heard;
use crate::screens::Host;
use crate::screens::shell::App;
use crate::store::{Folders, Store};
use crate::ui::{Canvas, Event, Key, Mouse, NOWHERE, Pos, Rect, Sound, Target, Touch, samples};
use crate::words::text::Limit;
use crate::words::{Device, Language, phrase, verbatim};
use messages::{Words, corner_and_size};
use services::Services;
use sockets::Sockets;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;
use storage::Storage;
use workers::Pool;

pub struct Page {
    pub app: App,
    storage: Arc<Storage>,
    services: Arc<Services>,
    pool: Rc<RefCell<Pool>>,
    sockets: Sockets,
    /// What the script has painted.
    shown: Canvas,
    sounds: Vec<Sound>,
    arriving: Vec<(String, Vec<u8>)>,
    is_touch: bool,
    /// Under a finger the keyboard comes only for a tap on a field, since it hides half the screen.
    is_field_tapped: bool,
    /// The last order of each kind that only states how things stand.
    standing: Vec<Order>,
}

impl Page {
    pub fn new(
        Start { time, seed, languages, cores, touch, files, taken, address }: Start,
    ) -> Self {
        let sockets = Sockets::new(&address);
        let storage = Arc::new(Storage::new(time, files, taken));
        let (services, pool) =
            (Arc::<Services>::default(), Rc::new(RefCell::new(Pool::new(cores))));
        let mut app = App::new(Host {
            store: Store::new(storage.clone(), Folders::under(Path::new(""))),
            seed: seed.parse().unwrap_or(time.date as u64),
            wall: time.local(time.date).naive_local(),
            system_language: locale::first_known(languages.into_iter()),
            runner: Box::new(Rc::clone(&pool)),
            desktop: services.clone(),
            network: Box::new(sockets.clone()),
        });
        app.set_device(if touch { Device::Touch } else { Device::Browser });
        Self {
            app,
            storage,
            services,
            pool,
            sockets,
            shown: Canvas::screen(),
            sounds: Vec::new(),
            arriving: Vec::new(),
            is_touch: touch,
            is_field_tapped: false,
            standing: vec![Order::FullScreen { on: false }, Order::ForgetLink],
        }
    }

    pub fn hear(&mut self, time: Time, news: News) -> Vec<Order> {
        let now = Duration::try_from_secs_f64(time.now / 1000.0).unwrap_or_default();
        self.app.set_time(now, time.local(time.date).naive_local());
        self.storage.set_time(time);
        let mut orders = Vec::from_iter(self.act_on(news));
        self.app.handle(Event::Tick);
        if self.app.has_exited() {
            self.app.stay();
            self.app.tell(phrase!(exit_menu), phrase!(close_the_tab));
            orders.push(Order::Close);
        }
        let sounds = self.app.take_sounds();
        if !sounds.is_empty() {
            self.sounds = sounds;
            orders.push(Order::Sound);
        }
        let standing = self.standing();
        orders.extend(standing.iter().filter(|it| !self.standing.contains(it)).cloned());
        self.standing = standing;
        orders.append(&mut locked(&self.services.orders));
        orders.extend(self.pool.borrow_mut().take_orders());
        orders.extend(self.sockets.take_orders());
        // The writes come first, so that the tab cannot close before they are under way.
        let wake = Order::Wake { after: self.app.wake_after().as_secs_f64() * 1000.0 };
        [self.storage.take_orders(), orders, vec![wake]].concat()
    }

    fn act_on(&mut self, news: News) -> Option<Order> {
        match news {
            News::Tick => {}
            News::Mouse { phase, button, x, y } => self.mouse(phase, button, Pos::new(x, y)),
            News::Touch { phase, x, y, tip } => self.touch(phase, Pos::new(x, y), tip),
            News::Wheel { notches } => self.app.handle(Event::Wheel(notches)),
            News::Key(stroke) => {
                // What types a letter must reach the browser's field, and comes back as `Typed`.
                let types = |key: &Key| matches!(key, Key::Char(_) | Key::Space);
                let is_typing =
                    self.standing.iter().any(|it| matches!(it, Order::Field { area: Some(_) }));
                let key = stroke.key().filter(|key| !(is_typing && types(key)))?;
                if let Ok(letter) = stroke.key.parse()
                    && types(&key)
                    && self.app.top().takes_text()
                {
                    self.app.handle(Event::Text(letter));
                }
                if key.repeats() || !stroke.repeat {
                    self.app.handle(Event::Key(key));
                }
                return Some(Order::Consume);
            }
            News::Typed { erased, text } => {
                let letters = text.chars().filter(|c| !c.is_control()).map(Event::Text);
                for event in std::iter::repeat_n(Event::Key(Key::Backspace), erased).chain(letters)
                {
                    // Anywhere else, Backspace would take a move back.
                    if self.app.top().takes_text() {
                        self.app.handle(event);
                    }
                }
            }
            News::Blur => {
                self.app.handle(Event::FocusLost);
                self.app.finish();
            }
            News::FullScreen { on } => self.app.set_full_screen(on),
            News::Paste { text } => {
                *locked(&self.services.clipboard) = text;
                self.app.paste();
            }
            News::ClipboardRefused => self.app.tell(phrase!(paste), phrase!(clipboard_refused)),
            News::Files => {
                self.app.open_files(&self.services.receive(std::mem::take(&mut self.arriving)))
            }
            News::FileUnread { name, bytes } => {
                self.arriving.clear();
                let why = Limit::RECORDS
                    .check(bytes)
                    .map_or_else(|it| (&it).into(), |()| phrase!(file_unread));
                self.app.tell(phrase!(open), phrase!(cannot_open, source = verbatim(name), why));
            }
            News::Link { text } => self.app.open_link(&text),
            News::Heard { link, text } => self.sockets.hear(link, Heard::Text(text)),
            News::Down { link, barred } => {
                let why = if barred { phrase!(link_barred) } else { phrase!(link_unanswered) };
                self.sockets.hear(link, Heard::Down(why));
            }
            News::Stored { refusal } => {
                self.storage.settle(refusal);
                if refusal.is_some() && self.app.context().store.failure().is_none() {
                    self.app.doubt_disk();
                }
            }
            News::Changed { files } => self.storage.take_in(files),
            News::Taken { folders } => self.storage.set_taken(folders),
            News::Answer { worker, text, done } => self.pool.borrow_mut().hear(worker, text, done),
            News::WorkerFailed { worker } => {
                let had_work = self.pool.borrow_mut().lose(worker);
                if had_work && self.app.top().name() != "message" {
                    self.app.tell(phrase!(failure_title), phrase!(worker_failed));
                }
            }
        }
        None
    }

    fn mouse(&mut self, phase: Phase, button: i32, at: Pos) {
        let button = [(0, Mouse::Left), (2, Mouse::Right)].into_iter().find(|it| it.0 == button);
        self.app.handle(match (phase, button) {
            (Phase::Down, Some((_, button))) => Event::Press(button, at),
            (Phase::Up, Some((_, button))) => Event::Release(button, at),
            (Phase::Cancel, _) => Event::Move(NOWHERE),
            _ => Event::Move(at),
        });
        if phase == Phase::Down && std::mem::take(&mut self.is_touch) {
            self.app.set_device(Device::Browser);
        }
    }

    fn touch(&mut self, phase: Phase, at: Pos, tip: i32) {
        self.is_touch = true;
        if phase == Phase::Up {
            let under = self.app.targets().topmost(at);
            self.is_field_tapped = under.is_some_and(|(_, target)| target == Target::Field);
        }
        let touch = match phase {
            Phase::Down => Touch::Down(at),
            Phase::Move => Touch::Move(at),
            Phase::Up => Touch::Up(at),
            Phase::Cancel => Touch::Cancel,
        };
        self.app.touch(touch, tip);
    }

    fn standing(&mut self) -> Vec<Order> {
        let takes_text = self.app.top().takes_text();
        self.is_field_tapped &= takes_text;
        let field = (takes_text && (self.is_field_tapped || !self.is_touch)).then(|| {
            let field = self.app.targets().in_view().find(|&(_, target)| target == Target::Field);
            corner_and_size(field.map_or(Rect::new(0, 0, 0, 0), |(area, _)| area))
        });
        let language = self.app.language();
        let words = language.spoken_in(|| Words {
            language: if language == Language::Chinese { "zh-Hans" } else { "en" },
            title: phrase!(program_title).to_string(),
            turn: phrase!(turn_sideways).to_string(),
            crash: phrase!(page_crashed).to_string(),
        });
        let orders = [
            Order::Words(words),
            Order::Field { area: field },
            Order::FullScreen { on: self.app.is_full_screen() },
            Order::Unsaved { on: self.app.context().store.failure().is_some() },
        ];
        orders.into_iter().chain((!self.app.shows_link()).then_some(Order::ForgetLink)).collect()
    }

    /// Draws a frame, and gives the part that has changed.
    pub fn paint(&mut self) -> Option<Rect> {
        let mut canvas = Canvas::screen();
        self.app.draw(&mut canvas);
        let parts = differences(&std::mem::replace(&mut self.shown, canvas), &self.shown);
        parts.into_iter().reduce(|a, b| Rect::new(a.x0.min(b.x0), a.y0, a.x1.max(b.x1), b.y1))
    }

    /// Red, green, blue and alpha for each pixel of that part.
    pub fn pixels(&self, part: Rect) -> Vec<u8> {
        let rows = self.shown.pixels().chunks(self.shown.bounds().width() as usize);
        let rows = rows.skip(part.y0 as usize).take(part.height() as usize);
        let mut bytes = Vec::with_capacity(4 * (part.width() * part.height()) as usize);
        for colour in rows.flat_map(|row| &row[part.x0 as usize..=part.x1 as usize]) {
            let [red, green, blue] = colour.rgb();
            bytes.extend([red, green, blue, u8::MAX]);
        }
        bytes
    }

    pub fn samples(&self, rate: u32) -> Vec<f32> {
        samples(&self.sounds, rate)
    }

    pub fn add_file(&mut self, name: String, content: Vec<u8>) {
        self.arriving.push((name, content));
    }

    pub fn file(&self, path: &str) -> Vec<u8> {
        self.services.files.get(Path::new(path)).map_or(Vec::new(), |file| file.content.to_vec())
    }
}
