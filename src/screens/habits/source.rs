//! Finding one player's latest games, among My games or in a file.

use crate::model::{Details, Game, Rules, Side, Stop};
use crate::records::Collection;
use crate::records::index::Filter;
use crate::screens::files::export::signed;
use crate::store::saves::Entry;
use std::collections::BTreeMap;

/// Older games say little of a player who is learning, and each takes a second or two.
const MOST_GAMES: usize = 12;
/// A game that was left sooner than this shows nothing.
const LEAST_MOVES: usize = 10;

pub struct Played<R: Rules> {
    pub game: Game<R>,
    pub side: Side,
    pub date: String,
}

pub struct Found<R: Rules> {
    /// The name that was looked for.
    pub name: String,
    /// The oldest first.
    pub games: Vec<Played<R>>,
}

/// Keeps the latest. Games of one date stay in their order.
fn latest<T>(mut games: Vec<(String, T)>) -> Vec<(String, T)> {
    games.sort_by(|a, b| a.0.cmp(&b.0));
    games.split_off(games.len().saturating_sub(MOST_GAMES))
}

/// With no name, the games against the computer or a friend at another screen.
pub fn in_my_games<R: Rules>(entries: Vec<Entry>, name: String) -> Found<R> {
    let own = entries.into_iter().rev().filter(|it| it.game == R::NAME).filter_map(|entry| {
        let side = match name.is_empty() {
            true => entry.person(),
            false => Filter::side_of(&name, [&entry.details.black, &entry.details.white]),
        };
        let is_played = entry.result.is_some() || entry.length >= LEAST_MOVES;
        Some((entry.date.clone(), (side.filter(|_| is_played)?, entry)))
    });
    let open = |(date, (side, entry)): (String, (Side, Entry))| {
        let open = entry.open::<R>().ok()?;
        // A match has its names in the order of its players, whom an opening rule may have swapped.
        let Details { black, white, .. } = signed(&open).details;
        let side =
            Filter::side_of(&name, [&black, &white]).filter(|_| !name.is_empty()).unwrap_or(side);
        Some(Played { game: open.game().clone(), side, date })
    };
    Found { games: latest(own.collect()).into_iter().filter_map(open).collect(), name }
}

/// With no name, the games of whoever has most.
pub fn in_file<R: Rules>(file: &Collection, name: String, stop: &Stop) -> Found<R> {
    let read = |number| file.game_of::<R>(number).ok().flatten();
    let numbers = (0..file.count()).take_while(|_| !stop.is_raised());
    let listed: Vec<_> = numbers.filter_map(|it| Some((it, read(it)?.details))).collect();
    let mut counts = BTreeMap::<&str, usize>::new();
    for known in listed.iter().flat_map(|it| Side::BOTH.map(|side| it.1.name(side))) {
        *counts.entry(known).or_default() += usize::from(!known.is_empty());
    }
    let commonest = counts.into_iter().rev().max_by_key(|it| it.1).map(|it| it.0.to_owned());
    let name = commonest.filter(|_| name.is_empty()).unwrap_or(name);
    let own = listed.into_iter().filter_map(|(number, about)| {
        let side = Filter::side_of(&name, [&about.black, &about.white])?;
        Some((about.date, (side, number)))
    });
    let open = |(date, (side, number))| Some(Played { game: read(number)?, side, date });
    Found { games: latest(own.collect()).into_iter().filter_map(open).collect(), name }
}
