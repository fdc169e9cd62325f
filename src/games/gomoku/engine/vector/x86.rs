//! The registers of AVX2 and AVX-512, behind one interface.

use std::arch::x86_64::*;

pub type Narrow = __m256i;
pub type Wide = __m512i;

/// Unlike the instructions' own loads, this is not checked at each use in a test build.
#[repr(C, packed)]
struct Unaligned<V>(V);

/// Lanes of 16 bits, or of 32 where a method says so.
///
/// # Safety
///
/// Each method needs a processor that has the register's instructions.
pub trait Register: Copy {
    const LANES: usize = size_of::<Self>() / 2;

    /// `row` is an array of integers that fills more than `index` registers.
    #[inline(always)]
    unsafe fn load<T>(row: &T, index: usize) -> Self {
        // SAFETY: the caller vouches for the length, and any bits are a register.
        unsafe { (*std::ptr::from_ref(row).cast::<Unaligned<Self>>().wrapping_add(index)).0 }
    }

    /// As for [`Self::load`].
    #[inline(always)]
    unsafe fn store<T>(self, row: &mut T, index: usize) {
        // SAFETY: the caller vouches for the length, and any bits are integers.
        unsafe { (*std::ptr::from_mut(row).cast::<Unaligned<Self>>().wrapping_add(index)).0 = self }
    }

    unsafe fn add(self, other: Self) -> Self;
    unsafe fn sub(self, other: Self) -> Self;
    unsafe fn min(self, other: Self) -> Self;
    unsafe fn max(self, other: Self) -> Self;
    unsafe fn scale(self, shares: Self) -> Self;
    /// Each two products summed, in lanes of 32 bits.
    unsafe fn products(self, other: Self) -> Self;
    /// In lanes of 32 bits.
    unsafe fn add_wide(self, other: Self) -> Self;
    unsafe fn repeat(pair: &[i16; 2]) -> Self;
    /// Of its lanes of 32 bits.
    unsafe fn total(self) -> i32;
    /// The lanes of 32 bits of both, shifted down and held within 16.
    unsafe fn narrowed(self, next: Self, shift: u32) -> Self;
}

/// Defines methods of [`Register`] as expressions of instructions.
macro_rules! methods {
    ($($name:ident($($arguments:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        unsafe fn $name($($arguments)*) -> $result {
            // SAFETY: the caller vouches for the processor.
            unsafe { $body }
        }
    )*};
}

impl Register for Narrow {
    methods! {
        add(self, other: Self) -> Self = _mm256_add_epi16(self, other);
        sub(self, other: Self) -> Self = _mm256_sub_epi16(self, other);
        min(self, other: Self) -> Self = _mm256_min_epi16(self, other);
        max(self, other: Self) -> Self = _mm256_max_epi16(self, other);
        scale(self, shares: Self) -> Self = _mm256_mulhrs_epi16(self, shares);
        products(self, other: Self) -> Self = _mm256_madd_epi16(self, other);
        add_wide(self, other: Self) -> Self = _mm256_add_epi32(self, other);
        repeat(pair: &[i16; 2]) -> Self = _mm256_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
        total(self) -> i32 = {
            let sum = _mm_add_epi32(_mm256_castsi256_si128(self), _mm256_extracti128_si256::<1>(self));
            let sum = _mm_add_epi32(sum, _mm_shuffle_epi32::<0b1110>(sum));
            _mm_cvtsi128_si32(_mm_add_epi32(sum, _mm_shuffle_epi32::<0b01>(sum)))
        };
        narrowed(self, next: Self, shift: u32) -> Self = {
            let shift = _mm_cvtsi32_si128(shift as i32);
            let both = _mm256_packs_epi32(_mm256_sra_epi32(self, shift), _mm256_sra_epi32(next, shift));
            _mm256_permute4x64_epi64::<0b11_01_10_00>(both)
        };
    }
}

impl Register for Wide {
    methods! {
        add(self, other: Self) -> Self = _mm512_add_epi16(self, other);
        sub(self, other: Self) -> Self = _mm512_sub_epi16(self, other);
        min(self, other: Self) -> Self = _mm512_min_epi16(self, other);
        max(self, other: Self) -> Self = _mm512_max_epi16(self, other);
        scale(self, shares: Self) -> Self = _mm512_mulhrs_epi16(self, shares);
        products(self, other: Self) -> Self = _mm512_madd_epi16(self, other);
        add_wide(self, other: Self) -> Self = _mm512_add_epi32(self, other);
        repeat(pair: &[i16; 2]) -> Self = _mm512_set1_epi32(pair.as_ptr().cast::<i32>().read_unaligned());
        total(self) -> i32 = _mm512_reduce_add_epi32(self);
        narrowed(self, next: Self, shift: u32) -> Self = {
            let shift = _mm_cvtsi32_si128(shift as i32);
            let both = _mm512_packs_epi32(_mm512_sra_epi32(self, shift), _mm512_sra_epi32(next, shift));
            _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), both)
        };
    }
}
