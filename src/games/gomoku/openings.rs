//! Renju's 26 openings: the 13 direct ones, then the 13 indirect ones, in the federation's order.

use super::rules::{Position, Rule, Size};
use crate::teaching::Opening;
use crate::words::{Phrase, phrase};
use std::sync::LazyLock;

const OPENINGS: &[(Phrase, &str)] = &[
    (phrase!(opening_kansei), "h8 h9 h10"),
    (phrase!(opening_keigetsu), "h8 h9 i10"),
    (phrase!(opening_sosei), "h8 h9 j10"),
    (phrase!(opening_kagetsu), "h8 h9 i9"),
    (phrase!(opening_zangetsu), "h8 h9 j9"),
    (phrase!(opening_ugetsu), "h8 h9 i8"),
    (phrase!(opening_kinsei), "h8 h9 j8"),
    (phrase!(opening_shogetsu), "h8 h9 h7"),
    (phrase!(opening_kyugetsu), "h8 h9 i7"),
    (phrase!(opening_shingetsu), "h8 h9 j7"),
    (phrase!(opening_zuisei), "h8 h9 h6"),
    (phrase!(opening_sangetsu), "h8 h9 i6"),
    (phrase!(opening_yusei), "h8 h9 j6"),
    (phrase!(opening_chosei), "h8 i9 j10"),
    (phrase!(opening_kyogetsu), "h8 i9 j9"),
    (phrase!(opening_kosei), "h8 i9 j8"),
    (phrase!(opening_suigetsu), "h8 i9 j7"),
    (phrase!(opening_ryusei), "h8 i9 j6"),
    (phrase!(opening_ungetsu), "h8 i9 i8"),
    (phrase!(opening_hogetsu), "h8 i9 i7"),
    (phrase!(opening_rangetsu), "h8 i9 i6"),
    (phrase!(opening_gingetsu), "h8 i9 h7"),
    (phrase!(opening_myojo), "h8 i9 h6"),
    (phrase!(opening_shagetsu), "h8 i9 g7"),
    (phrase!(opening_meigetsu), "h8 i9 g6"),
    (phrase!(opening_suisei), "h8 i9 f6"),
];

pub static ALL: LazyLock<Vec<Opening<Position>>> = LazyLock::new(|| {
    let start = Position::new(Size::STANDARD, Rule::Renju);
    OPENINGS.iter().map(|(name, moves)| Opening::new(name.clone(), start.clone(), moves)).collect()
});
