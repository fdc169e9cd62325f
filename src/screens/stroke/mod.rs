//! One Stroke on the screen.

mod art;
mod help;
mod pen;
mod view;

use super::Listing;
use super::puzzle::{PuzzleScreen, View};
use crate::games::puzzle::{Advise, Generate, Puzzle};
use crate::games::stroke::round::{self, Round};
use crate::games::stroke::{read, reader};
use crate::model::Handler;
use crate::words::{Phrase, phrase};
use view::StrokeView;

pub const LISTING: Listing = Listing {
    name: Round::NAME,
    title: StrokeView::TITLE,
    menu_label: phrase!(stroke),
    summary: phrase!(stroke_summary),
    help: help::HELP,
    start: PuzzleScreen::<StrokeView>::start,
    resume: PuzzleScreen::<StrokeView>::resume,
    requests: &[
        Handler::of::<Generate<Round>>(),
        Handler::of::<Advise<Round>>(),
        Handler::of::<round::HasLine>(),
    ],
    two_player: None,
    read: |text| {
        reader::is_stroke(text).then(|| match read(text) {
            Ok(board) => Ok(PuzzleScreen::<StrokeView>::opener(vec![board.to_string()])),
            Err(error) => Err(Phrase::from(&error)),
        })
    },
};
