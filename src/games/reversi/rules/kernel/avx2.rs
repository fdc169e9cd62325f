//! The kernel for x86-64 processors with AVX2. Each of a vector's four lanes follows one line.

use super::interface::{Avx2, Kernel};
use super::rays::{INNER, RAYS, STEPS};
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use std::arch::x86_64::*;

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
fn call<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Avx2 {
    #[inline(always)]
    pub(super) fn lanes(self, values: &[u64; 4]) -> __m256i {
        // SAFETY: `self` proves AVX2, and `values` is 32 readable bytes.
        unsafe { _mm256_loadu_si256(values.as_ptr().cast()) }
    }

    #[inline(always)]
    pub(super) fn union(self, lanes: __m256i) -> u64 {
        // SAFETY: `self` proves AVX2.
        unsafe {
            let two =
                _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
            _mm_cvtsi128_si64(_mm_or_si128(two, _mm_unpackhi_epi64(two, two))) as u64
        }
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only if `detect` found every feature that `call` enables.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        // SAFETY: `self` proves AVX2.
        let beyond = unsafe {
            let step = self.lanes(&STEPS);
            let stride = _mm256_add_epi64(step, step);
            let own = _mm256_set1_epi64x(board.own as i64);
            let inner =
                _mm256_and_si256(_mm256_set1_epi64x(board.other as i64), self.lanes(&INNER));
            let pairs_up = _mm256_and_si256(inner, _mm256_sllv_epi64(inner, step));
            let pairs_down = _mm256_srlv_epi64(pairs_up, step);
            let mut up = _mm256_and_si256(inner, _mm256_sllv_epi64(own, step));
            let mut down = _mm256_and_si256(inner, _mm256_srlv_epi64(own, step));
            for (through_up, through_down, by) in [
                (inner, inner, step),
                (pairs_up, pairs_down, stride),
                (pairs_up, pairs_down, stride),
            ] {
                up = _mm256_or_si256(up, _mm256_and_si256(through_up, _mm256_sllv_epi64(up, by)));
                let further = _mm256_and_si256(through_down, _mm256_srlv_epi64(down, by));
                down = _mm256_or_si256(down, further);
            }
            _mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step))
        };
        self.union(beyond) & board.empty()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let rays = &RAYS[square.index()];
        // SAFETY: `self` proves AVX2.
        self.union(unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);

            // Upwards, a borrow runs as far as the first square that is not the opponent's.
            let ray = self.lanes(&rays.up);
            let ends = _mm256_andnot_si256(other, ray);
            let borrow = _mm256_xor_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
            let reach = _mm256_and_si256(borrow, ray);
            let run = _mm256_andnot_si256(own, reach);
            let up = _mm256_andnot_si256(_mm256_cmpeq_epi64(run, reach), run);

            // Downwards, that square is ours if our discs outweigh the empty squares.
            let ray = self.lanes(&rays.down);
            let ends = _mm256_andnot_si256(other, ray);
            let ours = _mm256_and_si256(own, ray);
            let anchored = _mm256_cmpgt_epi64(ours, _mm256_xor_si256(ends, ours));
            let (mut shadow, mut by) = (ends, self.lanes(&STEPS));
            for _ in 0..3 {
                shadow = _mm256_or_si256(shadow, _mm256_srlv_epi64(shadow, by));
                by = _mm256_add_epi64(by, by);
            }
            _mm256_or_si256(up, _mm256_andnot_si256(shadow, _mm256_and_si256(ray, anchored)))
        })
    }

    #[inline(always)]
    fn avx2(self) -> Option<Self> {
        Some(self)
    }
}
