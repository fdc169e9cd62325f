//! The list of games.

use super::{Listing, curling, gomoku, reversi, snake, stroke};

/// In the order of the Game menu.
pub static GAMES: &[Listing] =
    &[gomoku::LISTING, reversi::LISTING, snake::LISTING, curling::LISTING, stroke::LISTING];

pub fn find(name: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.name == name)
}
