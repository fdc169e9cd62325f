//! The evaluation's two wide layers in NEON.

use super::features::{Features, PADDED_ROWS, ROWS_IN_VIEW, VIEWS};
use super::layers::{Head, Row, UNITS};
use std::arch::aarch64::*;

type Halves = [int8x16_t; 2];

#[inline(always)]
fn halves(row: &Row) -> Halves {
    // SAFETY: both are 32 bytes, and any bits are a vector.
    unsafe { std::mem::transmute::<Row, Halves>(*row) }
}

/// Four numbers that add up to the dot product.
#[inline(always)]
fn dot(inputs: &[Halves; VIEWS], weights: &[Row; VIEWS]) -> int32x4_t {
    // SAFETY: every 64-bit ARM has NEON.
    unsafe {
        let mut total = vdupq_n_s32(0);
        for (input, row) in inputs.iter().zip(weights) {
            let mut products = vdupq_n_s16(0);
            for (&input, weights) in input.iter().zip(halves(row)) {
                products = vmlal_s8(products, vget_low_s8(input), vget_low_s8(weights));
                products = vmlal_high_s8(products, input, weights);
            }
            total = vpadalq_s16(total, products);
        }
        total
    }
}

#[inline(always)]
pub fn hidden_sums(rows: &[Row; PADDED_ROWS], features: &Features, head: &Head) -> [i32; UNITS] {
    // SAFETY: every 64-bit ARM has NEON, and each store fills a chunk of four `i32`.
    unsafe {
        let zero = vdupq_n_s8(0);
        let mut inputs = [[zero; 2]; VIEWS];
        for (view, input) in inputs.iter_mut().enumerate() {
            let [mut low, mut high] = halves(&rows[features.row(view, 0)]);
            for n in 1..ROWS_IN_VIEW {
                let row = halves(&rows[features.row(view, n)]);
                (low, high) = (vqaddq_s8(low, row[0]), vqaddq_s8(high, row[1]));
            }
            *input = [vmaxq_s8(low, zero), vmaxq_s8(high, zero)];
        }
        let mut sums = [0; UNITS];
        for (sums, [a, b, c, d]) in sums.chunks_exact_mut(4).zip(head.hidden.as_chunks().0) {
            let ab = vpaddq_s32(dot(&inputs, a), dot(&inputs, b));
            let cd = vpaddq_s32(dot(&inputs, c), dot(&inputs, d));
            vst1q_s32(sums.as_mut_ptr(), vpaddq_s32(ab, cd));
        }
        sums
    }
}
