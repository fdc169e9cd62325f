//! Which old entries are the player's games, and which are earlier states or were deleted.

use super::formats::Old;
use crate::store::saves::entry::Entry;
use std::collections::HashMap;

/// What becomes of the game on a board.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Document,
    Draft,
    Deleted,
}

/// Whether each entry of the archive becomes a document, and the fate of each board's game.
pub fn judge(filed: &[Old], on_boards: &[Old]) -> (Vec<bool>, Vec<Fate>) {
    let mut games = HashMap::<&str, History>::new();
    for (place, old) in filed.iter().enumerate() {
        games.entry(&old.id).or_default().add(place, old);
    }
    let fates =
        on_boards.iter().map(|old| games.entry(&old.id).or_default().add_board(old)).collect();
    let mut is_listed = vec![false; filed.len()];
    games.values().flat_map(History::listed).for_each(|place| is_listed[place] = true);
    (is_listed, fates)
}

struct State<'a> {
    old: &'a Old,
    key: String,
    /// Its index in the archive. A board's game has none.
    place: Option<usize>,
    is_outgrown: bool,
}

/// The states of one game, in the order that they were written.
#[derive(Default)]
struct History<'a> {
    states: Vec<State<'a>>,
    deleted_keys: Vec<&'a str>,
}

impl<'a> History<'a> {
    fn add(&mut self, place: usize, old: &'a Old) {
        if old.is_empty() {
            self.deleted_keys.extend(old.grown_from.as_deref());
            return;
        }
        let key = old.key();
        let is_same = |it: &&mut State| it.key == key && it.old.entry.notes == old.entry.notes;
        match self.states.iter_mut().find(is_same) {
            Some(same) => (same.old, same.place) = (old, Some(place)),
            None => self.push(State { old, key, place: Some(place), is_outgrown: false }),
        }
    }

    fn push(&mut self, state: State<'a>) {
        if let Some(parent) = self.parent(state.old) {
            self.states[parent].is_outgrown = true;
        }
        self.states.push(state);
    }

    fn parent(&self, old: &Old) -> Option<usize> {
        let is_parent = |it: &State| it.place.is_some() && Some(&it.key) == old.grown_from.as_ref();
        self.states.iter().rposition(is_parent)
    }

    fn add_board(&mut self, old: &'a Old) -> Fate {
        let parent = self.parent(old).map(|parent| &self.states[parent]);
        let is_deleted = |it: &State| {
            self.deleted_keys.contains(&&*it.key) || it.is_outgrown && !self.deleted_keys.is_empty()
        };
        if !old.changed && parent.is_some_and(is_deleted) {
            return Fate::Deleted;
        }
        let Entry { game, start, moves, record, study, details, .. } = &old.entry;
        let has_stones = if game == "reversi" { start != "standard" } else { start.contains(':') };
        let holds_work = match record {
            _ if old.is_empty() => *study && has_stones,
            true => old.changed || !old.is_format_1 && old.grown_from.is_some(),
            false => moves.split_whitespace().count() > details.imposed,
        };
        if old.is_empty() || !holds_work && parent.is_none() {
            return if holds_work { Fate::Document } else { Fate::Draft };
        }
        self.push(State { old, key: old.key(), place: None, is_outgrown: false });
        Fate::Document
    }

    fn listed(&self) -> impl Iterator<Item = usize> {
        self.states.iter().enumerate().filter_map(|(order, state)| {
            let later = &self.states[order + 1..];
            // Format 2 let an entry hide one with other marks. That one comes back, unless the
            // player has since deleted what they saw of the game.
            let was_hidden = later.iter().any(|it| it.key == state.key);
            let is_deleted = self.deleted_keys.contains(&&*state.key)
                || was_hidden && !self.deleted_keys.is_empty();
            // Format 1 does not say what an entry grew from, but its moves show it. In format 2
            // a shorter entry that comes later is a study whose last moves were deleted.
            let others = if state.old.is_format_1 { &self.states } else { later };
            let is_continued = others.iter().any(|it| continues(&it.old.entry, &state.old.entry));
            state.place.filter(|_| !state.is_outgrown && !is_deleted && !is_continued)
        })
    }
}

fn continues(longer: &Entry, entry: &Entry) -> bool {
    entry.result.is_none()
        && entry.notes.is_empty()
        && longer.moves.strip_prefix(&entry.moves).is_some_and(|rest| rest.starts_with(' '))
}
