//! Gomoku, as plainly as it can be written.

use super::{Claim, Plain, Spot, gomoku_claims};
use black_and_white_world::model::Side;
use black_and_white_world::teaching::Setting;

pub const WAYS: [Spot; 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];
const LINES: i32 = 15;

#[derive(Clone)]
pub struct Board {
    stones: [[Option<Side>; LINES as usize]; LINES as usize],
    turn: Side,
    is_renju: bool,
}

/// The best that a stone makes along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Nothing,
    /// Both this and the next are open.
    Two,
    Three,
    Four,
    OpenFour,
    Five,
    Overline,
}

fn all() -> impl Iterator<Item = Spot> {
    (0..LINES).flat_map(|x| (0..LINES).map(move |y| (x, y)))
}

fn is_on_board(spot: Spot) -> bool {
    (0..LINES).contains(&spot.0) && (0..LINES).contains(&spot.1)
}

pub fn step(from: Spot, way: Spot, steps: i32) -> Spot {
    (from.0 + way.0 * steps, from.1 + way.1 * steps)
}

/// The way from one spot to another that a five could share with it.
pub fn way_between(a: Spot, b: Spot) -> Option<Spot> {
    WAYS.into_iter().find(|&way| a != b && (-4..=4).any(|n| step(a, way, n) == b))
}

impl Board {
    pub fn owns(&self, side: Side, spot: Spot) -> bool {
        is_on_board(spot) && self.stones[spot.0 as usize][spot.1 as usize] == Some(side)
    }

    pub fn is_free(&self, spot: Spot) -> bool {
        is_on_board(spot) && self.stones[spot.0 as usize][spot.1 as usize].is_none()
    }

    pub fn with(&self, spot: Spot, side: Side) -> Self {
        let mut board = self.clone();
        board.stones[spot.0 as usize][spot.1 as usize] = Some(side);
        board
    }

    pub fn passed(&self) -> Self {
        Self { turn: self.turn.other(), ..self.clone() }
    }

    /// Whether `side` has a stone next to `spot` in both directions.
    pub fn is_between(&self, spot: Spot, side: Side, way: Spot) -> bool {
        [-1, 1].into_iter().all(|n| self.owns(side, step(spot, way, n)))
    }

    /// The unbroken row through `spot`, as if `side` had a stone there.
    pub fn row(&self, spot: Spot, side: Side, way: Spot) -> usize {
        let ray =
            |sign: i32| (1..).take_while(|n| self.owns(side, step(spot, way, sign * n))).count();
        ray(-1) + 1 + ray(1)
    }

    /// Each shape is what one more stone can turn into the next.
    pub fn shape(&self, spot: Spot, side: Side, way: Spot) -> Shape {
        self.shape_within(spot, side, way, 3)
    }

    fn shape_within(&self, spot: Spot, side: Side, way: Spot, more: usize) -> Shape {
        let near = || (-4..=4).filter(|&n| n != 0).map(|n| step(spot, way, n));
        match self.row(spot, side, way) {
            6.. if self.is_renju && side == Side::Black => return Shape::Overline,
            5.. => return Shape::Five,
            _ if more == 0 || near().filter(|&it| self.owns(side, it)).count() + more < 4 => {
                return Shape::Nothing;
            }
            _ => {}
        }
        let grown = |it| self.with(it, side).shape_within(spot, side, way, more - 1);
        let shapes: Vec<_> = near().filter(|&it| self.is_free(it)).map(grown).collect();
        match shapes.iter().filter(|&&it| it == Shape::Five).count() {
            2.. => Shape::OpenFour,
            1 => Shape::Four,
            _ if shapes.contains(&Shape::OpenFour) => Shape::Three,
            _ if shapes.contains(&Shape::Three) => Shape::Two,
            _ => Shape::Nothing,
        }
    }

    /// What a stone at `spot` would make, the greatest first, down to `least`.
    pub fn shapes(&self, spot: Spot, side: Side, least: Shape) -> Vec<Shape> {
        let more = if least < Shape::Three { 3 } else { 2 };
        let mut shapes = WAYS.map(|way| self.shape_within(spot, side, way, more)).to_vec();
        shapes.retain(|&it| it >= least);
        shapes.sort_by(|a, b| b.cmp(a));
        shapes
    }

    /// Its open threes, and anything greater.
    pub fn threats(&self, spot: Spot, side: Side) -> Vec<Shape> {
        self.shapes(spot, side, Shape::Three)
    }

    pub fn is_foul(&self, spot: Spot, side: Side) -> bool {
        if !self.is_renju || side == Side::White {
            return false;
        }
        let threats = self.threats(spot, side);
        let count = |shapes: &[Shape]| threats.iter().filter(|it| shapes.contains(it)).count();
        count(&[Shape::Five]) == 0
            && (count(&[Shape::Overline]) > 0
                || count(&[Shape::Four, Shape::OpenFour]) > 1
                || count(&[Shape::Three]) > 1)
    }

    /// Where `side` may make threats that begin with these.
    pub fn points(&self, side: Side, threats: &[Shape]) -> Vec<Spot> {
        let makes = |&it: &Spot| self.is_free(it) && self.threats(it, side).starts_with(threats);
        all().filter(makes).filter(|&it| !self.is_foul(it, side)).collect()
    }

    pub fn can(&self, side: Side, threats: &[Shape]) -> bool {
        !self.points(side, threats).is_empty()
    }

    /// Whether the side to move wins in so many moves, by nothing but fours.
    pub fn wins_by_fours(&self, moves: usize) -> bool {
        let side = self.turn;
        let wins = |four: Spot| {
            let next = self.after(four);
            let ends = next.points(side, &[Shape::Five]);
            !next.can(side.other(), &[Shape::Five])
                && (ends.len() > 1
                    || next.is_foul(ends[0], side.other())
                    || next.after(ends[0]).wins_by_fours(moves - 1))
        };
        let mut fours =
            [Shape::OpenFour, Shape::Four].into_iter().flat_map(|it| self.points(side, &[it]));
        self.can(side, &[Shape::Five]) || moves > 1 && fours.any(wins)
    }
}

impl Plain for Board {
    const CLAIMS: &[Claim<Self>] = gomoku_claims::CLAIMS;
    const MAXIMS: &[&str] = gomoku_claims::MAXIMS;

    fn start(setting: &Setting) -> Self {
        assert!(["", "renju 15 black"].contains(&setting.start));
        Self { stones: Default::default(), turn: Side::Black, is_renju: !setting.start.is_empty() }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> Vec<Spot> {
        self.points(self.turn, &[])
    }

    fn after(&self, spot: Spot) -> Self {
        let is_legal = self.is_free(spot) && !self.is_foul(spot, self.turn);
        assert!(is_legal, "{} is no move", super::name(spot));
        Self { turn: self.turn.other(), ..self.with(spot, self.turn) }
    }
}
