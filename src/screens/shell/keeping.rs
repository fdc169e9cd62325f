//! Between the screens and the store: a disk that fails, and games that change behind a screen.

use super::App;
use super::unsaved::{EXIT_QUESTION, exit_question};
use crate::model::SaveInfo;
use crate::screens::games;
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
        let has_asked = self.top().name() == EXIT_QUESTION;
        // A room with a game under way waits for the next start.
        if !self.is_bound() {
            self.leave_game();
        }
        self.finish();
        match self.context.store.failure() {
            Some(_) if has_asked => {}
            Some(cause) => self.context.show(exit_question(cause)),
            None => self.has_exited = true,
        }
        self.change_screens();
    }

    pub(super) fn infos(&mut self) -> impl Iterator<Item = &mut SaveInfo> {
        self.table.iter_mut().flat_map(|screen| screen.infos())
    }

    pub(super) fn edit(&mut self, id: u64, change: impl Fn(&mut SaveInfo)) {
        if self.infos().filter(|info| info.id == id).map(change).count() > 0 {
            let game = self.table.iter().rev().find_map(|screen| screen.game());
            game.inspect(|game| game.save(&mut self.context));
        }
    }

    pub(super) fn deleted(&mut self, id: u64) {
        if self.infos().any(|info| info.id == id) {
            self.let_go();
        }
    }

    /// A game is played in one window at a time. Returns whether another has just taken ours.
    pub(super) fn yield_to_other_windows(&mut self) -> bool {
        let ids: Vec<_> = self.infos().map(|info| info.id).collect();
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
        let is_guest = self.infos().any(|info| info.is_guest);
        let Some(screen) = self.table.first() else { return };
        screen.game().filter(|_| !is_guest).inspect(|game| game.clear(&mut self.context));
        let game = games::resume(screen.name(), &mut self.context);
        self.put_on_table(game);
    }
}
