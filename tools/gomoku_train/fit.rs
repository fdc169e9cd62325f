//! Gradient descent (Adam) on the positions of self-play games.

use crate::games::SelfPlayGame;
use crate::model::{Loss, Rows, Sample, Scratch, learn};
use anyhow::{Result, ensure};
use black_and_white_world::games::gomoku::engine::training::{
    Network, WIDTH, Weights, examples, pattern_windows, widest,
};
use black_and_white_world::games::gomoku::rules::Position;
use fastrand::Rng;
use std::io::{Write, stderr};

const BATCH: usize = 256;
/// One game in this many is kept out of training, to measure the loss on.
const HELD_OUT: usize = 40;
/// Patterns stay within this, so that a point's sum fits 16 bits.
const LARGEST_PATTERN: f32 = 8.0;
const DECAY: f32 = 0.02;

#[derive(clap::Args)]
pub struct Plan {
    #[arg(long, default_value_t = Self::DEFAULT.epochs)]
    epochs: usize,
    /// The first step size; it falls evenly to nothing
    #[arg(long, default_value_t = Self::DEFAULT.rate)]
    rate: f32,
    /// The share of a position's target that comes from the positions after it
    #[arg(long, default_value_t = Self::DEFAULT.hindsight)]
    hindsight: f32,
}

impl Plan {
    pub const DEFAULT: Self = Self { epochs: 4, rate: 0.003, hindsight: 0.7 };

    pub fn fit<'a>(
        &self,
        games: impl Iterator<Item = &'a SelfPlayGame>,
        start: Option<Weights>,
    ) -> Result<Weights> {
        let mut random = Rng::with_seed(1);
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for (index, game) in games.enumerate() {
            // The two games of an opening stay together.
            let set =
                if (index / 2).is_multiple_of(HELD_OUT) { &mut held_out } else { &mut samples };
            set.extend(self.samples(game));
        }
        ensure!(samples.len() >= BATCH, "there are too few games");
        let mut weights = start.unwrap_or_else(|| random_weights(&mut random));
        let (mut descent, mut scratch) = (Descent::new(), Scratch::default());
        let mut measure = |weights: &Weights, batch: &[Sample], loss: &mut Loss| {
            let mut gradient = Weights::zero();
            let (rows, mut by_rows) = (Rows::new(weights), Rows::new(&gradient));
            for sample in batch {
                widest(
                    #[inline(always)]
                    |vectors| {
                        learn(
                            vectors,
                            (weights, &rows),
                            sample,
                            &mut scratch,
                            (&mut gradient, &mut by_rows),
                            loss,
                        )
                    },
                );
            }
            by_rows.add_to(&mut gradient);
            gradient
        };
        let steps = self.epochs * (samples.len() / BATCH);
        for epoch in 1..=self.epochs {
            random.shuffle(&mut samples);
            let (mut trained, mut unseen) = (Loss::default(), Loss::default());
            for batch in samples.chunks_exact(BATCH) {
                let gradient = measure(&weights, batch, &mut trained);
                let warmth = (descent.steps as f32 / 100.0).min(1.0);
                let rate = self.rate * warmth * (1.0 - descent.steps as f32 / steps as f32);
                descent.step(&mut weights, gradient, rate);
            }
            measure(&weights, &held_out, &mut unseen);
            let (trained, unseen) = (describe(&trained), describe(&unseen));
            writeln!(
                stderr(),
                "epoch {epoch} of {} positions: {trained}; unseen: {unseen}",
                samples.len()
            )?;
        }
        Ok(weights)
    }

    fn samples(&self, game: &SelfPlayGame) -> Vec<Sample> {
        let moves: Vec<_> = game.turns.iter().map(|turn| turn.played).collect();
        let examples = examples(Network::built_in(), &Position::default(), &moves);
        let turns = game.turns.iter().zip(examples).zip(game.targets(self.hindsight));
        let samples = turns.filter_map(|((turn, example), target)| {
            let ((best, chance), example) = turn.verdict.zip(example)?;
            let best = example.sites.iter().position(|site| site.point == best && site.is_move);
            Some(Sample { example, target, best: best.filter(|_| chance > 0.0) })
        });
        samples.collect()
    }
}

fn describe(loss: &Loss) -> String {
    let (samples, choices) = (f64::from(loss.samples), f64::from(loss.choices));
    let (score, choice) = (loss.score / samples, loss.choice / choices);
    format!(
        "score {score:.4}, move {choice:.3}, first {:.1}%",
        100.0 * f64::from(loss.hits) / choices
    )
}

fn random_weights(random: &mut Rng) -> Weights {
    let mut weights = Weights::zero();
    let mut fill = |values: &mut [f32], size: f32| {
        values.iter_mut().for_each(|value| *value = (2.0 * random.f32() - 1.0) * size);
    };
    let (families, mut rows) = (families(), [[0.0; WIDTH]; FAMILIES]);
    fill(rows.as_flattened_mut(), 0.3);
    for (pattern, &family) in weights.patterns.iter_mut().zip(&families).skip(1) {
        *pattern = rows[family];
    }
    fill(weights.hidden.as_flattened_mut(), 0.15);
    fill(&mut weights.score, 0.15);
    fill(weights.promise.as_flattened_mut(), 0.03);
    fill(&mut weights.promise_bias, 0.2);
    weights.edges.as_flattened_mut().fill(-0.1);
    weights.hidden_bias.fill(0.1);
    weights
}

const FAMILIES: usize = 5 * 4;

/// Groups the patterns by the stones in their fullest window, and by how many are that full.
fn families() -> Vec<usize> {
    let family = |windows: Vec<u32>| {
        let most = windows.iter().copied().max().unwrap_or(0);
        4 * most as usize + windows.iter().filter(|&&stones| stones == most).count().min(3)
    };
    pattern_windows().into_iter().map(family).collect()
}

/// The running means of one weight's gradient and of its square.
#[derive(Clone, Copy, Default)]
struct Moments(f32, f32);

impl Moments {
    /// The direction to move in, about 1 at most.
    #[inline(always)]
    fn push(&mut self, gradient: f32) -> f32 {
        // The tiny constant keeps the means of unused weights out of the slow denormal range.
        self.0 += 0.1 * (gradient + 1e-12 - self.0);
        self.1 += 0.005 * (gradient * gradient + 1e-12 - self.1);
        self.0 / (self.1.sqrt() + 0.01)
    }
}

/// Each pattern moves by its own gradient and by its family's, so rare ones learn too.
struct Descent {
    steps: usize,
    moments: [Vec<Moments>; 8],
    families: Vec<usize>,
    family_moments: Vec<Moments>,
}

impl Descent {
    fn new() -> Self {
        Self {
            steps: 0,
            moments: Weights::zero().parts().map(|part| vec![Moments::default(); part.len()]),
            families: families(),
            family_moments: vec![Moments::default(); FAMILIES * WIDTH],
        }
    }

    fn step(&mut self, weights: &mut Weights, mut gradient: Weights, rate: f32) {
        self.steps += 1;
        let mut shared = [[0.0; WIDTH]; FAMILIES];
        for (row, &family) in gradient.patterns.iter().zip(&self.families) {
            shared[family].iter_mut().zip(row).for_each(|(sum, slope)| *sum += slope);
        }
        for (slope, moments) in shared.as_flattened_mut().iter_mut().zip(&mut self.family_moments) {
            *slope = moments.push(*slope);
        }
        let parts = weights.parts().into_iter().zip(gradient.parts()).zip(&mut self.moments);
        for ((weights, slopes), moments) in parts {
            for ((weight, slope), moments) in weights.iter_mut().zip(slopes).zip(moments) {
                *weight -= rate * (moments.push(*slope) + DECAY * *weight);
            }
        }
        for (row, &family) in weights.patterns.iter_mut().zip(&self.families) {
            for (weight, slope) in row.iter_mut().zip(shared[family]) {
                *weight = (*weight - rate * slope).clamp(-LARGEST_PATTERN, LARGEST_PATTERN);
            }
        }
        weights.patterns[0] = [0.0; WIDTH];
        weights.edges.as_flattened_mut().iter_mut().for_each(|edge| *edge = edge.min(0.0));
    }
}
