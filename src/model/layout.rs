//! The stones on a board, apart from how they came there.

use super::rules::{Rules, Side};
use crate::words::Phrase;
use std::fmt;

/// The ways to turn or mirror a square board, numbered from 0, which leaves it as it is.
pub const WAYS: u8 = 8;
/// Of the largest board.
const LINES: usize = 20;

/// A column and a row, counted from 0 as the game counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u8, pub u8);

impl Place {
    /// The length of a table with an entry for every place.
    pub const COUNT: usize = LINES * LINES;

    pub fn index(self) -> usize {
        usize::from(self.0) * LINES + usize::from(self.1)
    }

    /// On a board of so many `lines`.
    pub fn turned(self, way: u8, lines: u8) -> Self {
        let flip = |line: u8, bit: u8| if way & bit == 0 { line } else { lines - 1 - line };
        let (column, row) = (flip(self.0, 1), flip(self.1, 2));
        if way & 4 == 0 { Self(column, row) } else { Self(row, column) }
    }
}

/// The same for all positions that differ only by a turn or a mirror, or by their rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Likeness(u64);

impl fmt::Display for Likeness {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One step of the wyrand generator. Problems are stored under likenesses, so it must never change.
fn hash(number: usize) -> u64 {
    let state = (number as u64).wrapping_add(0x2d35_8dcc_aa6c_78a5);
    let product = u128::from(state) * u128::from(state ^ 0x8bb8_4b93_962e_acc9);
    product as u64 ^ (product >> 64) as u64
}

pub trait Layout: Rules {
    /// The places along one side of the board.
    fn lines(&self) -> u8;

    /// `None` for a pass.
    fn place(mv: Self::Move) -> Option<Place>;

    fn move_to(place: Place) -> Option<Self::Move>;

    fn stone(&self, place: Place) -> Option<Side>;

    /// This board and rule, with other stones.
    fn arranged(&self, stones: &[(Place, Side)], turn: Side) -> Result<Self, Phrase>;

    /// Why no game could reach this position, even from a handicap.
    fn impossibility(&self) -> Option<Phrase>;

    fn all_stones(&self) -> Vec<(Place, Side)> {
        let lines = self.lines();
        let places = (0..lines).flat_map(|column| (0..lines).map(move |row| Place(column, row)));
        places.filter_map(|place| Some((place, self.stone(place)?))).collect()
    }

    fn likeness(&self) -> Likeness {
        self.likeness_in(WAYS)
    }

    /// Among the first so many of the ways. With 1, no turned board is alike.
    fn likeness_in(&self, ways: u8) -> Likeness {
        let (stones, lines) = (self.all_stones(), self.lines());
        let of = |way| {
            let terms = stones
                .iter()
                .map(|&(place, side)| 2 * place.turned(way, lines).index() + side as usize);
            let board = 2 * (Place::COUNT + usize::from(lines)) + self.turn() as usize;
            terms.chain([board]).map(hash).fold(0, u64::wrapping_add)
        };
        Likeness((0..ways).map(of).min().unwrap_or_default())
    }
}
