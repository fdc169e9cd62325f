//! The gomoku commands.

mod engine;

use super::input::Input;
use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule};
use crate::model::{Engine, Level, Limits, Line, Query, Score, Stop};
use crate::records::{Error, Fault, MoveLists};
use anyhow::{Context, Result};
use clap::value_parser;
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Play by the Gomocup protocol, on standard input and output
    #[command(after_help = "Example:\n  bww-cli gomoku engine --level master")]
    Engine {
        /// How strongly to play: a name, or a rung from 1 to 15
        #[arg(long, value_enum, default_value_t = Level::MASTER, ignore_case = true)]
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
        /// What counts as a win [default: the rule that the text names, or else freestyle]
        #[arg(long, value_enum, ignore_case = true)]
        rule: Option<Rule>,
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
            Self::Engine { level, threads } => engine::run(level, threads.into()),
            Self::Solve { input, rule, time_ms } => {
                solve(&input, rule, Duration::from_millis(time_ms))
            }
            Self::Fouls { input } => fouls(&input),
        }
    }
}

fn solve(input: &Input, rule: Option<Rule>, time: Duration) -> Result<()> {
    let limits = Limits { time: Some(time), ..Limits::default() };
    let (mut engine, query) = (GomokuEngine::default(), Query { lines: 1, also: None, limits });
    engine.prepare(Level::MASTER, rule.unwrap_or_default());
    let answer = |position: &Position| {
        let analysis = engine.analyse(position, &query, &Stop::default(), &mut |_| {});
        match analysis.lines.first() {
            Some(Line { moves, score: Score::WinIn(plies), .. }) => {
                format!("win {} {plies}", moves[0])
            }
            _ => "unknown".into(),
        }
    };
    answer_lists(input, |lists, line| lists.game(line, rule), answer)
}

fn fouls(input: &Input) -> Result<()> {
    answer_lists(input, MoveLists::diagram, |position| {
        let points: Vec<String> = position.fouls().iter().map(Point::to_string).collect();
        if points.is_empty() { "none".into() } else { points.join(" ") }
    })
}

fn answer_lists(
    input: &Input,
    read: impl Fn(&mut MoveLists, &str) -> Result<Option<Position>, Fault>,
    mut answer: impl FnMut(&Position) -> String,
) -> Result<()> {
    let mut lists = MoveLists::default();
    input.each_line(|line| match read(&mut lists, line).map_err(Error::from)? {
        Some(position) => Ok(writeln!(io::stdout(), "{}", answer(&position))?),
        None => Ok(()),
    })?;
    lists.finish().map_err(Error::from).with_context(|| input.name())
}
