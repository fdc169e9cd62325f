//! A position, and the moves that it accepts.

use super::shapes::{Grid, Threats};
use super::{Foul, Point, Rule, Size};
use crate::model::{Outcome, Side};
use crate::words::{Phrase, coordinates, phrase};
use serde::{Deserialize, Serialize};

/// Why a move is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum Illegal {
    GameOver,
    OffBoard,
    Taken,
    Foul(Foul),
}

impl From<Illegal> for Phrase {
    fn from(fault: Illegal) -> Self {
        match fault {
            Illegal::GameOver => phrase!(game_is_over),
            Illegal::OffBoard => phrase!(point_off_board),
            Illegal::Taken => phrase!(point_taken),
            Illegal::Foul(foul) => phrase!(renju_forbids, foul),
        }
    }
}

/// Why a set position is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum BadSetup {
    OffBoard(Point),
    Twice(Point),
    TwoWinners,
}

impl From<BadSetup> for Phrase {
    fn from(fault: BadSetup) -> Self {
        match fault {
            BadSetup::OffBoard(point) => phrase!(stone_off_board, point = coordinates(point)),
            BadSetup::Twice(point) => phrase!(two_stones, point = coordinates(point)),
            BadSetup::TwoWinners => phrase!(two_winners),
        }
    }
}

/// The stones, the rule and the side to move.
///
/// The game is drawn when the board is full. Renju also allows a pass, and two in a row draw. Black
/// must pass when all that is left is fouls.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Position {
    pub(super) grid: Grid,
    pub(super) turn: Side,
    pub(super) stones: usize,
    /// Since the last stone.
    pub(super) passes: u8,
    pub(super) outcome: Option<Outcome>,
}

impl Position {
    pub fn new(size: Size, rule: Rule) -> Self {
        Self { grid: Grid::new(size, rule), ..Self::default() }
    }

    /// A set position, which need not be one that play could reach.
    pub fn from_stones(
        size: Size,
        rule: Rule,
        stones: &[(Point, Side)],
        turn: Side,
    ) -> Result<Self, BadSetup> {
        let mut position = Self { turn, stones: stones.len(), ..Self::new(size, rule) };
        for &(point, side) in stones {
            if !size.contains(point) {
                return Err(BadSetup::OffBoard(point));
            }
            if position.at(point).is_some() {
                return Err(BadSetup::Twice(point));
            }
            position.grid.put(point, side);
        }
        position.outcome = match Side::BOTH.map(|side| position.five_of(side).is_some()) {
            [true, true] => return Err(BadSetup::TwoWinners),
            [true, false] => Some(Outcome::Win(Side::Black)),
            [false, true] => Some(Outcome::Win(Side::White)),
            [false, false] => position.draw_if_full(),
        };
        Ok(position)
    }

    pub fn size(&self) -> Size {
        self.grid.size
    }

    pub fn rule(&self) -> Rule {
        self.grid.rule
    }

    /// The rest of each line of `list` that begins with this rule and board, such as "renju 15 ".
    pub(crate) fn listed_in<'a>(&self, list: &'a str) -> impl Iterator<Item = &'a str> + use<'a> {
        let label = format!("{} {} ", self.rule(), self.size().get()).to_lowercase();
        list.lines().filter_map(move |line| line.strip_prefix(&label))
    }

    pub fn at(&self, point: Point) -> Option<Side> {
        self.grid.at(point)
    }

    /// Every point of the board, in the order a1, a2 ... b1, b2 ...
    pub fn points(&self) -> impl Iterator<Item = Point> + use<> {
        self.size().points()
    }

    /// How many stones are on the board.
    pub fn stones(&self) -> usize {
        self.stones
    }

    /// Why renju forbids this empty point to Black, whoever is to move.
    pub fn foul(&self, point: Point) -> Option<Foul> {
        self.grid.is_free(point).then(|| self.grid.foul(point)).flatten()
    }

    /// Every point that renju forbids to Black, whoever is to move.
    pub fn fouls(&self) -> Vec<Point> {
        self.points().filter(|&point| self.foul(point).is_some()).collect()
    }

    /// The stones that won the game, in order along their line.
    pub fn winning_line(&self) -> Option<Vec<Point>> {
        match self.outcome? {
            Outcome::Win(side) => self.five_of(side),
            Outcome::Draw => None,
        }
    }

    pub fn is_lost_by_foul(&self) -> bool {
        self.outcome == Some(Outcome::Win(Side::White)) && self.five_of(Side::White).is_none()
    }

    pub fn is_drawn_by_passes(&self) -> bool {
        self.passes > 1
    }

    /// Whether `side` would win at once by playing at `point`.
    pub fn wins_at(&self, point: Point, side: Side) -> bool {
        self.grid.is_free(point) && self.grid.five(point, side).is_some()
    }

    /// What a stone of `side` would make at `point`: nothing, if it may not be played there.
    pub fn threats(&self, point: Point, side: Side) -> Threats {
        match self.check(point, side) {
            Ok(()) => self.grid.threats(point, side),
            Err(_) => Threats::default(),
        }
    }

    /// The stones with which one of `side` at the empty `point` would make its five, or failing
    /// that its fours and open threes.
    pub fn partners(&self, point: Point, side: Side) -> Vec<Point> {
        self.grid.partners(point, side)
    }

    pub(super) fn check(&self, point: Point, side: Side) -> Result<(), Illegal> {
        if !self.size().contains(point) {
            Err(Illegal::OffBoard)
        } else if self.at(point).is_some() {
            Err(Illegal::Taken)
        } else if side == Side::Black
            && let Some(foul) = self.grid.foul(point)
        {
            Err(Illegal::Foul(foul))
        } else {
            Ok(())
        }
    }

    pub(super) fn playable(&self) -> impl Iterator<Item = Point> {
        self.points().filter(|&point| self.check(point, self.turn).is_ok())
    }

    pub(super) fn draw_if_full(&self) -> Option<Outcome> {
        (self.stones == usize::from(self.size().get()).pow(2)).then_some(Outcome::Draw)
    }

    /// Whether the game goes on, and the side to move has somewhere to play.
    pub fn has_move(&self) -> bool {
        self.outcome.is_none() && self.playable().next().is_some()
    }

    fn five_of(&self, side: Side) -> Option<Vec<Point>> {
        let mut own = self.points().filter(|&point| self.at(point) == Some(side));
        own.find_map(|point| self.grid.five(point, side))
    }
}
