//! How far a search looks, and the bound of its scores.

use crate::games::reversi::engine::eval::DISC;

pub const INFINITE: i32 = 66 * DISC;

/// How far one pass over the moves looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// This many plies, then the evaluation.
    Depth(u32),
    /// To the end of the game.
    End(Certainty),
}

impl Pass {
    pub const EXACT: Self = Self::End(Certainty::Exact);

    /// How many plies it looks ahead on a board with `empties`.
    pub fn plies(self, empties: u32) -> u32 {
        if let Self::Depth(plies) = self { plies } else { empties }
    }

    /// A result can stand in for any of a lower rank.
    #[inline(always)]
    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Depth(plies) => plies as u8,
            Self::End(certainty) => 64 + certainty as u8,
        }
    }
}

/// How little a search to the end takes on trust.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Rough,
    Fair,
    Firm,
    Exact,
}
