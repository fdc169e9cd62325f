//! Reading format 1, in which a game was a single line.

use super::entry::Entry;
use crate::model::{Cause, Details, Ending, Level, Outcome, Seat, Side};
use crate::store::Versioned;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
struct Format1 {
    game: String,
    id: String,
    date: String,
    start: String,
    /// Those past `shown` were taken back, and can be redone.
    moves: String,
    shown: usize,
    hints: bool,
    undo: bool,
    /// On the board.
    result: Option<Outcome>,
    players: Players,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Players {
    Friends,
    Computer {
        level: Level,
        human: Side,
    },
    Record {
        #[serde(flatten)]
        details: Details,
        result: Option<Outcome>,
    },
}

impl Versioned for Entry {
    fn read<'de, D: Deserializer<'de>>(version: u32, fields: D) -> Result<Self, D::Error> {
        match version {
            ..=1 => Format1::deserialize(fields).map(migrate),
            _ => Self::deserialize(fields),
        }
    }
}

fn migrate(old: Format1) -> Entry {
    let Format1 { game, id, date, start, moves, shown, hints, undo, result, players } = old;
    let record = matches!(players, Players::Record { .. });
    let (seats, details, recorded) = match players {
        Players::Friends => (Seat::FRIENDS, Details::default(), None),
        Players::Computer { level, human } => {
            (Seat::against(level, human), Details::default(), None)
        }
        Players::Record { details, result } => (Seat::FRIENDS, details, result),
    };
    let length = moves.split_whitespace().count();
    let on_board = result.map(|outcome| Ending { outcome, cause: Cause::Board });
    Entry {
        game,
        id,
        date,
        start,
        moves,
        shown,
        end: length,
        length,
        seats,
        record,
        origin: None,
        hints,
        undo,
        changed: false,
        grown_from: None,
        result: recorded.filter(|_| recorded != result).map(Ending::unstated).or(on_board),
        details,
        terms: Default::default(),
        times: String::new(),
        spent: String::new(),
        notes: Default::default(),
    }
}
