//! Logarithms and powers read from a number's bits: quick, and the same on every machine.

use std::f32::consts::LN_2;

const BITS_OF_ONE: i32 = 1f32.to_bits() as i32;
/// How far the bits of a number move when it is doubled.
const DOUBLING: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32;

#[inline(always)]
pub fn ln(x: f32) -> f32 {
    (x.to_bits() as i32 - BITS_OF_ONE) as f32 * (LN_2 / DOUBLING)
}

/// e to the power of `x / one`, which lies between -80 and 80.
#[inline(always)]
pub fn exp(x: i32, one: f32) -> f32 {
    f32::from_bits((BITS_OF_ONE + x * (DOUBLING / LN_2 / one) as i32) as u32)
}

#[test]
fn both_are_within_a_few_per_cent() {
    for x in -1_000..1_000 {
        let power = x as f32 / 100.0;
        assert!((exp(x, 100.0) / power.exp() - 1.0).abs() < 0.065, "{power}");
        assert!((ln(power.exp()) - power).abs() < 0.065, "{power}");
    }
}
