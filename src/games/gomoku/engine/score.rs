//! The search's scale of values.

use crate::model::Score;

/// The worth of a position to the side to move. Beyond [`PROVED`] it is a proof.
pub type Value = i32;

/// A five that is made `n` plies from the root is worth `WIN - n`.
pub const WIN: Value = 30_000;
pub const PROVED: Value = WIN - 1_000;
/// An estimate of this much stands for odds of e to 1.
const UNIT: f32 = 200.0;
pub const LARGEST_ESTIMATE: Value = 4_000;

#[inline(always)]
pub fn from_log_odds(log_odds: f32) -> Value {
    ((log_odds * UNIT) as Value).clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
}

#[inline(always)]
pub fn to_log_odds(value: Value) -> f32 {
    value as f32 / UNIT
}

pub fn is_proved(value: Value) -> bool {
    value.abs() >= PROVED
}

/// The expected result, from 0 to 1.
pub fn chance(value: Value) -> f32 {
    1.0 / (1.0 + libm::expf(to_log_odds(-value)))
}

pub fn to_score(value: Value) -> Score {
    match value {
        PROVED.. => Score::WinIn((WIN - value) as u32),
        _ if is_proved(value) => Score::LossIn((WIN + value) as u32),
        _ => Score::Estimate(value),
    }
}
