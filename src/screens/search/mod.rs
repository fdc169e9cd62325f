//! The dialog that opens a database, filters it, and lists the games that reach a position.

pub mod load;
mod memory;
mod reread;
mod viewer;

use super::board::Look;
use super::files::FileDialog;
use super::files::exchange::file_name;
use super::files::export::signed;
use super::files::game_list::{GameList, WINDOW, result};
use super::study::{Shelf, Source};
use super::{Context, FRAME, Screen};
use crate::disk::Disk;
use crate::model::{Game, Job, News, Origin, POLL, Side, Stop};
use crate::records::index::{Filter, Listed, score};
use crate::records::{Reading, Record};
use crate::store::saves;
use crate::ui::{
    Bevel, Button, Buttons, Canvas, Colour, Column, Event, Font, Key, Mouse, Pos, Reaction, Rect,
    TextField, draw_window, label,
};
use crate::words::text::narrow;
use crate::words::{Phrase, phrase, verbatim};
use load::Loaded;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use viewer::Home;
pub use viewer::Viewer;

const COLUMNS: &[Column] = &[
    (phrase!(black_column), 17),
    (phrase!(white_column), 17),
    (phrase!(event_column), 18),
    (phrase!(year_column), 4),
    (phrase!(result_column), 10),
];
const OPEN: Rect = Rect::sized(Pos::new(WINDOW.x0 + 12, 88), 100, 18);
const FIELDS: [(Phrase, Rect); 4] = [
    (phrase!(black_column), Rect::new(74, 114, 290, 135)),
    (phrase!(white_column), Rect::new(394, 114, 610, 135)),
    (phrase!(event_column), Rect::new(74, 143, 290, 164)),
    (phrase!(year_column), Rect::new(394, 143, 498, 164)),
];
const SWAP: Rect = Rect::new(301, 116, 336, 133);
const SCORE: Pos = Pos::new(WINDOW.x0 + 11, 173);
const PROGRESS: Rect = Rect::centred(WINDOW.centre(), 320, 92);
const BAR: Rect = Rect::centred(PROGRESS.centre().offset(0, -4), 296, 16);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Open,
    MyGames,
    Swap,
    Cancel,
}

/// What a job of this dialog has to say.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
enum Work<R: Look> {
    Share(f32),
    Loaded(Result<Loaded<R>, Phrase>),
    /// A game in full, and how many of its moves lead to the position.
    Game(Reading, Option<Origin>, usize),
    /// The same from the index alone, since its file cannot be read.
    Outline(Game<R>, usize),
    /// The name of a file that no longer holds a game as it is listed.
    Changed(Phrase),
}

pub struct Search<R: Look> {
    shelf: Shelf<R>,
    position: R,
    games: Vec<(u32, u16)>,
    /// How the player who is named did in them.
    score: Phrase,
    list: GameList,
    fields: [TextField; 4],
    focus: usize,
    buttons: Buttons<Action>,
    /// From the file dialog, while that is open.
    chosen: Option<Receiver<PathBuf>>,
    /// With the share that is done.
    job: Option<(Job<Work<R>>, f32)>,
}

impl<R: Look> Search<R> {
    pub fn show(position: R, context: &mut Context) {
        let shelf: Shelf<R> = context.shared();
        let Filter { black, white, event, years } = shelf.filter();
        let years = years.map(|it| {
            if it.start() == it.end() {
                it.start().to_string()
            } else {
                format!("{}-{}", it.start(), it.end())
            }
        });
        let mut fields = FIELDS.map(|(_, area)| TextField::new(area));
        fields
            .iter_mut()
            .zip([black, white, event, years.unwrap_or_default()])
            .for_each(|(field, text)| field.offer(text));
        let (list, buttons) = (GameList::new(COLUMNS, 11), Buttons::default());
        let mut search = Self {
            shelf,
            position,
            games: Vec::new(),
            score: Phrase::EMPTY,
            list,
            fields,
            focus: 0,
            buttons,
            chosen: None,
            job: None,
        };
        search.find();
        let last = context.settings().databases.get(R::NAME).map(PathBuf::from);
        // A browser has a file only for the visit in which it was picked.
        let desktop = &context.desktop;
        let is_at_hand =
            |path: &PathBuf| desktop.browser().is_none() || desktop.disk().exists(path);
        if let Some(path) = last.filter(|path| !search.shelf.is_loaded() && is_at_hand(path)) {
            search.load(path, context);
        }
        context.show(search);
    }

    fn find(&mut self) {
        let Some((database, reached)) =
            self.shelf.database().zip(self.shelf.search(&self.position))
        else {
            return;
        };
        let (side, [lost, drawn, won]) = (reached.side, reached.results);
        let name = |&(game, _): &(u32, u16)| {
            let Listed { black, white, .. } = database.index.listed(game);
            if side == Side::Black { black } else { white }
        };
        // Words that fit several people must not pass for one person's score.
        let is_named = self.shelf.filter().subject().is_some();
        let names: HashSet<_> = reached.games.iter().filter(|_| is_named).map(name).collect();
        let who = match (names.iter().next(), names.len()) {
            (None, _) => side.into(),
            (Some(name), 1) => {
                phrase!(player_as, name = verbatim(Font::Tall.shorten(name, 160)), side)
            }
            (_, count) => phrase!(players_as, count, side),
        };
        self.score = score(reached.results).map_or(Phrase::EMPTY, |share| {
            phrase!(side_score, who, score = (100.0 * share).round() as u32, won, drawn, lost)
        });
        self.games = reached.games;
        self.list.start_again(self.games.len());
        self.sort();
    }

    fn sort(&mut self) {
        let Some(database) = self.shelf.database() else { return };
        self.list.sort(usize::MAX, |row, column| {
            cell(&database.index.listed(self.games[row].0), column)
        });
    }

    fn start(
        &mut self,
        context: &Context,
        work: impl FnOnce(&dyn Disk, &Stop, &dyn Fn(f32)) -> Work<R> + Send + 'static,
    ) {
        let job = context.start(move |desktop, stop, report| {
            work(desktop.disk(), stop, &|share| report(Work::Share(share)))
        });
        (self.job, self.buttons) = (Some((job, 0.0)), Buttons::default());
    }

    fn load(&mut self, path: PathBuf, context: &Context) {
        let cache = context.store.cache();
        self.start(context, move |disk, stop, report| {
            Work::Loaded(load::from_path(disk, &path, cache.as_ref(), stop, report))
        });
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        if self.job.is_some() {
            let area = Rect::centred(Pos::new(PROGRESS.centre().x, PROGRESS.y1 - 18), 80, 18);
            return vec![Button::new(area, phrase!(cancel), Action::Cancel).key(Key::Escape)];
        }
        let open = label!(open_database, Key::Ctrl('d'), open_database_tip);
        let own = label!(my_games, Key::Ctrl('g'), search_my_games_tip);
        vec![
            Button::new(OPEN, open, Action::Open),
            Button::new(OPEN.offset(110, 0), own, Action::MyGames),
            Button::new(SWAP, verbatim("<>"), Action::Swap)
                .key(Key::Ctrl('w'))
                .tip(phrase!(swap_names_tip)),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Open => {
                let (sender, chosen) = channel();
                self.chosen = Some(chosen);
                let dialog = FileDialog::database(sender, context);
                context.show(dialog);
            }
            Action::MyGames => {
                let read = saves::my_games(&context.store);
                self.start(context, move |_, stop, report| {
                    Work::Loaded(load::from_my_games(read(), stop, report))
                });
            }
            Action::Swap => {
                let [black, white] = [0, 1].map(|field| self.fields[field].text().to_owned());
                self.fields[0].offer(white);
                self.fields[1].offer(black);
                self.focus ^= usize::from(self.focus < 2);
                self.filter();
            }
            Action::Cancel => self.job = None,
        }
    }

    /// Reads the game of this row again, with its comments and variations.
    fn open_game(&mut self, row: usize, context: &mut Context) {
        let (Some(database), (game, moves)) = (self.shelf.database(), self.games[row]) else {
            return;
        };
        let [source, number] = database.index.listed(game).source.map(|it| it as usize);
        match &database.sources[source] {
            Source::MyGame(id) => {
                let opened = match saves::hold(*id, &mut context.store) {
                    Some(entry) => (entry.open::<R>())
                        .map(|it| {
                            context.show(Viewer::new(signed(&it), Home::MyGames(*id), moves.into()))
                        })
                        .map_err(|why| phrase!(cannot_open_entry, why)),
                    None => {
                        self.act(Action::MyGames, context);
                        Err(phrase!(deleted_since_listed))
                    }
                };
                if let Err(why) = opened {
                    context.tell(phrase!(search_title), why);
                }
            }
            Source::File(path) => {
                let (path, listed) = (path.clone(), database.index.outline(game));
                self.start(context, move |disk, stop, _| {
                    match reread::game(disk, &path, number, &listed, stop) {
                        Ok(Some((game, origin))) => Work::Game(game, origin, moves.into()),
                        Ok(None) => Work::Changed(file_name(&path)),
                        Err(_) => Work::Outline(listed.game(), moves.into()),
                    }
                });
            }
        }
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(path) = self.chosen.take().and_then(|chosen| chosen.try_recv().ok()) {
            let text = path.to_str().map(String::from);
            context.change_settings(move |it| {
                it.databases.extend(text.clone().map(|text| (R::NAME.into(), text)))
            });
            self.load(path, context);
        }
        while let Some(news) = self.job.as_ref().and_then(|(job, _)| job.poll()) {
            self.job.take_if(|_| !matches!(news, News::Progress(_)));
            match news {
                News::Progress(work) | News::Done(work) => self.hear(work, context),
                News::Failed => context.refuse(phrase!(errand_failed)),
            }
        }
    }

    fn hear(&mut self, work: Work<R>, context: &mut Context) {
        let mut tell = |text| context.tell(phrase!(search_title), text);
        match work {
            Work::Share(share) => self.job.iter_mut().for_each(|job| job.1 = share),
            Work::Loaded(Ok(Loaded { database, refused })) => {
                refused
                    .into_iter()
                    .for_each(|(count, why)| tell(phrase!(some_left_out, count, why)));
                self.shelf.load(database);
                self.find();
            }
            Work::Loaded(Err(why)) => tell(why),
            Work::Game(reading, origin, moves) => {
                if let Some(game) = reading.record.clone().into_game::<R>() {
                    context.show(Viewer::new(game, Home::File(reading, origin), moves));
                }
            }
            Work::Outline(game, moves) => {
                if let Some(record) = Record::of(game) {
                    self.hear(Work::Game(record.into(), None, moves), context);
                    context.confirm(phrase!(shown_from_index));
                }
            }
            Work::Changed(file) => {
                tell(phrase!(database_changed, file));
                if let Some(path) = self.shelf.database().and_then(|it| it.path.clone()) {
                    self.load(path, context);
                }
            }
        }
    }

    /// Returns whether the event was a field's.
    fn edit(&mut self, event: Event) -> bool {
        let pressed = |(_, area): &(_, Rect)| matches!(event, Event::Press(Mouse::Left, at) if area.contains(at));
        self.focus = FIELDS.iter().position(pressed).unwrap_or(self.focus);
        if event == Event::Key(Key::Tab) {
            self.focus = (self.focus + 1) % FIELDS.len();
        } else if !self.fields[self.focus].handle(event) {
            return false;
        }
        self.filter();
        true
    }

    fn filter(&mut self) {
        let [black, white, event, year] =
            self.fields.each_ref().map(|field| field.text().trim().to_owned());
        let filter = Filter { black, white, event, years: years(&year) };
        if filter != self.shelf.filter() {
            self.shelf.set_filter(filter);
            self.find();
        }
    }

    fn cells(&self, row: usize) -> Vec<Phrase> {
        let Some(database) = self.shelf.database() else { return Vec::new() };
        let game = database.index.listed(self.games[row].0);
        let game = Listed { date: game.date.get(..4).unwrap_or_default(), ..game };
        (0..COLUMNS.len()).map(|column| cell(&game, column)).collect()
    }
}

fn cell<S>(game: &Listed<S>, column: usize) -> Phrase {
    let text = [game.black, game.white, game.event, game.date].get(column).copied();
    text.map_or_else(|| result(game.outcome, game.discs), verbatim)
}

/// `1997`, `1990-1999`, `2010-` or `-1985`. Anything else is no filter.
fn years(text: &str) -> Option<RangeInclusive<u16>> {
    let text: String = text.chars().map(narrow).collect();
    let (first, last) = text.split_once(['-', '–', '~']).unwrap_or((&text, &text));
    let year = |text: &str, open| match text.trim() {
        "" => Some(open),
        year => year.parse().ok().filter(|_| year.len() == 4),
    };
    Some(year(first, 1000)?..=year(last, 9999)?).filter(|_| !text.is_empty())
}

impl<R: Look> Screen for Search<R> {
    fn name(&self) -> &'static str {
        "search"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            _ if event == Event::Tick => self.tick(context),
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Ignored if self.job.is_none() && !self.edit(event) => {
                if let Some((_, row)) = self.list.handle(event, context) {
                    self.open_game(row, context);
                }
                self.sort();
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let (source, footer) = match self.shelf.database() {
            Some(it) => (
                it.name.clone(),
                phrase!(games_reaching, count = self.games.len(), total = it.index.count()),
            ),
            None => (phrase!(no_database_yet), Phrase::EMPTY),
        };
        self.list.draw(canvas, phrase!(search_title), footer, |row| self.cells(row));
        let at = OPEN.top_left().offset(224, 1);
        let source = Font::Tall.shorten(&source.to_string(), WINDOW.x1 - 10 - at.x);
        canvas.text(Font::Tall, at, source, Colour::Blue);
        canvas.text(Font::Tall, SCORE, &self.score, Colour::Blue);
        for (number, ((label, area), field)) in FIELDS.into_iter().zip(&self.fields).enumerate() {
            let at = Pos::new(area.x0 - 6 - crate::ui::label_width(&label), area.y0 + 7);
            canvas.label(at, label, Colour::Black);
            if number == self.focus { field.draw(canvas) } else { field.draw_idle(canvas) }
        }
        if let Some((_, share)) = self.job {
            draw_window(canvas, PROGRESS, phrase!(reading_games));
            canvas.panel(BAR, Colour::White, Bevel::SUNKEN);
            let done =
                Rect::sized(BAR.top_left(), (share * BAR.width() as f32) as i32, BAR.height());
            canvas.fill(done, Colour::Blue);
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        let year = self.fields[3].text().trim();
        self.buttons.tip(&self.buttons()).unwrap_or(match () {
            _ if self.job.is_some() => phrase!(disk_wait),
            _ if !self.shelf.is_loaded() => phrase!(open_database_status),
            _ if !year.is_empty() && years(year).is_none() => phrase!(bad_years),
            _ => phrase!(filter_status),
        })
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.chosen.as_ref().map(|_| FRAME).or(self.job.as_ref().map(|_| POLL))
    }

    fn takes_text(&self) -> bool {
        self.job.is_none()
    }
}
