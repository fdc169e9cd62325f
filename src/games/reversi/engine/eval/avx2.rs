//! The evaluation's two wide layers in AVX2.

use super::features::{Features, PADDED_ROWS, ROWS_IN_VIEW, VIEWS};
use super::layers::{Head, Row, UNITS};
use crate::games::reversi::rules::kernel::Avx2;
use std::arch::x86_64::*;

#[inline(always)]
fn load(_: Avx2, row: &Row) -> __m256i {
    // SAFETY: the first argument proves AVX2, and a row is 32 aligned bytes.
    unsafe { _mm256_load_si256(row.0.as_ptr().cast()) }
}

/// Eight numbers that add up to the dot product.
#[inline(always)]
fn dot(proof: Avx2, inputs: &[__m256i; VIEWS], weights: &[Row; VIEWS]) -> __m256i {
    // SAFETY: `proof` proves AVX2.
    unsafe {
        let mut total = _mm256_setzero_si256();
        for view in [0, 2] {
            let first = _mm256_maddubs_epi16(inputs[view], load(proof, &weights[view]));
            let second = _mm256_maddubs_epi16(inputs[view + 1], load(proof, &weights[view + 1]));
            let wide = _mm256_madd_epi16(_mm256_add_epi16(first, second), _mm256_set1_epi16(1));
            total = _mm256_add_epi32(total, wide);
        }
        total
    }
}

/// The sum of each view's rows, cut off at zero.
#[inline(always)]
pub fn inputs(proof: Avx2, rows: &[Row; PADDED_ROWS], features: &Features) -> [__m256i; VIEWS] {
    // SAFETY: `proof` proves AVX2.
    unsafe {
        let zero = _mm256_setzero_si256();
        let mut inputs = [zero; VIEWS];
        for (view, input) in inputs.iter_mut().enumerate() {
            for n in 0..ROWS_IN_VIEW {
                let row = &rows[features.row(view, n)];
                *input = _mm256_adds_epi8(*input, load(proof, row));
            }
            *input = _mm256_max_epi8(*input, zero);
        }
        inputs
    }
}

#[inline(always)]
pub fn hidden_sums(
    proof: Avx2,
    rows: &[Row; PADDED_ROWS],
    features: &Features,
    head: &Head,
) -> [i32; UNITS] {
    // SAFETY: `proof` proves AVX2, and each store fills a chunk of four `i32`.
    unsafe {
        let inputs = inputs(proof, rows, features);
        let mut sums = [0; UNITS];
        for (sums, [a, b, c, d]) in sums.chunks_exact_mut(4).zip(head.hidden.as_chunks().0) {
            let ab = _mm256_hadd_epi32(dot(proof, &inputs, a), dot(proof, &inputs, b));
            let cd = _mm256_hadd_epi32(dot(proof, &inputs, c), dot(proof, &inputs, d));
            let all = _mm256_hadd_epi32(ab, cd);
            let all =
                _mm_add_epi32(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
            _mm_storeu_si128(sums.as_mut_ptr().cast(), all);
        }
        sums
    }
}
