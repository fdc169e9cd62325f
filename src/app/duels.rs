//! Between the two tables and what is saved or exchanged: the one place that names both games.

use super::frame::TITLE;
use crate::duel::{self, Duel};
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::model::{Game, Seat};
use crate::records::{Reading, Record, with_game};
use crate::saves::{self, Entry, Storable};
use crate::store::Store;
use crate::ui::{Context, MessageBox};
use crate::words::{Phrase, phrase, verbatim};

pub const NAMES: [&str; 2] = [Gomoku::NAME, Reversi::NAME];

pub fn file_orphans(store: &mut Store) {
    saves::file_orphans::<Gomoku>(store);
    saves::file_orphans::<Reversi>(store);
}

pub fn open_entry(entry: &Entry, context: &mut Context) -> Result<(), Phrase> {
    match entry.game.as_str() {
        Gomoku::NAME => duel::put_on_table(&entry.open::<Gomoku>()?, context),
        Reversi::NAME => duel::put_on_table(&entry.open::<Reversi>()?, context),
        other => return Err(phrase!(unknown_game, name = verbatim(other))),
    }
    Ok(())
}

pub fn open_record(reading: Reading, context: &mut Context) {
    with_game!(reading.record, game => {
        let mut sitting = duel::new_sitting(game, context);
        sitting.filing.is_record = true;
        duel::put_on_table(&sitting, context);
    });
    match reading.caveat {
        Some(caveat) => context.show(MessageBox::new(phrase!(open), caveat)),
        None => context.confirm(phrase!(record_opened)),
    }
}

/// A game as other programs are given it.
pub struct Export {
    pub whole: Record,
    /// For a format that holds no variations: the line on the board.
    pub line: Record,
}

/// The game of this name. Every move is kept as it is made, so the store has all of it.
pub fn export(name: &str, store: &mut Store) -> Option<Export> {
    match name {
        Gomoku::NAME => export_as(Record::Gomoku, store),
        Reversi::NAME => export_as(Record::Reversi, store),
        _ => None,
    }
}

fn export_as<R: Duel>(record: fn(Game<R>) -> Record, store: &mut Store) -> Option<Export> {
    let sitting = saves::kept::<R>(store)?;
    let signed = |mut game: Game<R>| {
        if !sitting.filing.is_record {
            let name = |seat: Seat| seat.level().map(|level| format!("{TITLE} ({level})"));
            [game.details.black, game.details.white] =
                game.sides(game.tree.main_end()).map(|seat| name(seat).unwrap_or_default());
            game.details.date = sitting.filing.date.split(' ').next().unwrap_or_default().into();
        }
        record(game)
    };
    // In a game under way, later moves were taken back; in any other, they are only out of view.
    let is_whole = sitting.is_finished() || sitting.filing.is_record;
    let line = sitting.game().only_line(if is_whole { sitting.end() } else { sitting.shown() });
    Some(Export { whole: signed(sitting.game().clone()), line: signed(line) })
}
