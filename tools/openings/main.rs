//! Makes the lists of balanced openings: those that the set-up dialog offers, and those that
//! Master has prepared for Swap2.

#[path = "../even.rs"]
mod even;

use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::rules::{Position as Gomoku, Rule, Size};
use black_and_white_world::games::reversi::rules::Position as Reversi;
use black_and_white_world::screens::board::Look;
use clap::{Parser, ValueEnum};
use even::{Scatter, Sieve};
use fastrand::Rng;
use std::collections::HashSet;
use std::path::PathBuf;

const GOMOKU: [Sieve; 4] = [(300, 0.2), (4_000, 0.1), (40_000, 0.06), (300_000, 0.05)];
/// The last search is longer than the one by which Master chooses its colour.
const SWAP2: [Sieve; 5] =
    [(300, 0.2), (4_000, 0.1), (40_000, 0.06), (300_000, 0.04), (2_000_000, 0.04)];
const REVERSI: [Sieve; 3] = [(500, 0.15), (20_000, 0.07), (1_000_000, 0.04)];
/// Few play on the large board.
const GOMOKU_COUNTS: [(Size, usize); 2] = [(Size::STANDARD, 80), (Size::LARGE, 30)];
const REVERSI_COUNT: usize = 400;
const SWAP2_COUNT: usize = 20;

#[derive(Clone, Copy, ValueEnum)]
enum List {
    Reversi,
    Gomoku,
    Swap2,
}

/// Writes lists of balanced openings. With the same engines, they come out the same.
#[derive(Parser)]
struct Options {
    #[arg(default_values = ["reversi", "gomoku", "swap2"])]
    lists: Vec<List>,
    #[arg(long, default_value = "assets/openings")]
    out: PathBuf,
}

/// `count` lines that begin with `label`. No two reach one position, however it is turned.
fn list<R: Look + Scatter>(
    label: &str,
    start: &R,
    length: Option<usize>,
    count: usize,
    sieves: &[Sieve],
) -> String {
    let (mut random, mut seen, mut lines) =
        (Rng::with_seed(count as u64), HashSet::new(), Vec::new());
    while lines.len() < count {
        let (moves, position) = even::opening(start, length, sieves, &mut random);
        if !seen.contains(&position.to_text()) {
            seen.extend((0..8).filter_map(|way| {
                let mut turned = moves.iter().map(|&mv| start.turned(mv, start.symmetry(way)));
                Some(turned.try_fold(start.clone(), |it, mv| it.after(mv)).ok()?.to_text())
            }));
            let words: Vec<_> = moves.iter().map(ToString::to_string).collect();
            lines.push(format!("{label}{}\n", words.join(" ")));
        }
    }
    lines.concat()
}

/// The lines of each rule in turn, made side by side.
fn by_rule(lines: impl Fn(Rule) -> String + Sync) -> String {
    std::thread::scope(|scope| {
        let lines = &lines;
        let threads = Rule::ALL.map(|rule| scope.spawn(move || lines(rule)));
        threads.map(|thread| thread.join().expect("no search has panicked")).concat()
    })
}

fn gomoku(rule: Rule, size: Size, length: Option<usize>, count: usize, sieves: &[Sieve]) -> String {
    let label = format!("{rule} {} ", size.get()).to_lowercase();
    list(&label, &Gomoku::new(size, rule), length, count, sieves)
}

fn main() -> Result<()> {
    let Options { lists, out } = Options::parse();
    for kind in lists {
        let (name, text) = match kind {
            List::Reversi => {
                ("reversi.txt", list("", &Reversi::default(), None, REVERSI_COUNT, &REVERSI))
            }
            List::Gomoku => {
                let both = |rule| {
                    GOMOKU_COUNTS.map(|(size, count)| gomoku(rule, size, None, count, &GOMOKU))
                };
                ("gomoku.txt", by_rule(|rule| both(rule).concat()))
            }
            List::Swap2 => {
                let lines = |rule| gomoku(rule, Size::STANDARD, Some(3), SWAP2_COUNT, &SWAP2);
                ("swap2.txt", by_rule(lines))
            }
        };
        let path = out.join(name);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
