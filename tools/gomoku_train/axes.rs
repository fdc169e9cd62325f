//! The principal axes of a layer's gradient.
//!
//! A layer's inputs rise and fall together, so its weights make poor coordinates for Adam. Along
//! these axes each direction gets a step of its own size (Vyas and others, "SOAP", 2024).

use crate::rows::{add, dot};

type Matrix<const ROWS: usize, const COLUMNS: usize> = [[f32; COLUMNS]; ROWS];

/// The axes turn with every gradient at first, and then with one in this many.
const PERIOD: u32 = 16;
/// The newest gradient's share in the covariance.
const FRESHNESS: f32 = 0.01;

/// The axes on both sides of a layer. `IN` and `OUT` are multiples of 16.
#[derive(Default)]
pub struct Frame<const IN: usize, const OUT: usize> {
    inputs: Box<Axes<IN>>,
    outputs: Box<Axes<OUT>>,
}

impl<const IN: usize, const OUT: usize> Frame<IN, OUT> {
    #[inline(always)]
    pub fn follow(&mut self, gradient: &Matrix<IN, OUT>) {
        let across = transposed(gradient);
        self.inputs.follow(&product(gradient, &across));
        self.outputs.follow(&product(&across, gradient));
    }

    /// Lets `work` change `gradient` as it is seen along the axes.
    #[inline(always)]
    pub fn along(&self, gradient: &mut Matrix<IN, OUT>, work: impl FnOnce(&mut [f32])) {
        let mut turned = product(&product(&self.inputs.rows, gradient), &self.outputs.columns);
        work(turned.as_flattened_mut());
        *gradient = product(&product(&self.inputs.columns, &turned), &self.outputs.rows);
    }
}

/// The eigenvectors of a running covariance, as rows and as columns.
struct Axes<const N: usize> {
    covariance: Matrix<N, N>,
    rows: Matrix<N, N>,
    columns: Matrix<N, N>,
    followed: u32,
}

impl<const N: usize> Default for Axes<N> {
    fn default() -> Self {
        let rows = std::array::from_fn(|row| std::array::from_fn(|at| f32::from(at == row)));
        Self { covariance: [[0.0; N]; N], rows, columns: rows, followed: 0 }
    }
}

impl<const N: usize> Axes<N> {
    #[inline(always)]
    fn follow(&mut self, covariance: &Matrix<N, N>) {
        for (mean, new) in
            self.covariance.as_flattened_mut().iter_mut().zip(covariance.as_flattened())
        {
            // The tiny constant keeps a silent unit out of the slow denormal range.
            *mean += FRESHNESS * (new + 1e-12 - *mean);
        }
        self.followed += 1;
        if self.followed < PERIOD || self.followed.is_multiple_of(PERIOD) {
            self.turn();
        }
    }

    /// One step of orthogonal iteration.
    #[inline(always)]
    fn turn(&mut self) {
        let trace: f32 = (0..N).map(|at| self.covariance[at][at]).sum();
        for (at, stretched) in product(&self.rows, &self.covariance).iter().enumerate() {
            // A little of the old axis keeps one along which nothing varies.
            let mut axis = self.rows[at].map(|value| value * 1e-6);
            add(&mut axis, stretched, 1.0 / trace);
            // The second pass removes what rounding left of the first.
            for earlier in self.rows[..at].iter().chain(&self.rows[..at]) {
                let overlap = dot(&axis, earlier);
                add(&mut axis, earlier, -overlap);
            }
            let length = dot(&axis, &axis).sqrt().max(1e-30);
            self.rows[at] = axis.map(|value| value / length);
        }
        self.columns = transposed(&self.rows);
    }
}

#[inline(always)]
fn transposed<const A: usize, const B: usize>(matrix: &Matrix<A, B>) -> Matrix<B, A> {
    std::array::from_fn(|column| std::array::from_fn(|row| matrix[row][column]))
}

/// It is summed in blocks of 4 by 16, which fit the registers.
#[inline(always)]
fn product<const A: usize, const B: usize, const C: usize>(
    left: &Matrix<A, B>,
    right: &Matrix<B, C>,
) -> Matrix<A, C> {
    let mut product = [[0.0; C]; A];
    for (rows, left) in product.as_chunks_mut::<4>().0.iter_mut().zip(left.as_chunks::<4>().0) {
        for block in 0..C / 16 {
            let mut sums = [[0.0; 16]; 4];
            for (at, right) in right.iter().enumerate() {
                for (sum, left) in sums.iter_mut().zip(left) {
                    add(sum, &right.as_chunks().0[block], left[at]);
                }
            }
            for (row, sum) in rows.iter_mut().zip(sums) {
                row.as_chunks_mut().0[block] = sum;
            }
        }
    }
    product
}
