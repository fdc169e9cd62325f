//! Learns, during one search, how the network errs after each move and each pair of moves.

use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::score::Value;
use crate::games::gomoku::engine::tuning::Tuning;
use crate::games::memory::boxed;
use crate::model::Side;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// Pairs share this many places, by a hash.
const PAIRS: usize = 8192;
/// A proof counts as an error of this size, so that it does not drown the others.
const LARGEST: Value = 250;

/// The moves that led to a position, as places in the tables.
#[derive(Clone, Copy)]
pub struct Trail {
    last: usize,
    pair: usize,
}

impl Trail {
    #[inline(always)]
    pub fn new(before: Cell, last: Cell, turn: Side) -> Self {
        let last = last.index() * 2 + turn as usize;
        Self { last, pair: ((last * 0x9e37 + before.index() * 0x3_d4d9) >> 3) % PAIRS }
    }
}

/// A running mean that threads share. One may overwrite another's news, which does no harm.
#[derive(Default)]
struct Mean(AtomicU32);

impl Mean {
    #[inline(always)]
    fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline(always)]
    fn draw_towards(&self, error: f32, rate: f32) {
        let mean = self.get();
        self.0.store((mean + (error - mean) * rate).to_bits(), Relaxed);
    }
}

pub struct Errors {
    after_move: Box<[Mean; 2 * Cell::COUNT]>,
    after_pair: Box<[Mean; PAIRS]>,
}

impl Errors {
    pub fn new() -> Self {
        Self { after_move: boxed([]), after_pair: boxed([]) }
    }

    /// By how much a search is expected to beat the network's score.
    #[inline(always)]
    pub fn expected(&self, trail: Trail, tuning: &Tuning) -> Value {
        (tuning.after_move * self.after_move[trail.last].get()
            + tuning.after_pair * self.after_pair[trail.pair].get()) as Value
    }

    /// The deeper the search that found `error`, the more it counts.
    #[inline(always)]
    pub fn note(&self, trail: Trail, error: Value, depth: f32) {
        let (error, rate) =
            (error.clamp(-LARGEST, LARGEST) as f32, (0.03 + 0.02 * depth).min(0.25));
        self.after_move[trail.last].draw_towards(error, rate / 2.0);
        self.after_pair[trail.pair].draw_towards(error, rate);
    }
}
