//! Where the weights start, and how a gradient moves them (Adam).
//!
//! A weight moves by its own gradient and by that of each group of its like. So what is learned
//! under one rule, or of one pattern, also helps the others.

use crate::axes::Frame;
use crate::rows::{add, plus};
use black_and_white_world::games::gomoku::engine::training::{
    CEILING, HIDDEN, Head, INPUTS, Layer, MIXED, PATTERNS, PointWeights, REGIONAL, ROLES, SEEN,
    TABLES, WIDTH, Weights, pattern_windows, swapped,
};
use fastrand::Rng;

/// A family is the patterns with as many stones in their fullest window, and as many so full.
const FAMILIES: usize = 5 * 4;
/// How far a weight moves by the gradient of its role alone, beside 1 by that of all roles.
const BY_ROLE: f32 = 0.7;
/// The pull on each weight towards zero, and towards its like in the other roles.
const DECAY: f32 = 0.015;
const KINSHIP: f32 = 0.05;
/// These keep the engine's sums within 16 bits.
const LARGEST: f32 = 8.0;
const LARGEST_SHARE: f32 = 3.0;

fn families() -> Vec<usize> {
    let family = |windows: Vec<u32>| {
        let most = windows.iter().copied().max().unwrap_or(0);
        4 * most as usize + windows.iter().filter(|&&stones| stones == most).count().min(3)
    };
    pattern_windows().into_iter().map(family).collect()
}

pub fn random_weights(random: &mut Rng) -> Weights {
    let (mut weights, mut head) = (Weights::zero(), Head::ZERO);
    let mut fill = |values: &mut [f32], size: f32| {
        values.iter_mut().for_each(|value| *value = (2.0 * random.f32() - 1.0) * size);
    };
    let mut rows = [[0.0; WIDTH]; FAMILIES];
    fill(rows[1..].as_flattened_mut(), 0.3);
    for (pattern, &family) in weights.patterns.iter_mut().zip(families().iter().cycle()) {
        *pattern = rows[family];
    }
    let points = &mut weights.points;
    points.edges.as_flattened_mut().fill(-0.025);
    points.kernel[0].fill(0.25);
    fill(points.kernel[1..].as_flattened_mut(), 0.12);
    points.mixing_bias.fill(-0.01);
    tie_sides(points);
    fill(head.region.rows.as_flattened_mut(), 0.12);
    fill(head.hidden.rows.as_flattened_mut(), 0.07);
    head.hidden.bias.fill(0.1);
    fill(head.gates.rows.as_flattened_mut(), 0.05);
    head.gates.bias.fill(0.5);
    fill(&mut head.score, 0.3);
    fill(head.promise.rows.as_flattened_mut(), 0.06);
    fill(&mut head.promise.bias, 0.2);
    weights.heads.fill(head);
    weights
}

/// Adds to each side's channels the other's. The search has one set of sums for both movers.
fn tie_sides(points: &mut PointWeights) {
    points.edges.iter_mut().for_each(|row| plus(row, &swapped(row)));
    let mixing = points.kernel.iter_mut().chain([&mut points.mixing_bias]);
    mixing.for_each(|row| plus(row, &swapped(row)));
}

/// The running means of each gradient and of its square, in the order in which they are met.
#[derive(Default)]
struct Moments {
    means: Vec<f32>,
    squares: Vec<f32>,
    met: usize,
}

impl Moments {
    /// Turns `slopes` into the directions to move in, each about 1 at most.
    #[inline(always)]
    fn steady(&mut self, slopes: &mut [f32]) {
        let range = self.met..self.met + slopes.len();
        self.met = range.end;
        if self.means.len() < range.end {
            self.means.resize(range.end, 0.0);
            self.squares.resize(range.end, 0.0);
        }
        let moments = self.means[range.clone()].iter_mut().zip(&mut self.squares[range]);
        for (slope, (mean, square)) in slopes.iter_mut().zip(moments) {
            // The tiny constant keeps the means of unused weights out of the slow denormal range.
            *mean += 0.1 * (*slope + 1e-12 - *mean);
            *square += 0.005 * (*slope * *slope + 1e-12 - *square);
            *slope = *mean / (square.sqrt() + 0.02);
        }
    }

    /// The same for one layer in every head. The axes follow the last, which is that of all roles.
    #[inline(always)]
    fn steady_layer<const IN: usize, const OUT: usize>(
        &mut self,
        frame: &mut Frame<IN, OUT>,
        layers: [&mut Layer<IN, OUT>; ROLES + 1],
    ) {
        frame.follow(&layers[ROLES].rows);
        for layer in layers {
            frame.along(
                &mut layer.rows,
                #[inline(always)]
                |slopes| self.steady(slopes),
            );
            self.steady(&mut layer.bias);
        }
    }
}

pub struct Descent {
    families: Vec<usize>,
    moments: Moments,
    region: Frame<MIXED, REGIONAL>,
    hidden: Frame<INPUTS, HIDDEN>,
    gates: Frame<HIDDEN, HIDDEN>,
    promise: Frame<HIDDEN, SEEN>,
}

impl Descent {
    pub fn new() -> Self {
        Self {
            families: families(),
            moments: Moments::default(),
            region: Frame::default(),
            hidden: Frame::default(),
            gates: Frame::default(),
            promise: Frame::default(),
        }
    }

    /// Uses up `slopes`.
    #[inline(always)]
    pub fn step(&mut self, weights: &mut Weights, slopes: &mut Weights, rate: f32) {
        self.moments.met = 0;
        self.step_patterns(&mut weights.patterns, &mut slopes.patterns, rate);
        self.step_points(&mut weights.points, &mut slopes.points, rate);
        self.step_heads(&mut weights.heads, &mut slopes.heads, rate);
    }

    #[inline(always)]
    fn step_patterns(&mut self, rows: &mut [[f32; WIDTH]], slopes: &mut [[f32; WIDTH]], rate: f32) {
        // The last of these is for all tables.
        let mut by_family = [[[0.0; WIDTH]; FAMILIES]; TABLES + 1];
        for (at, slope) in slopes.iter().enumerate() {
            let family = self.families[at % PATTERNS];
            plus(&mut by_family[at / PATTERNS][family], slope);
            plus(&mut by_family[TABLES][family], slope);
        }
        self.moments.steady(by_family.as_flattened_mut().as_flattened_mut());
        // Pattern 0 stays zero.
        for (pattern, &family) in self.families.iter().enumerate().skip(1) {
            let (mut shared, mut mean) = ([0.0; WIDTH], [0.0; WIDTH]);
            for table in 0..TABLES {
                plus(&mut shared, &slopes[table * PATTERNS + pattern]);
                add(&mut mean, &rows[table * PATTERNS + pattern], 1.0 / TABLES as f32);
            }
            self.moments.steady(&mut shared);
            plus(&mut shared, &by_family[TABLES][family]);
            for (table, by_family) in by_family[..TABLES].iter().enumerate() {
                let own = &mut slopes[table * PATTERNS + pattern];
                self.moments.steady(own);
                plus(own, &by_family[family]);
                descend(&mut rows[table * PATTERNS + pattern], own, &shared, &mean, rate);
            }
        }
    }

    #[inline(always)]
    fn step_points(&mut self, points: &mut PointWeights, slopes: &mut PointWeights, rate: f32) {
        tie_sides(slopes);
        for (weights, slopes) in points.parts().into_iter().zip(slopes.parts()) {
            self.moments.steady(slopes);
            for (weight, slope) in weights.iter_mut().zip(slopes) {
                *weight -= rate * (*slope + DECAY * *weight);
            }
        }
        hold(points.edges.as_flattened_mut(), -LARGEST, 0.0);
        hold(points.kernel.as_flattened_mut(), -LARGEST_SHARE, LARGEST_SHARE);
        hold(&mut points.mixing_bias, -LARGEST, 0.0);
        hold(&mut points.stone, -CEILING, CEILING);
    }

    #[inline(always)]
    fn step_heads(&mut self, heads: &mut [Head], slopes: &mut [Head], rate: f32) {
        let (mut shared, mut mean) = (total(slopes, 1.0), total(heads, 1.0 / ROLES as f32));
        let mut each = slopes.iter_mut().chain(std::iter::once(&mut shared));
        let mut all: [_; ROLES + 1] =
            std::array::from_fn(|_| each.next().expect("one for each role"));
        let Self { moments, region, hidden, gates, promise, .. } = self;
        moments.steady_layer(region, all.each_mut().map(|head| &mut head.region));
        moments.steady_layer(hidden, all.each_mut().map(|head| &mut head.hidden));
        moments.steady_layer(gates, all.each_mut().map(|head| &mut head.gates));
        moments.steady_layer(promise, all.each_mut().map(|head| &mut head.promise));
        all.iter_mut().for_each(|head| moments.steady(&mut head.score));
        for (head, own) in heads.iter_mut().zip(slopes) {
            let parts = head.parts().into_iter().zip(own.parts());
            for ((weights, own), (shared, mean)) in
                parts.zip(shared.parts().iter().zip(mean.parts()))
            {
                descend(weights, own, shared, mean, rate);
            }
            hold(&mut head.region.bias, -LARGEST, 0.0);
        }
    }
}

/// `mean` is that of the weights' like in all roles.
#[inline(always)]
fn descend(weights: &mut [f32], own: &[f32], shared: &[f32], mean: &[f32], rate: f32) {
    for ((weight, own), (shared, mean)) in weights.iter_mut().zip(own).zip(shared.iter().zip(mean))
    {
        let pull = DECAY * *weight + KINSHIP * (*weight - mean);
        *weight = (*weight - rate * (shared + BY_ROLE * own + pull)).clamp(-LARGEST, LARGEST);
    }
}

fn hold(weights: &mut [f32], least: f32, most: f32) {
    weights.iter_mut().for_each(|weight| *weight = weight.clamp(least, most));
}

#[inline(always)]
fn total(heads: &mut [Head], factor: f32) -> Head {
    let mut total = Head::ZERO;
    for head in heads {
        for (sums, values) in total.parts().into_iter().zip(head.parts()) {
            sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += factor * *value);
        }
    }
    total
}
