//! The list of games, a folder each.

pub mod curling;
pub mod gomoku;
pub mod reversi;
pub mod snake;
pub mod stroke;

use crate::ui::Listing;

/// In the order of the Game menu.
pub static GAMES: &[Listing] =
    &[gomoku::LISTING, reversi::LISTING, snake::LISTING, curling::LISTING, stroke::LISTING];

pub fn find(name: &str) -> Option<&'static Listing> {
    GAMES.iter().find(|game| game.name == name)
}
