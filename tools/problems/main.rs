//! Mines the school's problems from self-play, checks them, and measures how hard they are.

mod check;
mod difficulty;
#[path = "../files.rs"]
mod files;
mod mine;

use anyhow::{Context, Result, ensure};
use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::teaching::Problem;
use clap::{Parser, ValueEnum};
use mine::{Quarry, Seam};
use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, ValueEnum)]
enum Work {
    /// Add problems until every theme is full. Each is written as it is found
    Mine,
    /// Prove every problem again, and fail if any is unsound
    Check,
    /// Drop those that fail the check, and measure the rest again, as after a change of network
    Renew,
}

#[derive(Clone, Copy, ValueEnum)]
enum Game {
    Gomoku,
    Reversi,
}

#[derive(Parser)]
struct Options {
    work: Work,
    game: Game,
    #[arg(long, default_value = "assets/problems")]
    folder: PathBuf,
    /// The first game of self-play to mine
    #[arg(long, default_value_t = 0)]
    first: u64,
    /// Mine only hard problems, of any theme, until there are enough of those
    #[arg(long)]
    hard: bool,
}

fn read(path: &Path) -> Result<Vec<Problem>> {
    let name = || format!("cannot read {}", path.display());
    let text =
        if path.exists() { std::fs::read_to_string(path).with_context(name)? } else { "".into() };
    serde_json::Deserializer::from_str(&text).into_iter().map(|it| it.with_context(name)).collect()
}

fn write(path: &Path, problems: &[Problem]) -> Result<()> {
    let mut sorted: Vec<_> = problems.iter().collect();
    sorted.sort_by_key(|problem| (problem.rating, &problem.id));
    let lines = sorted.iter().map(|problem| Ok(serde_json::to_string(problem)? + "\n"));
    files::replace(path, lines.collect::<Result<String>>()?.as_bytes())
}

/// Those that pass. Each of the others is named.
fn sound<R: Quarry>(problems: &[Problem]) -> Result<Vec<Problem>> {
    let (mut passed, mut seen) = (Vec::new(), HashSet::new());
    for problem in problems {
        match check::check::<R>(problem) {
            Ok(()) if seen.insert(&problem.id) => passed.push(problem.clone()),
            Ok(()) => writeln!(stdout(), "{}: it is there twice", problem.id)?,
            Err(fault) => writeln!(stdout(), "{}: {fault}", problem.id)?,
        }
    }
    writeln!(stdout(), "{} of {} are sound", passed.len(), problems.len())?;
    Ok(passed)
}

fn run<R: Quarry>(Options { work, folder, first, hard, .. }: Options) -> Result<()> {
    let path = folder.join(format!("{}.jsonl", R::NAME));
    let mut problems = read(&path)?;
    match work {
        Work::Mine => {
            let seam = if hard { Seam::Hard } else { Seam::Any };
            for seed in first.. {
                let wanted = mine::wanted::<R>(&problems, seam);
                if wanted.is_empty() {
                    break;
                }
                for problem in mine::from_game::<R>(seed, seam, &wanted, &problems) {
                    writeln!(stdout(), "game {seed}: {} {}", problem.theme, problem.rating)?;
                    problems.push(problem);
                    write(&path, &problems)?;
                }
            }
        }
        Work::Check => ensure!(sound::<R>(&problems)? == problems, "some are unsound"),
        Work::Renew => {
            problems = sound::<R>(&problems)?;
            problems.iter_mut().for_each(|it| it.rating = difficulty::rating::<R>(it));
            write(&path, &problems)?;
        }
    }
    Ok(())
}

fn main() -> Result<()> {
    let options = Options::parse();
    match options.game {
        Game::Gomoku => run::<Gomoku>(options),
        Game::Reversi => run::<Reversi>(options),
    }
}
