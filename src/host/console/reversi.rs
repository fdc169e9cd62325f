//! The reversi commands.

mod engine;
mod solve;

use super::input::Input;
use crate::games::reversi::engine::MOVE_TIME;
use crate::games::reversi::rules::{Position, perft};
use crate::model::Level;
use std::io::{self, Write};
use std::time::Duration;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Count the lines of play of a given length from the start
    #[command(after_help = "Example:\n  bww-cli reversi perft 9")]
    Perft {
        /// The length in plies. A pass is a ply, and a finished game counts once
        #[arg(value_parser = clap::value_parser!(u32).range(..=20))]
        depth: u32,
    },
    /// Print the best move, the exact score and the nodes searched, for each position
    #[command(after_help = "\
A position is a line: 64 of X (Black), O (White) or - for a1, b1 ... h8, then X or O for
the side to move. Anything after a ; is ignored.

Example:
  bww-cli reversi solve positions.obf --threads 2")]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        threads: Threads,
    },
    /// Play through the NBoard protocol, on standard input and output
    #[command(after_help = "Example:\n  bww-cli reversi engine --level master --time-ms 500")]
    Engine {
        /// How strongly to play: a name, or a rung from 1 to 15. Hints are always at full strength
        #[arg(long, value_enum, ignore_case = true, default_value = "master")]
        level: Level,
        /// The most time for a move or a hint, in milliseconds. A game's clock may allow less
        #[arg(long, value_name = "N", default_value_t = MOVE_TIME.as_millis() as u64)]
        time_ms: u64,
        #[command(flatten)]
        threads: Threads,
    },
}

#[derive(clap::Args)]
pub struct Threads {
    /// The threads of Master, and of hints
    #[arg(long = "threads", value_name = "N", default_value_t = 1)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=256))]
    count: u16,
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        match self {
            Self::Perft { depth } => {
                Ok(writeln!(io::stdout(), "{}", perft(&Position::default(), depth))?)
            }
            Self::Solve { input, threads } => solve::run(&input, threads.count.into()),
            Self::Engine { level, time_ms, threads } => {
                engine::run(level, Duration::from_millis(time_ms), threads.count.into())
            }
        }
    }
}
