//! Where games begin.

use anyhow::{Context, Result, ensure};
use black_and_white_world::engine::{Limits, Stop};
use black_and_white_world::games::reversi::engine::eval::{DISC, Network};
use black_and_white_world::games::reversi::engine::search::{Searcher, Task};
use black_and_white_world::games::reversi::rules::Position;
use black_and_white_world::model::Rules;
use black_and_white_world::text;
use fastrand::Rng;
use std::path::Path;

/// Eight random moves, kept if a search finds the sides within two discs of each other.
pub fn balanced(rng: &mut Rng) -> Result<Position> {
    let mut searcher = Searcher::new(Network::shipped(), 1 << 20);
    let task = Task { limits: Limits { depth: Some(6), ..Limits::default() }, ..Task::default() };
    loop {
        let mut position = Position::default();
        for _ in 0..8 {
            position.play(rng.choice(position.legal_moves()).context("no game ends so soon")?)?;
        }
        let verdict = searcher.think(position.board(), &task, &Stop::default(), &mut |_| ());
        if verdict.favourite.is_some_and(|(_, score)| score.abs() <= 2 * DISC) {
            return Ok(position);
        }
    }
}

/// The openings of a file, one a line such as `f5d6c3`, in random order.
pub fn read(path: &Path, rng: &mut Rng) -> Result<Vec<Position>> {
    let bytes = text::Limit::BOARDS
        .read_file(path)
        .with_context(|| format!("cannot read {}", path.display()))?;
    let mut openings = Vec::new();
    for (number, line) in (1..).zip(text::decode(bytes).lines()) {
        if !line.trim().is_empty() {
            openings
                .push(replay(line).with_context(|| format!("{}, line {number}", path.display()))?);
        }
    }
    ensure!(!openings.is_empty(), "{} holds no openings", path.display());
    rng.shuffle(&mut openings);
    Ok(openings)
}

fn replay(line: &str) -> Result<Position> {
    let marks: Vec<char> = line.chars().map(text::narrow).filter(|c| !c.is_whitespace()).collect();
    let mut position = Position::default();
    for name in marks.chunks(2).map(String::from_iter) {
        position.play(name.parse()?).with_context(|| format!("{name} is illegal"))?;
    }
    Ok(position)
}
