//! The terms of a two-player game.

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

/// One of the two players. Black moves first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    #[default]
    Black,
    White,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// As files and the console spell it.
impl Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}

impl From<Side> for Phrase {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => phrase!(black),
            Side::White => phrase!(white),
        }
    }
}

/// How a finished game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Win(Side),
    Draw,
}

impl From<Outcome> for Phrase {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Win(side) => phrase!(side_wins, side),
            Outcome::Draw => phrase!(a_draw),
        }
    }
}

/// A position of a two-player game. A forced pass is a move like any other.
pub trait Rules: Clone + Eq + Debug + Send + Sync + 'static {
    /// Prints and parses as players write it: `f5`, `h8`, `pass`.
    type Move: Copy + Eq + Hash + Debug + Display + FromStr + Send + Sync + 'static;
    /// Why a move is refused, as a short clause for the player: "it flips no discs".
    type Illegal: std::error::Error + Into<Phrase>;

    fn turn(&self) -> Side;

    /// Plays `mv`, or leaves the position as it was.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Illegal>;

    /// The position that `mv` leads to.
    fn after(&self, mv: Self::Move) -> Result<Self, Self::Illegal> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }

    /// The position after a move that loses on the spot, such as a foul in renju. `play` refuses
    /// it, but a record may end with one.
    fn forfeit(&self, _mv: Self::Move) -> Option<Self> {
        None
    }

    /// The position that `mv` leads to, in a game that has been played.
    fn after_recorded(&self, mv: Self::Move) -> Result<Self, Self::Illegal> {
        self.after(mv).or_else(|why| self.forfeit(mv).ok_or(why))
    }

    /// The pass, when the game goes on but the side to move has nothing else.
    fn forced_pass(&self) -> Option<Self::Move>;

    /// With any forced pass made, as in a tree.
    fn settled(self) -> Self {
        self.forced_pass().and_then(|pass| self.after(pass).ok()).unwrap_or(self)
    }

    /// The position after the side to move gives up its turn by choice, where the rule allows that.
    fn passed(&self) -> Option<Self> {
        None
    }

    /// Every move that `play` accepts.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn outcome(&self) -> Option<Outcome>;
}
