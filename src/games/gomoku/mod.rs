//! Gomoku (WuZiQi).

mod coach;
mod duel;
pub mod engine;
mod help;
mod openings;
pub mod rules;
mod school;
mod view;

use crate::duel::{Duel, resume, start};
use crate::saves::Storable;
use crate::ui::Listing;
use crate::words::phrase;
use rules::Position;

pub const LISTING: Listing = Listing {
    name: Position::NAME,
    title: Position::TITLE,
    menu_label: phrase!(gomoku_row),
    summary: phrase!(gomoku_summary),
    help: help::HELP,
    start: start::<Position>,
    resume: resume::<Position>,
    read: |_| None,
};
