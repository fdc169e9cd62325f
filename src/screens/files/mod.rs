//! The dialog of Open and Save As.
//!
//! Typing always goes to the name field, and the arrows to the list, so there is no focus to move.

mod encodings;
mod errand;
pub mod exchange;
pub mod export;
mod folder;
pub mod game_list;
mod look;
mod order;
pub mod paper;
pub mod picker;
mod purpose;
mod question;
mod save;

use super::desktop::{Place, PlaceKind};
use super::{Context, Request, Screen};
use crate::model::{Job, News, POLL};
use crate::records::Format;
use crate::ui::{
    Button, Buttons, Canvas, ColumnList, Dialog, Event, Key, Pick, Reaction, TextField, draw_window,
};
use crate::words::{Phrase, phrase, verbatim};
use encodings::EncodingList;
use errand::{Errand, Outcome};
use export::Export;
use folder::{Folder, Item, Kind};
use paper::Paper;
use purpose::{Filter, Purpose};
use question::Consent;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Place(usize),
    Filter(Filter),
    WholeFolder,
    Encoding,
    Accept,
    Cancel,
}

/// What lies over the dialog, and hears its events.
enum Cover {
    /// About this file, which is in the way.
    Question(PathBuf, Dialog<Option<Consent>>),
    Encodings(EncodingList),
}

pub struct FileDialog {
    purpose: Purpose,
    places: Vec<Place>,
    filter: Filter,
    folder: Folder,
    /// The places in `folder` of the items that are listed.
    rows: Vec<usize>,
    list: ColumnList,
    name: TextField,
    /// What the name field goes back to, once a folder that was typed there has been entered.
    offered: String,
    /// In Open, what was typed. Only names that hold it are listed.
    pattern: String,
    buttons: Buttons<Action>,
    errand: Option<Job<Result<Outcome, Phrase>>>,
    cover: Option<Cover>,
}

impl FileDialog {
    pub fn open(context: &Context) -> Self {
        Self::new(Purpose::Open(None), String::new(), context)
    }

    /// Sends the path of the file or folder that is chosen.
    pub fn database(to: Sender<PathBuf>, context: &Context) -> Self {
        Self::new(Purpose::Database(to), String::new(), context)
    }

    /// It offers the name and the folder of the file that the game came from.
    pub fn save(export: Export, context: &Context) -> Self {
        let kind = export.whole.kind();
        let origin = export.origin.as_ref().map(|origin| Path::new(&origin.path));
        let format = origin.and_then(|path| Format::from_extension(path).ok());
        let format = format.filter(|format| format.holds(kind));
        let name = match origin.and_then(Path::file_name).map(Path::new) {
            Some(name) if format.is_some() => name.display().to_string(),
            Some(name) => name.with_extension(Format::Sgf.extension()).display().to_string(),
            None => {
                let game = Phrase::from(kind).to_string().to_lowercase();
                format!("{game}-{}.{}", context.wall.date(), Format::Sgf.extension())
            }
        };
        let filter = Filter::Only(format.unwrap_or(Format::Sgf));
        Self { filter, ..Self::new(Purpose::Save(Arc::new(export)), name, context) }
    }

    pub fn paper(paper: Paper, context: &Context) -> Self {
        let name = paper.name.clone();
        Self::new(Purpose::Paper(Arc::new(paper)), name, context)
    }

    fn new(purpose: Purpose, offered: String, context: &Context) -> Self {
        let places = context.desktop.places();
        let last = context.settings().folder.iter().map(PathBuf::from);
        let starts = purpose.folder().into_iter().chain(last);
        let starts: Vec<_> = starts.chain(places.iter().map(|place| place.path.clone())).collect();
        let mut dialog = Self {
            filter: purpose.filters()[0],
            purpose,
            places,
            folder: Folder::default(),
            rows: Vec::new(),
            list: ColumnList::new(look::COLUMNS, look::LIST),
            name: TextField::new(look::NAME),
            offered,
            pattern: String::new(),
            buttons: Buttons::default(),
            errand: None,
            cover: None,
        };
        dialog.name.offer(dialog.offered.clone());
        dialog.start(Errand::List(starts), context);
        dialog
    }

    fn is_saving(&self) -> bool {
        matches!(self.purpose, Purpose::Save(_) | Purpose::Paper(_))
    }

    fn item(&self, row: usize) -> &Item {
        &self.folder.items[self.rows[row]]
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let places = self.places.iter().take(look::MAX_PLACES).enumerate().map(|(row, place)| {
            Button::new(look::place_area(row), place.label(), Action::Place(row))
                .on(place.path == self.folder.path)
        });
        let filters = self.purpose.filters().into_iter().enumerate().map(|(column, filter)| {
            let area = look::filter_area(column, self.is_saving());
            Button::new(area, filter.label(), Action::Filter(filter))
                .on(filter == self.filter)
                .tip(filter.tip())
        });
        let is_on_folder = self.list.selected.is_some_and(|row| !self.item(row).is_file());
        let accept = if self.is_saving() && !is_on_folder { phrase!(save) } else { phrase!(open) };
        let ends = [
            Button::new(look::ACCEPT, accept, Action::Accept).key(Key::Enter),
            Button::new(look::CANCEL, phrase!(cancel), Action::Cancel).key(Key::Escape),
        ];
        let own = match self.purpose {
            Purpose::Database(_) => {
                let button =
                    Button::new(look::WHOLE_FOLDER, phrase!(whole_folder), Action::WholeFolder);
                Some(button.key(Key::Ctrl('d')).tip(phrase!(whole_folder_tip)))
            }
            Purpose::Open(chosen) => {
                let label = chosen.map_or(phrase!(encoding_button), |it| verbatim(it.name()));
                let button = Button::new(look::ENCODING, label, Action::Encoding);
                Some(button.key(Key::Ctrl('e')).on(chosen.is_some()).tip(phrase!(encoding_tip)))
            }
            Purpose::Save(_) | Purpose::Paper(_) => None,
        };
        places.chain(filters).chain(own).chain(ends).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Place(row) => {
                self.start(Errand::List(vec![self.places[row].path.clone()]), context);
            }
            Action::Filter(filter) => self.set_filter(filter),
            Action::WholeFolder => {
                let selected = self
                    .list
                    .selected
                    .map(|row| self.item(row))
                    .filter(|it| it.kind == Kind::Folder);
                let path = selected.map_or(&self.folder.path, |item| &item.path).clone();
                if let Purpose::Database(to) = &self.purpose {
                    self.start(Errand::Choose { path, is_whole: true, to: to.clone() }, context);
                }
            }
            Action::Encoding => {
                if let Purpose::Open(chosen) = self.purpose {
                    self.cover_with(Cover::Encodings(EncodingList::new(chosen)));
                }
            }
            Action::Accept => self.accept(context),
            Action::Cancel => context.request(Request::Close),
        }
    }

    fn set_filter(&mut self, filter: Filter) {
        let name = Path::new(self.name.text());
        let is_ours = Format::from_extension(name).is_ok() || Format::is_picture(name);
        if let Some(extension) = filter.extension().filter(|_| is_ours) {
            self.offered = name.with_extension(extension).to_string_lossy().into();
            self.name.offer(self.offered.clone());
        }
        self.filter = filter;
        self.list_rows();
    }

    fn list_rows(&mut self) {
        let is_listed = |item: &Item| self.filter.passes(item) && item.matches(&self.pattern);
        let places = 0..self.folder.items.len();
        self.rows = places.filter(|&place| is_listed(&self.folder.items[place])).collect();
        self.list.start_again(self.rows.len());
    }

    fn accept(&mut self, context: &mut Context) {
        let typed = self.name.text().trim();
        let named = || self.folder.items.iter().find(|item| item.name == typed);
        // What was typed may have left just one row.
        let only = (!self.pattern.is_empty() && self.rows.len() == 1).then(|| self.item(0));
        let path = match self.list.selected.map(|row| self.item(row)).or_else(named).or(only) {
            _ if self.errand.is_some() => return,
            Some(item) => item.path.clone(),
            None if typed.is_empty() || typed.contains('*') => {
                return context.refuse(phrase!(no_file_chosen));
            }
            None => {
                let home = self.places.iter().find(|place| place.kind == PlaceKind::Home);
                folder::resolve(&self.folder.path, typed, home.map(|home| home.path.as_path()))
            }
        };
        if self.list.selected.is_some() {
            self.keep_name();
        }
        self.start(self.purpose.errand(path, self.filter, None), context);
    }

    /// A name to save under goes with the player from folder to folder.
    fn keep_name(&mut self) {
        if self.is_saving() {
            self.offered = self.name.text().into();
        }
    }

    fn start(&mut self, errand: Errand, context: &Context) {
        if matches!(errand, Errand::List(_)) {
            self.keep_name();
        }
        self.errand = Some(context.start(move |desktop, _, _| errand.run(desktop.disk())));
    }

    fn hear(&mut self, outcome: Result<Outcome, Phrase>, context: &mut Context) {
        match outcome {
            Ok(Outcome::Listed(mut folder)) => {
                let is_top = |it: &Place| it.kind == PlaceKind::Drive && it.path == folder.path;
                if !self.places.iter().any(is_top) {
                    folder.add_parent();
                }
                // What is typed before the first listing comes is not lost to it.
                if !self.folder.path.as_os_str().is_empty() {
                    self.name.offer(self.offered.clone());
                    self.pattern.clear();
                }
                self.folder = folder;
                self.list_rows();
            }
            Ok(Outcome::InTheWay(path, question)) => {
                self.cover_with(Cover::Question(path, question.dialog(self.purpose.title())));
            }
            Ok(Outcome::Done(path, finish)) => {
                let folder = path.parent().and_then(Path::to_str).map(String::from);
                context.change_settings(move |settings| settings.folder = folder.clone());
                context.request(Request::Close);
                finish(context);
            }
            Err(why) => context.tell(self.purpose.title(), why),
        }
    }

    fn cover_with(&mut self, cover: Cover) {
        self.cover = Some(cover);
        self.buttons = Buttons::default();
    }

    fn tell_cover(&mut self, event: Event, context: &Context) {
        match &mut self.cover {
            Some(Cover::Question(path, question)) => {
                let Reaction::Fired(consent) = question.handle(event) else { return };
                let errand = self.purpose.errand(path.clone(), self.filter, consent);
                if consent.is_some() {
                    self.start(errand, context);
                }
            }
            Some(Cover::Encodings(list)) => {
                let Some(chosen) = list.handle(event, context.now) else { return };
                self.purpose = Purpose::Open(chosen);
            }
            None => {}
        }
        self.cover = None;
    }

    /// What neither the buttons nor a question took.
    fn edit_or_pick(&mut self, event: Event, context: &mut Context) {
        let (before, first) = (self.name.text().to_owned(), self.folder.items.first());
        let parent = first.filter(|item| item.kind == Kind::Parent && before.is_empty());
        if let (Event::Key(Key::Backspace), Some(parent)) = (event, parent) {
            self.start(Errand::List(vec![parent.path.clone()]), context);
        } else if event == Event::Key(Key::Tab) {
            let filters = self.purpose.filters();
            let mut later = filters.iter().skip_while(|&&filter| filter != self.filter).skip(1);
            self.set_filter(*later.next().unwrap_or(&filters[0]));
        } else if self.name.handle(event) {
            self.list.selected = None;
            if !self.is_saving() && self.name.text() != before {
                self.pattern = self.name.text().trim().into();
                self.list_rows();
            }
        } else {
            match self.list.handle(event, context.now) {
                Some(Pick::Selected(row)) if self.item(row).is_file() => {
                    self.name.offer(self.item(row).name.clone());
                }
                Some(Pick::DoubleClicked(_)) => self.accept(context),
                _ => {}
            }
        }
    }
}

impl Screen for FileDialog {
    fn name(&self) -> &'static str {
        if self.is_saving() { "save" } else { "open" }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if self.cover.is_some() && event != Event::Tick {
            self.tell_cover(event, context);
        } else if event == Event::Tick {
            let Some(news) = self.errand.as_ref().and_then(Job::poll) else { return };
            self.errand = None;
            match news {
                News::Done(outcome) => self.hear(outcome, context),
                _ => context.refuse(phrase!(errand_failed)),
            }
        } else {
            match self.buttons.handle(event, &self.buttons()) {
                Reaction::Fired(action) => self.act(action, context),
                Reaction::Used => {}
                Reaction::Ignored => self.edit_or_pick(event, context),
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, look::WINDOW, self.purpose.title());
        let filter = if self.is_saving() { phrase!(format_label) } else { phrase!(filter_label) };
        look::draw_labels(canvas, &self.folder.path, filter);
        self.list.draw(canvas, |canvas, row, area| look::cells(canvas, self.item(row), area));
        self.name.draw(canvas);
        self.buttons.draw(canvas, &self.buttons());
        match &self.cover {
            Some(Cover::Question(_, question)) => question.draw(canvas),
            Some(Cover::Encodings(list)) => list.draw(canvas),
            None => {}
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(match self.cover {
            Some(Cover::Question(..)) => phrase!(question_status),
            Some(Cover::Encodings(_)) => phrase!(encoding_status),
            _ if self.errand.is_some() => phrase!(disk_wait),
            _ if matches!(self.purpose, Purpose::Paper(_)) => phrase!(paper_status),
            _ if self.is_saving() => phrase!(save_status),
            _ => phrase!(open_status),
        })
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.errand.as_ref().map(|_| POLL)
    }

    fn takes_text(&self) -> bool {
        self.cover.is_none()
    }
}
