//! Two bitboards in WebAssembly's register.

use std::arch::wasm32::*;

/// Only bytes are quick to reverse. So the second lane is mirrored, which is of no use for rows.
pub const HAS_ROWS: bool = false;

#[derive(Clone, Copy)]
pub struct Pair(v128);

operations! {
    new(bits: u64) -> Self = {
        let both = u64x2_splat(bits);
        Self(u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both))
    };
    load(lanes: &[u64; 2]) -> Self = Self(u64x2(lanes[0], lanes[1]));
    union(self) -> u64 = {
        let turned = u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(self.0, self.0);
        u64x2_extract_lane::<0>(v128_or(self.0, turned))
    };
    and(self, other: Self) -> Self = Self(v128_and(self.0, other.0));
    or(self, other: Self) -> Self = Self(v128_or(self.0, other.0));
    xor(self, other: Self) -> Self = Self(v128_xor(self.0, other.0));
    add(self, other: Self) -> Self = Self(u64x2_add(self.0, other.0));
    without(self, other: Self) -> Self = Self(v128_andnot(self.0, other.0));
    fill(self, within: Self, from: Self) -> Self = self.or(within.and(from));
    up(self, steps: i64) -> Self = Self(u64x2_shl(self.0, steps as u32));
    lowest(self) -> Self = self.and(Self(i64x2_neg(self.0)));
    below(self) -> Self = {
        let less = u64x2_add(self.0, u64x2_splat(!0));
        Self(u64x2_add(less, u64x2_shr(less, 63)))
    };
}
