//! The network in floating point, and gradient descent on it.

use crate::selfplay::Sample;
use black_and_white_world::games::memory::large;
use black_and_white_world::games::reversi::engine::eval::features::{
    Features, ROWS, ROWS_IN_VIEW, VIEWS,
};
use black_and_white_world::games::reversi::engine::eval::{DISC, LANES, STAGES, UNITS};
use black_and_white_world::games::reversi::rules::board::Board;
use black_and_white_world::games::reversi::rules::kernel::Kernel;
use black_and_white_world::model::Symmetry;
use fastrand::Rng;
use std::iter::repeat_with;

pub const INPUTS: usize = VIEWS * LANES;
/// The score that an output of 1 stands for.
pub const OUTPUT_SCALE: f32 = 16.0 * DISC as f32;
/// Errors beyond this pull no harder.
const HUBER: f32 = 6.0 * DISC as f32 / OUTPUT_SCALE;
pub const BATCH: usize = 128;
const ROW_RATE: f32 = 0.25;
/// Holds back the first steps of a row, so that a rare pattern is not fitted to one game.
const ROW_DAMPING: f32 = 5.0;
const ROW_DECAY: f32 = 0.001;
const HEAD_RATE: f32 = 0.001;
const HEAD_DECAY: f32 = 0.01;

/// A head is its hidden weights, unit by unit, then the biases, then the output weights.
pub type Head = [f32; OUTPUTS + UNITS];
pub const BIASES: usize = UNITS * INPUTS;
pub const OUTPUTS: usize = BIASES + UNITS;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub struct Row(pub [f32; LANES]);

pub struct Model {
    pub rows: Vec<Row>,
    /// The squared gradients that each row has met. Common rows take smaller steps (AdaGrad).
    wear: Vec<f32>,
    pub heads: Vec<Head>,
    /// The running mean of each head weight's gradient, and of its square (Adam).
    momentum: Vec<Head>,
    variance: Vec<Head>,
}

impl Model {
    pub fn random(rng: &mut Rng) -> Self {
        let mut noise = |size: f32| size * (2.0 * rng.f32() - 1.0);
        let rows = large(ROWS, repeat_with(|| Row(std::array::from_fn(|_| noise(0.01)))));
        // The stages start alike, so that they ask the same of the rows.
        let mut head: Head = std::array::from_fn(|_| noise(0.15));
        for unit in 0..UNITS {
            head[BIASES + unit] = 0.1;
            head[OUTPUTS + unit] = if unit % 2 == 0 { 0.3 } else { -0.3 };
        }
        let level = |value| vec![[value; OUTPUTS + UNITS]; STAGES];
        Self {
            rows,
            wear: vec![0.0; ROWS],
            heads: vec![head; STAGES],
            momentum: level(0.0),
            variance: level(1.0),
        }
    }

    /// Every number of the model, for a checkpoint.
    pub fn numbers(&mut self) -> impl Iterator<Item = &mut f32> {
        let heads = self.heads.iter_mut().chain(&mut self.momentum).chain(&mut self.variance);
        self.rows.iter_mut().flat_map(|row| &mut row.0).chain(&mut self.wear).chain(heads.flatten())
    }

    /// Lets the rows move again, since a new generation's labels differ from the last one's.
    pub fn freshen(&mut self) {
        self.wear.iter_mut().for_each(|wear| *wear *= 0.7);
    }

    /// One step on samples of one stage, each turned or mirrored at random. Returns the sum
    /// of the squared errors.
    #[inline(always)]
    pub fn learn(
        &mut self,
        kernel: impl Kernel,
        stage: usize,
        batch: &[Sample],
        pace: f32,
        rng: &mut Rng,
    ) -> f32 {
        let mut gradient: Head = [0.0; OUTPUTS + UNITS];
        let mut squares = 0.0;
        for sample in batch {
            let features =
                features(kernel, sample.board.transformed(Symmetry::ALL[rng.usize(..8)]));
            let inputs = self.inputs(&features);
            let head = &self.heads[stage];
            let (levels, output) = forward(head, &inputs);
            let error = output - f32::from(sample.label) / OUTPUT_SCALE;
            squares += error * error;
            let pull = error.clamp(-HUBER, HUBER);

            let mut blame = [0.0; INPUTS];
            for (unit, level) in levels.into_iter().enumerate().filter(|&(_, level)| level != 0.0) {
                let share = pull * head[OUTPUTS + unit];
                gradient[OUTPUTS + unit] += pull * level;
                gradient[BIASES + unit] += share;
                add(&mut gradient[unit * INPUTS..][..INPUTS], &inputs, share);
                add(&mut blame, &head[unit * INPUTS..][..INPUTS], share);
            }
            for (blame, input) in blame.iter_mut().zip(inputs) {
                *blame *= if input > 0.0 { 1.0 } else { 0.0 };
            }
            self.step_rows(&features, &blame, pace);
        }
        self.step_head(stage, &gradient, pace);
        squares * OUTPUT_SCALE * OUTPUT_SCALE
    }

    #[inline(always)]
    fn inputs(&self, features: &Features) -> [f32; INPUTS] {
        let mut inputs = [0.0; INPUTS];
        for (view, input) in inputs.chunks_exact_mut(LANES).enumerate() {
            let mut sum = [0.0; LANES];
            for n in 0..ROWS_IN_VIEW {
                add(&mut sum, &self.rows[features.row(view, n)].0, 1.0);
            }
            for (input, sum) in input.iter_mut().zip(sum) {
                *input = if sum > 0.0 { sum } else { 0.0 };
            }
        }
        inputs
    }

    #[inline(always)]
    fn step_rows(&mut self, features: &Features, blame: &[f32; INPUTS], pace: f32) {
        for (view, blame) in blame.as_chunks::<LANES>().0.iter().enumerate() {
            let size = dot(blame, blame);
            let mut steps = [0.0; ROWS_IN_VIEW];
            for (n, step) in steps.iter_mut().enumerate() {
                let wear = &mut self.wear[features.row(view, n)];
                *wear += size;
                *step = pace * ROW_RATE / (*wear + ROW_DAMPING).sqrt();
            }
            for (n, step) in steps.into_iter().enumerate() {
                let row = features.row(view, n);
                let mut weights = self.rows[row].0;
                for (weight, blame) in weights.iter_mut().zip(blame) {
                    *weight = *weight * (1.0 - step * ROW_DECAY) - step * blame;
                }
                self.rows[row].0 = weights;
            }
        }
    }

    #[inline(always)]
    fn step_head(&mut self, stage: usize, gradient: &Head, pace: f32) {
        let moments = self.momentum[stage].iter_mut().zip(&mut self.variance[stage]);
        for ((weight, slope), (mean, square)) in
            self.heads[stage].iter_mut().zip(gradient).zip(moments)
        {
            // The small terms keep an idle unit's moments clear of slow subnormal numbers.
            *mean += 0.1 * (slope + 1e-12 - *mean);
            *square += 0.005 * (slope * slope + 1e-6 - *square);
            *weight -= pace * HEAD_RATE * (*mean / square.sqrt() + HEAD_DECAY * *weight);
        }
    }
}

#[inline(always)]
pub fn features(kernel: impl Kernel, board: Board) -> Features {
    Features::new(board, [kernel.moves(board), kernel.moves(board.passed())])
}

/// The hidden units' levels, and the output.
#[inline(always)]
fn forward(head: &Head, inputs: &[f32; INPUTS]) -> ([f32; UNITS], f32) {
    let mut levels = [0.0; UNITS];
    for (unit, level) in levels.iter_mut().enumerate() {
        let sum = head[BIASES + unit] + dot(&head[unit * INPUTS..][..INPUTS], inputs);
        *level = if unit == 0 || sum > 0.0 { sum } else { 0.0 };
    }
    (levels, dot(&levels, &head[OUTPUTS..]))
}

#[inline(always)]
fn add(sum: &mut [f32], terms: &[f32], factor: f32) {
    for (sum, term) in sum.iter_mut().zip(terms) {
        *sum += factor * term;
    }
}

/// Eight sums run side by side, which lets the compiler use vectors.
#[inline(always)]
fn dot(a: &[f32], b: &[f32]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let [a, b, c, d, e, f, g, h] = std::hint::black_box(sums);
    ((a + e) + (c + g)) + ((b + f) + (d + h))
}
