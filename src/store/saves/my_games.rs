//! Every game and study that the player has made.

use super::entry::Entry;
use crate::store::Store;

/// A job that reads them all, the latest first.
pub fn my_games(store: &Store) -> impl FnOnce() -> Vec<Entry> + Send + use<> {
    let read = store.games::<Entry>();
    move || {
        let mut games: Vec<_> = read().into_iter().map(|(id, it)| Entry { id, ..it }).collect();
        games.sort_unstable_by(|a, b| (&b.date, b.id).cmp(&(&a.date, a.id)));
        games
    }
}

/// The game as it is now, for this window to change, unless it has been deleted.
pub fn hold(id: u64, store: &mut Store) -> Option<Entry> {
    Some(Entry { id, ..store.hold_game(id)? })
}

pub fn rename(id: u64, title: &str, store: &mut Store) -> Option<Entry> {
    let entry = Entry { title: title.into(), ..hold(id, store)? };
    store.save_game(id, &entry);
    Some(entry)
}
