//! Gomoku (WuZiQi).

mod coach;
pub mod engine;
mod help;
pub mod rules;
mod table;
mod view;

use crate::duel::{self, Duel};
use crate::ui::Listing;
use rules::Position;

pub const LISTING: Listing = Listing {
    name: Position::NAME,
    title: Position::TITLE,
    menu_label: "WuZiQi (Gomoku)",
    summary: "Gomoku: be the first to get five stones in a row.",
    help: help::HELP,
    start: duel::start::<Position>,
    resume: duel::resume::<Position>,
    read: |_| None,
};
