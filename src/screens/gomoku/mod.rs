//! Gomoku on the screen.

mod duel;
mod help;
mod look;

use crate::games::gomoku::rules::Position;
use crate::screens::Listing;
use crate::screens::board::Duel;
use crate::screens::play::resume;
use crate::screens::setup::start;
use crate::store::saves::Storable;
use crate::words::phrase;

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
