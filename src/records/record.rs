//! A game of either kind.

use super::{gomoku, reversi};
use crate::model::{Details, Ending, Game, Rules, Side};
use crate::words::{Phrase, phrase};
use std::any::Any;
use std::fmt::{self, Display};

/// The two games that have records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum GameKind {
    Reversi,
    Gomoku,
}

/// As files and the console spell it.
impl Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Reversi => "Reversi",
            Self::Gomoku => "Gomoku",
        })
    }
}

impl From<GameKind> for Phrase {
    fn from(kind: GameKind) -> Self {
        match kind {
            GameKind::Reversi => phrase!(reversi),
            GameKind::Gomoku => phrase!(gomoku),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "records are read and used one at a time")]
pub enum Record {
    Reversi(Game<reversi::Position>),
    Gomoku(Game<gomoku::Position>),
}

/// A game that was read, with what the reader has to add.
#[derive(Clone, Debug)]
pub struct Reading {
    pub record: Record,
    /// What the game does not hold as the file did, for the user to be told.
    pub caveat: Option<Phrase>,
    /// Whether variations or comments were passed over, which saving in its place would lose.
    pub is_partial: bool,
    /// Whether a pass is written after the last move. To a protocol, that says whose turn it is.
    pub ends_with_pass: bool,
    /// Whether it is Gomoku under a rule that the record does not name.
    pub is_rule_assumed: bool,
}

/// A game of which there is nothing to add.
impl From<Record> for Reading {
    fn from(record: Record) -> Self {
        Self {
            record,
            caveat: None,
            is_partial: false,
            ends_with_pass: false,
            is_rule_assumed: false,
        }
    }
}

/// Evaluates an expression with a name bound to the game of a [`Record`].
macro_rules! with_game {
    ($record:expr, $game:ident => $work:expr) => {
        match $record {
            Record::Reversi($game) => $work,
            Record::Gomoku($game) => $work,
        }
    };
}
pub(crate) use with_game;

impl GameKind {
    /// `None` for a game that no format holds.
    pub fn of<R: Rules>() -> Option<Self> {
        match R::NAME {
            reversi::Position::NAME => Some(Self::Reversi),
            gomoku::Position::NAME => Some(Self::Gomoku),
            _ => None,
        }
    }
}

impl Record {
    /// `None` for a game that no format holds.
    pub fn of<R: Rules>(game: Game<R>) -> Option<Self> {
        match (Box::new(game) as Box<dyn Any>).downcast() {
            Ok(game) => Some(Self::Reversi(*game)),
            Err(other) => other.downcast().ok().map(|game| Self::Gomoku(*game)),
        }
    }

    /// Its game, if that is one of `R`.
    pub fn into_game<R: Rules>(self) -> Option<Game<R>> {
        with_game!(self, game => Box::new(game) as Box<dyn Any>).downcast().ok().map(|game| *game)
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Self::Reversi(_) => GameKind::Reversi,
            Self::Gomoku(_) => GameKind::Gomoku,
        }
    }

    pub fn details(&self) -> &Details {
        with_game!(self, game => &game.details)
    }

    pub fn ending(&self) -> Option<Ending> {
        with_game!(self, game => game.ending())
    }

    /// The main line as players write it, without passes.
    pub fn squares(&self) -> Vec<String> {
        with_game!(self, game => game.moves().iter().map(ToString::to_string).collect())
    }

    /// Whether the two have the same start, and the same moves on their main lines.
    pub fn has_same_play(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Reversi(a), Self::Reversi(b)) => is_same_play(a, b),
            (Self::Gomoku(a), Self::Gomoku(b)) => is_same_play(a, b),
            _ => false,
        }
    }
}

/// Black's discs and White's in a game of Reversi that ended on the board. As in tournaments, the
/// winner gets the empty squares.
pub fn discs<R: Rules>(game: &Game<R>) -> Option<[u8; 2]> {
    let end = (game.end() as &dyn Any).downcast_ref::<reversi::Position>()?;
    end.outcome().filter(|&it| game.ending().is_some_and(|told| told.outcome == it))?;
    let lead = end.board().final_margin() * if end.turn() == Side::Black { 1 } else { -1 };
    let black = (32 + lead / 2) as u8;
    Some([black, 64 - black])
}

fn is_same_play<R: Rules>(a: &Game<R>, b: &Game<R>) -> bool {
    a.tree.start() == b.tree.start() && a.moves() == b.moves()
}
