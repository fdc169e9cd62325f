//! Plays two Reversi players against each other, each opening once with each colour.

mod openings;
mod player;

use anyhow::{Context, Result};
use black_and_white_world::games::reversi::rules::Position;
use black_and_white_world::model::Rules;
use clap::Parser;
use fastrand::Rng;
use player::Player;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Plays a match, and reports the first player's score with its standard error.
#[derive(Parser)]
#[command(after_help = "\
A player is a level (novice, classic, club, expert, master) or the command line of an NBoard
engine. Master or an engine may be followed by @DEPTH.

Example:
  reversi-match master \"./ntest x@10\" --time-ms 200 --games 100")]
struct Options {
    first: String,
    second: String,
    /// The number of games, rounded up to whole pairs
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Master's time for a move, in milliseconds
    #[arg(long, default_value_t = 200)]
    time_ms: u64,
    /// A file with an opening on each line, such as f5d6c3. Without it, openings are made up
    #[arg(long)]
    openings: Option<PathBuf>,
    /// Fixes the openings and the levels' random choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

struct Seat {
    name: String,
    player: Box<dyn Player>,
    thinking: Duration,
    moves: u32,
}

impl Seat {
    /// Names the player in any error.
    fn ask<T>(&mut self, work: impl FnOnce(&mut dyn Player) -> Result<T>) -> Result<T> {
        work(&mut *self.player).with_context(|| self.name.clone())
    }
}

fn main() -> Result<()> {
    let options = Options::parse();
    let mut rng = Rng::with_seed(options.seed);
    let pairs = options.games.div_ceil(2) as usize;
    let openings = match &options.openings {
        Some(path) => openings::read(path, &mut rng)?,
        None => openings::balanced(pairs, &mut rng)?,
    };
    let seat = |name: String| -> Result<Seat> {
        let player = player::open(&name, Duration::from_millis(options.time_ms));
        Ok(Seat { player: player.context(name.clone())?, name, thinking: Duration::ZERO, moves: 0 })
    };
    let mut seats = [seat(options.first)?, seat(options.second)?];
    let mut margins = Vec::new();
    for opening in openings.iter().cycle().take(pairs) {
        margins.push([
            play(&mut seats, opening, 0, &mut rng)?,
            play(&mut seats, opening, 1, &mut rng)?,
        ]);
        if io::stderr().is_terminal() {
            write!(io::stderr(), "{}\r", summary(&margins))?;
        }
    }
    writeln!(io::stdout(), "{}", summary(&margins))?;
    for seat in seats {
        let each = seat.thinking / seat.moves.max(1);
        writeln!(io::stdout(), "{}: {each:.1?} a move", seat.name)?;
    }
    Ok(())
}

/// The first seat's final margin, when seat `mover` has the move in `opening`.
fn play(seats: &mut [Seat; 2], opening: &Position, mut mover: usize, rng: &mut Rng) -> Result<i32> {
    let mut position = *opening;
    seats.iter_mut().try_for_each(|seat| seat.ask(|player| player.start(opening)))?;
    while position.outcome().is_none() {
        let start = Instant::now();
        let mv = seats[mover].ask(|player| {
            let mv = player.choose(&position, rng.u64(..))?;
            position.play(mv).with_context(|| format!("{mv} is illegal in {position}"))?;
            Ok(mv)
        })?;
        seats[mover].thinking += start.elapsed();
        seats[mover].moves += 1;
        seats.iter_mut().try_for_each(|seat| seat.ask(|player| player.hear(mv)))?;
        mover = 1 - mover;
    }
    Ok(position.board().final_margin() * if mover == 0 { 1 } else { -1 })
}

/// The two games of an opening are not independent, so errors are taken over the pairs.
fn summary(pairs: &[[i32; 2]]) -> String {
    let count = |sign| pairs.as_flattened().iter().filter(|margin| margin.signum() == sign).count();
    let mean_and_error = |value: fn(i32) -> i32| {
        let values = pairs.iter().map(|&[a, b]| f64::from(value(a) + value(b)) / 2.0);
        let n = pairs.len() as f64;
        let mean = values.clone().sum::<f64>() / n;
        let variance = values.map(|value| (value - mean).powi(2)).sum::<f64>() / (n - 1.0).max(1.0);
        (mean, (variance / n).sqrt())
    };
    let (score, score_error) = mean_and_error(|margin| 50 + 50 * margin.signum());
    let (discs, discs_error) = mean_and_error(|margin| margin);
    format!(
        "{} won, {} drawn, {} lost: {score:.1}% +/- {score_error:.1}, {discs:+.1} +/- {discs_error:.1} discs a game",
        count(1),
        count(0),
        count(-1),
    )
}
