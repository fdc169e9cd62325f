//! What a game's row says of it.

use crate::games::reversi::rules::Position;
use crate::model::{Cause, Details, Ending, Outcome, Rules, Seat};
use crate::records::discs;
use crate::screens::files::game_list;
use crate::screens::games;
use crate::store::saves::Entry;
use crate::ui::Column;
use crate::words::{Phrase, phrase, verbatim};

pub const COLUMNS: &[Column] = &[
    (phrase!(date_column), 16),
    (phrase!(game_column), 7),
    (phrase!(title_column), 21),
    (phrase!(moves_column), 5),
    (phrase!(result_column), 11),
    (phrase!(help_column), 5),
];

pub fn game_title(name: &str) -> Phrase {
    games::find(name).map_or_else(|| verbatim(name), |game| game.title.clone())
}

/// To the minute.
pub fn date(game: &Entry) -> Phrase {
    verbatim(format_args!("{:.16}", game.date))
}

/// A game that has no title is known by its players.
fn title(game: &Entry) -> Phrase {
    if game.title.is_empty() { players(game) } else { verbatim(&game.title) }
}

pub fn players(game: &Entry) -> Phrase {
    let Details { black, white, .. } = &game.details;
    match (Seat::challenge(game.seats), game.seats[0]) {
        (Some((level, person)), _) => {
            phrase!(opponent_computer, level = level.label(), side = person.other())
        }
        (_, Seat::Computer(level)) => phrase!(opponent_watched, level = level.label()),
        _ if !black.is_empty() && !white.is_empty() => verbatim(format_args!("{black} - {white}")),
        _ if game.study => phrase!(a_study),
        _ if !black.is_empty() || !white.is_empty() => verbatim(format_args!("{black}{white}")),
        _ if game.record => phrase!(opponent_record),
        _ => phrase!(opponent_friend),
    }
}

/// Black's and White's, if it is a game of Reversi that was played out here.
fn final_discs(game: &Entry) -> Option<[u8; 2]> {
    if game.game != Position::NAME
        || game.record
        || game.study
        || game.result?.cause != Cause::Board
    {
        return None;
    }
    discs(game.open::<Position>().ok()?.game())
}

fn result(game: &Entry) -> Phrase {
    match (final_discs(game), game.person()) {
        (Some(discs), Some(person)) if discs[0] != discs[1] => {
            let [own, other] = [person, person.other()].map(|side| discs[side as usize]);
            if own > other {
                phrase!(you_won_by, own, other)
            } else {
                phrase!(you_lost_by, own, other)
            }
        }
        (Some(discs), _) => game_list::result(None, Some(discs)),
        (None, _) => outcome(game),
    }
}

fn outcome(game: &Entry) -> Phrase {
    match (game.result, game.person()) {
        (None, _) if game.study => Phrase::EMPTY,
        (None, _) => phrase!(unfinished),
        (Some(Ending { outcome: Outcome::Win(side), cause }), Some(person)) => match cause {
            Cause::Time if side == person => phrase!(you_won_on_time),
            _ if side == person => phrase!(you_won),
            Cause::Time => phrase!(you_lost_on_time),
            Cause::Resignation => phrase!(you_resigned),
            _ => phrase!(you_lost),
        },
        (Some(Ending { cause: Cause::Agreement, .. }), _) => phrase!(draw_agreed_cell),
        (Some(ending), _) => ending.outcome.into(),
    }
}

fn help(game: &Entry) -> Phrase {
    match (game.hints, game.undo) {
        _ if game.record => Phrase::EMPTY,
        (true, true) => phrase!(used_both),
        (true, false) => phrase!(used_hints),
        (false, true) => phrase!(used_undo),
        (false, false) => Phrase::EMPTY,
    }
}

/// What each of the [`COLUMNS`] says.
pub const CELLS: [fn(&Entry) -> Phrase; COLUMNS.len()] = [
    date,
    |game| game_title(&game.game),
    title,
    |game| verbatim(format_args!("{:>4}", game.length)),
    result,
    help,
];
