//! Curling on the screen.

mod art;
mod help;
mod view;

use super::Listing;
use super::puzzle::{PuzzleScreen, View};
use crate::games::curling::round::Round;
use crate::games::curling::{read, reader};
use crate::games::puzzle::{Advise, Generate, Puzzle};
use crate::model::Handler;
use crate::words::{Phrase, phrase};
use view::CurlingView;

/// The most boards of one file that the window takes, since it stores them all.
const MAX_BOARDS: usize = 10_000;

pub const LISTING: Listing = Listing {
    name: Round::NAME,
    title: CurlingView::TITLE,
    menu_label: phrase!(curling),
    summary: phrase!(curling_summary),
    help: help::HELP,
    start: PuzzleScreen::<CurlingView>::start,
    resume: PuzzleScreen::<CurlingView>::resume,
    requests: &[Handler::of::<Generate<Round>>(), Handler::of::<Advise<Round>>()],
    two_player: None,
    read: |text| {
        reader::is_curling(text).then(|| boards(text).map(PuzzleScreen::<CurlingView>::opener))
    },
};

fn boards(text: &str) -> Result<Vec<String>, Phrase> {
    let boards = read(text).take(MAX_BOARDS + 1).map(|board| Ok(board?.to_string()));
    match boards.collect::<Result<Vec<_>, crate::games::puzzle::ReadError>>() {
        Ok(boards) if boards.len() > MAX_BOARDS => {
            Err(phrase!(too_many_boards, limit = MAX_BOARDS))
        }
        boards => boards.map_err(|error| Phrase::from(&error)),
    }
}
