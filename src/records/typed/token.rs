//! What the parts of a typed text can be.

use crate::games::reversi::rules::Position;
use crate::model::Side;
use crate::records::draft::Labels;
use crate::records::spot::Spot;

#[derive(Clone, Copy)]
pub enum Token<'a> {
    Move(Spot),
    Pass,
    /// `is_marked` if it is written as a move's number is: `12.` or `12)`.
    Number {
        value: usize,
        is_marked: bool,
    },
    /// A score, a date, or a word such as `resigns`.
    Remark,
    Label(Labels),
    Side(Side),
    /// One stone of `black=h8i9`.
    Stone(Spot, Side),
    /// `turn=white`.
    Turn(Side),
    /// The 64 squares of a Reversi position, and the side to move.
    Board(Position),
    Tag {
        name: &'a str,
        value: &'a str,
    },
    /// A word that was probably meant as moves.
    Slip,
    Word,
    /// A comment or tag that never ends.
    Unclosed,
    TooDeep,
    Colon,
    LineEnd,
}
