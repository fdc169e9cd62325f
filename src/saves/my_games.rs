//! The archive of games that were finished or replaced.

use super::entry::{Entry, Storable, hex};
use crate::model::Sitting;
use crate::store::Store;
use std::collections::{HashMap, HashSet};

const ARCHIVE: &str = "my-games";

/// Files the game as it stands, in place of the entry that it has grown from.
pub fn file<R: Storable>(sitting: &mut Sitting<R>, store: &mut Store) {
    let entry = Entry::of(sitting);
    archive(&entry, store);
    (sitting.filing.grown_from, sitting.filing.has_changes) = (Some(entry.key()), false);
}

/// A game that has not begun is not worth a row, unless something was said of it.
pub fn archive(entry: &Entry, store: &mut Store) {
    let given = if entry.record { 0 } else { entry.details.imposed };
    if entry.moves.split_whitespace().nth(given).is_some() || !entry.notes.is_empty() {
        store.archive(ARCHIVE, entry.key(), entry);
    }
}

/// Takes a game off the list for good. The archive only grows, so an empty game outgrows it.
pub fn delete(entry: &Entry, store: &mut Store) {
    let (moves, notes, grown_from) = (String::new(), Default::default(), Some(hex(entry.key())));
    let empty = Entry { moves, notes, grown_from, shown: 0, end: 0, length: 0, ..entry.clone() };
    store.archive(ARCHIVE, empty.key(), &empty);
}

/// A job that reads My games, the latest first. A game that has since grown is listed once.
pub fn my_games(store: &Store) -> impl FnOnce() -> Vec<Entry> + Send + use<> {
    let read = store.archived::<Entry>(ARCHIVE);
    move || {
        let entries = read();
        let outgrown: HashSet<&String> = entries.iter().flat_map(|it| &it.grown_from).collect();
        let mut versions = HashMap::<&str, Vec<&str>>::new();
        entries.iter().for_each(|entry| versions.entry(&entry.id).or_default().push(&entry.moves));
        // Format 1 does not say what an entry grew from, but its moves show it.
        let is_continued = |entry: &Entry| {
            let mut rests = versions[&*entry.id].iter().map(|all| all.strip_prefix(&entry.moves));
            entry.result.is_none()
                && entry.notes.is_empty()
                && rests.any(|rest| rest.is_some_and(|rest| rest.starts_with(' ')))
        };
        let is_listed = |entry: &&Entry| {
            (!entry.moves.is_empty() || !entry.notes.is_empty())
                && !outgrown.contains(&hex(entry.key()))
                && !is_continued(entry)
        };
        let mut listed: Vec<_> = entries.iter().filter(is_listed).cloned().collect();
        listed.sort_by(|a, b| a.date.cmp(&b.date));
        listed.reverse();
        listed
    }
}
