//! The evaluation's two wide layers in WebAssembly's vectors.

use super::features::{Features, PADDED_ROWS, ROWS_IN_VIEW, VIEWS};
use super::layers::{Head, Row, UNITS};
use std::arch::wasm32::*;

#[inline(always)]
fn halves(row: &Row) -> [v128; 2] {
    // SAFETY: both are 32 bytes, and any bits are a vector.
    unsafe { std::mem::transmute::<Row, [v128; 2]>(*row) }
}

/// In lanes of 16 bits.
#[inline(always)]
fn quarters([low, high]: [v128; 2]) -> [v128; 4] {
    [
        i16x8_extend_low_i8x16(low),
        i16x8_extend_high_i8x16(low),
        i16x8_extend_low_i8x16(high),
        i16x8_extend_high_i8x16(high),
    ]
}

#[inline(always)]
pub fn hidden_sums(rows: &[Row; PADDED_ROWS], features: &Features, head: &Head) -> [i32; UNITS] {
    let zero = i8x16_splat(0);
    let mut inputs = [[zero; 4]; VIEWS];
    for (view, input) in inputs.iter_mut().enumerate() {
        let (mut low, mut high) = (zero, zero);
        for n in 0..ROWS_IN_VIEW {
            let row = halves(&rows[features.row(view, n)]);
            (low, high) = (i8x16_add_sat(low, row[0]), i8x16_add_sat(high, row[1]));
        }
        *input = quarters([i8x16_max(low, zero), i8x16_max(high, zero)]);
    }
    let mut sums = [0; UNITS];
    for (sum, weights) in sums.iter_mut().zip(&head.hidden) {
        let mut total = zero;
        for (input, row) in inputs.iter().zip(weights) {
            for (&part, weights) in input.iter().zip(quarters(halves(row))) {
                total = i32x4_add(total, i32x4_dot_i16x8(part, weights));
            }
        }
        let total = i32x4_add(total, i32x4_shuffle::<2, 3, 0, 1>(total, total));
        *sum = i32x4_extract_lane::<0>(total) + i32x4_extract_lane::<1>(total);
    }
    sums
}
