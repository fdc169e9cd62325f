//! Makes the shipped levels of Curling and One Stroke, and times their solvers.

mod timing;

use anyhow::{Context, Result};
use black_and_white_world::games::puzzle::{LEVELS, Rank};
use black_and_white_world::games::{curling, stroke};
use clap::Parser;
use fastrand::Rng;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

#[derive(Parser)]
enum Command {
    /// Write curling.txt and stroke.txt, and print each level's grade
    Make {
        #[arg(default_value = "assets/levels")]
        folder: PathBuf,
    },
    /// Time the solvers and the generators
    Time,
    /// Search for the boards that take each solver longest, and print them
    Hunt {
        /// For each puzzle
        #[arg(default_value_t = 30)]
        seconds: u64,
    },
}

fn main() -> Result<()> {
    match Command::parse() {
        Command::Make { folder } => {
            let curling = ladder("curling", curling::generate, curling::grade)?;
            let stroke = ladder("stroke", stroke::generate, stroke::grade)?;
            for (name, text) in [("curling.txt", curling + "0 0\n"), ("stroke.txt", stroke)] {
                let path = folder.join(name);
                std::fs::write(&path, text).with_context(|| path.display().to_string())?;
            }
            Ok(())
        }
        Command::Time => timing::report(),
        Command::Hunt { seconds } => timing::hunt(std::time::Duration::from_secs(seconds)),
    }
}

/// Every level, each graded harder than the one before, with blank lines between.
fn ladder<B: Display>(
    name: &str,
    generate: fn(Rank, &mut Rng) -> B,
    grade: fn(&B) -> Option<f64>,
) -> Result<String> {
    let mut rng = Rng::with_seed(2006);
    let (mut boards, mut last) = (Vec::new(), f64::MIN);
    while boards.len() < LEVELS {
        let board = generate(Rank::of_level(boards.len() + 1), &mut rng);
        if let Some(bits) = grade(&board).filter(|&bits| bits > last) {
            boards.push(board.to_string());
            last = bits;
            writeln!(io::stdout(), "{name} {:2}: {bits:5.2} bits", boards.len())?;
        }
    }
    Ok(boards.join("\n"))
}
