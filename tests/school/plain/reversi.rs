//! Reversi, as plainly as it can be written.

use super::{Claim, Plain, Spot, reversi_claims, touch};
use black_and_white_world::model::Side;
use black_and_white_world::teaching::Setting;

pub const CORNERS: [Spot; 4] = [(0, 0), (7, 0), (0, 7), (7, 7)];
const WAYS: [Spot; 8] = [(1, 0), (0, 1), (1, 1), (1, -1), (-1, 0), (0, -1), (-1, -1), (-1, 1)];

#[derive(Clone)]
pub struct Board {
    discs: [[Option<Side>; 8]; 8],
    turn: Side,
}

fn all() -> impl Iterator<Item = Spot> {
    (0..8).flat_map(|x| (0..8).map(move |y| (x, y)))
}

fn ray(from: Spot, way: Spot) -> impl Iterator<Item = Spot> {
    let spots = (1..).map(move |n| (from.0 + n * way.0, from.1 + n * way.1));
    spots.take_while(|it| (0..8).contains(&it.0) && (0..8).contains(&it.1))
}

pub fn is_edge(spot: Spot) -> bool {
    spot.0 % 7 == 0 || spot.1 % 7 == 0
}

pub fn share_edge(a: Spot, b: Spot) -> bool {
    (a.0 == b.0 && a.0 % 7 == 0) || (a.1 == b.1 && a.1 % 7 == 0)
}

pub fn nearest_corner(spot: Spot) -> Spot {
    (spot.0 / 4 * 7, spot.1 / 4 * 7)
}

pub fn is_x_square(spot: Spot) -> bool {
    touch(spot, nearest_corner(spot)) && !is_edge(spot)
}

pub fn is_c_square(spot: Spot) -> bool {
    touch(spot, nearest_corner(spot)) && is_edge(spot)
}

impl Board {
    pub fn at(&self, (x, y): Spot) -> Option<Side> {
        self.discs[x as usize][y as usize]
    }

    pub fn owns(&self, side: Side, spots: &[Spot]) -> bool {
        !spots.is_empty() && spots.iter().all(|&it| self.at(it) == Some(side))
    }

    pub fn discs(&self, side: Side) -> Vec<Spot> {
        all().filter(|&it| self.at(it) == Some(side)).collect()
    }

    /// The discs that a move would trap, a line at a time.
    pub fn lines(&self, spot: Spot, side: Side) -> Vec<Vec<Spot>> {
        let trapped = |way| {
            let row: Vec<_> =
                ray(spot, way).take_while(|&it| self.at(it) == Some(side.other())).collect();
            let is_closed = self.at(ray(spot, way).nth(row.len())?) == Some(side);
            (is_closed && !row.is_empty() && self.at(spot).is_none()).then_some(row)
        };
        WAYS.into_iter().filter_map(trapped).collect()
    }

    pub fn flips(&self, spot: Spot, side: Side) -> Vec<Spot> {
        self.lines(spot, side).concat()
    }

    pub fn can(&self, side: Side, spot: Spot) -> bool {
        !self.lines(spot, side).is_empty()
    }

    pub fn moves_of(&self, side: Side) -> Vec<Spot> {
        all().filter(|&it| self.can(side, it)).collect()
    }

    pub fn open_corners(&self, side: Side) -> Vec<Spot> {
        CORNERS.into_iter().filter(|&it| self.can(side, it)).collect()
    }

    pub fn after_each_move(&self, is_so: impl Fn(&Self) -> bool) -> bool {
        self.moves().into_iter().all(|it| is_so(&self.after(it)))
    }

    pub fn is_outside(&self, spot: Spot) -> bool {
        all().any(|it| touch(it, spot) && self.at(it).is_none())
    }

    /// The discs on the long diagonal from `corner`.
    pub fn diagonal(&self, corner: Spot) -> Vec<Spot> {
        let way = (1 - corner.0 / 7 * 2, 1 - corner.1 / 7 * 2);
        ray(corner, way).filter(|&it| self.at(it).is_some()).collect()
    }

    /// The discs of `side` that an unbroken row along an edge joins to a corner.
    pub fn anchored(&self, side: Side) -> Vec<Spot> {
        let is_anchored = |spot: Spot, corner: Spot| {
            let is_between = |it: &Spot| {
                (it.0 - spot.0) * (it.0 - corner.0) <= 0 && (it.1 - spot.1) * (it.1 - corner.1) <= 0
            };
            share_edge(spot, corner) && all().filter(is_between).all(|it| self.owns(side, &[it]))
        };
        all().filter(|&spot| CORNERS.iter().any(|&corner| is_anchored(spot, corner))).collect()
    }

    /// The empty squares that are joined to `spot`.
    pub fn region(&self, spot: Spot) -> Vec<Spot> {
        let mut region = vec![spot];
        while let Some(next) = all().find(|it| {
            self.at(*it).is_none() && !region.contains(it) && region.iter().any(|&r| touch(r, *it))
        }) {
            region.push(next);
        }
        region
    }

    /// For `side`, at the end of the best play.
    pub fn margin(&self, side: Side) -> i32 {
        let margins = self.moves().into_iter().map(|it| self.after(it).margin(side));
        let best = if self.turn == side { margins.max() } else { margins.min() };
        best.unwrap_or(self.discs(side).len() as i32 - self.discs(side.other()).len() as i32)
    }

    /// Whether `side` can fill the board without the other's moving again.
    pub fn can_fill(&self, side: Side) -> bool {
        all().all(|it| self.at(it).is_some())
            || self.turn == side && self.moves().iter().any(|&it| self.after(it).can_fill(side))
    }
}

impl Plain for Board {
    const CLAIMS: &[Claim<Self>] = reversi_claims::CLAIMS;
    const MAXIMS: &[&str] = reversi_claims::MAXIMS;

    fn start(setting: &Setting) -> Self {
        assert_eq!(setting.start, "");
        let mut discs = [[None; 8]; 8];
        for (x, y) in [(3, 3), (3, 4), (4, 3), (4, 4)] {
            discs[x][y] = Some(if x == y { Side::White } else { Side::Black });
        }
        Self { discs, turn: Side::Black }
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn moves(&self) -> Vec<Spot> {
        self.moves_of(self.turn)
    }

    fn after(&self, spot: Spot) -> Self {
        assert!(self.can(self.turn, spot), "{} is no move", super::name(spot));
        let mut board = self.clone();
        for (x, y) in self.flips(spot, self.turn).into_iter().chain([spot]) {
            board.discs[x as usize][y as usize] = Some(self.turn);
        }
        if !board.moves_of(self.turn.other()).is_empty() {
            board.turn = self.turn.other();
        }
        board
    }
}
