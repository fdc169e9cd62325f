//! The way to the two schools.

use super::which_duel::WhichDuel;
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::screens::board::Duel;
use crate::screens::school::SchoolScreen;
use crate::screens::{Context, Request, Screen};
use crate::store::saves::Storable;
use crate::teaching::school::Teach;
use crate::words::phrase;

pub fn resume(name: &str, context: &mut Context) -> Option<Box<dyn Screen>> {
    fn school<R: Duel, Other: Duel>(context: &mut Context) -> Box<dyn Screen> {
        Box::new(SchoolScreen::<R>::new((Other::TITLE, Other::SCHOOL), context))
    }
    match name {
        Gomoku::SCHOOL => Some(school::<Gomoku, Reversi>(context)),
        Reversi::SCHOOL => Some(school::<Reversi, Gomoku>(context)),
        _ => None,
    }
}

/// The school of the game on the table, if it is one of the two. Otherwise it asks which is meant.
pub fn start(table: &[Box<dyn Screen>], context: &mut Context) {
    match table.first().map_or("", |game| game.name()) {
        Gomoku::NAME | Gomoku::STUDY => context.request(Request::Resume(Gomoku::SCHOOL)),
        Reversi::NAME | Reversi::STUDY => context.request(Request::Resume(Reversi::SCHOOL)),
        _ => {
            let words = [phrase!(school), phrase!(which_school), phrase!(school_summary)];
            context.show(WhichDuel::new(words, [Gomoku::SCHOOL, Reversi::SCHOOL]));
        }
    }
}
