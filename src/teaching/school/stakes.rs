//! Which games are rated.
//!
//! Once a game is under way, only to win or draw it avoids a loss. Help spoils a win, but erases no
//! loss, and a game that is left counts as lost until it is finished.

use super::progress::{Progress, RatedGame};
use crate::model::{Beginning, Match, Rules, Seat, Stake};
use crate::teaching::teach::Teach;

/// What a game against the computer does to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Rated,
    /// The player had help after it was under way.
    OnlyALoss(Unfair),
    Unrated(Unfair),
}

/// Why a win would say nothing of the player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfair {
    Handicap,
    GivenStart,
    Hints,
    Undo,
}

impl Counting {
    /// `None` unless a person plays the computer.
    pub fn of<R: Rules>(game: &Match<R>) -> Option<Self> {
        Seat::challenge(game.sides())?;
        let why = match game.game().terms.beginning {
            Beginning::Handicap => Unfair::Handicap,
            Beginning::Continued => Unfair::GivenStart,
            // The game has had its result, and this line is another try.
            _ if game.is_finished() && !game.is_on_main_line() => {
                return Some(Self::Unrated(Unfair::Undo));
            }
            _ if game.conduct.used_hints => Unfair::Hints,
            _ if game.conduct.used_undo => Unfair::Undo,
            _ => return Some(Self::Rated),
        };
        Some(match game.conduct.stake {
            Stake::None => Self::Unrated(why),
            Stake::Open => Self::OnlyALoss(why),
            Stake::Settled => Self::Rated,
        })
    }
}

impl<R: Teach> Progress<R> {
    /// The unfinished games that do not count as lost yet.
    pub fn at_stake(&self) -> impl Iterator<Item = &RatedGame> {
        self.unfinished.iter().filter(|game| !self.has_game(game))
    }
}
