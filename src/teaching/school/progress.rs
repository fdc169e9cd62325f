//! What a player has done at a game's school, which all windows share.
//!
//! Only what happened is stored. Ratings and plans are worked out from it, so two windows cannot
//! disagree, and a new ladder or set of problems needs no migration.

use super::lesson::Lesson;
use super::problem::Problem;
use super::rating::Success;
use crate::model::Level;
use crate::teaching::teach::Teach;
use chrono::{NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::marker::PhantomData;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, bound = "R: Default")]
pub struct Progress<R> {
    /// How many steps of each are done, by its key.
    pub(crate) lessons: BTreeMap<String, usize>,
    /// By the lesson's key.
    pub(crate) drills: BTreeMap<String, DrillRecord>,
    pub(crate) days: BTreeMap<NaiveDate, Day>,
    /// The most problems solved in one run.
    pub best_run: usize,
    pub games: Vec<RatedGame>,
    /// The rated games that are under way, each as the loss that it counts as once it is left.
    pub(crate) unfinished: Vec<RatedGame>,
    pub tries: Vec<Try>,
    pub mistakes: Vec<Problem>,
    #[serde(skip)]
    game: PhantomData<R>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct DrillRecord {
    pub stars: u8,
    /// Whether each position so far was solved at the first try. It is empty between drills.
    pub marks: Vec<bool>,
}

/// What was done on one day, and leaves no dated trace elsewhere.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Day {
    /// A drill or a test was finished.
    pub studied: bool,
    /// A game with the computer was finished, rated or not.
    pub played: bool,
    /// The player was told that all was done.
    pub ended: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RatedGame {
    pub id: String,
    pub day: NaiveDate,
    pub level: Level,
    pub result: Success,
}

/// One go at a problem, or at a mistake of the player's own, which has no theme.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub at: NaiveDateTime,
    pub problem: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub theme: String,
    pub rating: i32,
    /// With no wrong move, and no help.
    pub solved: bool,
}

impl Try {
    pub fn new(problem: &Problem, at: NaiveDateTime, solved: bool) -> Self {
        let Problem { id, theme, rating, .. } = problem.clone();
        Self { at, problem: id, theme, rating, solved }
    }
}

impl<R: Teach> Progress<R> {
    pub fn has_game(&self, game: &RatedGame) -> bool {
        self.games.iter().any(|known| known.id == game.id)
    }

    pub fn steps_done(&self, lesson: &Lesson) -> usize {
        self.lessons.get(lesson.key).copied().unwrap_or(0)
    }

    pub fn has_done(&self, lesson: &Lesson) -> bool {
        self.steps_done(lesson) >= lesson.steps.len()
    }
}
