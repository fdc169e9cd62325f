//! Who is being taught, and how much they can take in.

use crate::model::{Level, Side};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// How hard an idea is to see, the plainest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Subtlety {
    /// The very next move punishes it.
    Glaring,
    Plain,
    /// The last that a beginner is told of.
    Basic,
    Skilled,
    Deep,
}

/// How far a player has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Beginner,
    Improver,
    Club,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Improver, Self::Club];

    /// The subtlest ideas that are of use to them.
    pub fn reach(self) -> Subtlety {
        match self {
            Self::Beginner => Subtlety::Basic,
            Self::Improver => Subtlety::Skilled,
            Self::Club => Subtlety::Deep,
        }
    }

    pub fn next(self) -> Self {
        if self == Self::Beginner { Self::Improver } else { Self::Club }
    }
}

/// Of a player who is as strong as that level.
impl From<Level> for Stage {
    fn from(level: Level) -> Self {
        match level {
            _ if level >= Level::CLUB => Self::Club,
            _ if level >= Level::CLASSIC => Self::Improver,
            _ => Self::Beginner,
        }
    }
}

impl From<Stage> for Phrase {
    fn from(stage: Stage) -> Self {
        match stage {
            Stage::Beginner => phrase!(beginner_stage),
            Stage::Improver => phrase!(improver_stage),
            Stage::Club => phrase!(club_stage),
        }
    }
}

/// What is known of a review's pupil beforehand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pupil {
    /// With none, each side gets its own advice.
    pub side: Option<Side>,
    /// With none, it is read from their play.
    pub stage: Option<Stage>,
}
