//! What outlasts one study: the database that is open.

use super::action::Tab;
use crate::records::index::{Filter, Index, Reached};
use crate::screens::board::Look;
use crate::words::Phrase;
use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

/// Where the games of a database can be read in full.
pub enum Source {
    File(PathBuf),
    /// By its id.
    MyGame(u64),
}

pub struct Database<R: Look> {
    pub name: Phrase,
    /// The file or folder that it was read from, if any.
    pub path: Option<PathBuf>,
    /// Each game has the number of its source, and its own number there.
    pub index: Index<R, [u32; 2]>,
    pub sources: Vec<Source>,
}

struct Contents<R: Look> {
    database: Option<Rc<Database<R>>>,
    filter: Filter,
    tab: Tab,
    /// Counts the changes.
    edition: u64,
}

/// Shared by the study board and the dialog that searches.
#[derive(Clone)]
pub struct Shelf<R: Look>(Rc<RefCell<Contents<R>>>);

impl<R: Look> Default for Shelf<R> {
    fn default() -> Self {
        let (filter, tab) = Default::default();
        Self(Rc::new(RefCell::new(Contents { database: None, filter, tab, edition: 0 })))
    }
}

impl<R: Look> Shelf<R> {
    pub fn database(&self) -> Option<Rc<Database<R>>> {
        self.0.borrow().database.clone()
    }

    pub fn is_loaded(&self) -> bool {
        self.0.borrow().database.is_some()
    }

    /// The study board then shows its moves.
    pub fn load(&self, database: Database<R>) {
        let contents = &mut *self.0.borrow_mut();
        (contents.database, contents.tab) = (Some(Rc::new(database)), Tab::Games);
        contents.edition += 1;
    }

    pub fn filter(&self) -> Filter {
        self.0.borrow().filter.clone()
    }

    pub fn set_filter(&self, filter: Filter) {
        let contents = &mut *self.0.borrow_mut();
        (contents.filter, contents.edition) = (filter, contents.edition + 1);
    }

    pub fn search(&self, position: &R) -> Option<Reached<R::Move>> {
        Some(self.database()?.index.search(position, &self.filter()))
    }

    pub(super) fn edition(&self) -> u64 {
        self.0.borrow().edition
    }

    pub(super) fn tab(&self) -> Tab {
        self.0.borrow().tab
    }

    pub(super) fn set_tab(&self, tab: Tab) {
        self.0.borrow_mut().tab = tab;
    }
}
