//! Fits the weights to the positions of self-play games.

use crate::descent::{Descent, random_weights};
use crate::games::{Lesson, Sample};
use crate::model::{Model, Pass};
use anyhow::{Result, ensure};
use black_and_white_world::games::gomoku::engine::training::{Example, Weights, widest};
use fastrand::Rng;
use std::fmt::{self, Display};
use std::io::{Write, stderr};
use std::mem::take;

const BATCH: usize = 1_024;
/// One game in this many is kept out of training, to measure the loss on.
const HELD_OUT: usize = 64;
/// The weight of the choice of move in the loss, beside the score's 1.
const MOVE_WEIGHT: f32 = 0.2;

#[derive(Clone, Copy, clap::Args)]
pub struct Plan {
    /// How many times each position is learned from
    #[arg(long, default_value_t = 2)]
    pub epochs: usize,
    /// The first step size; it falls evenly to nothing
    #[arg(long, default_value_t = 0.008)]
    pub rate: f32,
}

impl Plan {
    pub fn fit(self, lessons: &[&Lesson], start: Option<Weights>) -> Result<Weights> {
        let (mut samples, mut held_out) = (Vec::new(), Vec::new());
        for (index, &lesson) in lessons.iter().enumerate() {
            let set = if index.is_multiple_of(HELD_OUT) { &mut held_out } else { &mut samples };
            set.extend(lesson.samples.iter().map(|sample| (lesson, sample)));
        }
        ensure!(samples.len() >= BATCH, "there are too few games");
        let mut random = Rng::with_seed(samples.len() as u64);
        let mut weights = start.unwrap_or_else(|| random_weights(&mut random));
        let (mut model, mut descent) = (Model::new(&weights), Descent::new());
        let (mut pupil, mut partner) = (Pupil::new(), Pupil::new());
        let (steps, mut step) = ((self.epochs * (samples.len() / BATCH)) as f32, 0f32);
        let mut gradient = Weights::zero();
        for epoch in 1..=self.epochs {
            random.shuffle(&mut samples);
            for batch in samples.as_chunks_mut::<BATCH>().0 {
                // One rule's tables at a time fit the cache.
                batch.sort_by_key(|(lesson, _)| lesson.rule as u8);
                // The halves are fixed, so that any number of cores gives the same weights.
                let (own, other) = batch.split_at(BATCH / 2);
                std::thread::scope(|scope| {
                    scope.spawn(|| partner.study(&model, other));
                    pupil.study(&model, own);
                });
                let rate =
                    self.rate * (step / (0.2 * steps).min(300.0)).min(1.0) * (1.0 - step / steps);
                widest(
                    #[inline(always)]
                    |_| {
                        pupil.slopes.absorb(&mut partner.slopes);
                        pupil.slopes.drain_into(&mut gradient);
                        descent.step(&mut weights, &mut gradient, rate);
                        model.copy(&weights);
                    },
                );
                step += 1.0;
            }
            let mut judge = Pupil::new();
            judge.study(&model, &held_out);
            let trained = take(&mut pupil.loss) + take(&mut partner.loss);
            let (count, unseen) = (samples.len(), judge.loss);
            writeln!(stderr(), "epoch {epoch} of {count} positions: {trained}; unseen: {unseen}")?;
        }
        Ok(weights)
    }
}

/// The gradient and the loss that one thread has gathered.
pub struct Pupil {
    pub loss: Loss,
    pub slopes: Model,
    pub example: Example,
    pub pass: Pass,
}

impl Pupil {
    pub fn new() -> Self {
        let (loss, slopes) = (Loss::default(), Model::new(&Weights::zero()));
        Self { loss, slopes, example: Example::default(), pass: Pass::default() }
    }

    pub fn study(&mut self, model: &Model, samples: &[(&Lesson, &Sample)]) {
        let Self { loss, slopes, example, pass } = self;
        for (lesson, sample) in samples {
            lesson.read(sample, example);
            widest(
                #[inline(always)]
                |_| {
                    pass.forward(model, example);
                    loss.add_score(pass, sample.target);
                    loss.add_choice(pass, example, sample);
                    pass.backward(model, example, slopes);
                },
            );
        }
    }
}

/// Cross-entropies, summed over samples.
#[derive(Default, derive_more::Add)]
pub struct Loss {
    score: f64,
    choice: f64,
    samples: u32,
    choices: u32,
    /// How often the best move was also the most promising.
    hits: u32,
}

impl Loss {
    #[cfg(test)]
    pub fn total(&self) -> f64 {
        self.score + f64::from(MOVE_WEIGHT) * self.choice
    }

    /// Replaces the log-odds by the loss's slope. The target's own entropy is left out.
    fn add_score(&mut self, pass: &mut Pass, target: f32) {
        let [chance, target] =
            [1.0 / (1.0 + (-pass.log_odds).exp()), target].map(|it| it.clamp(1e-6, 1.0 - 1e-6));
        let term = |target: f32, chance: f32| f64::from(target * (target / chance).ln());
        self.score += term(target, chance) + term(1.0 - target, 1.0 - chance);
        self.samples += 1;
        pass.log_odds = chance - target;
    }

    /// Replaces each promise by the loss's slope.
    fn add_choice(&mut self, pass: &mut Pass, example: &Example, sample: &Sample) {
        let (sites, odds) = (&example.sites, &mut pass.promises);
        let best = sites.iter().position(|site| Some(site.point) == sample.best && site.is_move);
        let Some(best) = best else { return odds.fill(0.0) };
        let (mut total, mut most) = (0.0, 0f32);
        for (odds, _) in odds.iter_mut().zip(sites).filter(|(_, site)| site.is_move) {
            *odds = odds.clamp(-30.0, 60.0).exp();
            (total, most) = (total + *odds, most.max(*odds));
        }
        self.choice -= f64::from((odds[best] / total).max(1e-20).ln());
        self.choices += 1;
        self.hits += u32::from(odds[best] == most);
        for slope in odds.iter_mut() {
            // Numbers too small to matter would slow the arithmetic down.
            let share = *slope / total;
            *slope = if share < 1e-4 { 0.0 } else { MOVE_WEIGHT * share };
        }
        odds[best] -= MOVE_WEIGHT;
    }
}

impl Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (samples, choices) = (f64::from(self.samples), f64::from(self.choices));
        let (score, choice) = (self.score / samples, self.choice / choices);
        let first = 100.0 * f64::from(self.hits) / choices;
        write!(f, "score {score:.4}, move {choice:.3}, first {first:.1}%")
    }
}
