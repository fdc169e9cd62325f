//! Makes the lists of balanced openings that the set-up dialog offers.

#[path = "../even.rs"]
mod even;

use anyhow::{Context, Result};
use black_and_white_world::duel::Duel;
use black_and_white_world::games::gomoku::rules::{Position as Gomoku, Rule, Size};
use black_and_white_world::games::reversi::rules::Position as Reversi;
use clap::Parser;
use even::{Scatter, Sieve};
use fastrand::Rng;
use std::collections::HashSet;
use std::path::PathBuf;

const GOMOKU: [Sieve; 4] = [(300, 0.2), (4_000, 0.1), (40_000, 0.06), (300_000, 0.05)];
const REVERSI: [Sieve; 3] = [(500, 0.15), (20_000, 0.07), (1_000_000, 0.04)];
/// Few play on the large board.
const GOMOKU_COUNTS: [(Size, usize); 2] = [(Size::STANDARD, 80), (Size::LARGE, 30)];
const REVERSI_COUNT: usize = 400;

/// Writes gomoku.txt and reversi.txt. With the same engines, they come out the same.
#[derive(Parser)]
struct Options {
    #[arg(long, default_value = "assets/openings")]
    out: PathBuf,
}

/// `count` lines that begin with `label`. No two reach one position, however it is turned.
fn list<R: Duel + Scatter>(label: &str, start: &R, count: usize, sieves: &[Sieve]) -> String {
    let (mut random, mut seen, mut lines) =
        (Rng::with_seed(count as u64), HashSet::new(), Vec::new());
    while lines.len() < count {
        let (moves, position) = even::opening(start, sieves, &mut random);
        if !seen.contains(&position.to_text()) {
            seen.extend((0..8).filter_map(|way| {
                let mut turned = moves.iter().map(|&mv| start.turned(mv, way));
                Some(turned.try_fold(start.clone(), |it, mv| it.after(mv)).ok()?.to_text())
            }));
            let words: Vec<_> = moves.iter().map(ToString::to_string).collect();
            lines.push(format!("{label}{}\n", words.join(" ")));
        }
    }
    lines.concat()
}

fn main() -> Result<()> {
    let Options { out } = Options::parse();
    let write = |name, text| {
        let path = out.join(name);
        std::fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
    };
    write("reversi.txt", list("", &Reversi::default(), REVERSI_COUNT, &REVERSI))?;
    let kinds = Rule::ALL.into_iter().flat_map(|rule| GOMOKU_COUNTS.map(|it| (rule, it)));
    let lists = kinds.map(|(rule, (size, count))| {
        let label = format!("{rule} {} ", size.get()).to_lowercase();
        list(&label, &Gomoku::new(size, rule), count, &GOMOKU)
    });
    write("gomoku.txt", lists.collect())
}
