//! The kernel for x86-64 processors with AVX-512, as Ice Lake and Zen 4 have it.

use super::interface::{Avx2, Avx512, Kernel};
use super::rays::RAYS;
use crate::games::reversi::rules::Square;
use crate::games::reversi::rules::board::Board;
use std::arch::x86_64::*;

#[inline(never)]
#[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512vl,avx512bw,avx512cd")]
#[target_feature(enable = "avx512dq,avx512vbmi,avx512vbmi2,avx512vnni,avx512vpopcntdq")]
fn call<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Kernel for Avx512 {
    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        // SAFETY: `self` exists only if `detect` found every feature that `call` enables.
        unsafe { call(work) }
    }

    #[inline(always)]
    fn moves(self, board: Board) -> u64 {
        self.narrow().moves(board)
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> u64 {
        let (narrow, rays) = (self.narrow(), &RAYS[square.index()]);
        // SAFETY: `self` proves AVX-512.
        narrow.union(unsafe {
            let own = _mm256_set1_epi64x(board.own as i64);
            let other = _mm256_set1_epi64x(board.other as i64);
            let (up, down) = (narrow.lanes(&rays.up), narrow.lanes(&rays.down));

            let ends = _mm256_andnot_si256(other, up);
            let borrow = _mm256_xor_si256(ends, _mm256_add_epi64(ends, _mm256_set1_epi64x(-1)));
            let anchored = _mm256_test_epi64_mask(borrow, _mm256_and_si256(own, up));
            let flips = _mm256_maskz_and_epi64(anchored, borrow, _mm256_and_si256(other, up));

            let gap = _mm256_lzcnt_epi64(_mm256_andnot_si256(other, down));
            let reach = _mm256_srav_epi64(_mm256_set1_epi64x(i64::MIN), gap);
            let anchored = _mm256_test_epi64_mask(reach, _mm256_and_si256(own, down));
            let run = _mm256_and_si256(reach, _mm256_and_si256(other, down));
            _mm256_mask_or_epi64(flips, anchored, flips, run)
        })
    }

    #[inline(always)]
    fn avx2(self) -> Option<Avx2> {
        Some(self.narrow())
    }

    #[inline(always)]
    fn avx512(self) -> Option<Self> {
        Some(self)
    }
}
