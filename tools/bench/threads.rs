//! How much sooner two threads reach a depth of analysis than one.

use anyhow::{Context, Result};
use black_and_white_world::games::{gomoku, reversi};
use black_and_white_world::model::{Engine, Level, Limits, Query, Rules, Stop, Turn};
use gomoku::engine::GomokuEngine;
use gomoku::rules::{Rule, Size};
use reversi::engine::ReversiEngine;
use std::io::{Write, stdout};
use std::time::Instant;

const OPENINGS: &str = include_str!("../../tests/gomoku/data/openings.txt");

pub fn run() -> Result<()> {
    let openings = OPENINGS.lines().flat_map(|moves| Rule::ALL.map(|rule| (moves, rule)));
    let openings = openings.map(|(moves, rule)| {
        let mut position = gomoku::rules::Position::new(Size::STANDARD, rule);
        for name in moves.split_whitespace() {
            position.play(name.parse()?)?;
        }
        Ok(position)
    });
    compare::<_, GomokuEngine>(
        "Gomoku",
        &openings.collect::<Result<Vec<_>>>()?,
        [(1, 20), (4, 17)],
    )?;
    let games = (0..60).map(|seed| reversi_game(seed, 10 + seed as usize % 12));
    compare::<_, ReversiEngine>("Reversi", &games.collect::<Result<Vec<_>>>()?, [(1, 36), (4, 30)])
}

fn reversi_game(seed: u64, moves: usize) -> Result<reversi::rules::Position> {
    let (mut position, mut engine) =
        (reversi::rules::Position::start(&[]), ReversiEngine::compact());
    for _ in 0..moves {
        let mv = engine.choose(&position, &Turn::new(Level::CLUB, seed, &Stop::default()));
        position.play(mv.context("the game ended early")?)?;
    }
    Ok(position)
}

/// `searches` are the lines to score, and the depth to reach.
fn compare<R: Rules, E: Engine<R>>(
    game: &str,
    positions: &[R],
    searches: [(usize, u32); 2],
) -> Result<()> {
    for (lines, depth) in searches {
        let times = positions
            .iter()
            .map(|it| [1, 2].map(|threads| time::<R, E>(it, lines, depth, threads)));
        let (alone, together): (Vec<_>, Vec<_>) = times.map(|[one, two]| (one, two)).unzip();
        // A geometric mean, so that a few hard positions do not decide it.
        let mean = |times: &[f64]| {
            (times.iter().map(|it| it.ln()).sum::<f64>() / times.len() as f64).exp()
        };
        let (alone, together) = (mean(&alone), mean(&together));
        let (name, ratio) = (format!("{game}, depth {depth}, lines {lines}"), alone / together);
        writeln!(
            stdout(),
            "threads {name:30}one {alone:.2} s   two {together:.2} s   {ratio:.2} times as fast"
        )?;
    }
    Ok(())
}

/// In seconds.
fn time<R: Rules, E: Engine<R>>(position: &R, lines: usize, depth: u32, threads: usize) -> f64 {
    let mut engine = E::default();
    engine.set_threads(threads);
    let mut analyse = |depth| {
        let query = Query { lines, also: None, limits: Limits::untimed(Some(depth), None) };
        let start = Instant::now();
        engine.analyse(position, &query, &Stop::default(), &mut |_| {});
        start.elapsed().as_secs_f64()
    };
    // The first search makes the table.
    analyse(1);
    analyse(depth)
}
