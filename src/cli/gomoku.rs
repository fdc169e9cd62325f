//! The gomoku commands.

mod clock;
mod protocol;

use super::input::Input;
use crate::engine::{Engine, Limits, Line, Query, Score, Stop};
use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule, Size};
use crate::model::{Level, Rules, Side};
use anyhow::{Context, Result};
use clap::value_parser;
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play by the Gomocup protocol, on standard input and output
    #[command(after_help = "Example:\n  bww-cli gomoku engine --level master")]
    Engine {
        /// How strongly to play
        #[arg(long, value_enum, default_value_t = Level::Master, ignore_case = true)]
        level: Level,
        /// How many threads Master searches with
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
        threads: u8,
    },
    /// Look for a forced win for the side to move, after each line's moves
    #[command(after_help = "\
Each answer is `win MOVE PLIES`, proved against every defence, or `unknown`.

Example:
  echo h8 a1 i8 a3 j8 a5 | bww-cli gomoku solve --time-ms 500")]
    Solve {
        #[command(flatten)]
        input: Input,
        /// What counts as a win
        #[arg(long, value_enum, default_value_t, ignore_case = true)]
        rule: Rule,
        /// The most time for each line, in milliseconds
        #[arg(long, value_name = "N", default_value_t = 2_000)]
        time_ms: u64,
    },
    /// List the points that renju forbids to Black, after each line's moves
    #[command(after_help = "Example:\n  echo d3 o15 e3 o13 f4 o11 f5 o9 | bww-cli gomoku fouls")]
    Fouls {
        #[command(flatten)]
        input: Input,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Engine { level, threads } => protocol::serve(level, threads.into()),
            Self::Solve { input, rule, time_ms } => {
                solve(&input, rule, Duration::from_millis(time_ms))
            }
            Self::Fouls { input } => fouls(&input),
        }
    }
}

fn solve(input: &Input, rule: Rule, time: Duration) -> Result<()> {
    let limits = Limits { time: Some(time), ..Limits::default() };
    let (mut engine, query) = (GomokuEngine::default(), Query { lines: 1, also: None, limits });
    for position in input.parse_lines(|line| replay(line, rule))? {
        engine.prepare();
        match engine.analyse(&position, &query, &Stop::default(), &mut |_| {}).lines.first() {
            Some(Line { moves, score: Score::WinIn(plies), .. }) => {
                writeln!(io::stdout(), "win {} {plies}", moves[0])?;
            }
            _ => writeln!(io::stdout(), "unknown")?,
        }
    }
    Ok(())
}

fn fouls(input: &Input) -> Result<()> {
    for position in input.parse_lines(set_up)? {
        let points: Vec<String> = position.fouls().iter().map(Point::to_string).collect();
        let answer = if points.is_empty() { "none".into() } else { points.join(" ") };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

/// The position after the moves of `line`, each of which `rule` must allow.
fn replay(line: &str, rule: Rule) -> Result<Position> {
    let mut position = Position::new(Size::STANDARD, rule);
    for (number, point) in (1..).zip(points(line)?) {
        position.play(point).with_context(|| format!("move {number}, {point}"))?;
    }
    Ok(position)
}

/// The stones of `line` as a renju diagram, whose order need not be a legal game.
fn set_up(line: &str) -> Result<Position> {
    let stones: Vec<_> = points(line)?.into_iter().zip(Side::BOTH.into_iter().cycle()).collect();
    Ok(Position::from_stones(Size::STANDARD, Rule::Renju, &stones, Side::Black)?)
}

/// Reads `h8 i9`, `H8, I9`, `h8i9` and `1. h8 2. i9` alike.
fn points(line: &str) -> Result<Vec<Point>> {
    let mut points = Vec::new();
    for word in line.split(|c: char| c.is_whitespace() || c == ',') {
        let unnumbered = word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.');
        let mut rest = unnumbered.unwrap_or(word);
        while !rest.is_empty() {
            let digits = rest.find(|c: char| c.is_ascii_digit()).unwrap_or(rest.len());
            let end = rest[digits..].find(|c: char| !c.is_ascii_digit());
            let name;
            (name, rest) = rest.split_at(end.map_or(rest.len(), |end| digits + end));
            points.push(name.parse().with_context(|| format!("move {}", points.len() + 1))?);
        }
    }
    Ok(points)
}
