//! Reversi (HeiBaiQi).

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
    menu_label: "HeiBaiQi (Reversi)",
    summary: "Reversi: trap discs to flip them, and end with more.",
    help: help::HELP,
    start: duel::start::<Position>,
    resume: duel::resume::<Position>,
    read: |_| None,
};
