//! Numbers among typed moves that only the game itself can account for.

use super::error::Flaw;
use super::replay::{Recorded, replay};
use super::spot::Step;
use crate::model::Rules;
use crate::words::phrase;

#[derive(Default)]
pub struct Doubts<'a> {
    pub miscount: Option<Miscount<'a>>,
    /// After the last move. It is the result, or else a move that lost its letter.
    pub stray_number: Option<&'a str>,
}

/// The first move number that does not agree with the moves before it.
#[derive(Clone, Copy)]
pub struct Miscount<'a> {
    pub written: &'a str,
    /// How many moves and passes come before the gap, if the number is too high.
    pub gap_after: Option<usize>,
}

impl<'a> Doubts<'a> {
    /// In Gomoku nothing else would show that the colours have changed places.
    pub fn refuse_miscount(&self) -> Result<(), Flaw<'a>> {
        let Some(Miscount { written, gap_after }) = self.miscount else { return Ok(()) };
        Err(match gap_after {
            Some(count) => Flaw::unplayable(written, phrase!(missing_move, number = count + 1)),
            None => Flaw::unexpected(written, phrase!(expected_move_or_number)),
        })
    }

    /// In Reversi, people count passes in many ways, so only a gap before any pass is sure.
    pub fn refuse_gap<R: Recorded>(&self, start: R, steps: &[Step<'a>]) -> Result<(), Flaw<'a>> {
        let Some(count) = self.miscount.and_then(|it| it.gap_after) else { return Ok(()) };
        let tree = replay(start, &steps[..count.min(steps.len())], &[])?;
        let has_pass = tree.ancestry(tree.main_end()).any(|node| tree.passer(node).is_some());
        if has_pass { Ok(()) } else { self.refuse_miscount() }
    }

    pub fn refuse_stray_number(&self, end: &impl Rules) -> Result<(), Flaw<'a>> {
        match self.stray_number.filter(|_| end.outcome().is_none()) {
            Some(written) => Err(Flaw::unexpected(written, phrase!(expected_move_or_number))),
            None => Ok(()),
        }
    }
}
