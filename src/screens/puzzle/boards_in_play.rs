//! A window's boards, and those that it takes over from windows that have closed.

use super::saved::{InProgress, Opened, SavedAttempt};
use crate::games::puzzle::{Puzzle, Source};
use crate::store::Store;
use std::marker::PhantomData;

/// All of a window's work on one puzzle.
#[derive(Default)]
pub struct BoardsInPlay {
    pub playing: Option<SavedAttempt>,
    pub unfinished: Vec<SavedAttempt>,
    /// The boards of the opened file.
    pub boards: Vec<String>,
    /// Whether some of it has just come from windows that are closed.
    pub has_adopted: bool,
}

impl BoardsInPlay {
    /// This window's own, joined by whatever closed windows left unfinished. Keep it at once.
    pub fn gather<P: Puzzle>(store: &mut Store) -> Self {
        let mut in_play = Self::default();
        if let Some(own) = store.session::<InProgress<P>>() {
            (in_play.playing, in_play.unfinished) = (Some(own.playing), own.unfinished);
        }
        in_play.boards = store.session::<Opened<P>>().map(|own| own.boards).unwrap_or_default();

        let own_boards = in_play.boards.len();
        let files = store.take_orphans::<Opened<P>>();
        let orphans = store.take_orphans::<InProgress<P>>();
        for file in files {
            if file.boards != in_play.boards {
                in_play.boards.extend(file.boards);
            }
        }
        for orphan in orphans {
            in_play.adopt::<P>(orphan.playing, true);
            orphan.unfinished.into_iter().for_each(|saved| in_play.adopt::<P>(saved, false));
        }
        if in_play.boards.len() > own_boards {
            store.keep(&Opened::<P> { boards: in_play.boards.clone(), puzzle: PhantomData });
        }
        in_play
    }

    fn adopt<P: Puzzle>(&mut self, mut saved: SavedAttempt, was_in_view: bool) {
        if !saved.is_under_way::<P>() {
            return;
        }
        if let Source::File(number) = &mut saved.source {
            let place = self.boards.iter().position(|board| *board == saved.board);
            *number = 1 + place.unwrap_or(self.boards.len());
            self.boards.extend(place.is_none().then(|| saved.board.clone()));
        }
        if self.playing.iter().chain(&self.unfinished).any(|known| *known == saved) {
            return;
        }
        self.has_adopted = true;
        if was_in_view && !self.playing.as_ref().is_some_and(SavedAttempt::is_under_way::<P>) {
            self.playing = Some(saved);
        } else {
            self.unfinished.push(saved);
        }
    }
}
