//! The timings in docs/storage.md. This is a benchmark, so it runs only when asked for.

use black_and_white_world::store::{Store, Versioned};
use serde::{Deserialize, Serialize};
use std::io::{self, Write};
use std::time::Instant;

#[derive(Serialize, Deserialize)]
struct Past {
    date: String,
    level: String,
    result: String,
    moves: String,
}

impl Versioned for Past {}

#[test]
#[ignore = "a benchmark"]
fn ten_thousand_games() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    let mut store = Store::open_in(folder.path());
    let [date, level, result] = ["2026-01-01 12:00", "club", "won"].map(String::from);
    let game = Past { date, level, result, moves: "f5 ".repeat(60) };
    let mut out = io::stdout();

    let start = Instant::now();
    (0..10_000).for_each(|id| store.archive("games", id, &game));
    writeln!(out, "queue a game: {:.1?}", start.elapsed() / 10_000)?;
    drop(store);

    let start = Instant::now();
    let store = Store::open_in(folder.path());
    writeln!(out, "open the store: {:.1?}", start.elapsed())?;

    let start = Instant::now();
    let games: Vec<Past> = store.archived("games")();
    writeln!(out, "read 10,000 games: {:.1?}", start.elapsed())?;
    assert_eq!(games.len(), 10_000);
    Ok(())
}
