//! Every game and study that the player has made.

use super::entry::Entry;
use crate::store::Store;

/// A job that reads them all, the latest first.
pub fn my_games(store: &Store) -> impl FnOnce() -> Vec<Entry> + Send + use<> {
    let (read, annex) = (store.games::<Entry>(), store.annexes());
    move || {
        let filed = |(id, entry): (u64, Entry)| entry.filed(id, |digest| annex(id, digest));
        let mut games: Vec<_> = read().into_iter().map(filed).collect();
        games.sort_unstable_by(|a, b| (&b.date, b.id).cmp(&(&a.date, a.id)));
        games
    }
}

/// The game as it is now, for this window to change, unless it has been deleted.
pub fn hold(id: u64, store: &mut Store) -> Option<Entry> {
    Some(store.hold_game::<Entry>(id)?.filed(id, |digest| store.annexes()(id, digest)))
}

pub fn rename(id: u64, title: &str, store: &mut Store) -> Option<Entry> {
    let entry = Entry { title: title.into(), ..hold(id, store)? };
    entry.save(store);
    Some(entry)
}
