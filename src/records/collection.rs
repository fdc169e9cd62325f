//! A file of games, each read only when it is asked for.

use super::brackets::Dialect;
use super::draft::Draft;
use super::error::{Error, Fault, Flaw, offset};
use super::identity::{fingerprint, spelling};
use super::limits::{MAX_GAMES, MAX_STRETCH};
use super::renlib::Library;
use super::sgf::{self, Shortfall};
use super::span::Span;
use super::syntax::{Syntax, declared_encoding};
use super::wthor::Database;
use super::{GameKind, Reading, Record, guess, pos, typed, with_game};
use crate::disk::Disk;
use crate::model::{Game, Origin, Rules};
use crate::words::text::{self, Decoding, Limit};
use crate::words::{Phrase, phrase, verbatim};
use encoding_rs::{Encoding, UTF_8};
use std::io::Read;
use std::path::{Path, PathBuf};

/// How the names of the files that are read usually end. Reading goes by content alone.
pub const EXTENSIONS: [&str; 12] =
    ["sgf", "psq", "ggf", "pgn", "wtb", "txt", "rif", "lib", "sav", "gam", "pos", "bdt"];
/// So many games of a large text tell whether it is worth reading.
const SAMPLE: usize = 100;

/// The games of a file, of which there is at least one.
pub struct Collection {
    source: Source,
    decoding: Option<Decoding>,
    /// The encoding that the user asked for.
    chosen: Option<&'static Encoding>,
    path: Option<PathBuf>,
}

/// A text, and where its games lie.
pub struct Listed<'a> {
    pub text: &'a str,
    pub syntax: &'a Syntax,
    pub spans: &'a [Span],
}

impl<'a> Listed<'a> {
    pub fn game(&self, index: usize) -> Option<&'a str> {
        Some(self.spans.get(index)?.of(self.text).trim())
    }
}

enum Source {
    Text {
        text: String,
        syntax: Syntax,
        spans: Vec<Span>,
    },
    Wthor(Database),
    RenLib(Box<Library>),
    /// The moves of a `.pos` file.
    Pos(Vec<u8>),
}

/// Finds the games in a file's bytes, whatever its format and encoding.
pub fn read(bytes: impl Into<Vec<u8>>) -> Result<Collection, Error> {
    read_in(bytes.into(), None)
}

/// What was pasted or typed is Unicode already, whatever it declares.
pub fn read_text(text: &str) -> Result<Collection, Error> {
    read_in(text.into(), Some(UTF_8))
}

/// Only a byte-order mark counts for more than the encoding that is `chosen`.
pub fn read_in(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> Result<Collection, Error> {
    Limit::RECORDS.check(bytes.len() as u64)?;
    let (source, decoding) = if Library::is_one(&bytes) {
        let (library, decoding) = Library::new(&bytes, chosen)?;
        (Source::RenLib(library.into()), Some(decoding))
    } else if let Some(moves) = pos::moves(&bytes).filter(|_| !is_typed_game(&bytes)) {
        (Source::Pos(moves.into()), None)
    } else if Database::is_one(&bytes) {
        (Source::Wthor(Database::new(bytes, chosen)?), None)
    } else {
        let stated = chosen.or_else(|| declared_encoding(&bytes));
        if bytes.len() > MAX_STRETCH {
            refuse_junk(text::decode_in(bytes[..MAX_STRETCH].into(), stated).0)?;
        }
        let (text, decoding) = text::decode_in(bytes, stated);
        (index(text)?, Some(decoding))
    };
    let collection = Collection { source, decoding, chosen, path: None };
    match collection.count() {
        0 => Err(Fault::NoGames.into()),
        1..=MAX_GAMES => Ok(collection),
        _ => Err(Fault::TooMany.into()),
    }
}

pub fn read_from(
    source: impl Read,
    chosen: Option<&'static Encoding>,
) -> Result<Collection, Error> {
    read_in(Limit::RECORDS.read(source)?, chosen)
}

/// A WTHOR database takes its names from the files beside it.
pub fn read_path(
    disk: &dyn Disk,
    path: &Path,
    chosen: Option<&'static Encoding>,
) -> Result<Collection, Error> {
    let mut collection = read_in(Limit::RECORDS.read_file(disk, path)?, chosen)?;
    if let Source::Wthor(database) = &mut collection.source {
        database.find_names(disk, path);
    }
    collection.path = Some(path.into());
    Ok(collection)
}

/// A few typed moves after an empty line can have the length and the bytes of a `.pos` file.
fn is_typed_game(bytes: &[u8]) -> bool {
    let is_game = |source| {
        let games = Collection { source, decoding: None, chosen: None, path: None };
        games.main_line_of(0, GameKind::Gomoku).is_ok()
    };
    bytes[0].is_ascii_whitespace() && index(text::decode(bytes)).is_ok_and(is_game)
}

/// Any long text has something in it that passes for typed moves, and to find it all is slow.
fn refuse_junk(mut start: String) -> Result<(), Error> {
    start.truncate(start.rfind('\n').unwrap_or(start.len()));
    if !matches!(Syntax::of(&start)?, Syntax::Typed) {
        return Ok(());
    }
    let games = Collection { source: index(start)?, decoding: None, chosen: None, path: None };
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
        match &self.source {
            Source::Text { spans, .. } => spans.len(),
            Source::Wthor(database) => database.count(),
            Source::RenLib(_) | Source::Pos(_) => 1,
        }
    }

    /// How its text was read. WTHOR has none but its names.
    pub fn decoding(&self) -> Option<Decoding> {
        self.decoding
    }

    pub(super) fn chosen(&self) -> Option<&'static Encoding> {
        self.chosen
    }

    /// `None` for a format that is not text.
    pub(super) fn listed(&self) -> Option<Listed<'_>> {
        let Source::Text { text, syntax, spans } = &self.source else { return None };
        Some(Listed { text, syntax, spans })
    }

    /// How many bytes of text the game at `index` takes. `None` in a format that is not text.
    pub fn length(&self, index: usize) -> Option<usize> {
        Some(self.listed()?.game(index)?.len())
    }

    /// What will find the game at `index` again, if these games were read from a file.
    pub fn origin(&self, index: usize) -> Option<Origin> {
        Some(self.origin_in(self.path.as_ref()?, index))
    }

    pub(super) fn origin_in(&self, path: &Path, index: usize) -> Origin {
        let game = self.listed().and_then(|listed| listed.game(index));
        Origin {
            path: spelling(path),
            index: index as u32,
            fingerprint: game.map(fingerprint).unwrap_or_default(),
            encoding: self.chosen.map(|encoding| encoding.name().into()),
        }
    }

    /// Reads and checks the game at `index`, counted from 0, with its variations and comments.
    /// `chosen` settles the kind of a game that does not name its own.
    pub fn read(&self, index: usize, chosen: Option<GameKind>) -> Result<Reading, Error> {
        let mut reading = self.read_main_line(index, chosen)?;
        match &self.source {
            Source::Text { text, syntax: Syntax::Tree(Dialect::Sgf), spans } => {
                let text = spans[index].of(text);
                let shortfall =
                    with_game!(&mut reading.record, game => sgf::add_variations(game, text));
                reading.is_partial = shortfall == Some(Shortfall::TooLarge);
                reading.caveat = shortfall.map(Phrase::from).or_else(|| self.other_encoding(text));
            }
            Source::Text { text, syntax: Syntax::Typed, spans }
                if typed::has_annotations(spans[index].of(text)) =>
            {
                reading.is_partial = true;
                reading.caveat.get_or_insert(phrase!(annotations_not_read));
            }
            Source::RenLib(library) => reading = library.whole(),
            _ => {}
        }
        Ok(reading)
    }

    /// A file is read in one encoding, although each SGF game in it may declare its own.
    fn other_encoding(&self, game: &str) -> Option<Phrase> {
        let is_open = |it: &Decoding| !it.is_marked && self.chosen.is_none() && !game.is_ascii();
        let used = self.decoding.filter(is_open)?.encoding;
        let declared = declared_encoding(game.as_bytes()).filter(|&it| it != used)?;
        let [declared, used] = [declared, used].map(|encoding| verbatim(encoding.name()));
        Some(phrase!(other_encoding, declared, used))
    }

    /// As [`Self::read`], with `kind` only for moves that could be either game.
    pub fn read_of(&self, index: usize, kind: GameKind) -> Result<Reading, Error> {
        or_as(kind, |chosen| self.read(index, chosen))
    }

    /// The same, as the likelier of the two.
    pub fn read_likely(&self, index: usize) -> Result<Reading, Error> {
        match self.read(index, None) {
            Err(Error { fault: Fault::EitherGame { likely }, .. }) => {
                self.read(index, Some(likely))
            }
            read => read,
        }
    }

    pub fn main_line_of(&self, index: usize, kind: GameKind) -> Result<Record, Error> {
        or_as(kind, |chosen| self.main_line(index, chosen))
    }

    /// Its main line, if it is a game of `R`.
    pub fn game_of<R: Rules>(&self, index: usize) -> Result<Option<Game<R>>, Error> {
        let record = GameKind::of::<R>().map(|kind| self.main_line_of(index, kind)).transpose()?;
        Ok(record.and_then(Record::into_game))
    }

    pub fn main_line(&self, index: usize, chosen: Option<GameKind>) -> Result<Record, Error> {
        Ok(self.read_main_line(index, chosen)?.record)
    }

    /// The same game with its main line only. That takes some microseconds, so a list can read
    /// its rows as it shows them.
    pub fn read_main_line(&self, index: usize, chosen: Option<GameKind>) -> Result<Reading, Error> {
        let reading = |draft: Draft<'_>, record| Reading {
            ends_with_pass: draft.steps.last().is_some_and(|step| step.spot.is_none()),
            is_rule_assumed: draft.leaves_rule_open(&record),
            is_partial: false,
            caveat: draft.caveat,
            record,
        };
        let count = self.count();
        if index >= count {
            return Err(Fault::NoSuchGame { number: index.saturating_add(1), count }.into());
        }
        let game = (count > 1).then_some(index + 1);
        let judge = |draft| guess::judge(&draft, chosen).map(|record| reading(draft, record));
        match &self.source {
            Source::RenLib(library) => Ok(library.main_line()),
            Source::Pos(moves) => judge(pos::draft(moves)).map_err(|flaw| flaw.fault.into()),
            Source::Wthor(database) => {
                let read = database.draft(index).and_then(judge);
                read.map_err(|flaw| Error { game, line: None, fault: flaw.fault })
            }
            Source::Text { text, syntax, spans } => {
                let (span, text) = (&spans[index], spans[index].of(text));
                let is_sgf = matches!(syntax, Syntax::Tree(Dialect::Sgf));
                let doubtful = self.decoding.filter(|it| is_sgf && !it.is_sure());
                let intact = doubtful.map_or(Ok(()), |it| sgf::refuse_swallowed_move(text, it));
                let draft = intact.and_then(|()| syntax.draft(text, span.labels));
                draft.and_then(judge).map_err(|flaw| {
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
