//! One scale of difficulty for the shipped levels and the endless ones.

use crate::lots::Lots;
use crate::words::{Phrase, phrase};
use std::ops::RangeInclusive;

/// How many levels each puzzle ships with.
pub const LEVELS: usize = 48;

/// How hard a puzzle should be, from the first level to the last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rank(f64);

impl Rank {
    /// Levels count from 1.
    pub fn of_level(number: usize) -> Self {
        Self((number - 1) as f64 / (LEVELS - 1) as f64)
    }

    /// The value this far from `easiest` to `hardest`.
    pub fn between(self, easiest: f64, hardest: f64) -> f64 {
        easiest + self.0 * (hardest - easiest)
    }

    /// The whole number this far along. Each number gets an equal share of the scale.
    pub fn among(self, easiest: i8, hardest: i8) -> i8 {
        (self.between(easiest.into(), f64::from(hardest) + 1.0) as i8).min(hardest)
    }
}

/// A quarter of the scale.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];
    /// How many of the shipped levels each one spans.
    const SPAN: usize = LEVELS / Self::ALL.len();

    pub(crate) fn of_level(number: usize) -> Self {
        Self::ALL.into_iter().find(|it| it.levels().contains(&number)).unwrap_or(Self::Expert)
    }

    pub(crate) fn levels(self) -> RangeInclusive<usize> {
        self as usize * Self::SPAN + 1..=(self as usize + 1) * Self::SPAN
    }

    /// The name that the progress file uses.
    pub(crate) fn key(self) -> &'static str {
        ["easy", "medium", "hard", "expert"][self as usize]
    }

    pub fn name(self) -> Phrase {
        match self {
            Self::Easy => phrase!(difficulty_easy),
            Self::Medium => phrase!(difficulty_medium),
            Self::Hard => phrase!(difficulty_hard),
            Self::Expert => phrase!(difficulty_expert),
        }
    }

    /// Leaves out the first few levels of the span, since the easiest of all only teach the rules.
    pub fn random_rank(self, rng: &mut fastrand::Rng) -> Rank {
        Rank::of_level(self.levels().start() + 3 + rng.below(Self::SPAN - 3))
    }
}
