//! A Reversi position as discs on a board.

use super::{Bitboard, CORNERS, Move, Position, Square};
use crate::model::{Layout, Place, Side};
use crate::words::{Phrase, coordinates, phrase};

const CENTRE: u64 = 0x0000_0018_1800_0000;
const LEFT: u64 = 0x0101_0101_0101_0101;

impl Layout for Position {
    fn lines(&self) -> u8 {
        8
    }

    fn place(mv: Move) -> Option<Place> {
        let Move::Place(square) = mv else { return None };
        Some(Place(square.column(), square.row()))
    }

    fn move_to(Place(column, row): Place) -> Option<Move> {
        Square::new(column, row).map(Move::Place)
    }

    fn stone(&self, Place(column, row): Place) -> Option<Side> {
        self.at(Square::new(column, row)?)
    }

    fn arranged(&self, stones: &[(Place, Side)], turn: Side) -> Result<Self, Phrase> {
        let [black, white] = Side::BOTH.map(|side| {
            let own = stones.iter().filter(|stone| stone.1 == side);
            own.filter_map(|&(Place(column, row), _)| Square::new(column, row)).collect()
        });
        Self::from_discs(black, white, turn).ok_or(phrase!(square_taken))
    }

    /// Every disc is played beside another, so all are joined to the centre or to a given corner.
    fn impossibility(&self) -> Option<Phrase> {
        let discs = !self.board().empty();
        let first = |squares| Bitboard(squares).into_iter().next().map(coordinates);
        if let Some(square) = first(CENTRE & !discs) {
            return Some(phrase!(centre_empty, square));
        }
        let grow = |&joined: &u64| {
            let row = joined | (joined << 1 & !LEFT) | (joined & !LEFT) >> 1;
            Some((row | row << 8 | row >> 8) & discs).filter(|&more| more != joined)
        };
        let joined = std::iter::successors(Some(discs & (CENTRE | CORNERS)), grow).last()?;
        first(discs & !joined).map(|square| phrase!(disc_adrift, square))
    }
}
