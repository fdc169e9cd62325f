//! The evaluation's two wide layers in AVX-512.

use super::avx2;
use super::features::{Features, PADDED_ROWS};
use super::layers::{Head, Row, UNITS};
use crate::games::reversi::rules::kernel::Avx512;
use std::arch::x86_64::*;

#[inline(always)]
pub fn hidden_sums(
    proof: Avx512,
    rows: &[Row; PADDED_ROWS],
    features: &Features,
    head: &Head,
) -> [i32; UNITS] {
    let [a, b, c, d] = avx2::inputs(proof.narrow(), rows, features);
    // SAFETY: `proof` proves AVX-512, a unit's weights are 128 bytes, and the sums are 64.
    unsafe {
        let first = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(a), b);
        let second = _mm512_inserti64x4::<1>(_mm512_castsi256_si512(c), d);
        let mut sums = [_mm512_setzero_si512(); UNITS];
        for (sum, weights) in sums.iter_mut().zip(&head.hidden) {
            let weights = weights.as_ptr().cast::<__m512i>();
            *sum = _mm512_dpbusd_epi32(*sum, first, _mm512_loadu_si512(weights));
            *sum = _mm512_dpbusd_epi32(*sum, second, _mm512_loadu_si512(weights.add(1)));
        }
        // Each round halves the vectors, and the lanes that each unit's sum is spread over.
        let evens = _mm512_setr_epi32(0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
        let odds = _mm512_add_epi32(evens, _mm512_set1_epi32(1));
        for count in [8, 4, 2, 1] {
            for i in 0..count {
                let (a, b) = (sums[2 * i], sums[2 * i + 1]);
                sums[i] = _mm512_add_epi32(
                    _mm512_permutex2var_epi32(a, evens, b),
                    _mm512_permutex2var_epi32(a, odds, b),
                );
            }
        }
        std::mem::transmute::<__m512i, [i32; UNITS]>(sums[0])
    }
}
