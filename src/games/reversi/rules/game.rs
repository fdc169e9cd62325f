//! Reversi as the rest of the program plays, sets up and stores it.

use super::{Bitboard, CORNERS, Illegal, Move, Position, Square, around};
use crate::model::{Outcome, Place, Rules, Side};
use crate::words::{Phrase, coordinates, phrase};
use std::cmp::Ordering;

const STANDARD_START: &str = "standard";
/// In the order in which they are given: a1, h8, h1, a8.
const HANDICAP_CORNERS: [u32; 4] = [0, 63, 7, 56];
const CENTRE: u64 = 0x0000_0018_1800_0000;

impl Rules for Position {
    type Move = Move;
    type Illegal = Illegal;

    const NAME: &str = "reversi";
    const STUDY: &str = "reversi-study";
    const TITLE: Phrase = phrase!(reversi);

    fn turn(&self) -> Side {
        self.turn
    }

    fn play(&mut self, mv: Move) -> Result<(), Illegal> {
        self.board = match mv {
            _ if self.is_over() => return Err(Illegal::GameOver),
            Move::Pass if self.moves().is_empty() => self.board.passed(),
            Move::Pass => return Err(Illegal::NeedlessPass),
            Move::Place(square) if self.at(square).is_some() => return Err(Illegal::Taken),
            Move::Place(square) => match self.flips(square) {
                Bitboard(0) => return Err(Illegal::NoFlips),
                Bitboard(flips) => self.board.after(square, flips),
            },
        };
        self.turn = self.turn.other();
        Ok(())
    }

    fn forced_pass(&self) -> Option<Move> {
        (self.moves().is_empty() && !self.is_over()).then_some(Move::Pass)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.moves().into_iter().map(Move::Place).chain(self.forced_pass()).collect()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| match self.board.final_margin().cmp(&0) {
            Ordering::Greater => Outcome::Win(self.turn),
            Ordering::Less => Outcome::Win(self.turn.other()),
            Ordering::Equal => Outcome::Draw,
        })
    }

    fn with_handicap(&self, side: Side, count: usize, first: Side) -> Self {
        let corners: Bitboard =
            HANDICAP_CORNERS.into_iter().take(count).map(Square::from_index).collect();
        let [black, white] =
            Side::BOTH.map(|it| if it == side { self.discs(it) | corners } else { self.discs(it) });
        Self::from_discs(black, white, first).unwrap_or(*self)
    }

    fn ending(&self) -> Phrase {
        let [black, white] = Side::BOTH.map(|side| self.count(side));
        let empties = self.empties();
        let official = |own: u32, other| match own.cmp(&other) {
            Ordering::Greater => own + empties,
            Ordering::Equal => own + empties / 2,
            Ordering::Less => own,
        };
        match empties {
            0 => phrase!(final_discs, black, white),
            _ => phrase!(
                official_score,
                black = official(black, white),
                white = official(white, black),
                empties
            ),
        }
    }

    fn to_text(&self) -> String {
        if *self == Self::default() { STANDARD_START.into() } else { self.to_string() }
    }

    fn from_text(text: &str) -> Result<Self, Phrase> {
        match text {
            STANDARD_START => Ok(Self::default()),
            _ => text.parse().map_err(|why| phrase!(bad_reversi_start, why)),
        }
    }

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
        let grow = |&it: &u64| Some(around(Bitboard(it)).0 & discs).filter(|&more| more != it);
        let joined = std::iter::successors(Some(discs & (CENTRE | CORNERS)), grow).last()?;
        first(discs & !joined).map(|square| phrase!(disc_adrift, square))
    }
}
