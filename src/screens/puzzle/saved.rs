//! A window's puzzles in progress, as they are stored.

use crate::games::puzzle::{Attempt, LEVELS, Puzzle, Source};
use crate::store::{Session, Versioned};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;

/// An attempt as text. It holds its own board, so it outlives any change to the levels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedAttempt {
    pub source: Source,
    pub board: String,
    moves: String,
    /// In the order that they would be redone.
    undone: String,
    hints: u32,
    was_solved: bool,
}

impl SavedAttempt {
    pub fn of<P: Puzzle>(attempt: &Attempt<P>) -> Self {
        let words = |moves: Vec<P::Move>| moves.into_iter().map(P::write_move).collect::<Vec<_>>();
        Self {
            source: attempt.source,
            board: attempt.board.clone(),
            moves: words(attempt.moves.clone()).join(" "),
            undone: words(attempt.undone.iter().rev().copied().collect()).join(" "),
            hints: attempt.hints,
            was_solved: attempt.was_solved,
        }
    }

    /// Whether there is work on it that a player would want to go on with.
    pub fn is_under_way<P: Puzzle>(&self) -> bool {
        let is_begun = !self.moves.is_empty() || !self.undone.is_empty() || self.hints > 0;
        is_begun && self.restore::<P>().is_ok_and(|attempt| attempt.stars().is_none())
    }

    pub fn restore<P: Puzzle>(&self) -> Result<Attempt<P>, Phrase> {
        if let Source::Level(number) = self.source
            && !(1..=LEVELS).contains(&number)
        {
            return Err(phrase!(no_such_level, number));
        }
        let mut attempt = Attempt::<P>::new(self.source, self.board.clone())
            .map_err(|error| phrase!(fault_in_board, error = &error))?;
        let (moves, undone) = (self.moves.split_whitespace(), self.undone.split_whitespace());
        for (number, word) in (1usize..).zip(moves.chain(undone.clone())) {
            if !P::read_move(word).is_some_and(|step| attempt.play(step)) {
                return Err(phrase!(illegal_puzzle_move, number));
            }
        }
        for _ in undone {
            attempt.undo();
        }
        Ok(Attempt { hints: self.hints, was_solved: self.was_solved, ..attempt })
    }
}

#[derive(Serialize, Deserialize)]
pub struct InProgress<P> {
    pub playing: SavedAttempt,
    /// Boards that were left unfinished for another, to go on with when they are chosen again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unfinished: Vec<SavedAttempt>,
    #[serde(skip)]
    pub puzzle: PhantomData<P>,
}

impl<P> Versioned for InProgress<P> {}

impl<P: Puzzle> Session for InProgress<P> {
    const NAME: &str = P::NAME;

    fn check(&self) -> Result<(), Phrase> {
        self.unfinished.iter().chain([&self.playing]).try_for_each(|it| it.restore::<P>().map(drop))
    }
}

/// The boards of the file that was opened last. They are stored apart, and not at every move.
#[derive(Serialize, Deserialize)]
pub struct Opened<P> {
    pub boards: Vec<String>,
    #[serde(skip)]
    pub puzzle: PhantomData<P>,
}

impl<P> Versioned for Opened<P> {}

impl<P: Puzzle> Session for Opened<P> {
    const NAME: &str = P::BOARDS_FILE;
}
