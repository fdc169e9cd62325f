//! What a game tells the coach about its moves.

use crate::engine::{HasEngine, Line};
use crate::words::Phrase;

/// Every clause must state a fact that was checked on the position.
pub trait Explain: HasEngine {
    /// Why `best` is worth playing here: "takes the corner".
    fn praise(&self, best: &Line<Self::Move>) -> Phrase;

    /// What is wrong with `played` beside `best`: "gives up the corner a1".
    fn blame(&self, played: &Line<Self::Move>, best: &Line<Self::Move>) -> Option<Phrase>;

    /// Whether a search with no limit would soon reach the end of the game.
    fn is_quick_to_solve(&self) -> bool {
        false
    }
}
