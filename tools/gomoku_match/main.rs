//! Plays each Gomoku level against the one below it.

use anyhow::{Context, Result};
use black_and_white_world::engine::{Engine, Stop};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Position, Rule, Size};
use black_and_white_world::model::{Level, Outcome, Rules, Side};
use clap::Parser;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

/// Plays each Gomoku level against the one below it, from the empty board, as the window does.
#[derive(Parser)]
struct Options {
    /// The levels to test
    #[arg(value_enum, default_values_t = Level::ALL[1..].to_vec())]
    levels: Vec<Level>,
    /// The games of each match; the levels take Black in turn
    #[arg(long, default_value_t = 100)]
    games: u32,
    #[arg(long, value_enum, default_value_t)]
    rule: Rule,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Default)]
struct Tally {
    wins: u32,
    draws: u32,
    /// The higher level's longest move.
    slowest: Duration,
}

impl Tally {
    fn play(&mut self, levels: [Level; 2], higher: Side, rule: Rule, seed: u64) -> Result<()> {
        let (mut position, mut engine) =
            (Position::new(Size::STANDARD, rule), GomokuEngine::default());
        let mut random = fastrand::Rng::with_seed(seed);
        while position.outcome().is_none() {
            let (start, is_higher) = (Instant::now(), position.turn() == higher);
            let level = levels[usize::from(is_higher)];
            let point =
                engine.choose(&position, level, random.u64(..), &Stop::default(), &mut |_| {});
            position.play(point.context("the engine gave no move")?)?;
            if is_higher {
                self.slowest = self.slowest.max(start.elapsed());
            }
        }
        self.wins += u32::from(position.outcome() == Some(Outcome::Win(higher)));
        self.draws += u32::from(position.outcome() == Some(Outcome::Draw));
        Ok(())
    }
}

fn main() -> Result<()> {
    let Options { levels, games, rule, seed } = Options::parse();
    for level in levels {
        let below = Level::ALL.into_iter().rfind(|&other| other < level);
        let below = below.with_context(|| format!("no level is below {level}"))?;
        let (mut tally, mut random) = (Tally::default(), fastrand::Rng::with_seed(seed));
        for side in Side::BOTH.into_iter().cycle().take(games as usize) {
            tally.play([below, level], side, rule, random.u64(..))?;
        }
        let Tally { wins, draws, slowest } = tally;
        let (losses, score) =
            (games - wins - draws, f64::from(2 * wins + draws) / f64::from(games));
        writeln!(
            stdout(),
            "{level} against {below}: {:.0}% (+{wins} ={draws} -{losses}), slowest move {} ms",
            50.0 * score,
            slowest.as_millis()
        )?;
    }
    Ok(())
}
