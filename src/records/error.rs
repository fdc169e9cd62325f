//! Why a record was not read or written.

use super::GameKind;
use super::limits::{MAX_GAMES, MAX_NESTING};
use crate::words::{Phrase, coordinates, phrase, verbatim};

/// A fault, and where in the file it is. The caller adds the file's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub struct Error {
    /// Counted from 1, in a file of more than one game.
    pub game: Option<usize>,
    pub line: Option<usize>,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable(Phrase),
    NoGames,
    /// It has zero bytes, and is in no binary format that we know.
    NotText,
    NoSuchGame {
        number: usize,
        count: usize,
    },
    /// Ask the user, then read the game again as the kind that was chosen.
    EitherGame {
        likely: GameKind,
    },
    /// Moves are counted from 1, without passes.
    Illegal {
        number: usize,
        square: String,
        reason: Phrase,
    },
    Unexpected {
        found: String,
        expected: Phrase,
    },
    CutShort,
    TooDeep,
    TooMany,
    /// Another game, or a board or position that ours cannot have.
    Unplayable(Phrase),
    UnknownExtension,
    CannotHold(Phrase),
}

impl From<&Fault> for Phrase {
    fn from(fault: &Fault) -> Self {
        match fault.clone() {
            Fault::Unreadable(why) | Fault::Unplayable(why) | Fault::CannotHold(why) => why,
            Fault::NoGames => phrase!(no_games),
            Fault::NotText => phrase!(not_text),
            Fault::NoSuchGame { number, count } => phrase!(no_such_game, number, count),
            Fault::EitherGame { .. } => phrase!(either_game),
            Fault::Illegal { number, square, reason } => {
                phrase!(illegal_move, number, mv = coordinates(square), why = reason)
            }
            Fault::Unexpected { found, expected } => {
                phrase!(unexpected, found = verbatim(format_args!("{found:?}")), expected)
            }
            Fault::CutShort => phrase!(cut_short),
            Fault::TooDeep => phrase!(too_deep, limit = MAX_NESTING),
            Fault::TooMany => phrase!(too_many_games, limit = MAX_GAMES),
            Fault::UnknownExtension => phrase!(unknown_extension),
        }
    }
}

impl From<&Error> for Phrase {
    fn from(Error { game, line, fault }: &Error) -> Self {
        match (*game, *line) {
            (Some(game), Some(line)) => phrase!(fault_in_game_and_line, game, line, fault),
            (Some(game), None) => phrase!(fault_in_game, game, fault),
            (None, Some(line)) => phrase!(fault_in_line, line, fault),
            (None, None) => fault.into(),
        }
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self { game: None, line: None, fault }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Fault::Unreadable((&error).into()).into()
    }
}

/// A fault within one game. `at` is the part of the game's text that is to blame, if any is.
pub struct Flaw<'a> {
    pub at: Option<&'a str>,
    pub fault: Fault,
}

impl<'a> Flaw<'a> {
    pub fn new(at: &'a str, fault: Fault) -> Self {
        Self { at: Some(at), fault }
    }

    pub fn unexpected(at: &'a str, expected: Phrase) -> Self {
        Self::new(at, Fault::Unexpected { found: excerpt(at), expected })
    }

    pub fn unplayable(at: &'a str, reason: Phrase) -> Self {
        Self::new(at, Fault::Unplayable(reason))
    }
}

impl From<Fault> for Flaw<'_> {
    fn from(fault: Fault) -> Self {
        Self { at: None, fault }
    }
}

/// Enough of a user's text to find it by.
pub fn excerpt(text: &str) -> String {
    let mut letters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = letters.by_ref().take(24).collect();
    if letters.next().is_some() { start + "..." } else { start }
}

/// Where `part`, which is a slice of `text`, begins in it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().saturating_sub(text.as_ptr().addr()).min(text.len())
}
