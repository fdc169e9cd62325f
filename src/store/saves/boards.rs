//! Which game a window has on each of its boards.
//!
//! A game becomes a document as soon as there is work in it. Until then it is a draft, which only
//! its board holds, and which goes when another takes its place.

use super::entry::{Entry, Storable};
use crate::model::Sitting;
use crate::store::{Session, Store, Versioned};
use crate::words::Phrase;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// Each of the two games has both.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Table,
    Study,
}

impl Board {
    /// The name of its screen, and of its file.
    pub fn name<R: Storable>(self) -> &'static str {
        match self {
            Self::Table => R::NAME,
            Self::Study => R::STUDY,
        }
    }

    fn other(self) -> Self {
        if self == Self::Table { Self::Study } else { Self::Table }
    }

    fn read<R: Storable>(self, store: &mut Store) -> Option<OnBoard> {
        match self {
            Self::Table => store.session::<File<R, false>>().map(|file| file.0),
            Self::Study => store.session::<File<R, true>>().map(|file| file.0),
        }
    }

    fn write<R: Storable>(self, content: OnBoard, store: &mut Store) {
        match self {
            Self::Table => store.keep(&File::<R, false>(content, PhantomData)),
            Self::Study => store.keep(&File::<R, true>(content, PhantomData)),
        }
    }
}

/// An older file that could not be converted must not pass for one of these.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct OnBoard {
    /// Hexadecimal, since TOML's integers end at 63 bits.
    id: String,
    draft: Option<Entry>,
}

impl Versioned for OnBoard {}

impl OnBoard {
    pub fn new(id: u64, draft: Option<Entry>) -> Self {
        Self { id: format!("{id:016x}"), draft }
    }

    fn id(&self) -> Option<u64> {
        u64::from_str_radix(&self.id, 16).ok()
    }
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct File<R, const IS_STUDY: bool>(OnBoard, #[serde(skip)] PhantomData<R>);

impl<R, const IS_STUDY: bool> Versioned for File<R, IS_STUDY> {}

impl<R: Storable, const IS_STUDY: bool> Session for File<R, IS_STUDY> {
    const NAME: &str = if IS_STUDY { R::STUDY } else { R::NAME };

    fn check(&self) -> Result<(), Phrase> {
        self.0.draft.iter().try_for_each(|draft| draft.open::<R>().map(drop))
    }
}

/// Saves the game that is on `board`.
pub fn keep<R: Storable>(board: Board, sitting: &Sitting<R>, store: &mut Store) {
    let (id, entry) = (sitting.filing.id, Entry::of(sitting));
    let is_document = sitting.filing.has_work;
    if is_document {
        store.save_game(id, &entry);
    }
    board.write::<R>(OnBoard::new(id, (!is_document).then_some(entry)), store);
}

/// Lays a game on `board`. It leaves any other board, in this window or another.
pub fn put<R: Storable>(board: Board, sitting: &Sitting<R>, store: &mut Store) {
    let id = sitting.filing.id;
    store.claim_game(id);
    keep(board, sitting, store);
    if board.other().read::<R>(store).is_some_and(|other| other.id() == Some(id)) {
        clear::<R>(board.other(), store);
    }
}

pub fn clear<R: Storable>(board: Board, store: &mut Store) {
    match board {
        Board::Table => store.forget::<File<R, false>>(),
        Board::Study => store.forget::<File<R, true>>(),
    }
}

/// The game on `board`, to look at.
pub fn kept<R: Storable>(board: Board, store: &mut Store) -> Option<Sitting<R>> {
    find(board, store, |store, id| store.game(id))
}

/// The same, for a screen to go on with.
pub fn resume<R: Storable>(board: Board, store: &mut Store) -> Option<Sitting<R>> {
    find(board, store, Store::hold_game)
}

fn find<R: Storable>(
    board: Board,
    store: &mut Store,
    read: fn(&mut Store, u64) -> Option<Entry>,
) -> Option<Sitting<R>> {
    let content = board.read::<R>(store)?;
    let id = content.id()?;
    // After a kill the board may still have the draft of what became a document.
    let document = read(store, id);
    let has_work = document.is_some();
    let entry = Entry { id, ..document.or(content.draft)? };
    let mut sitting = entry.open().inspect_err(|why| store.report_game(id, why)).ok()?;
    sitting.filing.has_work = has_work;
    Some(sitting)
}
