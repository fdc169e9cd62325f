//! A file of games, each read only when it is asked for.

use super::brackets::Dialect;
use super::draft::Draft;
use super::error::{Error, Fault, Flaw, offset};
use super::limits::{MAX_GAMES, MAX_STRETCH};
use super::renlib::Library;
use super::span::Span;
use super::syntax::{Syntax, declared_encoding};
use super::wthor::Database;
use super::{GameKind, Reading, Record, guess, sgf, with_game};
use crate::text::{self, Limit};
use crate::words::phrase;
use std::io::Read;
use std::path::Path;

/// How the names of the files that are read usually end. Reading goes by content alone.
pub const EXTENSIONS: [&str; 10] =
    ["sgf", "psq", "ggf", "pgn", "wtb", "txt", "rif", "lib", "sav", "gam"];
/// So many games of a large text tell whether it is worth reading.
const SAMPLE: usize = 100;

/// The games of a file, of which there is at least one.
pub struct Collection(Source);

enum Source {
    Text { text: String, syntax: Syntax, spans: Vec<Span> },
    Wthor(Database),
    RenLib(Box<Library>),
}

/// Finds the games in a file's bytes, whatever its format and encoding.
pub fn read(bytes: impl Into<Vec<u8>>) -> Result<Collection, Error> {
    let bytes = bytes.into();
    Limit::RECORDS.check(bytes.len() as u64)?;
    let collection = Collection(if Library::is_one(&bytes) {
        Source::RenLib(Library::new(&bytes)?.into())
    } else if Database::is_one(&bytes) {
        Source::Wthor(Database::new(bytes)?)
    } else {
        if bytes.len() > MAX_STRETCH {
            refuse_junk(&bytes[..MAX_STRETCH])?;
        }
        index(decode(bytes))?
    });
    match collection.count() {
        0 => Err(Fault::NoGames.into()),
        1..=MAX_GAMES => Ok(collection),
        _ => Err(Fault::TooMany.into()),
    }
}

pub fn read_from(source: impl Read) -> Result<Collection, Error> {
    read(Limit::RECORDS.read(source)?)
}

/// A WTHOR database takes its names from the files beside it.
pub fn read_path(path: &Path) -> Result<Collection, Error> {
    let mut collection = read(Limit::RECORDS.read_file(path)?)?;
    if let Source::Wthor(database) = &mut collection.0 {
        database.find_names(path);
    }
    Ok(collection)
}

fn decode(bytes: Vec<u8>) -> String {
    let label = declared_encoding(&bytes).map(<[u8]>::to_vec);
    text::decode_declared(bytes, label.as_deref())
}

/// Any long text has something in it that passes for typed moves, and to find it all is slow.
fn refuse_junk(start: &[u8]) -> Result<(), Error> {
    let mut text = decode(start.into());
    text.truncate(text.rfind('\n').unwrap_or(text.len()));
    if !matches!(Syntax::of(&text)?, Syntax::Typed) {
        return Ok(());
    }
    let games = Collection(index(text)?);
    let tried = games.count().min(SAMPLE);
    let errors = (0..tried).filter_map(|index| games.main_line(index, None).err());
    let errors: Vec<_> =
        errors.filter(|error| !matches!(error.fault, Fault::EitherGame { .. })).collect();
    match errors.first() {
        _ if tried == 0 => Err(Fault::NoGames.into()),
        Some(fault) if 2 * errors.len() > tried => {
            Err(Fault::Unreadable(phrase!(starts_with_junk, fault)).into())
        }
        _ => Ok(()),
    }
}

fn index(text: String) -> Result<Source, Error> {
    let mut syntax = Syntax::of(&text[..text.floor_char_boundary(MAX_STRETCH)])?;
    let mut spans = syntax.split(&text).map_err(|flaw| Error {
        game: None,
        line: flaw.at.map(|_| 1 + lines_before(&text, &flaw)),
        fault: flaw.fault,
    })?;
    let (mut line, mut counted) = (1, 0);
    for span in &mut spans {
        line += count_lines(&text[counted..span.start as usize]) as u32;
        (span.line, counted) = (line, span.start as usize);
    }
    Ok(Source::Text { text, syntax, spans })
}

impl Collection {
    pub fn count(&self) -> usize {
        match &self.0 {
            Source::Text { spans, .. } => spans.len(),
            Source::Wthor(database) => database.count(),
            Source::RenLib(_) => 1,
        }
    }

    /// Reads and checks the game at `index`, counted from 0, with its variations and comments.
    /// `chosen` settles the kind of a game that does not name its own.
    pub fn read(&self, index: usize, chosen: Option<GameKind>) -> Result<Reading, Error> {
        let mut reading = self.read_main_line(index, chosen)?;
        match &self.0 {
            Source::Text { text, syntax: Syntax::Tree(Dialect::Sgf), spans } => {
                let text = spans[index].of(text);
                reading.caveat =
                    with_game!(&mut reading.record, game => sgf::add_variations(game, text));
            }
            Source::RenLib(library) => reading = library.whole(),
            _ => {}
        }
        Ok(reading)
    }

    /// As [`Self::read`], with `kind` only for moves that could be either game.
    pub fn read_of(&self, index: usize, kind: GameKind) -> Result<Reading, Error> {
        or_as(kind, |chosen| self.read(index, chosen))
    }

    pub fn main_line_of(&self, index: usize, kind: GameKind) -> Result<Record, Error> {
        or_as(kind, |chosen| self.main_line(index, chosen))
    }

    pub fn main_line(&self, index: usize, chosen: Option<GameKind>) -> Result<Record, Error> {
        Ok(self.read_main_line(index, chosen)?.record)
    }

    /// The same game with its main line only. That takes some microseconds, so a list can read
    /// its rows as it shows them.
    pub fn read_main_line(&self, index: usize, chosen: Option<GameKind>) -> Result<Reading, Error> {
        let reading = |draft: Draft<'_>, record| {
            let ends_with_pass = draft.steps.last().is_some_and(|step| step.spot.is_none());
            let is_rule_assumed = draft.leaves_rule_open(&record);
            Reading { record, caveat: draft.caveat, ends_with_pass, is_rule_assumed }
        };
        let count = self.count();
        if index >= count {
            return Err(Fault::NoSuchGame { number: index.saturating_add(1), count }.into());
        }
        let game = (count > 1).then_some(index + 1);
        match &self.0 {
            Source::RenLib(library) => Ok(library.main_line()),
            Source::Wthor(database) => (database.draft(index))
                .and_then(|draft| {
                    draft.judge(GameKind::Reversi).map(|record| reading(draft, record))
                })
                .map_err(|flaw| Error { game, line: None, fault: flaw.fault }),
            Source::Text { text, syntax, spans } => {
                let (span, text) = (&spans[index], spans[index].of(text));
                let judge =
                    |draft| guess::judge(&draft, chosen).map(|record| reading(draft, record));
                syntax.draft(text, span.labels).and_then(judge).map_err(|flaw| {
                    let line = span.line as usize + lines_before(text, &flaw);
                    Error { game, line: Some(line), fault: flaw.fault }
                })
            }
        }
    }
}

fn or_as<T>(
    kind: GameKind,
    read: impl Fn(Option<GameKind>) -> Result<T, Error>,
) -> Result<T, Error> {
    match read(None) {
        Err(Error { fault: Fault::EitherGame { .. }, .. }) => read(Some(kind)),
        read => read,
    }
}

fn lines_before(text: &str, flaw: &Flaw) -> usize {
    flaw.at.map_or(0, |at| count_lines(&text[..offset(text, at)]))
}

fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}
