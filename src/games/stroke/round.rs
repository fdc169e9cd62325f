//! One Stroke as the puzzle screen plays it.

use super::solver::plain_obstacle;
use super::{Board, Drawing, Impossible, advise, generate, read, solve};
use crate::games::grid::Cell;
use crate::games::puzzle::{Puzzle, Rank, ReadError};
use crate::model::{Request, Worker};
use serde::{Deserialize, Serialize};

/// How many hints cost only one star.
const FEW_HINTS: u32 = 3;
const CLAIM: &str = "impossible";

#[derive(Clone)]
pub struct Round {
    pub game: Drawing,
    /// Why there is no line, once the player has rightly claimed so.
    pub proof: Option<Impossible>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Move {
    Step(Cell),
    /// A claim is made only once the solver has agreed, which is too slow to repeat at a redo.
    Claim,
}

/// A whole solution, which begins with the first `keep` circles of the player's line.
#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub solution: Vec<Cell>,
    pub keep: usize,
}

/// Whether the board of this text has a line.
#[derive(Serialize, Deserialize)]
pub struct HasLine(pub String);

impl Request for HasLine {
    type Answer = bool;

    fn run(self, _: &Worker, _: &dyn Fn(bool)) -> bool {
        solve(&read(&self.0).expect("an attempt has read it")).is_ok()
    }
}

impl Puzzle for Round {
    type Move = Move;
    type Hint = Option<Hint>;

    const NAME: &str = "stroke";
    const PROGRESS_FILE: &str = "stroke-progress";
    const BOARDS_FILE: &str = "stroke-boards";
    const LEVELS: &str = include_str!("../../../assets/levels/stroke.txt");

    fn from_text(board: &str) -> Result<Self, ReadError> {
        Ok(Self { game: Drawing::new(read(board)?), proof: None })
    }

    fn generate(rank: Rank, rng: &mut fastrand::Rng) -> String {
        generate(rank, rng).to_string()
    }

    fn challenge() -> Option<String> {
        Some(Board::challenge().to_string())
    }

    fn play(&mut self, step: Move) -> bool {
        match step {
            _ if self.proof.is_some() || self.game.is_won() => false,
            Move::Step(cell) => self.game.extend(cell),
            Move::Claim => {
                self.proof = plain_obstacle(self.game.board().free).or(Some(Impossible::Exhausted));
                true
            }
        }
    }

    fn take_back(&mut self) {
        if self.proof.take().is_none() {
            self.game.take_back();
        }
    }

    fn write_move(step: Move) -> String {
        match step {
            Move::Step(cell) => cell.to_string(),
            Move::Claim => CLAIM.into(),
        }
    }

    fn read_move(word: &str) -> Option<Move> {
        if word == CLAIM { Some(Move::Claim) } else { Cell::parse(word).map(Move::Step) }
    }

    fn hint(&self) -> Option<Hint> {
        let advice = advise(&self.game).ok()?;
        let solution = [&self.game.line()[..advice.keep], &advice.rest].concat();
        Some(Hint { solution, keep: advice.keep })
    }

    fn stars(&self, hints: u32) -> Option<u8> {
        let is_solved = self.game.is_won() || self.proof.is_some();
        is_solved.then(|| 1 + u8::from(hints <= FEW_HINTS) + u8::from(hints == 0))
    }
}
