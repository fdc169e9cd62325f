//! How long the solvers take on the worst boards known, and the search for worse ones.

use anyhow::{Context, Result};
use black_and_white_world::games::puzzle::{Difficulty, Rank};
use black_and_white_world::games::{curling, stroke};
use fastrand::Rng;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

const HARD_CURLING: &str = include_str!("hard-curling.txt");
const HARD_STROKE: &str = include_str!("hard-stroke.txt");

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

pub fn report() -> Result<()> {
    let mut out = io::stdout();
    let board = curling::read(HARD_CURLING).next().context("no board")??;
    let time = timed(|| (0..100).filter_map(|_| curling::solve(black_box(&board))).count());
    writeln!(out, "curling, the hard 20x20 board 100 times: {time:.1?}")?;
    for side in [8, 10] {
        let board = stroke::read(&("o".repeat(side) + "\n").repeat(side))?;
        let time = timed(|| stroke::count(&board));
        writeln!(out, "stroke, count the empty {side}x{side}: {time:.1?}")?;
    }
    for (number, text) in (1..).zip(HARD_STROKE.split("\n\n")) {
        let board = stroke::read(text)?;
        let (solving, counting) =
            (timed(|| stroke::solve(&board)), timed(|| stroke::count(&board)));
        let paths = stroke::count(&board);
        writeln!(
            out,
            "stroke, hard board {number} ({paths} paths): solve {solving:.1?}, count {counting:.1?}"
        )?;
    }
    time_generator("curling", curling::generate)?;
    time_generator("stroke", stroke::generate)
}

fn time_generator<B>(name: &str, generate: fn(Rank, &mut Rng) -> B) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    for difficulty in Difficulty::ALL {
        let mut times: Vec<Duration> = (0..15)
            .map(|_| timed(|| generate(difficulty.random_rank(&mut rng), &mut rng)))
            .collect();
        times.sort();
        let (level, median, worst) = (difficulty.name(), times[7], times[14]);
        writeln!(
            io::stdout(),
            "{name}, new {level} board: median {median:.1?}, worst of 15 {worst:.1?}"
        )?;
    }
    Ok(())
}

/// Climbs from each of the hard boards toward slower ones.
pub fn hunt(time: Duration) -> Result<()> {
    climb(HARD_CURLING, ['0', '1'], time, |text| {
        let board = curling::read(text).next()?.ok()?;
        // The least of a few runs, since one is short enough for noise to win.
        (0..3).map(|_| timed(|| curling::solve(&board))).min()
    })?;
    let boards: Vec<&str> = HARD_STROKE.split("\n\n").collect();
    boards.iter().try_for_each(|text| {
        let solvable = stroke::solve(&stroke::read(text)?).is_ok();
        climb(text, ['o', 'X'], time / boards.len() as u32, |text| {
            let (board, start) = (stroke::read(text).ok()?, Instant::now());
            (stroke::solve(&board).is_ok() == solvable).then(|| start.elapsed())
        })
    })
}

/// Swaps a few `symbols` for each other, and keeps the change if `cost` rises.
fn climb(
    start: &str,
    symbols: [char; 2],
    time: Duration,
    cost: impl Fn(&str) -> Option<Duration>,
) -> Result<()> {
    let (mut rng, clock) = (Rng::new(), Instant::now());
    let mut worst = (cost(start), start.to_owned());
    while clock.elapsed() < time {
        let mut text: Vec<char> = worst.1.chars().collect();
        for _ in 0..rng.u8(1..=4) {
            let at = rng.usize(..text.len());
            if let Some(which) = symbols.iter().position(|&symbol| symbol == text[at]) {
                text[at] = symbols[1 - which];
            }
        }
        let text = String::from_iter(text);
        worst = worst.max((cost(&text), text));
    }
    Ok(writeln!(io::stdout(), "{:.1?}\n{}", worst.0.unwrap_or_default(), worst.1)?)
}
