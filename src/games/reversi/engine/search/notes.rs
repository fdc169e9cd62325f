//! What a thread remembers without sharing it.

use crate::games::memory::boxed;
use crate::games::reversi::rules::board::Board;

pub const ESTIMATES: usize = 1 << 15;
pub const SLOTS: usize = 1 << 12;

/// What one thread keeps to itself.
pub struct Notes {
    /// Recent evaluations, each in the low 16 bits of its position's hash.
    pub estimates: Box<[u64; ESTIMATES]>,
    /// What a move on each square has lately gained, for odd and even numbers of empties.
    pub gains: [[i32; 64]; 2],
    pub solved: Solved,
}

impl Default for Notes {
    fn default() -> Self {
        Self { estimates: boxed([]), gains: [[0; 64]; 2], solved: Solved::default() }
    }
}

/// A thread's own table of small endgames, sized to stay in the processor's cache.
pub struct Solved(pub Box<[Bounds; SLOTS]>);

#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
}

impl Default for Solved {
    fn default() -> Self {
        Self(boxed([]))
    }
}
