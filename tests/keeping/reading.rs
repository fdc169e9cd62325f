//! Short ways to say what a record reads as.

use black_and_white_world::records::{self, Error, Record};

/// A Reversi game in which Black has no move after the eighth.
pub const WITH_PASS: &str = "f5 f6 d3 g5 h5 h4 f7 h6 e7 d7";

pub fn read_all(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Error>> {
    match records::read(bytes.as_ref()) {
        Ok(games) => (0..games.count())
            .map(|index| games.read(index, None).map(|reading| reading.record))
            .collect(),
        Err(error) => vec![Err(error)],
    }
}

#[track_caller]
pub fn read_one(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = read_all(bytes).try_into().unwrap();
    game.unwrap()
}

/// Each game's kind and moves, or its error.
pub fn told(bytes: impl AsRef<[u8]>) -> String {
    let tell = |game: Result<Record, Error>| match game {
        Ok(record) => format!("{} {}", record.kind(), record.squares().join(" ")).trim().to_owned(),
        Err(error) => error.to_string(),
    };
    read_all(bytes).into_iter().map(tell).collect::<Vec<_>>().join(" | ")
}

/// Checks every case, and shows all that fail.
#[track_caller]
pub fn assert_told(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter(|(text, expected)| told(text) != *expected);
    let wrong: String = wrong.map(|(text, _)| format!("\n{text:?}\n  => {}", told(text))).collect();
    assert!(wrong.is_empty(), "{wrong}");
}
