//! The question that is asked of a position, and the answer so far.

use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::{PROVED, Value, WIN};

/// The bounds and the depth with which a position is searched.
#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: Value,
    pub beta: Value,
    pub depth: f32,
    /// Whether some move is expected to reach beta.
    pub expects_cut: bool,
}

impl Node {
    /// A question with no bounds.
    pub fn open(depth: f32) -> Self {
        Self { alpha: -WIN, beta: WIN, depth, expects_cut: false }
    }

    pub(super) fn is_principal(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, as the opponent sees it after a move.
    pub(super) fn reply(self, depth: f32) -> Self {
        let expects_cut = !self.expects_cut && !self.is_principal();
        Self { alpha: -self.beta, beta: -self.alpha, depth, expects_cut }
    }
}

/// The best of the moves that a node has tried.
#[derive(Clone, Copy)]
pub struct Best {
    pub value: Value,
    pub cell: Option<Cell>,
}

impl Best {
    pub const NONE: Self = Self { value: -WIN, cell: None };

    /// Whether no move so far escapes a proved loss.
    pub fn is_lost(self) -> bool {
        self.value <= -PROVED
    }
}
