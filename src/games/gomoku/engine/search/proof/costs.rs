//! What a proof is expected to cost, from the network's score and the promise of each move.
//!
//! These take the place of proof numbers. Only their ratios matter. They were fitted by SPSA to
//! the time taken on `tests/gomoku/data/wins-tuning.txt`.

use crate::games::gomoku::engine::rough;
use crate::games::gomoku::engine::score::{Value, to_log_odds};

/// The attacker tries no move that trails the best by more than this.
pub const WIDEST_SURPRISE: f32 = 7.5;
/// An attack is followed until it costs so many times the next best, which saves going to and fro.
pub const PATIENCE: f32 = 1.35;
const LEAST: f32 = 0.05;

#[derive(Clone, Copy)]
pub struct Choice {
    /// How far its promise trails the best move's.
    pub surprise: f32,
    pub is_four: bool,
}

fn exp(power: f32) -> f32 {
    const ONE: f32 = 256.0;
    rough::exp((power.clamp(-40.0, 40.0) * ONE) as i32, ONE)
}

/// The prover's nodes for each of alpha-beta's. A proof that has grown dear is seldom finished, and
/// then the estimate needs the time more.
pub fn share(cost: f32) -> f32 {
    (80.0 / cost).clamp(0.1, 12.0)
}

/// Of a position with the attacker to move, whose `estimate` it is.
pub fn attack(estimate: Value) -> f32 {
    exp(-0.6 * to_log_odds(estimate)) + LEAST
}

/// The same with the defender to move. An open three leaves few moves to refute.
pub fn defence(estimate: Value, faces_three: bool) -> f32 {
    exp(0.8 * to_log_odds(estimate)) * if faces_three { 2.0 } else { 7.3 } + LEAST
}

impl Choice {
    fn if_four(self, term: f32) -> f32 {
        if self.is_four { term } else { 0.0 }
    }

    /// Of an attacker's move that has not been tried, in a position of this `cost`.
    pub fn untried_attack(self, cost: f32) -> f32 {
        cost * exp(0.35 + 0.8 * self.surprise + self.if_four(-0.3))
    }

    /// By how much the cost after an attacker's move is multiplied. It is above 1 even for the
    /// best move, so that an attack which goes on and on is given up.
    pub fn doubt(self) -> f32 {
        exp(0.47 + 0.27 * self.surprise + self.if_four(-0.3))
    }

    /// Of a defender's move that has not been tried, in a position of this `cost`.
    pub fn untried_defence(self, cost: f32) -> f32 {
        cost * exp(-0.77 - 0.1 * self.surprise + self.if_four(-2.3)) + 0.008
    }
}
