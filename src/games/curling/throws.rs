//! A board in play.

use super::rules::{Board, Ending, MAX_THROWS, Slide};
use super::solver::solve_within;
use crate::games::grid::Direction;

/// The throws so far, and the board that they have left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throws {
    board: Board,
    slides: Vec<Slide>,
}

impl Throws {
    pub fn new(board: Board) -> Self {
        Self { board, slides: Vec::new() }
    }

    /// The board as it stands now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn slides(&self) -> &[Slide] {
        &self.slides
    }

    pub fn throws_left(&self) -> usize {
        MAX_THROWS - self.slides.len()
    }

    fn ending(&self) -> Ending {
        self.slides.last().map_or(Ending::Block, |slide| slide.ending)
    }

    pub fn is_won(&self) -> bool {
        self.ending() == Ending::Goal
    }

    /// Whether the stone is at the goal, off the board, out of throws, or walled in.
    pub fn is_over(&self) -> bool {
        Direction::ALL.into_iter().all(|direction| self.preview(direction).is_none())
    }

    /// What a throw would do, if the rules allow it.
    pub fn preview(&self, direction: Direction) -> Option<Slide> {
        let may_throw = self.ending() == Ending::Block && self.throws_left() > 0;
        may_throw.then(|| self.board.slide(direction))?
    }

    /// Throws the stone, if the rules allow it.
    pub fn throw(&mut self, direction: Direction) -> Option<Slide> {
        let slide = self.preview(direction)?;
        self.board.apply(slide);
        self.slides.push(slide);
        Some(slide)
    }

    pub fn take_back(&mut self) -> Option<Slide> {
        let slide = self.slides.pop()?;
        self.board.revert(slide);
        Some(slide)
    }

    /// The shortest way to win with the throws that are left.
    pub fn best_finish(&self) -> Option<Vec<Direction>> {
        match self.ending() {
            Ending::Block => solve_within(&self.board, self.throws_left()),
            Ending::Goal => Some(Vec::new()),
            Ending::OffBoard => None,
        }
    }
}
