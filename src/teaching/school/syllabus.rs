//! What a game supplies to be taught.

use super::lesson::Lesson;
use super::problem::{Goal, Problem};
use crate::model::engine::Line;
use crate::model::{Layout, RUNGS};
use crate::store::saves::Storable;
use crate::teaching::coach::Explain;
use crate::words::Phrase;

/// Implemented by the game's position.
pub trait Teach: Explain + Storable + Layout + Default {
    /// Names its school's screen, and the file of the player's progress.
    const SCHOOL: &str;
    /// Of each rung, from its measured score against the one below.
    const RATINGS: [i32; RUNGS];
    const LESSONS: &[Lesson];
    const THEMES: &[Theme];
    /// The most moves of both sides in a win that a player is asked to play out.
    const LONGEST_WIN: usize;

    /// The easiest first.
    fn problems() -> &'static [Problem];

    /// The key of the theme of a problem here that `line` solves.
    fn theme(&self, goal: Goal, line: &Line<Self::Move>) -> Option<&'static str>;

    /// Whether `mv` forces a reply, and leaves the opponent's threat standing.
    fn only_delays(&self, _mv: Self::Move) -> bool {
        false
    }

    /// The place of the lesson that teaches the coach's idea of this code.
    fn lesson_on(idea: &str) -> Option<usize> {
        Self::LESSONS.iter().position(|lesson| lesson.ideas.contains(&idea))
    }
}

#[derive(Debug, PartialEq)]
pub struct Theme {
    pub key: &'static str,
    pub name: Phrase,
    /// The key of a lesson that must be done before its problems come unasked.
    pub after: Option<&'static str>,
}

impl Theme {
    pub const fn new(key: &'static str, name: Phrase) -> Self {
        Self { key, name, after: None }
    }
}
