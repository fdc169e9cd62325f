//! The help pages of Reversi.

use crate::screens::Help;
use crate::ui::Diagram;

pub const HELP: Help = Help {
    english: include_str!("en.txt"),
    chinese: include_str!("zh.txt"),
    diagram: |canvas, top, rows| Diagram::Squares.draw(canvas, top, rows),
};
