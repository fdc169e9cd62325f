//! Curling as the puzzle screen plays it.

use super::{Throws, generate, read, solve};
use crate::games::grid::Direction;
use crate::games::puzzle::{Puzzle, Rank, ReadError};
use crate::words::phrase;
use serde::{Deserialize, Serialize};

#[derive(Clone)]
pub struct Round {
    pub game: Throws,
    /// `None` if the board cannot be won, as one from a file may not.
    pub fewest: Option<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Hint {
    /// The first throw of the shortest way to win, and how many that way takes.
    Throw(Direction, usize),
    /// There is no way from here, but there is one this many throws back.
    TakeBack(usize),
    Hopeless,
}

impl Puzzle for Round {
    type Move = Direction;
    type Hint = Hint;

    const NAME: &str = "curling";
    const PROGRESS_FILE: &str = "curling-progress";
    const BOARDS_FILE: &str = "curling-boards";
    const LEVELS: &str = include_str!("../../../assets/levels/curling.txt");

    fn from_text(board: &str) -> Result<Self, ReadError> {
        let board = read(board).next().ok_or_else(|| ReadError::new(1, phrase!(no_board)))??;
        Ok(Self { fewest: solve(&board).map(|way| way.len()), game: Throws::new(board) })
    }

    fn generate(rank: Rank, rng: &mut fastrand::Rng) -> String {
        generate(rank, rng).to_string()
    }

    fn play(&mut self, direction: Direction) -> bool {
        self.game.throw(direction).is_some()
    }

    fn take_back(&mut self) {
        self.game.take_back();
    }

    fn write_move(direction: Direction) -> String {
        direction.letter().into()
    }

    fn read_move(word: &str) -> Option<Direction> {
        Direction::parse(word)
    }

    fn hint(&self) -> Hint {
        let mut game = self.game.clone();
        if let Some(way @ [first, ..]) = game.best_finish().as_deref() {
            return Hint::Throw(*first, way.len());
        }
        while game.take_back().is_some() {
            if game.best_finish().is_some() {
                return Hint::TakeBack(self.game.slides().len() - game.slides().len());
            }
        }
        Hint::Hopeless
    }

    /// One for the goal, one for the fewest throws, and one for doing without hints.
    fn stars(&self, hints: u32) -> Option<u8> {
        let is_shortest = self.fewest == Some(self.game.slides().len());
        self.game.is_won().then(|| 1 + u8::from(is_shortest) + u8::from(hints == 0))
    }
}
