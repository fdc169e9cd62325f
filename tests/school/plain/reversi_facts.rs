//! The facts about a Reversi position and its move that the claims are made of.

use super::reversi::{Board, CORNERS, is_x_square, nearest_corner, share_edge};
use super::{Case, Plain, Spot, touch};

impl Case<Board> {
    pub(super) fn lines(&self) -> Vec<Vec<Spot>> {
        self.board.lines(self.mv, self.me)
    }

    pub(super) fn flips(&self) -> Vec<Spot> {
        self.board.flips(self.mv, self.me)
    }

    /// Of each legal move.
    pub(super) fn flip_counts(&self) -> impl Iterator<Item = usize> {
        self.board.moves().into_iter().map(|it| self.board.flips(it, self.me).len())
    }

    pub(super) fn replies(&self) -> Vec<Spot> {
        self.next().moves_of(self.you)
    }

    /// The opponent's moves that `mv` would open.
    pub(super) fn opened_by(&self, mv: Spot) -> Vec<Spot> {
        let replies = self.board.after(mv).moves_of(self.you);
        replies.into_iter().filter(|&it| !self.board.can(self.you, it)).collect()
    }

    pub(super) fn opened(&self) -> Vec<Spot> {
        self.opened_by(self.mv)
    }

    pub(super) fn corner(&self) -> Spot {
        nearest_corner(self.mv)
    }

    pub(super) fn allows(&self, spot: Spot) -> bool {
        self.replies().contains(&spot)
    }

    pub(super) fn allows_named(&self) -> bool {
        self.allows(self.named[0])
    }

    pub(super) fn is_wanted(&self, spot: Spot) -> bool {
        self.board.can(self.me, spot) && self.board.can(self.you, spot)
    }

    pub(super) fn is_quiet(&self) -> bool {
        self.flips().iter().all(|&it| !self.next().is_outside(it))
    }

    pub(super) fn breaks_wall(&self) -> bool {
        self.flips().iter().any(|it| self.rings.contains(it))
    }

    pub(super) fn holds_diagonal(&self) -> bool {
        let next = self.next();
        is_x_square(self.mv) && next.owns(self.me, &next.diagonal(self.corner()))
    }

    /// Whether `spot` is empty, and between two of the opponent's discs on an edge.
    pub(super) fn is_gap(&self, spot: Spot) -> bool {
        let discs = self.board.discs(self.you).into_iter();
        let sides = discs.filter(|&it| touch(it, spot) && share_edge(it, spot));
        self.board.at(spot).is_none() && sides.count() == 2
    }

    pub(super) fn leaves_gap(&self) -> bool {
        self.is_gap(self.named[0]) && self.allows_named()
    }

    pub(super) fn keeps_wedge(&self) -> bool {
        self.next().after_each_move(|it| it.owns(self.me, &[self.mv]))
    }

    /// On the edges.
    pub(super) fn stable_gain(&self) -> usize {
        self.next().anchored(self.me).len() - self.board.anchored(self.me).len()
    }

    pub(super) fn is_safe(&self, mv: Spot) -> bool {
        let corner = nearest_corner(mv);
        let is_beside = touch(mv, corner) && self.board.at(corner).is_none();
        !is_beside && !self.opened_by(mv).iter().any(|it| CORNERS.contains(it))
    }

    pub(super) fn is_only_safe_move(&self) -> bool {
        self.board.moves().into_iter().all(|it| self.is_safe(it) == (it == self.mv))
    }

    pub(super) fn is_in_middle(&self) -> bool {
        (2..6).contains(&self.mv.0) && (2..6).contains(&self.mv.1)
    }

    /// How many more of something there are after the move than after the one that leaves fewest.
    fn excess(&self, count: impl Fn(&Board) -> usize) -> usize {
        let counts = self.board.moves().into_iter().map(|it| count(&self.board.after(it)));
        count(&self.next()) - counts.min().unwrap()
    }

    pub(super) fn excess_outside(&self) -> usize {
        self.excess(|it| it.discs(self.me).into_iter().filter(|&disc| it.is_outside(disc)).count())
    }

    pub(super) fn excess_replies(&self) -> usize {
        self.excess(|it| it.moves_of(self.you).len())
    }

    /// Whether `spot` is between two of the player's discs on an edge, and the opponent can play it.
    pub(super) fn is_own_gap(&self, spot: Spot) -> bool {
        let discs = self.board.discs(self.me).into_iter();
        let sides = discs.filter(|&it| touch(it, spot) && share_edge(it, spot));
        self.board.can(self.you, spot) && sides.count() == 2 && !CORNERS.contains(&spot)
    }

    pub(super) fn wins_corner(&self) -> bool {
        let (is_open, next) = (|it: &Board| !it.open_corners(self.me).is_empty(), self.next());
        !is_open(&self.board) && next.turn() == self.you && next.after_each_move(is_open)
    }

    pub(super) fn jumps_over(&self, is_such: fn(Spot) -> bool) -> bool {
        CORNERS.contains(&self.mv)
            && self.flips().into_iter().any(|it| is_such(it) && touch(it, self.mv))
    }

    /// Whether the opponent has five on an edge, which leave the corner by the move two squares free.
    pub(super) fn attacks_unbalanced_edge(&self) -> bool {
        let corner = self.corner();
        let inward = (1 - corner.0 / 7 * 2, 1 - corner.1 / 7 * 2);
        let is_unbalanced = |way: Spot| {
            let disc = |n: i32| self.board.at((corner.0 + n * way.0, corner.1 + n * way.1));
            (0..8).all(|n| disc(n) == (2..7).contains(&n).then_some(self.you))
        };
        is_x_square(self.mv) && [(inward.0, 0), (0, inward.1)].into_iter().any(is_unbalanced)
    }

    pub(super) fn wins(&self) -> bool {
        self.next().margin(self.me) > 0
    }

    /// Whether the opponent can finish the region of two that the move opens.
    pub(super) fn opens_pair(&self) -> Option<Spot> {
        let [_, other] = self.board.region(self.mv)[..] else { return None };
        self.allows(other).then_some(other)
    }

    pub(super) fn can_wait(&self, corner: Spot) -> bool {
        let is_mine = |it: &Board| it.can(self.me, corner) && !it.can(self.you, corner);
        CORNERS.contains(&corner) && is_mine(&self.board) && self.next().after_each_move(is_mine)
    }
}
