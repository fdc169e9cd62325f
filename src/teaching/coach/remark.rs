//! One thing that the coach says, with what it points at.

use crate::model::Rules;
use crate::words::Phrase;
use serde::{Deserialize, Serialize};
use std::str::FromStr;

/// Of an estimate, a longer line is more than a player can follow, or the search can vouch for.
pub const PLIES: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Remark<M> {
    pub text: Phrase,
    /// The stones and points that are ringed, on the board that the line's first move makes.
    pub marks: Vec<M>,
    /// The move that it is about, and as much of what follows as shows the point.
    pub line: Vec<M>,
}

impl<M: Copy + Eq> Remark<M> {
    pub fn new(text: Phrase, line: &[M]) -> Self {
        Self { text, marks: Vec::new(), line: line.into() }
    }

    pub fn ringing(mut self, marks: impl IntoIterator<Item = M>) -> Self {
        for mark in marks {
            if !self.marks.contains(&mark) {
                self.marks.push(mark);
            }
        }
        self
    }

    /// The points that the text names, besides the move that it is about.
    pub fn named(&self) -> Vec<M>
    where
        M: FromStr,
    {
        let named = self.text.coordinates().into_iter().filter_map(|name| name.parse().ok());
        named.filter(|mv| self.line.first() != Some(mv)).collect()
    }

    /// The same, within a longer text.
    pub fn within(self, wrap: impl FnOnce(Phrase) -> Phrase) -> Self {
        Self { text: wrap(self.text), ..self }
    }
}

/// Each move of `line`, after the position in which it is made.
pub fn steps<R: Rules>(start: &R, line: &[R::Move]) -> impl Iterator<Item = (R, R::Move)> {
    line.iter().scan(start.clone(), |position, &mv| {
        let next = position.after_recorded(mv).ok()?;
        Some((std::mem::replace(position, next), mv))
    })
}
