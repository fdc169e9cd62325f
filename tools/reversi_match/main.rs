//! Plays two Reversi players against each other, each opening once with each colour.

#[path = "../even.rs"]
mod even;
#[path = "../matches/mod.rs"]
mod matches;
mod openings;
mod player;

use anyhow::{Context, Result};
use black_and_white_world::games::reversi::rules::Position;
use black_and_white_world::model::Rules;
use clap::Parser;
use fastrand::Rng;
use matches::{Seat, Series};
use player::Player;
use std::path::PathBuf;
use std::time::Duration;

/// About two discs either way.
const SIEVES: [even::Sieve; 2] = [(500, 0.2), (20_000, 0.11)];

/// Plays a match, and reports the first player's score with its standard error.
#[derive(Parser)]
#[command(after_help = "\
A player is a level (novice, classic, club, expert, master, or a rung from 1 to 15) or the command line of an NBoard
engine. Master or an engine may be followed by @DEPTH.

Example:
  reversi-match master \"./ntest x@10\" --time-ms 200 --games 100")]
struct Options {
    first: String,
    second: String,
    /// Master's time for a move, in milliseconds
    #[arg(long, default_value_t = 200)]
    time_ms: u64,
    /// A file with an opening on each line, such as f5d6c3. Without it, openings are made up
    #[arg(long)]
    openings: Option<PathBuf>,
    #[command(flatten)]
    series: Series,
}

type Seats = [Seat<Box<dyn Player>>; 2];

fn main() -> Result<()> {
    let Options { first, second, time_ms, openings, series } = Options::parse();
    let read = |path: PathBuf| openings::read(&path, &mut Rng::with_seed(series.seed));
    let listed = openings.map(read).transpose()?;
    let seat = |name| Seat::new(name, |name| player::open(name, Duration::from_millis(time_ms)));
    series.run(
        || Ok([seat(&first)?, seat(&second)?]),
        |seats, number, rng| {
            let opening = match &listed {
                Some(listed) => listed[number % listed.len()],
                None => even::opening(&Position::default(), None, &SIEVES, rng).1,
            };
            Ok([play(seats, &opening, 0, rng)?, play(seats, &opening, 1, rng)?])
        },
    )
}

/// The first seat's final margin, when seat `mover` has the move in `opening`.
fn play(seats: &mut Seats, opening: &Position, mut mover: usize, rng: &mut Rng) -> Result<i32> {
    let mut position = *opening;
    seats.iter_mut().try_for_each(|seat| seat.ask(|player| player.start(opening)))?;
    while position.outcome().is_none() {
        let mv = seats[mover].think(|player| {
            let mv = player.choose(&position, rng.u64(..))?;
            position.play(mv).with_context(|| format!("{mv} is illegal in {position}"))?;
            Ok(mv)
        })?;
        seats.iter_mut().try_for_each(|seat| seat.ask(|player| player.hear(mv)))?;
        mover = 1 - mover;
    }
    Ok(position.board().final_margin() * if mover == 0 { 1 } else { -1 })
}
