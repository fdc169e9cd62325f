//! Reversi at the table.

use crate::games::reversi::engine::ReversiEngine;
use crate::games::reversi::rules::board::Symmetry;
use crate::games::reversi::rules::{Bitboard, Move, Position, Square};
use crate::model::Side;
use crate::model::engine::HasEngine;
use crate::screens::board::Duel;
use crate::store::saves::Storable;
use crate::words::{Phrase, phrase};

const STANDARD_START: &str = "standard";
/// In the order in which they are given: a1, h8, h1, a8.
const CORNERS: [u32; 4] = [0, 63, 7, 56];

impl HasEngine for Position {
    type Engine = ReversiEngine;

    /// The last few moves are solved at once.
    fn moves_ahead(&self) -> u32 {
        self.empties().saturating_sub(14) / 2 + 2
    }
}

impl Duel for Position {
    const TITLE: Phrase = phrase!(reversi);
    const HANDICAP_TIP: Phrase = phrase!(corners_tip);
    const SOLVE_TIP: Phrase = phrase!(solve_reversi_tip);

    fn with_handicap(&self, side: Side, count: usize, first: Side) -> Self {
        let corners: Bitboard = CORNERS.into_iter().take(count).map(Square::from_index).collect();
        let [black, white] =
            Side::BOTH.map(|it| if it == side { self.discs(it) | corners } else { self.discs(it) });
        Self::from_discs(black, white, first).unwrap_or(*self)
    }

    fn balanced_openings(&self) -> Vec<&'static str> {
        include_str!("../../../assets/openings/reversi.txt").lines().collect()
    }

    fn turned(&self, mv: Move, way: u8) -> Move {
        let ways: Vec<Symmetry> = self.board().symmetries().collect();
        let Move::Place(square) = mv else { return mv };
        Move::Place(ways[usize::from(way) % ways.len()].square(square))
    }

    fn ending(&self) -> Phrase {
        let [black, white] = Side::BOTH.map(|side| self.count(side));
        phrase!(final_discs, black, white)
    }
}

impl Storable for Position {
    const NAME: &str = "reversi";
    const STUDY: &str = "reversi-study";

    fn to_text(&self) -> String {
        if *self == Self::default() { STANDARD_START.into() } else { self.to_string() }
    }

    fn from_text(text: &str) -> Result<Self, Phrase> {
        match text {
            STANDARD_START => Ok(Self::default()),
            _ => text.parse().map_err(|why| phrase!(bad_reversi_start, why)),
        }
    }
}
