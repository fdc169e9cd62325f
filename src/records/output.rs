//! The text of a new file, which is read back before it may take the place of anything.

use super::collection::{Collection, read};
use super::error::{Error, Fault};
use super::format::{Format, write, write_among_others};
use super::limits::{MAX_MARKS, MAX_MOVES};
use super::{Reading, Record};
use crate::words::text::Limit;
use crate::words::{Phrase, phrase};

pub struct Output {
    format: Format,
    is_for_many: bool,
    text: String,
    count: usize,
}

impl Output {
    /// For up to so many `games`.
    pub fn new(format: Format, games: usize) -> Self {
        Self { format, is_for_many: games > 1, text: String::new(), count: 0 }
    }

    pub fn add(&mut self, record: &Record) -> Result<(), Error> {
        let write = if self.is_for_many { write_among_others } else { write };
        let text = write(record, self.format)?;
        let length = self.text.len() + text.len();
        Limit::RECORDS.check(length as u64).map_err(|error| would_not_open(&error))?;
        check_game(&read_back(text.as_bytes(), 1)?, 0, record)?;
        self.text += &text;
        self.count += 1;
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn finish(self) -> Result<String, Error> {
        if self.count > 1 {
            read_back(self.text.as_bytes(), self.count)?;
        }
        Ok(self.text)
    }
}

pub fn would_not_open(why: impl Into<Phrase>) -> Error {
    Fault::CannotHold(phrase!(would_not_open, why = why.into())).into()
}

fn read_back(bytes: &[u8], count: usize) -> Result<Collection, Error> {
    let games = read(bytes).map_err(|error| would_not_open(&error.fault))?;
    if games.count() == count { Ok(games) } else { Err(would_not_open(phrase!(reads_otherwise))) }
}

/// Refuses unless the game at `index`, which was written from `record`, reads back whole.
pub fn check_game(games: &Collection, index: usize, record: &Record) -> Result<Reading, Error> {
    let reading =
        games.read_of(index, record.kind()).map_err(|error| would_not_open(&error.fault))?;
    if reading.is_partial {
        Err(would_not_open(phrase!(tree_too_large, moves = MAX_MOVES, marks = MAX_MARKS)))
    } else if !reading.record.has_same_play(record) {
        Err(would_not_open(phrase!(reads_otherwise)))
    } else {
        Ok(reading)
    }
}
