//! Openings from a file.

use anyhow::{Context, Result, ensure};
use black_and_white_world::games::reversi::rules::Position;
use black_and_white_world::host::DISK;
use black_and_white_world::model::Rules;
use black_and_white_world::words::text;
use fastrand::Rng;
use std::path::Path;

/// The openings of a file, one a line such as `f5d6c3`, in random order.
pub fn read(path: &Path, rng: &mut Rng) -> Result<Vec<Position>> {
    let bytes = text::Limit::BOARDS
        .read_file(DISK, path)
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
