//! How strongly the computer plays.

use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Novice,
    #[default]
    Classic,
    Club,
    Expert,
    Master,
}

impl Level {
    pub const ALL: [Self; 5] =
        [Self::Novice, Self::Classic, Self::Club, Self::Expert, Self::Master];
}

/// As files and the console spell it.
impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Novice => "Novice",
            Self::Classic => "Classic",
            Self::Club => "Club",
            Self::Expert => "Expert",
            Self::Master => "Master",
        })
    }
}

impl From<Level> for Phrase {
    fn from(level: Level) -> Self {
        match level {
            Level::Novice => phrase!(novice),
            Level::Classic => phrase!(classic),
            Level::Club => phrase!(club),
            Level::Expert => phrase!(expert),
            Level::Master => phrase!(master),
        }
    }
}
