//! Reversi at the table.

use super::engine::ReversiEngine;
use super::rules::Position;
use crate::duel::Duel;
use crate::engine::HasEngine;
use crate::model::Side;
use crate::saves::Storable;
use crate::words::{Phrase, phrase};

const STANDARD_START: &str = "standard";

impl HasEngine for Position {
    type Engine = ReversiEngine;
}

impl Duel for Position {
    const TITLE: Phrase = phrase!(reversi);

    fn ending(&self) -> Phrase {
        let [black, white] = Side::BOTH.map(|side| self.count(side));
        phrase!(final_discs, black, white)
    }
}

impl Storable for Position {
    const NAME: &str = "reversi";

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
