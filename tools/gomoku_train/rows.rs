//! Arithmetic on rows of numbers, in forms that the compiler turns into vector code.

use black_and_white_world::games::gomoku::engine::training::{CEILING, Layer};

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Aligned<const N: usize>(pub [f32; N]);

impl<const N: usize> Aligned<N> {
    pub const ZERO: Self = Self([0.0; N]);
}

#[inline(always)]
pub fn plus<const N: usize>(sum: &mut [f32; N], row: &[f32; N]) {
    for i in 0..N {
        sum[i] += row[i];
    }
}

#[inline(always)]
pub fn add<const N: usize>(sum: &mut [f32; N], row: &[f32; N], factor: f32) {
    for i in 0..N {
        sum[i] += row[i] * factor;
    }
}

#[inline(always)]
pub fn add_products<const N: usize>(sum: &mut [f32; N], a: &[f32; N], b: &[f32; N]) {
    for i in 0..N {
        sum[i] += a[i] * b[i];
    }
}

/// Eight sums run side by side. `N` is a multiple of 8.
#[inline(always)]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks().0.iter().zip(b.as_chunks().0) {
        add_products(&mut sums, a, b);
    }
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(sums);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}

#[inline(always)]
pub fn clip<const N: usize>(row: &mut [f32; N]) {
    for value in row {
        let positive = if *value > 0.0 { *value } else { 0.0 };
        *value = if positive < CEILING { positive } else { CEILING };
    }
}

/// Takes `slopes` back through the [`clip`] that gave `levels`.
#[inline(always)]
pub fn gate<const N: usize>(slopes: &mut [f32; N], levels: &[f32; N]) {
    for i in 0..N {
        slopes[i] = if (levels[i] > 0.0) & (levels[i] < CEILING) { slopes[i] } else { 0.0 };
    }
}

#[inline(always)]
pub fn apply<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
) -> [f32; OUT] {
    let mut sums = layer.bias;
    for (row, &input) in layer.rows.iter().zip(inputs) {
        add(&mut sums, row, input);
    }
    sums
}

/// Takes `slopes` back through [`apply`]: adds to the layer's `gradient`, and returns the inputs'.
#[inline(always)]
pub fn blame<const IN: usize, const OUT: usize>(
    layer: &Layer<IN, OUT>,
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
    gradient: &mut Layer<IN, OUT>,
) -> [f32; IN] {
    plus(&mut gradient.bias, slopes);
    let mut by_inputs = [0.0; IN];
    for i in 0..IN {
        add(&mut gradient.rows[i], slopes, inputs[i]);
        by_inputs[i] = dot(&layer.rows[i], slopes);
    }
    by_inputs
}
