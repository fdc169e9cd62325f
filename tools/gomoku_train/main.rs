//! Trains the Gomoku network on the engine's own games.

mod axes;
mod descent;
#[path = "../files.rs"]
mod files;
mod fit;
mod games;
mod grow;
#[expect(dead_code, reason = "its players here are no programs, and are not timed")]
#[path = "../matches/mod.rs"]
mod matches;
mod model;
mod play;
mod rows;
#[cfg(test)]
mod tests;
mod tune;
mod wins;

use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::training::{Tuning, Weights};
use clap::Parser;
use play::Networks;
use std::path::{Path, PathBuf};

/// Trains the Gomoku network on the engine's own games.
#[derive(Parser)]
enum Command {
    /// Make the weights from nothing. Run it again to go on from where it was stopped
    Grow(grow::Growth),
    /// Fit weights to the games that `grow` has kept, as when trying another shape
    Fit {
        weights: PathBuf,
        #[arg(required = true)]
        games: Vec<PathBuf>,
        /// Weights to start from, in place of random ones
        #[arg(long)]
        from: Option<PathBuf>,
        #[command(flatten)]
        plan: fit::Plan,
    },
    /// Play two sets of weights against each other at equal nodes, under all rules
    Compare {
        first: PathBuf,
        second: PathBuf,
        #[command(flatten)]
        search: Search,
        #[command(flatten)]
        series: matches::Series,
    },
    /// Tune the numbers of the search by self-play, and print them
    Tune {
        weights: PathBuf,
        #[command(flatten)]
        search: Search,
        /// How many openings to play, each twice
        #[arg(long, default_value_t = 1_000)]
        pairs: u32,
        /// The share of a step by which a won pair moves each number
        #[arg(long, default_value_t = 0.05)]
        rate: f32,
    },
    /// Print forced wins from self-play, on which to measure the prover
    Wins {
        #[arg(long, default_value_t = 100)]
        count: usize,
        #[arg(long)]
        seed: u64,
    },
}

#[derive(clap::Args)]
struct Search {
    /// The nodes searched for a move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// Numbers of the first player's search, such as razor=80,killer=1
    #[arg(long, value_delimiter = ',')]
    set: Vec<String>,
}

fn read_weights(path: &Path) -> Result<Weights> {
    let read = || Ok::<_, anyhow::Error>(Weights::from_bytes(&std::fs::read(path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}

fn main() -> Result<()> {
    let networks = |path| read_weights(path).map(|weights| Networks::new(&weights));
    match &Command::parse() {
        Command::Grow(growth) => growth.run(),
        Command::Fit { weights, games, from, plan } => {
            let start = from.as_deref().map(read_weights).transpose()?;
            let lessons = games.iter().map(|path| games::read(path)).collect::<Result<Vec<_>>>()?;
            let lessons: Vec<_> = lessons.iter().flatten().collect();
            files::replace(weights, &plan.fit(&lessons, start)?.into_bytes())
        }
        Command::Compare { first, second, search, series } => {
            let (first, second) = (&networks(first)?, &networks(second)?);
            let players = [(first, tune::tuning_with(&search.set)?), (second, Tuning::default())];
            tune::compare(players, search.nodes, series)
        }
        Command::Tune { weights, search, pairs, rate } => {
            let tuning = tune::tuning_with(&search.set)?;
            tune::tune(&networks(weights)?, tuning, search.nodes, *pairs, *rate)
        }
        Command::Wins { count, seed } => wins::print(*count, *seed),
    }
}
