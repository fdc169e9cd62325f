//! The One Stroke commands.

use super::input::Input;
use crate::games::stroke::{self, Board};
use anyhow::{Result, anyhow};
use std::io::{self, Write};

fn help(command: &str) -> String {
    format!(
        "A board is a row a line, up to 10x10: o for a free circle, X for a blocked one.\n\n\
         Example:\n  bww-cli stroke {command} board.txt"
    )
}

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a path through every free circle as row,column pairs, or why there is none
    #[command(after_help = help("solve"))]
    Solve(Input),
    /// Print the number of directed paths through every free circle
    #[command(after_help = help("count"))]
    Count(Input),
}

impl Command {
    pub fn run(self) -> Result<()> {
        let answer = match self {
            Self::Solve(input) => match stroke::solve(&read(&input)?) {
                Ok(line) => line.iter().map(ToString::to_string).collect::<Vec<_>>().join(" "),
                Err(reason) => format!("impossible: {reason}"),
            },
            Self::Count(input) => stroke::count(&read(&input)?).to_string(),
        };
        Ok(writeln!(io::stdout(), "{answer}")?)
    }
}

fn read(input: &Input) -> Result<Board> {
    stroke::read(&input.text()?).map_err(|error| anyhow!("{}, {error}", input.name()))
}
