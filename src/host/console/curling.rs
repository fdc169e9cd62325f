//! The curling commands.

use super::input::Input;
use crate::games::curling;
use anyhow::{Result, anyhow};
use std::io::{self, Write};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the fewest throws for each board, or -1 if ten are not enough
    #[command(after_help = "\
A board is a line with its width and height, then its rows: 0 empty, 1 block, 2 start, 3 goal.
A line 0 0 may end the file.

Example:
  bww-cli curling solve boards.in --moves")]
    Solve {
        #[command(flatten)]
        input: Input,
        /// Print the throws too: Up, Down, Left, Right
        #[arg(long)]
        moves: bool,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        let Self::Solve { input, moves } = self;
        let text = input.text()?;
        // A bad file gets no answers at all. Reading it twice saves holding every board.
        if let Some(error) = curling::read(&text).find_map(Result::err) {
            return Err(anyhow!("{}, {error}", input.name()));
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        for board in curling::read(&text) {
            match curling::solve(&board?) {
                Some(way) if moves => {
                    let letters: String = way.iter().map(|throw| throw.letter()).collect();
                    writeln!(out, "{} {letters}", way.len())?;
                }
                Some(way) => writeln!(out, "{}", way.len())?,
                None => writeln!(out, "-1")?,
            }
        }
        Ok(out.flush()?)
    }
}
