//! Which game a window has on each of its boards.
//!
//! A game becomes a document as soon as there is work in it. Until then it is a draft, which only
//! its board holds, and which goes when another takes its place.

use super::entry::{Entry, Saved};
use crate::model::{OpenGame, Rules};
use crate::store::{Session, Store, Versioned};
use crate::words::Phrase;
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// Gomoku and Reversi each have both of these boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    Table,
    Study,
}

impl Board {
    fn other(self) -> Self {
        if self == Self::Table { Self::Study } else { Self::Table }
    }

    fn name<R: Rules>(self) -> &'static str {
        if self == Self::Table { R::NAME } else { R::STUDY }
    }

    /// A library is written when its draft comes to the board, and goes when that leaves.
    fn keep_annex<R: Rules>(self, draft: Option<&Entry>, store: &mut Store) {
        let kept = self.read::<R>(store).and_then(|it| it.draft?.library).map(|it| it.digest());
        let annex = draft.and_then(Entry::annex);
        if kept != annex.map(|it| it.digest) {
            store.keep_draft_annex(self.name::<R>(), annex);
        }
    }

    fn read<R: Rules>(self, store: &mut Store) -> Option<OnBoard> {
        match self {
            Self::Table => store.session::<File<R, false>>().map(|file| file.0),
            Self::Study => store.session::<File<R, true>>().map(|file| file.0),
        }
    }

    fn write<R: Rules>(self, content: OnBoard, store: &mut Store) {
        self.keep_annex::<R>(content.draft.as_ref(), store);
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
    /// The id is in hexadecimal, since TOML's integers end at 63 bits.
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

impl<R: Rules, const IS_STUDY: bool> Session for File<R, IS_STUDY> {
    const NAME: &str = if IS_STUDY { R::STUDY } else { R::NAME };

    fn check(&self) -> Result<(), Phrase> {
        // A library's moves lie in another file.
        let draft = self.0.draft.as_ref().filter(|draft| draft.library.is_none());
        draft.map_or(Ok(()), |draft| draft.open::<R>().map(drop))
    }
}

/// Saves the game that is on `board`.
pub fn keep<R: Rules>(board: Board, game: &impl Saved<R>, store: &mut Store) {
    let (id, is_document, entry) = (game.info.id, game.info.has_work, game.entry());
    if is_document {
        entry.save(store);
    }
    board.write::<R>(OnBoard::new(id, (!is_document).then_some(entry)), store);
}

/// The game of this id is about to be kept on `board`. It leaves any other, in any window.
pub fn claim<R: Rules>(board: Board, id: u64, store: &mut Store) {
    store.claim_game(id);
    if board.other().read::<R>(store).is_some_and(|other| other.id() == Some(id)) {
        clear::<R>(board.other(), store);
    }
}

pub fn clear<R: Rules>(board: Board, store: &mut Store) {
    board.keep_annex::<R>(None, store);
    match board {
        Board::Table => store.forget::<File<R, false>>(),
        Board::Study => store.forget::<File<R, true>>(),
    }
}

/// The game on `board`, to look at.
pub fn kept<R: Rules>(board: Board, store: &mut Store) -> Option<OpenGame<R>> {
    find(board, store, |store, id| store.game(id))
}

/// The game on `board`, for a screen to go on with.
pub fn resume<R: Rules>(board: Board, store: &mut Store) -> Option<OpenGame<R>> {
    find(board, store, Store::hold_game)
}

fn find<R: Rules>(
    board: Board,
    store: &mut Store,
    read: fn(&mut Store, u64) -> Option<Entry>,
) -> Option<OpenGame<R>> {
    let content = board.read::<R>(store)?;
    let id = content.id()?;
    // After a kill the board may still have the draft of what became a document.
    let document = read(store, id);
    let has_work = document.is_some();
    let entry = document.or(content.draft)?.filed(id, |digest| match has_work {
        true => store.annexes()(id, digest),
        false => store.draft_annex(board.name::<R>(), digest),
    });
    let mut game = entry.open().inspect_err(|why| store.report_game(id, why)).ok()?;
    game.info.has_work = has_work;
    Some(game)
}
