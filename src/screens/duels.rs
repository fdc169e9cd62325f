//! Between the two tables and what is saved or exchanged: the one place that names both games.

use super::board::Duel;
use super::seating::{new_sitting, put_on_board};
use super::shell::TITLE;
use super::study::put_in_study;
use super::{Context, MessageBox};
use crate::games::gomoku::rules::Position as Gomoku;
use crate::games::reversi::rules::Position as Reversi;
use crate::model::{Filing, Game, NodeId, Origin, Seat, Sitting};
use crate::records::{GameKind, Reading, Record, with_game};
use crate::store::saves::{Board, Entry, Storable};
use crate::words::{Phrase, phrase, verbatim};

pub const NAMES: [&str; 2] = [Gomoku::NAME, Reversi::NAME];
pub const STUDIES: [&str; 2] = [Gomoku::STUDY, Reversi::STUDY];

/// One of the two games, as records know it.
pub trait Kind: Duel {
    const KIND: GameKind;
    const RECORD: fn(Game<Self>) -> Record;

    /// The record's game, if it is of this kind.
    fn game(record: Record) -> Option<Game<Self>>;
}

impl Kind for Gomoku {
    const KIND: GameKind = GameKind::Gomoku;
    const RECORD: fn(Game<Self>) -> Record = Record::Gomoku;

    fn game(record: Record) -> Option<Game<Self>> {
        if let Record::Gomoku(game) = record { Some(game) } else { None }
    }
}

impl Kind for Reversi {
    const KIND: GameKind = GameKind::Reversi;
    const RECORD: fn(Game<Self>) -> Record = Record::Reversi;

    fn game(record: Record) -> Option<Game<Self>> {
        if let Record::Reversi(game) = record { Some(game) } else { None }
    }
}

pub fn open_entry(entry: &Entry, context: &mut Context) -> Result<(), Phrase> {
    match entry.game.as_str() {
        Gomoku::NAME => open(&entry.open::<Gomoku>()?, context),
        Reversi::NAME => open(&entry.open::<Reversi>()?, context),
        other => return Err(phrase!(unknown_game, name = verbatim(other))),
    }
    Ok(())
}

/// A study opens on the study board. While that is in use, so does any game that is not one to go
/// on with.
fn open<R: Duel>(sitting: &Sitting<R>, context: &mut Context) {
    if sitting.filing.is_study || context.is_studying && sitting.filing.is_record {
        put_on_board(Board::Study, sitting, context);
    } else if context.is_studying && sitting.is_finished() {
        put_in_study(signed(sitting.game().clone(), &sitting.filing), usize::MAX, context);
    } else {
        put_on_board(Board::Table, sitting, context);
    }
}

/// Why a board with no moves cannot be studied.
fn impossibility<R: Duel>(game: &Game<R>) -> Option<Phrase> {
    game.tree.start().impossibility().filter(|_| game.tree.children(NodeId::ROOT).is_empty())
}

/// A record moves to the study board. Of a game that was played here the study gets a copy, so
/// that the game stays as it was played.
pub fn study_entry<R: Duel>(
    entry: &Entry,
    moves: usize,
    context: &mut Context,
) -> Result<(), Phrase> {
    let mut sitting = entry.open::<R>()?;
    if sitting.filing.is_record {
        sitting.show_main(moves);
        put_on_board(Board::Study, &sitting, context);
    } else {
        sitting.take_advice();
        context.store.save_game(entry.id, &Entry::of(&sitting));
        put_in_study(signed(sitting.game().clone(), &sitting.filing), moves, context);
    }
    Ok(())
}

pub fn open_record(reading: Reading, origin: Option<Origin>, context: &mut Context) {
    open_record_at(reading, origin, usize::MAX, context);
}

/// After so many moves of its main line.
pub fn open_record_at(
    reading: Reading,
    origin: Option<Origin>,
    moves: usize,
    context: &mut Context,
) {
    if let Some(why) =
        with_game!(&reading.record, game => impossibility(game)).filter(|_| context.is_studying)
    {
        return context.show(MessageBox::new(phrase!(open), phrase!(impossible_position, why)));
    }
    let rule = with_game!(&reading.record, game => game.tree.start().variant());
    with_game!(reading.record, game => {
        let mut sitting = new_sitting(game, context);
        sitting.filing.is_record = true;
        sitting.filing.origin = origin;
        sitting.filing.is_rule_assumed = reading.is_rule_assumed;
        sitting.show_main(moves);
        open(&sitting, context);
    });
    if reading.is_rule_assumed {
        context.confirm(phrase!(rule_assumed, rule));
    } else if !context.is_studying {
        context.confirm(phrase!(record_opened));
    }
    if let Some(caveat) = reading.caveat {
        context.show(MessageBox::new(phrase!(open), caveat));
    }
}

/// A game gets its title. One that was played here gets the computer's name and its date too.
pub fn signed<R: Duel>(mut game: Game<R>, filing: &Filing) -> Game<R> {
    if !filing.title.is_empty() {
        filing.name(game.tree.note_mut(NodeId::ROOT));
    }
    if !filing.is_record {
        let name = |seat: Seat| seat.level().map(|level| format!("{TITLE} ({level})"));
        [game.details.black, game.details.white] =
            game.sides(game.tree.main_end()).map(|seat| name(seat).unwrap_or_default());
        game.details.date = filing.date.split(' ').next().unwrap_or_default().into();
    }
    game
}
