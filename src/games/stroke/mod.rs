//! One Stroke: join every free circle of a grid with one line.

mod art;
mod circles;
mod frontier;
mod generator;
mod grading;
mod help;
mod pen;
mod reader;
mod round;
mod rules;
mod solver;
mod view;

pub use generator::generate;
pub use grading::grade;
pub use reader::read;
pub use rules::{Board, Drawing};
pub use solver::{Advice, Impossible, advise, count, solve};

use crate::puzzle::{Puzzle, PuzzleScreen, View};
use crate::ui::Listing;
use crate::words::{Phrase, phrase};
use view::StrokeView;

pub const LISTING: Listing = Listing {
    name: round::Round::NAME,
    title: StrokeView::TITLE,
    menu_label: phrase!(stroke),
    summary: phrase!(stroke_summary),
    help: help::HELP,
    start: PuzzleScreen::<StrokeView>::start,
    resume: PuzzleScreen::<StrokeView>::resume,
    read: |text| {
        reader::is_stroke(text).then(|| match read(text) {
            Ok(board) => Ok(PuzzleScreen::<StrokeView>::opener(vec![board.to_string()])),
            Err(error) => Err(Phrase::from(&error)),
        })
    },
};
