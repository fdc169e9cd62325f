//! Mines the school's problems from self-play, checks them, and grades them.

mod check;
#[path = "../files.rs"]
mod files;
mod grading;
mod mine;
mod quarry;

use anyhow::{Context, Result, ensure};
use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::teaching::Problem;
use clap::{Parser, ValueEnum};
use quarry::{Quarry, Seam};
use std::collections::HashSet;
use std::io::{Write, stdout};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, ValueEnum)]
enum Work {
    /// Add problems until there are enough of each seam. Each is written as it is found
    Mine,
    /// Prove every problem again, and fail if any is unsound
    Check,
    /// Drop those that fail the check, as after a change of network
    Renew,
    /// Give each its theme, lesson and rating again
    Grade,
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
    /// Mine only this seam
    #[arg(long)]
    seam: Option<Seam>,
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

fn run<R: Quarry>(Options { work, folder, first, seam: only, .. }: Options) -> Result<()> {
    let path = folder.join(format!("{}.jsonl", R::NAME));
    let mut problems = read(&path)?;
    match work {
        Work::Mine => {
            for &(seam, quota) in R::QUOTAS.iter().filter(|it| only.is_none_or(|only| only == it.0))
            {
                let mut count = problems.iter().filter(|it| seam.holds::<R>(it)).count();
                let mut seeds = first..;
                while let Some(seed) = seeds.next().filter(|_| count < quota) {
                    for problem in mine::from_game::<R>(seed, seam, &problems) {
                        count += 1;
                        let Problem { lesson, rating, .. } = &problem;
                        writeln!(stdout(), "{seam:?} {count}, game {seed}: {lesson} {rating}")?;
                        problems.push(problem);
                        write(&path, &problems)?;
                    }
                }
                writeln!(stdout(), "{seam:?}: {count}")?;
            }
        }
        Work::Check => ensure!(sound::<R>(&problems)? == problems, "some are unsound"),
        Work::Renew => write(&path, &sound::<R>(&problems)?)?,
        Work::Grade => {
            let graded: Vec<_> = problems.iter().filter_map(grading::regraded::<R>).collect();
            writeln!(
                stdout(),
                "{} of {} are of a kind that is taught",
                graded.len(),
                problems.len()
            )?;
            write(&path, &graded)?;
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
