//! From a score to a chance of winning.

use super::eval::DISC;
use super::search::Pass;

/// The result that the mover can expect with `score`, from 0 (lost) to 1 (won).
pub fn chance(score: i32, pass: Pass, empties: u32) -> f32 {
    if pass == Pass::EXACT {
        return (1 + score.signum()) as f32 / 2.0;
    }
    // The lead in discs that multiplies the odds by e, fitted to `reversi-train --calibrate`.
    let spread = (0.29 * empties as f32).min(8.7 - 0.08 * empties as f32).clamp(2.0, 6.2);
    1.0 / (1.0 + libm::expf(-score as f32 / (spread * DISC as f32)))
}
