//! Plays two Gomoku players against each other, each opening once with each colour.

#[path = "../even.rs"]
mod even;
#[path = "../matches/mod.rs"]
mod matches;
mod player;

use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{Outcome, Rules, Side};
use clap::Parser;
use fastrand::Rng;
use matches::{Seat, Series};
use player::Player;
use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

const SIEVES: [even::Sieve; 3] = [(300, 0.2), (4_000, 0.12), (40_000, 0.08)];

/// Plays a match, and reports the first player's score with its standard error.
#[derive(Parser)]
#[command(after_help = "\
A player is a level (novice, classic, club, expert, master, or a rung from 1 to 15) or the command line of a Gomocup
engine.

Example:
  gomoku-match \"bww-cli gomoku engine\" ./pbrain-other --rule renju --games 200")]
struct Options {
    first: String,
    second: String,
    /// The time for a move of Master or an engine, in milliseconds
    #[arg(long, default_value_t = 300)]
    time_ms: u64,
    /// How many times as long the second player may think
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1_000))]
    odds: u32,
    /// A file for the games: each is a line of moves, then the first player's colour and result
    #[arg(long)]
    record: Option<PathBuf>,
    #[arg(long, value_enum, default_value_t)]
    rule: Rule,
    /// The lines of the board
    #[arg(long, default_value_t = 15)]
    size: u8,
    /// Start from the empty board, as the window does, and not from balanced openings
    #[arg(long)]
    empty: bool,
    #[command(flatten)]
    series: Series,
}

type Seats = [Seat<Box<dyn Player>>; 2];

fn main() -> Result<()> {
    let Options { first, second, time_ms, odds, record, rule, size, empty, series } =
        Options::parse();
    let start = Position::new(Size::try_from(size)?, rule);
    let time = Duration::from_millis(time_ms);
    let seat = |name, time| Seat::new(name, |name| player::open(name, time));
    let create = |path: PathBuf| {
        File::create(&path).with_context(|| format!("cannot write {}", path.display()))
    };
    let record = record.map(create).transpose()?;
    series.run(
        || Ok([seat(&first, time)?, seat(&second, time.saturating_mul(odds))?]),
        |seats, _, random| {
            let opening =
                if empty { Vec::new() } else { even::opening(&start, None, &SIEVES, random).0 };
            let mut game = |first| {
                let mut moves = opening.clone();
                let result = play(seats, &start, &mut moves, first, random)?;
                if let Some(mut file) = record.as_ref() {
                    let moves: String = moves.iter().map(|point| format!("{point} ")).collect();
                    file.write_all(format!("{moves}; {first:?} {result}\n").as_bytes())?;
                }
                anyhow::Ok(result)
            };
            Ok([game(Side::Black)?, game(Side::White)?])
        },
    )
}

/// Plays on from `moves`, and adds to them. It gives 1 if the first seat wins with the stones of
/// `first`, -1 if it loses, and 0 for a draw.
fn play(
    seats: &mut Seats,
    start: &Position,
    moves: &mut Vec<Point>,
    first: Side,
    random: &mut Rng,
) -> Result<i32> {
    let mut position = start.clone();
    moves.iter().try_for_each(|&point| position.play(point))?;
    seats.iter_mut().try_for_each(|seat| seat.ask(|player| player.start(start)))?;
    loop {
        match position.outcome() {
            Some(Outcome::Win(side)) => return Ok(if side == first { 1 } else { -1 }),
            Some(Outcome::Draw) => return Ok(0),
            // The protocol has no pass.
            None if !position.has_move() => return Ok(0),
            None => {}
        }
        position = seats[usize::from(position.turn() != first)].think(|player| {
            let point = player.choose(&position, moves, random.u64(..))?;
            moves.push(point);
            position.after_recorded(point).with_context(|| format!("{moves:?} is illegal"))
        })?;
    }
}
