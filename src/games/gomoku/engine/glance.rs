//! The two lowest levels, which look at the shapes on the board and do not search.

use super::board::Board;
use super::cell::Cell;
use super::shape::Shape;
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Rules, Side};

/// How a player sees the board.
pub struct Eye {
    /// How often it overlooks the opponent's four.
    misses_four: f32,
    /// How often it thinks only of its own rows.
    misses_threats: f32,
    /// Whether it sees that two threats at once win.
    sees_forks: bool,
    /// Each point's worth is raised by up to this share.
    whim: f32,
}

impl Eye {
    pub const NOVICE: Self =
        Self { misses_four: 0.15, misses_threats: 0.5, sees_forks: false, whim: 3.0 };
    pub const CLASSIC: Self =
        Self { misses_four: 0.0, misses_threats: 0.0, sees_forks: true, whim: 0.15 };

    /// The move in a game that goes on.
    pub fn choose(&self, position: &Position, seed: u64) -> Option<Point> {
        let mut board = Board::new(position);
        let (turn, other) = (position.turn(), position.turn().other());
        // With the stones in the seed, one seed for a whole game still gives fresh draws.
        let mut random = fastrand::Rng::with_seed(seed ^ board.key(turn));
        let (sees_four, sees_threats) =
            (random.f32() >= self.misses_four, random.f32() >= self.misses_threats);
        let near = board.candidates();
        let mut best = None;
        for cell in board.free().iter() {
            if !board.allows(cell, turn) {
                continue;
            }
            let (own, theirs) =
                (self.urgency(&board, cell, turn), self.urgency(&board, cell, other));
            let heeds = if theirs == Urgency::Five { sees_four } else { sees_threats };
            let theirs = if heeds && board.allows(cell, other) { theirs } else { Urgency::None };
            let defence = if sees_threats { 0.8 * worth(&board, cell, other) } else { 0.0 };
            let worth = (worth(&board, cell, turn) + defence) * (1.0 + self.whim * random.f32());
            // Of two equal threats, the mover's own comes first.
            let is_own = own >= theirs && own != Urgency::None;
            let rank = (own.max(theirs), is_own, near.contains(cell), worth);
            if best.is_none_or(|(most, _)| rank > most) {
                best = Some((rank, cell));
            }
        }
        best.map(|(_, cell)| cell.point())
    }

    fn urgency(&self, board: &Board, cell: Cell, side: Side) -> Urgency {
        let lines = |shape| board.directions(cell, side, shape);
        let fours = lines(Shape::Four);
        let threes = (lines(Shape::OpenThree) & !fours).count_ones();
        match (fours.count_ones(), threes) {
            _ if lines(Shape::Five) != 0 => Urgency::Five,
            _ if lines(Shape::Double) != 0 => Urgency::OpenFour,
            _ if !self.sees_forks => Urgency::None,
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
fn worth(board: &Board, cell: Cell, side: Side) -> f32 {
    const BY_STONES: [f32; 5] = [1.0, 5.0, 18.0, 30.0, 100.0];
    let mut worth = 0.0;
    for (line, bit) in cell.lines() {
        let room = board.span(line) & !board.stones(line, side.other());
        let windows = (bit.saturating_sub(4)..=bit).map(|start| 0b11111 << start);
        for window in windows.filter(|window| room & window == *window) {
            worth += BY_STONES[(board.stones(line, side) & window).count_ones() as usize];
        }
    }
    worth
}
