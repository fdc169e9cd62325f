//! Between the screens and the store: a disk that fails, and games that change behind a screen.

use super::App;
use super::unsaved::ExitQuestion;
use crate::model::{Filing, Origin};
use crate::screens::{Screen, boards};
use crate::store::Elsewhere;
use crate::words::phrase;
use std::time::Duration;

/// How often a failed write is tried again, so that to free the disk is enough.
const RETRY: Duration = Duration::from_secs(2);

impl App {
    pub(super) fn tend_store(&mut self) {
        if let Some(notice) = self.context.store.notice() {
            self.tell(phrase!(store_notice_title), notice);
        }
        if self.context.store.failure().is_some() && self.context.now >= self.next_retry {
            self.next_retry = self.context.now + RETRY;
            self.context.store.retry();
        }
    }

    /// Ends the program, unless that would lose work. Then it asks.
    pub fn exit(&mut self) {
        let has_asked = self.top().name() == ExitQuestion::NAME;
        self.finish();
        match self.context.store.failure() {
            Some(_) if has_asked => {}
            Some(cause) => self.context.show(ExitQuestion::new(cause)),
            None => self.has_exited = true,
        }
        self.change_screens();
    }

    fn filings(&mut self) -> impl Iterator<Item = &mut Filing> {
        self.table.iter_mut().flat_map(|screen| screen.filings())
    }

    pub(super) fn refile(&mut self, id: u64, change: impl Fn(&mut Filing)) {
        self.filings().filter(|filing| filing.id == id).for_each(change);
    }

    pub(super) fn saved_in(&mut self, origin: Origin) {
        let name = self.game().map_or("", Screen::name);
        if let Some(id) = boards::set_origin(name, origin.clone(), &mut self.context.store) {
            self.refile(id, |filing| filing.origin = Some(origin.clone()));
        }
    }

    pub(super) fn deleted(&mut self, id: u64) {
        if self.filings().any(|filing| filing.id == id) {
            self.let_go();
        }
    }

    /// A game is played in one window at a time. Returns whether another has just taken ours.
    pub(super) fn yield_to_other_windows(&mut self) -> bool {
        let ids: Vec<_> = self.filings().map(|filing| filing.id).collect();
        let Some(news) = ids.into_iter().find_map(|id| self.context.store.game_elsewhere(id))
        else {
            return false;
        };
        self.dialogs.clear();
        self.let_go();
        let text = match news {
            Elsewhere::Changed => phrase!(taken_by_other_window),
            Elsewhere::Deleted => phrase!(deleted_in_other_window),
        };
        self.tell(phrase!(my_games), text);
        true
    }

    /// Drops the game on the screen, with no last save. A study board stays, and is empty.
    fn let_go(&mut self) {
        let name = self.game().map_or("", Screen::name);
        boards::clear(name, &mut self.context.store);
        let game = self.resume(name);
        self.put_on_table(game);
    }
}
