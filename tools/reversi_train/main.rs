//! Makes the Reversi weights from nothing, by self-play.
//!
//! Each generation plays games with the last one's weights, and then fits the weights to the
//! later half of all games so far.

mod calibrate;
mod checkpoint;
#[path = "../files.rs"]
mod files;
mod model;
mod quantise;
mod selfplay;

use anyhow::{Context, Result};
use black_and_white_world::games::reversi::engine::eval::{DISC, Network, STAGES, stage};
use black_and_white_world::games::reversi::rules::kernel::{Kernel, with_kernel};
use checkpoint::Folder;
use clap::Parser;
use fastrand::Rng;
use model::{BATCH, Model};
use quantise::quantise;
use selfplay::{Effort, Sample};
use std::io::{self, Write};
use std::path::PathBuf;

const GENERATIONS: u32 = 80;
/// How many times, on average, a sample is learned from.
const REUSE: usize = 6;
/// The last fit is longer, so that the weights settle.
const LAST_REUSE: usize = 200;

/// Trains the Reversi evaluation. Run it again to go on from where it was stopped.
#[derive(Parser)]
struct Options {
    /// Where to write the weights after each generation
    #[arg(long, default_value = "assets/reversi.weights")]
    out: PathBuf,
    /// Where to keep the games and checkpoints
    #[arg(long, default_value = "target/reversi-train")]
    work: PathBuf,
    /// Stop after this generation
    #[arg(long, default_value_t = GENERATIONS)]
    until: u32,
    /// Do not train, but measure the shipped weights for the constants of ProbCut and of
    /// the chance of winning
    #[arg(long)]
    calibrate: bool,
}

/// Early weights are poor teachers, so their games are few and shallow.
fn effort(generation: u32) -> Effort {
    match generation {
        ..=5 => Effort { games: 4_000, depth: 2, solve_from: 10, hindsight: 1.0 },
        6..=10 => Effort { games: 12_000, depth: 2, solve_from: 10, hindsight: 0.85 },
        11..=40 => Effort { games: 15_000, depth: 4, solve_from: 12, hindsight: 0.7 },
        _ => Effort { games: 10_000, depth: 6, solve_from: 14, hindsight: 0.7 },
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    if options.calibrate {
        return calibrate::report(&mut io::stdout());
    }
    let folder = Folder::open(options.work)?;
    let mut model = Model::random(&mut Rng::with_seed(0));
    let mut done = options.until;
    while done > 0 && !folder.restore(done, &mut model)? {
        done -= 1;
    }
    let mut network = quantise(&model, &folder.samples(done)?.unwrap_or_default());
    for generation in done + 1..=options.until {
        let fresh = match folder.samples(generation)? {
            Some(samples) => samples,
            None => {
                selfplay::play(&network, effort(generation), &mut Rng::with_seed(generation.into()))
            }
        };
        folder.save_samples(generation, &fresh)?;
        let unseen = with_kernel!(kernel => errors(kernel, &network, &fresh));

        let mut stages = vec![Vec::new(); STAGES];
        for earlier in generation / 2 + 1..=generation {
            for sample in folder.samples(earlier)?.context("a file of samples is missing")? {
                stages[stage(sample.board.empties())].push(sample);
            }
        }
        let mut rng = Rng::with_seed(u64::from(generation) << 32);
        let reuse = if generation == GENERATIONS { LAST_REUSE } else { REUSE };
        let steps = fresh.len() * reuse / BATCH;
        let seen = with_kernel!(kernel => fit(kernel, &mut model, &stages, steps, &mut rng));
        network = quantise(&model, &fresh);
        folder.save_model(generation, &mut model)?;
        files::replace(&options.out, &network.to_bytes())?;
        writeln!(
            io::stderr(),
            "generation {generation}: error {seen:.2} in training; on new games {unseen}"
        )?;
    }
    Ok(())
}

/// Takes `steps` batches at a pace that falls to nothing. Returns the late error in discs.
fn fit<K: Kernel>(
    kernel: K,
    model: &mut Model,
    stages: &[Vec<Sample>],
    steps: usize,
    rng: &mut Rng,
) -> f32 {
    model.freshen();
    let total: usize = stages.iter().map(Vec::len).sum();
    let mut mean_square = 0.0;
    for step in 0..steps {
        let mut ticket = rng.usize(..total);
        let mut stage = 0;
        while ticket >= stages[stage].len() {
            ticket -= stages[stage].len();
            stage += 1;
        }
        let batch: [Sample; BATCH] =
            std::array::from_fn(|_| stages[stage][rng.usize(..stages[stage].len())]);
        let pace = 1.0 - step as f32 / steps as f32;
        let squares = kernel.enter(
            #[inline(always)]
            || model.learn(kernel, stage, &batch, pace, rng),
        );
        mean_square += 0.001 * (squares / BATCH as f32 - mean_square);
    }
    mean_square.sqrt() / DISC as f32
}

/// The root mean square error in discs: overall, then for each ten empties.
fn errors<K: Kernel>(kernel: K, network: &Network, samples: &[Sample]) -> String {
    let mut sums = [(0.0, 0.0); 7];
    for sample in samples {
        let estimate = kernel.enter(
            #[inline(always)]
            || network.evaluate(kernel, sample.board),
        );
        let error = f64::from(estimate - i32::from(sample.label)) / f64::from(DISC);
        for group in [0, sample.board.empties().div_ceil(10) as usize] {
            sums[group] = (sums[group].0 + error * error, sums[group].1 + 1.0);
        }
    }
    let [all, groups @ ..] =
        sums.map(|(squares, count)| format!("{:.2}", (squares / count).sqrt()));
    format!("{all} ({})", groups.join(" "))
}
