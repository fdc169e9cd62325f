//! What is known of the positions between the root and the node in hand.

use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::Value;

/// How a position looked before its moves were tried.
#[derive(Clone, Copy)]
pub struct Look {
    /// The network's score, corrected by the error that it is expected to have made.
    pub estimate: Value,
    /// The same, or any bound from a search that says otherwise.
    pub guess: Value,
}

#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The move that led here...
    pub cell: Cell,
    /// ...and by how much its search is reduced.
    pub reduction: f32,
    /// There is none for the root, or where the move is forced.
    pub look: Option<Look>,
}

/// A step for each ply, after a blank one, so that even the root has one before it.
pub struct Path(Box<[Step; Cell::COUNT]>);

impl Path {
    pub fn new() -> Self {
        Self(Box::new([Step::default(); Cell::COUNT]))
    }

    #[inline(always)]
    pub fn at(&self, ply: i32) -> Step {
        self.0[(ply + 1) as usize]
    }

    /// The steps from the root's to that of `ply`.
    pub fn up_to(&self, ply: i32) -> &[Step] {
        &self.0[1..=(ply + 1) as usize]
    }

    #[inline(always)]
    pub fn at_mut(&mut self, ply: i32) -> &mut Step {
        &mut self.0[(ply + 1) as usize]
    }
}
