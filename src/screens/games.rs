//! The list of games.

use super::{Context, Listing, Screen, TwoPlayer, curling, gomoku, reversi, snake, stroke};
use crate::model::Handler;
use crate::store::saves::Entry;
use crate::words::{Phrase, phrase, verbatim};

/// In the order of the Game menu.
pub static GAMES: &[Listing] =
    &[gomoku::LISTING, reversi::LISTING, snake::LISTING, curling::LISTING, stroke::LISTING];

/// What serves the requests of this name.
pub fn handler(name: &str) -> Option<&'static Handler> {
    GAMES.iter().flat_map(|game| game.requests).find(|handler| (handler.name)() == name)
}

pub fn find(name: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.name == name)
}

/// What lies behind a stored game.
pub fn of_entry(entry: &Entry) -> Result<&'static TwoPlayer, Phrase> {
    let game = find(&entry.game).and_then(|game| game.two_player.as_ref());
    game.ok_or_else(|| phrase!(unknown_game, name = verbatim(&entry.game)))
}

/// The two-player game that follows `game` in the list, and after the last, the first.
pub fn next_two_player(game: &Listing) -> Option<&'static Listing> {
    let later = GAMES.iter().skip_while(|it| it.name != game.name).skip(1);
    later.chain(GAMES).find(|it| it.two_player.is_some())
}

pub fn school(game: &Listing, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some((game.two_player.as_ref()?.school)(next_two_player(game)?.title.clone(), context))
}

pub fn study(game: &Listing, context: &mut Context) -> Option<Box<dyn Screen>> {
    Some((game.two_player.as_ref()?.study)(context))
}

/// The screen of this name, as it was left.
pub fn resume(name: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    GAMES.iter().find_map(|game| match &game.two_player {
        _ if game.name == name => (game.resume)(context),
        Some(its) if its.study_name == name => study(game, context),
        Some(its) if its.school_name == name => school(game, context),
        _ => None,
    })
}
