//! The gomoku commands.

mod engine;

use super::input::Input;
use crate::games::gomoku::engine::GomokuEngine;
use crate::games::gomoku::rules::{Point, Position, Rule};
use crate::model::{Engine, Forcing, Level, Limits, Line, Query, Score, Stop};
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
        positions: Positions,
        /// Hold the attacker to these threats
        #[arg(long, value_enum, value_name = "THREATS", ignore_case = true)]
        only: Option<Forcing>,
    },
    /// List the points that are not proved to lose for the side to move, after each line's moves
    #[command(after_help = "\
Each answer is a list of points, or `none`. More time may prove that some of them lose too.

Example:
  echo h8 a1 i8 a3 j8 | bww-cli gomoku defences --time-ms 500")]
    Defences {
        #[command(flatten)]
        positions: Positions,
        /// After a `;`, list each point that loses as POINT:PLIES, the longest defence first
        #[arg(long)]
        losses: bool,
    },
    /// List the points that renju forbids to Black, after each line's moves
    #[command(after_help = "Example:\n  echo d3 o15 e3 o13 f4 o11 f5 o9 | bww-cli gomoku fouls")]
    Fouls {
        #[command(flatten)]
        input: Input,
    },
}

#[derive(clap::Args)]
pub struct Positions {
    #[command(flatten)]
    input: Input,
    /// What counts as a win [default: the rule that the text names, or else freestyle]
    #[arg(long, value_enum, ignore_case = true)]
    rule: Option<Rule>,
    /// The most time for each line, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    time_ms: u64,
    /// How many threads search; a search that is held to threats has one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u8).range(1..=64))]
    threads: u8,
}

impl Positions {
    fn answer(
        &self,
        answer: impl Fn(&mut GomokuEngine, &Position, Limits) -> String,
    ) -> Result<()> {
        let limits =
            Limits { time: Some(Duration::from_millis(self.time_ms)), ..Limits::default() };
        let mut engine = GomokuEngine::with_threads(self.threads.into());
        engine.prepare(Level::MASTER, self.rule.unwrap_or_default());
        let answer = |position: &Position| answer(&mut engine, position, limits);
        answer_lists(&self.input, |lists, line| lists.game(line, self.rule), answer)
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Engine { level, threads } => engine::run(level, threads.into()),
            Self::Solve { positions, only } => solve(&positions, only),
            Self::Defences { positions, losses } => defences(&positions, losses),
            Self::Fouls { input } => fouls(&input),
        }
    }
}

fn solve(positions: &Positions, only: Option<Forcing>) -> Result<()> {
    positions.answer(|engine, position, limits| {
        let (query, stop) = (&Query { lines: 1, also: None, limits }, &Stop::default());
        let analysis = match only {
            Some(forcing) => engine.force(position, forcing, limits, stop, &mut |_| {}),
            None => engine.analyse(position, query, stop, &mut |_| {}),
        };
        match analysis.lines.first() {
            Some(Line { moves, score: Score::WinIn(plies), .. }) => {
                format!("win {} {plies}", moves[0])
            }
            _ => "unknown".into(),
        }
    })
}

fn defences(positions: &Positions, has_losses: bool) -> Result<()> {
    positions.answer(|engine, position, limits| {
        let lines = engine.weigh_each(position, limits, &Stop::default(), &mut |_| {}).lines;
        let held = list(lines.iter().filter(|it| !it.is_lost()).map(|it| it.moves[0]).collect());
        let losses = lines.iter().filter_map(|line| match line.score {
            Score::LossIn(plies) => Some(format!(" {}:{plies}", line.moves[0])),
            _ => None,
        });
        if has_losses { losses.fold(held + " ;", |text, loss| text + &loss) } else { held }
    })
}

fn fouls(input: &Input) -> Result<()> {
    answer_lists(input, MoveLists::diagram, |position| list(position.fouls()))
}

fn list(mut points: Vec<Point>) -> String {
    points.sort();
    let points: Vec<String> = points.iter().map(Point::to_string).collect();
    if points.is_empty() { "none".into() } else { points.join(" ") }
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
