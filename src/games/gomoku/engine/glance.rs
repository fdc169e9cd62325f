//! The lowest rungs, which look at the shapes on the board and do not search.

use super::board::Board;
use super::cell::Cell;
use super::evaluator::Evaluator;
use super::network::{Network, ONE};
use super::shape::Shape;
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Rules, Side};

/// Directions, as [`Board::directions`] gives them.
const EVERY_WAY: u32 = 0b1111;
const STRAIGHT: u32 = 0b0011;

/// The most that a player knows.
#[derive(Clone, Copy, PartialEq)]
pub enum Sight {
    Rows,
    /// That two threats at once win.
    Forks,
    /// What good shape looks like, as the network has learned it.
    Shape,
}

/// How a player sees the board.
#[derive(Clone, Copy)]
pub struct Eye {
    /// How often it overlooks the opponent's four.
    pub misses_four: f32,
    /// How often it thinks only of its own rows.
    pub misses_threats: f32,
    /// How often it looks for the opponent's stones only across and down.
    pub misses_diagonals: f32,
    pub sight: Sight,
    /// Each point's worth is raised by up to this share.
    pub whim: f32,
}

impl Eye {
    /// The move in a game that goes on.
    pub fn choose(&self, position: &Position, seed: u64) -> Option<Point> {
        let mut board = Board::new(position);
        let (turn, other) = (position.turn(), position.turn().other());
        // With the stones in the seed, one seed for a whole game still gives fresh draws.
        let mut random = fastrand::Rng::with_seed(seed ^ board.key(turn));
        let (sees_four, sees_threats) =
            (random.f32() >= self.misses_four, random.f32() >= self.misses_threats);
        let ways = if random.f32() < self.misses_diagonals { STRAIGHT } else { EVERY_WAY };
        let near = board.candidates();
        let mut instincts = Vec::new();
        if self.sight == Sight::Shape {
            let mut evaluator = Evaluator::new(Network::built_in(position.rule()), position);
            instincts.extend(evaluator.rate(near, turn).map(|(cell, it)| (cell, it as f32 / ONE)));
        }
        let mut best = None;
        for cell in board.free().iter() {
            if !board.allows(cell, turn) {
                continue;
            }
            let (own, theirs) = (
                self.urgency(&board, cell, turn, EVERY_WAY),
                self.urgency(&board, cell, other, ways),
            );
            let heeds = if theirs == Urgency::Five { sees_four } else { sees_threats };
            let theirs = if heeds && board.allows(cell, other) { theirs } else { Urgency::None };
            let defence = if sees_threats { 0.8 * worth(&board, cell, other, ways) } else { 0.0 };
            let instinct =
                instincts.iter().find(|it| it.0 == cell).map(|it| libm::expf(it.1 / 4.0));
            let worth = instinct.unwrap_or(worth(&board, cell, turn, EVERY_WAY) + defence)
                * (1.0 + self.whim * random.f32());
            // Of two equal threats, the mover's own comes first.
            let is_own = own >= theirs && own != Urgency::None;
            let rank = (own.max(theirs), is_own, near.contains(cell), worth);
            if best.is_none_or(|(most, _)| rank > most) {
                best = Some((rank, cell));
            }
        }
        best.map(|(_, cell)| cell.point())
    }

    fn urgency(&self, board: &Board, cell: Cell, side: Side, ways: u32) -> Urgency {
        let lines = |shape| board.directions(cell, side, shape) & ways;
        let fours = lines(Shape::Four);
        let threes = (lines(Shape::OpenThree) & !fours).count_ones();
        match (fours.count_ones(), threes) {
            _ if lines(Shape::Five) != 0 => Urgency::Five,
            _ if lines(Shape::Double) != 0 => Urgency::OpenFour,
            _ if self.sight == Sight::Rows => Urgency::None,
            (2.., _) => Urgency::OpenFour,
            (1, 1..) => Urgency::FourThree,
            (_, 2..) => Urgency::TwoThrees,
            _ => Urgency::None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    None,
    TwoThrees,
    FourThree,
    OpenFour,
    Five,
}

/// The rows of five through `cell` that `side` can still fill, each by the stones it has.
fn worth(board: &Board, cell: Cell, side: Side, ways: u32) -> f32 {
    const BY_STONES: [f32; 5] = [1.0, 5.0, 18.0, 30.0, 100.0];
    let mut worth = 0.0;
    for (_, (line, bit)) in (0..).zip(cell.lines()).filter(|(way, _)| ways >> way & 1 != 0) {
        let room = board.span(line) & !board.stones(line, side.other());
        let windows = (bit.saturating_sub(4)..=bit).map(|start| 0b11111 << start);
        for window in windows.filter(|window| room & window == *window) {
            worth += BY_STONES[(board.stones(line, side) & window).count_ones() as usize];
        }
    }
    worth
}
