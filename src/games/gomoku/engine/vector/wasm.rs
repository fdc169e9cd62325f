//! The register of WebAssembly.

use super::register::{Register, methods};
use std::arch::wasm32::*;
use std::mem::transmute;

pub type Narrow = v128;

impl Register for Narrow {
    type Tally = Self;

    methods! {
        add(self, other: Self) -> Self = i16x8_add(self, other);
        sub(self, other: Self) -> Self = i16x8_sub(self, other);
        min(self, other: Self) -> Self = i16x8_min(self, other);
        max(self, other: Self) -> Self = i16x8_max(self, other);
        // It differs from the others only for -1 times -1, and no share is as large as that.
        scale(self, shares: Self) -> Self = i16x8_q15mulr_sat(self, shares);
        no_tally() -> Self = i32x4_splat(0);
        tally(self, other: Self, so_far: Self) -> Self = i32x4_add(so_far, i32x4_dot_i16x8(self, other));
        sums(tally: Self) -> Self = tally;
        add_wide(self, other: Self) -> Self = i32x4_add(self, other);
        repeat(pair: &[i16; 2]) -> Self = v128_load32_splat(pair.as_ptr().cast());
        total(self) -> i32 = {
            let sum = i32x4_add(self, i32x4_shuffle::<2, 3, 0, 1>(self, self));
            i32x4_extract_lane::<0>(sum).wrapping_add(i32x4_extract_lane::<1>(sum))
        };
        totals(four: [Self; 4]) -> [i32; 4] = {
            let [a, b, c, d] = four;
            let ab = i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(a, b), i32x4_shuffle::<2, 6, 3, 7>(a, b));
            let cd = i32x4_add(i32x4_shuffle::<0, 4, 1, 5>(c, d), i32x4_shuffle::<2, 6, 3, 7>(c, d));
            transmute::<v128, _>(i32x4_add(i64x2_shuffle::<0, 2>(ab, cd), i64x2_shuffle::<1, 3>(ab, cd)))
        };
        narrowed(self, next: Self, shift: u32) -> Self =
            i16x8_narrow_i32x4(i32x4_shr(self, shift), i32x4_shr(next, shift));
    }
}
