//! The rules of Gomoku, in plain code. The engine keeps faster tables of its own.

mod game;
mod point;
mod position;
mod shapes;

pub use point::{BadPoint, BadSize, Point, Size};
pub use position::{BadSetup, Illegal, Position};
pub use shapes::{DIRECTIONS, Threats};

use crate::model::Side;
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

/// What counts as a win, and what Black may not play.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Rule {
    /// Five or more in a row win
    #[default]
    Freestyle,
    /// Exactly five in a row win
    Standard,
    /// Black may not make a double three, a double four or an overline
    Renju,
}

impl Rule {
    pub const ALL: [Self; 3] = [Self::Freestyle, Self::Standard, Self::Renju];

    /// Whether six or more in a row fail to win for `side`.
    pub(super) fn needs_exactly_five(self, side: Side) -> bool {
        self == Self::Standard || self.has_fouls(side)
    }

    pub(super) fn has_fouls(self, side: Side) -> bool {
        self == Self::Renju && side == Side::Black
    }
}

/// As files and the console spell it.
impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Freestyle => "Freestyle",
            Self::Standard => "Standard",
            Self::Renju => "Renju",
        })
    }
}

/// A move that renju forbids to Black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    DoubleThree,
    DoubleFour,
    Overline,
}

impl From<Foul> for Phrase {
    fn from(foul: Foul) -> Self {
        match foul {
            Foul::DoubleThree => phrase!(double_three),
            Foul::DoubleFour => phrase!(double_four),
            Foul::Overline => phrase!(overline),
        }
    }
}
