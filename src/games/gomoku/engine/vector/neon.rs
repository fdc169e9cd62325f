//! The register of NEON.

use super::register::{Register, methods};
use std::arch::{aarch64::*, asm};
use std::mem::transmute;

pub type Narrow = int16x8_t;

impl Register for Narrow {
    /// A lane for each product, since NEON has no instruction that sums them in twos.
    type Tally = [int32x4_t; 2];

    methods! {
        add(self, other: Self) -> Self = vaddq_s16(self, other);
        sub(self, other: Self) -> Self = vsubq_s16(self, other);
        min(self, other: Self) -> Self = vminq_s16(self, other);
        max(self, other: Self) -> Self = vmaxq_s16(self, other);
        // It differs from plain code only for -1 times -1, and no share is as large as that.
        scale(self, shares: Self) -> Self = vqrdmulhq_s16(self, shares);
        no_tally() -> Self::Tally = [vdupq_n_s32(0); 2];
        tally(self, other: Self, so_far: Self::Tally) -> Self::Tally = {
            // From the intrinsics, the compiler makes twice as many instructions.
            let [mut low, mut high] = so_far;
            asm!(
                "smlal {low:v}.4s, {a:v}.4h, {b:v}.4h",
                "smlal2 {high:v}.4s, {a:v}.8h, {b:v}.8h",
                low = inout(vreg) low,
                high = inout(vreg) high,
                a = in(vreg) self,
                b = in(vreg) other,
                options(pure, nomem, nostack, preserves_flags),
            );
            [low, high]
        };
        sums(tally: Self::Tally) -> Self = vreinterpretq_s16_s32(vpaddq_s32(tally[0], tally[1]));
        add_wide(self, other: Self) -> Self =
            vreinterpretq_s16_s32(vaddq_s32(vreinterpretq_s32_s16(self), vreinterpretq_s32_s16(other)));
        repeat(pair: &[i16; 2]) -> Self =
            vreinterpretq_s16_s32(vdupq_n_s32(pair.as_ptr().cast::<i32>().read_unaligned()));
        total(self) -> i32 = vaddvq_s32(vreinterpretq_s32_s16(self));
        totals(four: [Self; 4]) -> [i32; 4] = {
            let [a, b, c, d] = transmute::<[Self; 4], [int32x4_t; 4]>(four);
            transmute::<int32x4_t, _>(vpaddq_s32(vpaddq_s32(a, b), vpaddq_s32(c, d)))
        };
        narrowed(self, next: Self, shift: u32) -> Self = {
            let by = vdupq_n_s32(-(shift as i32));
            let low = vqmovn_s32(vshlq_s32(vreinterpretq_s32_s16(self), by));
            vqmovn_high_s32(low, vshlq_s32(vreinterpretq_s32_s16(next), by))
        };
    }
}
