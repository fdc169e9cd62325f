//! Two bitboards in NEON's register.

use std::arch::aarch64::*;

/// One instruction reverses the bits. So the second lane is turned, and its rows run backwards too.
pub const HAS_ROWS: bool = true;

#[derive(Clone, Copy)]
pub struct Pair(uint64x2_t);

operations! {
    new(bits: u64) -> Self = Self(vcombine_u64(vcreate_u64(bits), vcreate_u64(bits.reverse_bits())));
    load(lanes: &[u64; 2]) -> Self = Self(vld1q_u64(lanes.as_ptr()));
    union(self) -> u64 = vgetq_lane_u64::<0>(self.0) | vgetq_lane_u64::<1>(self.0).reverse_bits();
    and(self, other: Self) -> Self = Self(vandq_u64(self.0, other.0));
    or(self, other: Self) -> Self = Self(vorrq_u64(self.0, other.0));
    xor(self, other: Self) -> Self = Self(veorq_u64(self.0, other.0));
    add(self, other: Self) -> Self = Self(vaddq_u64(self.0, other.0));
    without(self, other: Self) -> Self = Self(vbicq_u64(self.0, other.0));
    fill(self, within: Self, from: Self) -> Self = Self(vbslq_u64(within.0, from.0, self.0));
    up(self, steps: i64) -> Self = Self(vshlq_u64(self.0, vdupq_n_s64(steps)));
    lowest(self) -> Self = self.and(Self(vsubq_u64(vdupq_n_u64(0), self.0)));
    below(self) -> Self = Self(vqsubq_u64(self.0, vdupq_n_u64(1)));
}
