//! One board in play, with the moves that were made and those that were taken back.

use super::{Difficulty, Rank, ReadError};
use crate::model::Data;
use serde::{Deserialize, Serialize};

/// What the screen needs to know of a puzzle's rules. A value is a position.
pub trait Puzzle: Clone + Send + Sync + 'static {
    type Move: Copy + PartialEq;
    type Hint: Data;

    /// The name of the game, and of the file that keeps the one in progress.
    const NAME: &str;
    const PROGRESS_FILE: &str;
    /// The file that keeps the boards that the player opened last.
    const BOARDS_FILE: &str;
    /// The shipped boards, with a blank line between them.
    const LEVELS: &str;

    fn from_text(board: &str) -> Result<Self, ReadError>;

    /// The text of a new board.
    fn generate(rank: Rank, rng: &mut fastrand::Rng) -> String;

    /// The text of the special challenge, if there is one.
    fn challenge() -> Option<String> {
        None
    }

    /// Makes the move if the rules allow it.
    fn play(&mut self, step: Self::Move) -> bool;

    fn take_back(&mut self);

    /// Writes the move as one word.
    fn write_move(step: Self::Move) -> String;

    fn read_move(word: &str) -> Option<Self::Move>;

    /// This may take a while.
    fn hint(&self) -> Self::Hint;

    /// One to three stars, once the puzzle is solved.
    fn stars(&self, hints: u32) -> Option<u8>;
}

/// Where a board came from. Levels and a file's boards count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    Level(usize),
    Endless(Difficulty),
    Challenge,
    File(usize),
}

pub struct Attempt<P: Puzzle> {
    pub source: Source,
    /// The board's text, as it was before the first move.
    pub(crate) board: String,
    pub(crate) position: P,
    pub(crate) moves: Vec<P::Move>,
    /// The next one to redo is last.
    pub(crate) undone: Vec<P::Move>,
    pub(crate) hints: u32,
    /// It keeps a second solution from counting as another endless board.
    pub(crate) was_solved: bool,
}

impl<P: Puzzle> Attempt<P> {
    pub(crate) fn new(source: Source, board: String) -> Result<Self, ReadError> {
        let position = P::from_text(&board)?;
        let (moves, undone) = (Vec::new(), Vec::new());
        Ok(Self { source, board, position, moves, undone, hints: 0, was_solved: false })
    }

    pub fn position(&self) -> &P {
        &self.position
    }

    pub fn stars(&self) -> Option<u8> {
        self.position.stars(self.hints)
    }

    /// Makes the move if the rules allow it. Making the one that was taken back keeps the rest.
    pub fn play(&mut self, step: P::Move) -> bool {
        let is_allowed = self.position.play(step);
        if is_allowed {
            self.moves.push(step);
            if self.undone.pop() != Some(step) {
                self.undone.clear();
            }
        }
        is_allowed
    }

    pub fn undo(&mut self) -> bool {
        let Some(step) = self.moves.pop() else { return false };
        self.position.take_back();
        self.undone.push(step);
        true
    }

    pub(crate) fn redo(&mut self) -> bool {
        self.undone.last().copied().is_some_and(|step| self.play(step))
    }

    /// Goes back to the start. Unfinished work can be redone; a solved board starts afresh, so
    /// that it can earn the stars that hints cost.
    pub(crate) fn reset(&mut self) {
        let is_solved = self.stars().is_some();
        while self.undo() {}
        if is_solved {
            (self.hints, self.undone) = (0, Vec::new());
        }
    }
}

/// The text of a shipped level, counted from 1.
pub fn level<P: Puzzle>(number: usize) -> Option<String> {
    let lines: Vec<&str> = P::LEVELS.lines().collect();
    let board = lines.split(|line| line.is_empty()).nth(number.checked_sub(1)?)?;
    Some(board.join("\n") + "\n")
}
