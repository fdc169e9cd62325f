//! The facts about a Gomoku position and its move that the claims are made of.

use super::gomoku::Shape::{self, Five, Four, Nothing, OpenFour, Three, Two};
use super::gomoku::{Board, WAYS, step, way_between};
use super::{Case, Plain, Spot};
use black_and_white_world::model::Side;

impl Case<Board> {
    pub(super) fn makes(&self, threats: &[Shape]) -> bool {
        self.board.threats(self.mv, self.me) == threats
    }

    /// Whether these are the greatest of its threats.
    pub(super) fn begins(&self, threats: &[Shape]) -> bool {
        self.board.threats(self.mv, self.me).starts_with(threats)
    }

    /// Whether it makes three in a row on a line that has no room for five.
    pub(super) fn is_dead_three(&self) -> bool {
        let is_dead = |way| {
            let is_open = |it| self.board.is_free(it) || self.board.owns(self.me, it);
            let room = |sign| (1..).take_while(|n| is_open(step(self.mv, way, sign * n))).count();
            self.board.row(self.mv, self.me, way) == 3 && room(-1) + 1 + room(1) < 5
        };
        self.makes(&[]) && WAYS.into_iter().any(is_dead)
    }

    /// Whether the opponent has a three that can become only a plain four, whatever is blocked.
    pub(super) fn faces_closed_three(&self) -> bool {
        self.board.can(self.you, &[Four])
            && self.board.after(self.answers[0]).points(self.you, &[Four]).into_iter().any(|four| {
                let open = self.board.points(self.you, &[OpenFour]);
                open.into_iter().all(|it| way_between(it, four).is_none())
            })
    }

    pub(super) fn allows_four_in_line(&self) -> bool {
        self.next()
            .points(self.you, &[Four])
            .into_iter()
            .any(|it| way_between(it, self.mv).is_some())
    }

    pub(super) fn makes_slanting_two(&self) -> bool {
        WAYS[2..].iter().any(|&way| self.board.shape(self.mv, self.me, way) == Two)
    }

    pub(super) fn is_weakest_ring(&self) -> bool {
        self.rings.contains(&self.mv) && self.board.shapes(self.mv, self.me, Two).is_empty()
    }

    /// Whether some turn or mirroring takes the ring to the move, and each side's stones to its own.
    pub(super) fn mirrors_ring(&self) -> bool {
        let keeps = |way: i32| {
            let turn = |(x, y): Spot| {
                let (x, y) = if way & 4 == 0 { (x, y) } else { (y, x) };
                (if way & 1 == 0 { x } else { 14 - x }, if way & 2 == 0 { y } else { 14 - y })
            };
            let mut stones = self.past.iter().zip(Side::BOTH.into_iter().cycle());
            turn(self.rings[0]) == self.mv
                && stones.all(|(&it, side)| self.board.owns(side, turn(it)))
        };
        self.mv != self.rings[0] && (0..8).any(keeps)
    }

    pub(super) fn is_in_zone(&self, (x, y): Spot) -> bool {
        (x - 7).abs().max((y - 7).abs()) <= self.past.len() as i32
    }

    pub(super) fn makes_one_four(&self) -> bool {
        self.makes(&[Four]) && self.ends().len() == 1
    }

    pub(super) fn stops_fours(&self) -> bool {
        !self.begins(&[Four]) && !self.next().wins_by_fours(6)
    }

    /// How many open twos the move makes, if it makes nothing greater.
    pub(super) fn twos(&self) -> usize {
        if self.makes(&[]) { self.board.shapes(self.mv, self.me, Two).len() } else { 0 }
    }

    pub(super) fn allows(&self, threats: &[Shape]) -> bool {
        self.next().can(self.you, threats)
    }

    pub(super) fn stops(&self, threats: &[Shape]) -> bool {
        self.board.can(self.you, threats) && !self.allows(threats)
    }

    pub(super) fn stops_three(&self) -> bool {
        self.stops(&[OpenFour])
    }

    /// Whether the move is where the opponent would make these.
    pub(super) fn takes(&self, threats: &[Shape]) -> bool {
        self.board.threats(self.mv, self.you) == threats
    }

    pub(super) fn prepares(&self, threats: &[Shape]) -> bool {
        self.makes(&[]) && !self.board.can(self.me, threats) && self.next().can(self.me, threats)
    }

    /// Where the move threatens to make five.
    pub(super) fn ends(&self) -> Vec<Spot> {
        self.next().points(self.me, &[Five])
    }

    /// Whether so many stones of `side` are ringed, and a stone in line with them makes `shape`.
    pub(super) fn is_ringed(&self, side: Side, count: usize, shape: Shape) -> bool {
        let is_in_line = |spot| self.rings.iter().all(|&it| way_between(spot, it).is_some());
        self.rings.len() == count
            && self.rings.iter().all(|&it| self.board.owns(side, it))
            && self.board.points(side, &[shape]).into_iter().any(is_in_line)
    }

    pub(super) fn is_gap(&self, spot: Spot, side: Side) -> bool {
        WAYS.into_iter().any(|way| self.board.is_between(spot, side, way))
    }

    /// Whether a stone of `side` at `spot` would fill the gap of that shape on a slant.
    pub(super) fn is_slanting_gap(&self, spot: Spot, side: Side, shape: Shape) -> bool {
        let fills = |&way: &Spot| self.board.shape(spot, side, way) == shape;
        WAYS[2..].iter().any(|way| fills(way) && self.board.is_between(spot, side, *way))
    }

    /// Whether the opponent can play in the gap with a four, and threaten again once it is blocked.
    pub(super) fn allows_attack_from_gap(&self) -> bool {
        let (gap, next) = (self.answers[0], self.next());
        let four = next.after(gap);
        let blocked = four.after(four.points(self.you, &[Five])[0]);
        self.is_gap(gap, self.you)
            && next.threats(gap, self.you)[0] == Four
            && (blocked.can(self.you, &[Four]) || blocked.can(self.you, &[Three]))
    }

    pub(super) fn makes_four_with_gap(&self) -> bool {
        let (next, end) = (self.next(), self.ends()[0]);
        self.makes(&[Four]) && WAYS.into_iter().any(|way| next.is_between(end, self.me, way))
    }

    /// The greatest threat of each move of `side` in the line.
    pub(super) fn line_of(&self, side: Side) -> Vec<Shape> {
        let own = self.plies().into_iter().filter(|(board, _)| board.turn() == side);
        own.map(|(board, mv)| board.threats(mv, side).first().copied().unwrap_or(Nothing)).collect()
    }

    pub(super) fn is_run_of_fours(&self) -> bool {
        self.line_of(self.me).iter().all(|&it| it >= Four)
            && self.board.wins_by_fours(self.line.len())
    }

    /// Whether each move of the line is a threat, or the block of a four.
    pub(super) fn never_lets_go(&self) -> bool {
        self.plies().into_iter().filter(|it| it.0.turn() == self.me).all(|(board, mv)| {
            !board.threats(mv, self.me).is_empty() || board.points(self.you, &[Five]) == [mv]
        })
    }

    /// Whether a run of fours wins after every reply to the move.
    pub(super) fn cannot_be_stopped(&self) -> bool {
        let next = self.next();
        next.moves().into_iter().all(|it| next.after(it).wins_by_fours(2))
    }

    pub(super) fn is_unblockable(&self) -> bool {
        self.makes(&[Four]) && self.next().is_foul(self.ends()[0], self.you)
    }
}
