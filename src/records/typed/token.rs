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
    /// Moves after a semicolon, which are taken for a remark.
    Aside,
    /// `--`, for a turn without a move.
    Idle,
    Label(Labels),
    /// The word "rule", which makes a label of what might be only a word.
    RuleWord,
    Side(Side),
    /// One stone of `black=h8i9`.
    Stone(Spot, Side),
    /// `turn=white`.
    Turn(Side),
    /// A Reversi position. Where the turn is not stated, the count of discs has given it.
    Board {
        position: Position,
        is_turn_stated: bool,
    },
    /// Rows of a Reversi board, but not eight.
    BadBoard,
    /// One that holds a position.
    Link,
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
