//! What a player can do at the school.

use super::problem::Theme;
use crate::model::Level;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Play(Level),
    /// These two go by the lesson's place in the course.
    Lesson(usize),
    Drill(usize),
    /// Of the chapter at this place.
    Test(usize),
    Problems(Wish),
    ProblemOfTheDay,
    Mistakes,
    /// Today's share of mistakes or of problems, whichever is next.
    Practice,
    /// Ever harder problems, until the first miss.
    Run,
}

/// What the player has asked of the problems. The school chooses the rest.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Wish {
    pub theme: Option<&'static Theme>,
    pub difficulty: Option<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub fn ratings(self) -> RangeInclusive<i32> {
        match self {
            Self::Easy => i32::MIN..=600,
            Self::Medium => 601..=1_500,
            Self::Hard => 1_501..=i32::MAX,
        }
    }
}
