//! The evaluation: pattern weights, summed for each corner, feed a small network for the stage.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod codes;
pub mod features;
mod file;
mod layers;
#[cfg(target_arch = "aarch64")]
mod neon;
mod portable;
#[cfg(target_feature = "simd128")]
mod wasm;

use crate::games::memory::boxed;
use crate::games::reversi::rules::board::Board;
use crate::games::reversi::rules::kernel::Kernel;
use features::{Features, PADDED_ROWS};
pub use layers::{Head, LANES, MAX_HIDDEN_WEIGHT, OUTPUT_SHIFT, Row, STAGES, UNITS, stage};
use std::sync::LazyLock;

/// Scores are in hundredths of a disc.
pub const DISC: i32 = 100;

pub struct Network {
    rows: Box<[Row; PADDED_ROWS]>,
    heads: Box<[Head; STAGES]>,
}

impl Network {
    /// Rows and heads that are not given are zero.
    pub fn new(rows: impl Iterator<Item = Row>, heads: impl Iterator<Item = Head>) -> Self {
        Self { rows: boxed(rows), heads: boxed(heads) }
    }

    /// The weights that ship with the game. They are unpacked on first use.
    pub fn shipped() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_bytes(include_bytes!("../../../../../assets/reversi.weights"))
                .expect("the tests read the shipped weights")
        });
        &NETWORK
    }

    /// The final margin that the mover can expect.
    #[inline(always)]
    pub fn evaluate<K: Kernel>(&self, kernel: K, board: Board) -> i32 {
        let (own, other) = (kernel.moves(board), kernel.moves(board.passed()));
        let (board, moves, sign) = match (own, other) {
            (0, 0) => return board.final_margin() * DISC,
            (0, _) => (board.passed(), [other, own], -1),
            _ => (board, [own, other], 1),
        };
        let features = Features::with(kernel, board, moves);
        // Loading the codes from memory is faster than picking them out of vector registers.
        let features = std::hint::black_box(&features);
        let head = &self.heads[stage(board.empties())];
        let sums = self.hidden_sums(kernel, features, head);
        let mut total = 0i32;
        for (unit, sum) in sums.into_iter().enumerate() {
            let floor = if unit == 0 { i32::MIN } else { 0 };
            let level = sum.wrapping_add(head.hidden_bias[unit]).max(floor);
            total = total.wrapping_add(level.wrapping_mul(head.output[unit]));
        }
        // No estimate ties with a sure wipe-out.
        sign * (total >> OUTPUT_SHIFT).clamp(1 - 64 * DISC, 64 * DISC - 1)
    }

    #[inline(always)]
    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    fn hidden_sums<K: Kernel>(&self, kernel: K, features: &Features, head: &Head) -> [i32; UNITS] {
        #[cfg(target_arch = "x86_64")]
        if let Some(proof) = kernel.avx512() {
            return avx512::hidden_sums(proof, &self.rows, features, head);
        } else if let Some(proof) = kernel.avx2() {
            return avx2::hidden_sums(proof, &self.rows, features, head);
        }
        #[cfg(target_arch = "aarch64")]
        if K::IS_PAIRED {
            return neon::hidden_sums(&self.rows, features, head);
        }
        #[cfg(target_feature = "simd128")]
        if K::IS_PAIRED {
            return wasm::hidden_sums(&self.rows, features, head);
        }
        portable::hidden_sums(&self.rows, features, head)
    }
}
