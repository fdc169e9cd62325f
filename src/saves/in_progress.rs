//! The game of each kind that a window has on its table, and on its study board.

use super::entry::{Entry, Storable, hex};
use super::my_games::{archive, file};
use crate::model::Sitting;
use crate::store::{Session, Store, Versioned};
use crate::words::Phrase;
use serde::{Deserialize, Deserializer, Serialize};
use std::marker::PhantomData;

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
struct InProgress<R, const IS_STUDY: bool = false>(Entry, #[serde(skip)] PhantomData<R>);

impl<R, const IS_STUDY: bool> Versioned for InProgress<R, IS_STUDY> {
    fn read<'de, D: Deserializer<'de>>(version: u32, fields: D) -> Result<Self, D::Error> {
        let mut entry = Entry::read(version, fields)?;
        // If a game of format 1 is in My games too, it is there under its own key.
        if version <= 1 {
            entry.grown_from = Some(hex(entry.key()));
        }
        Ok(Self(entry, PhantomData))
    }
}

impl<R: Storable, const IS_STUDY: bool> Session for InProgress<R, IS_STUDY> {
    const NAME: &str = if IS_STUDY { R::STUDY } else { R::NAME };

    fn check(&self) -> Result<(), Phrase> {
        self.0.restore::<R>().map(drop)
    }
}

pub fn keep<R: Storable>(sitting: &Sitting<R>, store: &mut Store) {
    store.keep(&InProgress::<R>(Entry::of(sitting), PhantomData));
}

pub fn kept<R: Storable>(store: &mut Store) -> Option<Sitting<R>> {
    store.session::<InProgress<R>>()?.0.restore().ok()
}

/// Keeps `sitting` in place of the game that was kept, which goes to My games.
pub fn replace<R: Storable>(sitting: &Sitting<R>, store: &mut Store) {
    if let Some(mut old) = kept::<R>(store) {
        let (was, new) = (&old.filing, &sitting.filing);
        // To open the entry that the kept game has grown from is to go on with the kept game.
        if was.grown_from.is_some() && was.grown_from == new.grown_from {
            return;
        }
        // A finished game was filed when it ended, and a record has its own file.
        if was.has_changes || !(was.is_record || old.is_finished()) {
            file(&mut old, store);
        }
    }
    keep(sitting, store);
}

/// Files under My games what other windows, now closed, had in progress.
pub fn file_orphans<R: Storable>(store: &mut Store) {
    for InProgress(entry, _) in store.take_orphans::<InProgress<R>>() {
        archive(&entry, store);
    }
    for InProgress(entry, _) in store.take_orphans::<InProgress<R, true>>() {
        if entry.changed {
            archive(&entry, store);
        }
    }
}

/// The same, for the study board.
pub mod study {
    use super::*;

    pub fn keep<R: Storable>(sitting: &Sitting<R>, store: &mut Store) {
        store.keep(&InProgress::<R, true>(Entry::of(sitting), PhantomData));
    }

    pub fn kept<R: Storable>(store: &mut Store) -> Option<Sitting<R>> {
        store.session::<InProgress<R, true>>()?.0.restore().ok()
    }

    /// The study that was kept goes to My games, if it was changed.
    pub fn replace<R: Storable>(sitting: &Sitting<R>, store: &mut Store) {
        if let Some(mut old) = kept::<R>(store).filter(|old| old.filing.has_changes) {
            file(&mut old, store);
        }
        keep(sitting, store);
    }
}
