//! Reversi on the screen.

mod look;

use super::{Help, Listing, two_player};
use crate::games::reversi::rules::Position;
use crate::ui::Diagram;
use crate::words::phrase;

const HELP: Help = Help {
    english: include_str!("help/en.txt"),
    chinese: include_str!("help/zh.txt"),
    diagram: |canvas, top, rows| Diagram::Squares.draw(canvas, top, rows),
};

pub const LISTING: Listing =
    two_player::listing::<Position>(phrase!(reversi_row), phrase!(reversi_summary), HELP);
