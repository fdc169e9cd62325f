//! How soon the Gomoku engine proves the wins that were kept out of its tuning.

use crate::report;
use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::Position;
use black_and_white_world::model::{Engine, Level, Limits, Query, Stop};
use black_and_white_world::records::MoveLists;
use std::io::{Write, stdout};
use std::time::{Duration, Instant};

const WINS: &str = include_str!("../../tests/gomoku/data/wins-unseen.txt");
const LONGEST: Duration = Duration::from_secs(5);

/// From an empty table to the first report of a win, if there is one in time.
fn time(mut engine: GomokuEngine, position: &Position) -> Option<Duration> {
    engine.prepare(Level::MASTER, position.rule());
    let limits = Limits { time: Some(LONGEST), ..Limits::default() };
    let (start, stop, mut time) = (Instant::now(), Stop::default(), None);
    engine.analyse(position, &Query { lines: 1, also: None, limits }, &stop, &mut |analysis| {
        if analysis.lines[0].is_won() {
            time.get_or_insert(start.elapsed());
            stop.raise();
        }
    });
    time
}

pub fn run() -> Result<()> {
    let (mut with, mut without) = (Vec::new(), Vec::new());
    for line in WINS.lines() {
        let position = MoveLists::default().game(line, None).ok().flatten().context("a bad win")?;
        with.push(time(GomokuEngine::default(), &position));
        without.push(time(GomokuEngine::default().without_prover(), &position));
    }
    for (name, times) in [("with the prover", with), ("alpha-beta alone", without)] {
        let proved = times.iter().flatten().count();
        let times: Vec<_> = times.iter().map(|time| time.unwrap_or(LONGEST)).collect();
        let total = times.iter().sum::<Duration>().as_secs_f64();
        report("proofs", name, times)?;
        writeln!(stdout(), "{:37}{proved} proved, {total:.2} s in all", "")?;
    }
    Ok(())
}
