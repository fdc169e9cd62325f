//! The registers of AVX2 and AVX-512.

use super::register::{Register, methods};
use std::arch::x86_64::*;
use std::mem::transmute;
use std::sync::LazyLock;

/// With the instructions on bits that came with it.
pub static HAS_AVX2: LazyLock<bool> = LazyLock::new(|| {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("popcnt")
});

/// VBMI2 rules out the first processors with AVX-512, which slow down when they use it.
pub static HAS_AVX512: LazyLock<bool> = LazyLock::new(|| {
    *HAS_AVX2
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("avx512vl")
        && is_x86_feature_detected!("avx512vnni")
});

pub type Narrow = __m256i;
pub type Wide = __m512i;

/// The sum of the two halves. The processor must have AVX2.
#[inline(always)]
unsafe fn folded(lanes: Narrow) -> [i32; 4] {
    // SAFETY: the caller vouches for the processor, and any bits are integers.
    unsafe {
        let (low, high) = (_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
        transmute::<__m128i, _>(_mm_add_epi32(low, high))
    }
}

impl Register for Narrow {
    type Tally = Self;

    methods! {
        add(self, other: Self) -> Self = _mm256_add_epi16(self, other);
        sub(self, other: Self) -> Self = _mm256_sub_epi16(self, other);
        min(self, other: Self) -> Self = _mm256_min_epi16(self, other);
        max(self, other: Self) -> Self = _mm256_max_epi16(self, other);
        scale(self, shares: Self) -> Self = _mm256_mulhrs_epi16(self, shares);
        no_tally() -> Self = _mm256_setzero_si256();
        tally(self, other: Self, so_far: Self) -> Self = _mm256_add_epi32(so_far, _mm256_madd_epi16(self, other));
        sums(tally: Self) -> Self = tally;
        add_wide(self, other: Self) -> Self = _mm256_add_epi32(self, other);
        repeat(pair: &[i16; 2]) -> Self = _mm256_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
        total(self) -> i32 = {
            let sum = _mm_add_epi32(_mm256_castsi256_si128(self), _mm256_extracti128_si256::<1>(self));
            let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b1110>(sum));
            _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b01>(sum)))
        };
        totals(four: [Self; 4]) -> [i32; 4] = {
            let [a, b, c, d] = four;
            folded(_mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d)))
        };
        narrowed(self, next: Self, shift: u32) -> Self = {
            let shift = _mm_cvtsi32_si128(shift as i32);
            let both = _mm256_packs_epi32(_mm256_sra_epi32(self, shift), _mm256_sra_epi32(next, shift));
            _mm256_permute4x64_epi64::<0b11_01_10_00>(both)
        };
    }
}

impl Register for Wide {
    type Tally = Self;

    methods! {
        add(self, other: Self) -> Self = _mm512_add_epi16(self, other);
        sub(self, other: Self) -> Self = _mm512_sub_epi16(self, other);
        min(self, other: Self) -> Self = _mm512_min_epi16(self, other);
        max(self, other: Self) -> Self = _mm512_max_epi16(self, other);
        scale(self, shares: Self) -> Self = _mm512_mulhrs_epi16(self, shares);
        no_tally() -> Self = _mm512_setzero_si512();
        tally(self, other: Self, so_far: Self) -> Self = _mm512_dpwssd_epi32(so_far, self, other);
        sums(tally: Self) -> Self = tally;
        add_wide(self, other: Self) -> Self = _mm512_add_epi32(self, other);
        repeat(pair: &[i16; 2]) -> Self = _mm512_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
        total(self) -> i32 = _mm512_reduce_add_epi32(self);
        totals(four: [Self; 4]) -> [i32; 4] = {
            let [a, b, c, d] = four;
            let ab = _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
            let cd = _mm512_add_epi32(_mm512_unpacklo_epi32(c, d), _mm512_unpackhi_epi32(c, d));
            let all = _mm512_add_epi32(_mm512_unpacklo_epi64(ab, cd), _mm512_unpackhi_epi64(ab, cd));
            folded(_mm256_add_epi32(_mm512_castsi512_si256(all), _mm512_extracti64x4_epi64::<1>(all)))
        };
        narrowed(self, next: Self, shift: u32) -> Self = {
            let shift = _mm_cvtsi32_si128(shift as i32);
            let both = _mm512_packs_epi32(_mm512_sra_epi32(self, shift), _mm512_sra_epi32(next, shift));
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), both)
        };
    }
}
