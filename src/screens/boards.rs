//! What is done to a stored game, or to a board, that is known only by its name.

use super::duels::{Kind, STUDIES, signed};
use super::files::export::Export;
use super::review::ReviewScreen;
use super::{Context, Request, Screen};
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::model::{Origin, Sitting};
use crate::records::Record;
use crate::store::Store;
use crate::store::saves::{self, Board, Entry, Storable};
use crate::teaching::school::Progress;
use crate::words::{Phrase, phrase, verbatim};
use std::any::Any;

/// Evaluates an expression for the game and the board that have this name, if any have.
macro_rules! on_board {
    ($name:expr, $game:ident, $board:ident => $work:expr) => {{
        let $board = if STUDIES.contains(&$name) { Board::Study } else { Board::Table };
        match $name {
            Gomoku::NAME | Gomoku::STUDY => {
                type $game = Gomoku;
                $work
            }
            Reversi::NAME | Reversi::STUDY => {
                type $game = Reversi;
                $work
            }
            _ => Default::default(),
        }
    }};
}

/// Returns the id of the game that has been given this origin.
pub fn set_origin(name: &str, origin: Origin, store: &mut Store) -> Option<u64> {
    on_board!(name, R, board => {
        let mut sitting = saves::kept::<R>(board, store)?;
        sitting.filing.origin = Some(origin);
        saves::keep(board, &sitting, store);
        Some(sitting.filing.id)
    })
}

pub fn clear(name: &str, store: &mut Store) {
    on_board!(name, R, board => saves::clear::<R>(board, store))
}

/// To delete a rated game that is unfinished is to walk away from it.
pub fn delete(entry: &Entry, context: &mut Context) {
    let store = &mut context.store;
    on_board!(entry.game.as_str(), R, _board => _ = Progress::<R>::leave_games(store, |id| id == entry.id));
    store.delete_game(entry.id);
    context.request(Request::Deleted(entry.id));
}

/// The game on the table. Every move is kept as it is made, so the store has all of it.
pub fn export(table: &[Box<dyn Screen>], store: &mut Store) -> Option<Export> {
    on_board!(table.first()?.name(), R, board => {
        let sitting = saves::kept::<R>(board, store)?;
        let mut shown = sitting.clone();
        show_as_on_screen(&mut shown, table);
        Some(Export::of(R::RECORD, &sitting, &shown))
    })
}

/// A review may show another position than the game beneath it, and moves of the coach's.
pub fn show_as_on_screen<R: Kind>(sitting: &mut Sitting<R>, table: &[Box<dyn Screen>]) {
    let review = table.iter().find_map(|it| (&**it as &dyn Any).downcast_ref::<ReviewScreen<R>>());
    let Some((place, moves)) = review.map(ReviewScreen::shown) else { return };
    // Those moves are not the player's work.
    let has_work = sitting.filing.has_work;
    sitting.show(sitting.line()[place]);
    moves.iter().for_each(|&mv| _ = sitting.play(mv));
    sitting.filing.has_work = has_work;
}

/// The whole of a stored game, as other programs are given it.
pub fn record(entry: &Entry) -> Result<Record, Phrase> {
    let record = on_board!(entry.game.as_str(), R, _board => {
        let sitting = entry.open::<R>()?;
        Some(R::RECORD(signed(sitting.game().clone(), &sitting.filing)))
    });
    record.ok_or_else(|| phrase!(unknown_game, name = verbatim(&entry.game)))
}
