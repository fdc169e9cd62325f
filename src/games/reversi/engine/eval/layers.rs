//! The shapes of the network's weights.

use super::features::VIEWS;

/// The weights in a row.
pub const LANES: usize = 32;
/// The hidden units of a stage. All but the first are cut off at zero.
pub const UNITS: usize = 16;
pub const STAGES: usize = 20;
/// The size of a hidden weight is at most this, so that four products fit in 16 bits.
pub const MAX_HIDDEN_WEIGHT: i8 = 63;
/// The binary places of an output weight.
pub const OUTPUT_SHIFT: u32 = 14;

/// Six moves make a stage, but odd and even counts differ, since they decide who moves last.
pub fn stage(empties: u32) -> usize {
    let empties = empties as usize;
    (empties.saturating_sub(1) / 6).min(STAGES / 2 - 1) * 2 + empties % 2
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub struct Row(pub [i8; LANES]);

/// The layers above the patterns, for one stage.
#[derive(Clone, Default)]
#[repr(C, align(64))]
pub struct Head {
    pub hidden: [[Row; VIEWS]; UNITS],
    pub hidden_bias: [i32; UNITS],
    pub output: [i32; UNITS],
}
