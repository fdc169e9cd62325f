//! How strongly the computer plays.

use crate::words::{Phrase, phrase};
use clap::ValueEnum;
use clap::builder::PossibleValue;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt::{self, Display};

pub const RUNGS: usize = 15;
const NUMBERS: [&str; RUNGS] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];

const CREATURES: [Phrase; RUNGS] = [
    phrase!(chick),
    phrase!(piglet),
    phrase!(rabbit),
    phrase!(frog),
    phrase!(panda),
    phrase!(cat),
    phrase!(fox),
    phrase!(monkey),
    phrase!(owl),
    phrase!(crane),
    phrase!(wolf),
    phrase!(tortoise),
    phrase!(tiger),
    phrase!(phoenix),
    phrase!(dragon),
];

/// A rung of the ladder. Five of them have names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const NOVICE: Self = Self(2);
    pub const CLASSIC: Self = Self(5);
    pub const CLUB: Self = Self(7);
    pub const EXPERT: Self = Self(10);
    pub const MASTER: Self = Self(15);
    pub const NAMED: [Self; 5] =
        [Self::NOVICE, Self::CLASSIC, Self::CLUB, Self::EXPERT, Self::MASTER];

    /// The weakest first.
    pub const LADDER: [Self; RUNGS] = {
        let (mut ladder, mut index) = ([Self(1); RUNGS], 0);
        while index < RUNGS {
            (ladder[index], index) = (Self(index as u8 + 1), index + 1);
        }
        ladder
    };

    /// Counted from 1.
    pub const fn rung(self) -> u8 {
        self.0
    }

    /// Its place in a table with an entry for every rung.
    pub const fn index(self) -> usize {
        self.0 as usize - 1
    }

    pub fn above(self, rungs: isize) -> Option<Self> {
        Self::LADDER.get(self.index().checked_add_signed(rungs)?).copied()
    }

    /// The name of the creature who plays at this level.
    pub fn creature(self) -> Phrase {
        CREATURES[self.index()].clone()
    }

    /// The name on its button, or else its creature's.
    pub fn label(self) -> Phrase {
        self.name().map_or_else(|| self.creature(), |(_, name)| name)
    }

    fn name(self) -> Option<(&'static str, Phrase)> {
        Some(match self {
            Self::NOVICE => ("novice", phrase!(novice)),
            Self::CLASSIC => ("classic", phrase!(classic)),
            Self::CLUB => ("club", phrase!(club)),
            Self::EXPERT => ("expert", phrase!(expert)),
            Self::MASTER => ("master", phrase!(master)),
            _ => return None,
        })
    }

    /// As it is stored and typed.
    fn key(self) -> &'static str {
        self.name().map_or(NUMBERS[self.index()], |(key, _)| key)
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl ValueEnum for Level {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::LADDER
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.key()).alias(NUMBERS[self.index()]))
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_str(&String::deserialize(deserializer)?, true).map_err(de::Error::custom)
    }
}

/// As files and the console spell it.
impl Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&Phrase::from(*self).in_writing())
    }
}

impl From<Level> for Phrase {
    fn from(level: Level) -> Self {
        level.name().map_or_else(|| phrase!(rung, number = level.rung()), |(_, name)| name)
    }
}
