//! A position with its colours, and the moves that it allows.

use super::board::Board;
use super::kernel::{Kernel, Portable};
use super::{Bitboard, Square};
use crate::model::Side;
use crate::words::{Phrase, phrase, verbatim};
use std::fmt::{self, Debug, Display, Write};
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(super) board: Board,
    pub(super) turn: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum Illegal {
    Taken,
    NoFlips,
    NeedlessPass,
    GameOver,
}

impl From<Illegal> for Phrase {
    fn from(fault: Illegal) -> Self {
        match fault {
            Illegal::Taken => phrase!(square_taken),
            Illegal::NoFlips => phrase!(no_flips),
            Illegal::NeedlessPass => phrase!(needless_pass),
            Illegal::GameOver => phrase!(game_is_over),
        }
    }
}

impl Default for Position {
    /// White on d4 and e5, Black on e4 and d5, and Black to move.
    fn default() -> Self {
        Self::with_colours(Bitboard(1 << 28 | 1 << 35), Bitboard(1 << 27 | 1 << 36), Side::Black)
    }
}

impl Position {
    /// `None` if a square is in both sets.
    pub fn from_discs(black: Bitboard, white: Bitboard, turn: Side) -> Option<Self> {
        (black & white).is_empty().then(|| Self::with_colours(black, white, turn))
    }

    fn with_colours(black: Bitboard, white: Bitboard, turn: Side) -> Self {
        let board = Board { own: black.0, other: white.0 };
        Self { board: if turn == Side::Black { board } else { board.passed() }, turn }
    }

    pub fn board(&self) -> Board {
        self.board
    }

    pub fn at(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.discs(side).contains(square))
    }

    pub fn discs(&self, side: Side) -> Bitboard {
        Bitboard(if side == self.turn { self.board.own } else { self.board.other })
    }

    pub fn count(&self, side: Side) -> u32 {
        self.discs(side).len()
    }

    pub fn empties(&self) -> u32 {
        self.board.empties()
    }

    /// The squares where the side to move may play.
    pub fn moves(&self) -> Bitboard {
        Bitboard(Portable.moves(self.board))
    }

    /// The discs that a move on `square` would turn: none if it is illegal.
    pub fn flips(&self, square: Square) -> Bitboard {
        let is_free = Bitboard(self.board.empty()).contains(square);
        Bitboard(if is_free { Portable.flips(self.board, square) } else { 0 })
    }

    pub(super) fn is_over(&self) -> bool {
        self.moves().is_empty() && Portable.moves(self.board.passed()) == 0
    }
}

impl Display for Position {
    /// The 64 squares as `X` (Black), `O` (White) or `-`, a space, and the side to move.
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = |side| if side == Side::Black { 'X' } else { 'O' };
        for square in Square::all() {
            f.write_char(self.at(square).map_or('-', letter))?;
        }
        write!(f, " {}", letter(self.turn))
    }
}

impl Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(*self))]
pub enum BadPosition {
    Letter(char),
    Length(usize),
    NoSide,
}

impl From<BadPosition> for Phrase {
    fn from(fault: BadPosition) -> Self {
        match fault {
            BadPosition::Letter(mark) => {
                phrase!(bad_position_mark, mark = verbatim(format_args!("{mark:?}")))
            }
            BadPosition::Length(count) => phrase!(bad_position_length, count),
            BadPosition::NoSide => phrase!(position_without_side),
        }
    }
}

impl FromStr for Position {
    type Err = BadPosition;

    /// Also takes lower case, `*` for Black, `.` for an empty square, and spaces anywhere.
    fn from_str(text: &str) -> Result<Self, BadPosition> {
        let marks = text.chars().filter(|c| !c.is_whitespace()).map(|c| match c {
            'X' | 'x' | '*' => Ok(Some(Side::Black)),
            'O' | 'o' => Ok(Some(Side::White)),
            '-' | '.' => Ok(None),
            _ => Err(BadPosition::Letter(c)),
        });
        let marks = marks.collect::<Result<Vec<_>, _>>()?;
        let turn = match marks.len() {
            64 | 65 => marks.get(64).copied().flatten().ok_or(BadPosition::NoSide)?,
            length => return Err(BadPosition::Length(length)),
        };
        let [black, white] = Side::BOTH
            .map(|side| Square::all().filter(|s| marks[s.index()] == Some(side)).collect());
        Ok(Self::with_colours(black, white, turn))
    }
}

serde_plain::derive_serialize_from_display!(Position);
serde_plain::derive_deserialize_from_fromstr!(Position, "position");
