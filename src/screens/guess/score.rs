//! The guesses that have been made.

use crate::model::Side;
use crate::words::{Phrase, coordinates, phrase};
use std::fmt::Display;

/// Beside the move that was played.
#[derive(Clone, Copy, PartialEq)]
pub enum Worth {
    Same,
    AsGood,
    Worse,
    Skipped,
}

pub struct Guess<M> {
    pub number: usize,
    pub side: Side,
    pub played: M,
    pub guess: Option<M>,
    pub worth: Worth,
}

pub struct Score<M>(pub Vec<Guess<M>>);

impl<M> Default for Score<M> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<M: Copy + Display> Score<M> {
    pub fn summary(&self) -> Phrase {
        let [same, good, worse, skipped] =
            [Worth::Same, Worth::AsGood, Worth::Worse, Worth::Skipped]
                .map(|worth| self.0.iter().filter(|it| it.worth == worth).count());
        phrase!(guess_score, same, count = self.0.len(), good, worse, skipped)
    }

    pub fn lines(&self) -> impl Iterator<Item = Phrase> {
        self.0.iter().map(|&Guess { number, side, played, guess, worth }| {
            let mv = guess.map_or(Phrase::EMPTY, coordinates);
            let verdict = match worth {
                Worth::Same => phrase!(guessed_same),
                Worth::AsGood => phrase!(guessed_as_good, mv),
                Worth::Worse => phrase!(guessed_worse, mv),
                Worth::Skipped => phrase!(guessed_nothing),
            };
            phrase!(guess_line, number, side, played = coordinates(played), verdict)
        })
    }
}
