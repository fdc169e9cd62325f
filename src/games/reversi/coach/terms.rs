//! The words of Reversi strategy, as sets of squares.

use crate::games::reversi::engine::search::stable;
use crate::games::reversi::rules::{Bitboard, CORNERS, LEFT, Move, Position, Square, around};
use crate::model::{Line, Rules, Score, Side};
use crate::teaching::sentences::start;
use crate::teaching::{self, Remark, steps};
use crate::words::{Phrase, phrase};

pub type Case<'a> = teaching::Case<'a, Position>;
pub type Said = Option<Remark<Move>>;

/// An estimate's line is trusted this far.
const HORIZON: usize = 10;

pub const EDGES: [(Phrase, Bitboard); 4] = [
    (phrase!(top_edge), Bitboard(0xff)),
    (phrase!(bottom_edge), Bitboard(0xff << 56)),
    (phrase!(left_edge), Bitboard(LEFT)),
    (phrase!(right_edge), Bitboard(LEFT << 7)),
];

pub fn square(mv: Move) -> Option<Square> {
    if let Move::Place(square) = mv { Some(square) } else { None }
}

pub fn is_corner(square: Square) -> bool {
    Bitboard(CORNERS).contains(square)
}

/// A remark that shows `line`, and rings `squares`.
pub fn remark(text: Phrase, line: &[Move], squares: Bitboard) -> Said {
    Some(Remark::new(text, line).ringing(squares.into_iter().map(Move::Place)))
}

/// As much of `line` as a fact may be taken from.
pub fn trusted(line: &Line<Move>) -> &[Move] {
    let is_exact = matches!(line.score, Score::Exact(_));
    if is_exact { &line.moves } else { &line.moves[..line.moves.len().min(HORIZON)] }
}

impl Position {
    pub(super) fn empty(&self) -> Bitboard {
        Bitboard(self.board().empty())
    }

    /// The same discs, with `side` to move.
    pub(super) fn with_turn(&self, side: Side) -> Self {
        let [black, white] = Side::BOTH.map(|side| self.discs(side));
        Self::from_discs(black, white, side).unwrap_or(*self)
    }

    pub(super) fn at_end_of(&self, line: &[Move]) -> Self {
        line.iter().fold(*self, |position, &mv| position.after(mv).unwrap_or(position))
    }

    pub(super) fn corner_moves(&self) -> Bitboard {
        self.moves() & Bitboard(CORNERS)
    }

    /// The empty corner that `square` touches.
    pub(super) fn corner_beside(&self, square: Square) -> Option<Square> {
        let corners = around(square.into()) & Bitboard(CORNERS) & self.empty();
        corners.into_iter().find(|&corner| corner != square)
    }

    /// The empty corner that `square` touches diagonally.
    pub(super) fn corner_behind(&self, square: Square) -> Option<Square> {
        self.corner_beside(square)
            .filter(|it| it.row() != square.row() && it.column() != square.column())
    }

    /// The corners that the move opens to the opponent.
    pub(super) fn corners_opened(&self, square: Square) -> Bitboard {
        let open = self.with_turn(self.turn().other()).corner_moves();
        self.at_end_of(&[Move::Place(square)]).corner_moves() & !open
    }

    /// Moves that are not beside an empty corner, and open no corner to the opponent.
    pub(crate) fn safe_moves(&self) -> Bitboard {
        let is_safe = |&square: &Square| {
            self.corner_beside(square).is_none() && self.corners_opened(square).is_empty()
        };
        self.moves().into_iter().filter(is_safe).collect()
    }

    /// The discs of `side` that touch an empty square, and might be flipped.
    pub(super) fn frontier(&self, side: Side) -> Bitboard {
        self.discs(side) & around(self.empty()) & !self.stable(side)
    }

    /// Whether the move flips only discs that then touch no empty square.
    pub(super) fn is_quiet(&self, square: Square) -> bool {
        (self.flips(square) & around(self.empty() ^ square.into())).is_empty()
    }

    /// Discs of `side` that can never be flipped. There may be more.
    pub(super) fn stable(&self, side: Side) -> Bitboard {
        Bitboard(stable(self.discs(side).0, self.empty().0))
    }

    /// The empty squares that are joined to `square`.
    pub(super) fn region(&self, square: Square) -> Bitboard {
        let grow =
            |&region: &Bitboard| Some(around(region) & self.empty()).filter(|&it| it != region);
        std::iter::successors(Some(square.into()), grow).last().unwrap_or_default()
    }

    /// The squares that `side` plays in `line`, each after the moves that it takes to show it.
    pub(super) fn played_by(&self, side: Side, line: &[Move]) -> Vec<(usize, Square)> {
        let own = (1..).zip(steps(self, line)).filter(|(_, (position, _))| position.turn() == side);
        own.filter_map(|(plies, (_, mv))| Some((plies, square(mv)?))).collect()
    }

    pub(super) fn corners_taken(&self, side: Side, line: &[Move]) -> Vec<(usize, Square)> {
        self.played_by(side, line).into_iter().filter(|it| is_corner(it.1)).collect()
    }
}

impl Case<'_> {
    /// The squares of the move played and of the better one.
    pub(super) fn squares(&self) -> Option<(Square, Square)> {
        square(self.mv).zip(square(self.better))
    }

    /// The first `plies` of both lines, and where each ends, if neither has a pass.
    pub(super) fn ahead(&self, plies: usize) -> Option<[(&[Move], Position); 2]> {
        let ahead = |line| {
            let line = trusted(line).get(..plies).filter(|line| !line.contains(&Move::Pass))?;
            Some((line, self.before.at_end_of(line)))
        };
        Some([ahead(self.played)?, ahead(self.best)?])
    }

    /// A remark on the move played, which needs no more to show it.
    pub(super) fn fault(&self, text: Phrase, squares: Bitboard) -> Said {
        remark(text, &[self.mv], squares)
    }

    /// One that shows the reply too.
    pub(super) fn answered(&self, text: Phrase, squares: Bitboard) -> Said {
        remark(text, start(self.played, 2), squares)
    }

    /// A remark on the better move.
    pub(super) fn remedy(&self, text: Phrase, squares: Bitboard) -> Said {
        remark(text, &[self.better], squares)
    }
}
