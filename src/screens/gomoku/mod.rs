//! Gomoku on the screen.

mod look;

use super::{Help, Listing, two_player};
use crate::games::gomoku::rules::Position;
use crate::ui::Diagram;
use crate::words::phrase;

const HELP: Help = Help {
    english: include_str!("help/en.txt"),
    chinese: include_str!("help/zh.txt"),
    diagram: |canvas, top, rows| Diagram::Crossings.draw(canvas, top, rows),
};

pub const LISTING: Listing =
    two_player::listing::<Position>(phrase!(gomoku_row), phrase!(gomoku_summary), HELP);
