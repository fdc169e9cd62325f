//! Saving a game into a file of games, and leaving the others as they are.

use super::brackets::Dialect;
use super::collection::{Collection, Listed, read, read_in, read_text};
use super::error::{Error, Fault, offset};
use super::format::{Format, write};
use super::identity::{fingerprint, is_same_file};
use super::output::{Output, check_game, would_not_open};
use super::syntax::Syntax;
use super::{GameKind, Record, sgf, typed};
use crate::disk::Disk;
use crate::model::Origin;
use crate::words::text::{self, Decoding, Limit};
use crate::words::{phrase, verbatim};
use encoding_rs::{Encoding, UTF_8};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// A file that is ready to be written, and is known to open again.
pub struct Revision {
    pub bytes: Vec<u8>,
    /// Where the game lies in it.
    pub origin: Origin,
    /// The file's old encoding, if that could not hold the game and UTF-8 has taken its place.
    pub recoded_from: Option<&'static Encoding>,
}

impl Revision {
    /// A file that holds nothing but `record`.
    pub fn alone(path: &Path, record: &Record, format: Format) -> Result<Self, Error> {
        let mut output = Output::new(format, 1);
        output.add(record)?;
        let bytes = output.finish()?.into_bytes();
        let origin = read(bytes.as_slice())?.origin_in(path, 0);
        Ok(Self { bytes, origin, recoded_from: None })
    }
}

/// What a file holds of the game that is being saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kinship {
    /// The game did not come from it.
    Foreign,
    /// The game came from it, and has since been changed or removed there.
    Lost,
    /// The game is there, with more than was read of it.
    Partial,
    /// The game is there, at this index.
    Own(usize),
}

/// A file of games as it is now.
pub struct Destination {
    path: PathBuf,
    bytes: Vec<u8>,
    games: Collection,
    pub kinship: Kinship,
}

/// A part of the file's text, and what is to stand there.
struct Edit {
    range: Range<usize>,
    text: String,
}

impl Destination {
    /// `origin` is that of the game that is being saved, which is of this `kind`.
    pub fn read(
        disk: &dyn Disk,
        path: &Path,
        origin: Option<&Origin>,
        kind: GameKind,
    ) -> Result<Self, Error> {
        let origin = origin.filter(|origin| is_same_file(disk, &origin.path, path));
        let chosen = origin.and_then(|it| Encoding::for_label(it.encoding.as_ref()?.as_bytes()));
        let bytes = Limit::RECORDS.read_file(disk, path)?;
        let games = read_in(bytes.clone(), chosen)?;
        let kinship = match origin.map(|origin| find(&games, origin)) {
            None => Kinship::Foreign,
            Some(None) => Kinship::Lost,
            Some(Some(index)) => match games.read_of(index, kind) {
                Ok(reading) if !reading.is_partial && !has_lost_letters(&games, index) => {
                    Kinship::Own(index)
                }
                _ => Kinship::Partial,
            },
        };
        Ok(Self { path: path.into(), bytes, games, kinship })
    }

    pub fn count(&self) -> usize {
        self.games.count()
    }

    /// The format that it is in, whatever it is called, if a game of this kind can join it.
    pub fn format_for(&self, kind: GameKind) -> Option<Format> {
        let format = match self.games.listed()?.syntax {
            Syntax::Tree(Dialect::Sgf) => Format::Sgf,
            Syntax::Tree(Dialect::Ggf) => Format::Ggf,
            Syntax::Typed => Format::Text,
            // Piskvork itself reads only the first game of a file.
            Syntax::Psq if self.count() > 1 => Format::Psq,
            _ => return None,
        };
        Some(format).filter(|format| format.holds(kind))
    }

    /// The file with `record` as the game at `index`. One past the last game adds it.
    pub fn with(&self, record: &Record, index: usize) -> Result<Revision, Error> {
        let (Some(listed), Some(decoding), Some(format)) =
            (self.games.listed(), self.games.decoding(), self.format_for(record.kind()))
        else {
            return Err(Fault::CannotHold(phrase!(takes_no_more)).into());
        };
        let mut revision = Err(disturbance());
        for edit in self.edits(&listed, record, format, index)? {
            revision = self.revise(listed.text, decoding, &edit).and_then(|(bytes, games)| {
                self.check(&games, record, index)?;
                let is_recoded =
                    games.decoding().is_some_and(|it| it.encoding != decoding.encoding);
                let recoded_from = is_recoded.then_some(decoding.encoding);
                Ok(Revision { bytes, origin: games.origin_in(&self.path, index), recoded_from })
            });
            if revision.is_ok() {
                break;
            }
        }
        revision
    }

    /// The ways to put `record` at `index`, the one that changes the least first.
    fn edits(
        &self,
        listed: &Listed,
        record: &Record,
        format: Format,
        index: usize,
    ) -> Result<Vec<Edit>, Error> {
        let written = match format {
            Format::Text => typed::write_labelled(record),
            _ => write(record, format)?,
        };
        let text = text::decode_in(written.trim_end().into(), Some(UTF_8)).0;
        let range_of =
            |part: &str| offset(listed.text, part)..offset(listed.text, part) + part.len();
        let Some(old) = listed.game(index) else {
            let end = listed.text.trim_end().len();
            return Ok(vec![Edit { range: end..end, text: format!("\n{text}") }]);
        };
        // The old text may hold what we do not read, such as ratings.
        let before = self.games.read_of(index, record.kind())?.record;
        if write(&before, format).ok() == Some(write(record, format)?) {
            return Ok(vec![Edit { range: 0..0, text: String::new() }]);
        }
        let moves = typed::moves_within(old).filter(|_| format == Format::Text).map(|moves| {
            let gap = if moves.contains(char::is_whitespace) { " " } else { "" };
            Edit { range: range_of(moves), text: typed::write_moves(record, gap) }
        });
        Ok(moves.into_iter().chain([Edit { range: range_of(old), text }]).collect())
    }

    /// The new bytes, and the games that they are read as.
    fn revise(
        &self,
        old: &str,
        decoding: Decoding,
        edit: &Edit,
    ) -> Result<(Vec<u8>, Collection), Error> {
        let edited = |new: &str| [&old[..edit.range.start], new, &old[edit.range.end..]].concat();
        let new = sgf::declaring(&edit.text, decoding);
        if let Some(bytes) = text::splice(&self.bytes, decoding.encoding, edit.range.clone(), &new)
        {
            let games = read_in(bytes.clone(), self.games.chosen());
            let games = games.map_err(|error| would_not_open(&error.fault))?;
            // The new game may sway the guess at the encoding.
            if games.listed().is_some_and(|it| it.text == edited(&new)) {
                return Ok((bytes, games));
            }
        }
        if decoding.is_malformed {
            let encoding = verbatim(decoding.encoding.name());
            return Err(Fault::CannotHold(phrase!(encoding_lacks_letters, encoding)).into());
        }
        let bytes = declared_as_utf8(&edited(&edit.text))?.into_bytes();
        let games = read(bytes.as_slice()).map_err(|error| would_not_open(&error.fault))?;
        Ok((bytes, games))
    }

    /// Typed games have no brackets, so a change to one can move the bounds of another.
    fn check(&self, games: &Collection, record: &Record, index: usize) -> Result<(), Error> {
        let (Some(old), Some(new)) = (self.games.listed(), games.listed()) else {
            return Err(disturbance());
        };
        let is_as_before = |index: usize| {
            let read = |games: &Collection| games.main_line(index, None).map_err(|it| it.fault);
            (old.game(index) == new.game(index)
                && old.spans[index].labels == new.spans[index].labels)
                || read(&self.games) == read(games)
        };
        let mut others = (0..self.count()).filter(|&other| other != index);
        if games.count() != self.count().max(index + 1) || !others.all(is_as_before) {
            return Err(disturbance());
        }
        let saved = check_game(games, index, record)?.record;
        // Tags are not written, so those that a game has must still stand, and still be true.
        if matches!(old.syntax, Syntax::Typed) && index < self.count() {
            let before = self.games.main_line_of(index, record.kind())?;
            let is_true = saved.ending().is_none() || saved.ending() == record.ending();
            if saved.details() != before.details() || !is_true {
                return Err(Fault::CannotHold(phrase!(tags_would_be_lost)).into());
            }
        }
        Ok(())
    }
}

/// Of games with the same text, the one in the old place is taken.
fn find(games: &Collection, origin: &Origin) -> Option<usize> {
    let listed = games.listed()?;
    let is_it =
        |&index: &usize| listed.game(index).is_some_and(|it| fingerprint(it) == origin.fingerprint);
    [origin.index as usize].into_iter().chain(0..games.count()).find(is_it)
}

/// Whether some bytes of the game were read as no letter, and so could not be written back.
fn has_lost_letters(games: &Collection, index: usize) -> bool {
    let game = games.listed().and_then(|listed| listed.game(index));
    games.decoding().is_some_and(|it| it.is_malformed)
        && game.is_some_and(|it| it.contains(char::REPLACEMENT_CHARACTER))
}

/// The same text, with UTF-8 wherever an SGF game names its encoding.
fn declared_as_utf8(text: &str) -> Result<String, Error> {
    let games = read_text(text).map_err(|error| would_not_open(&error.fault))?;
    let Some(listed) = games.listed().filter(|it| matches!(it.syntax, Syntax::Tree(Dialect::Sgf)))
    else {
        return Ok(text.into());
    };
    let mut declared = String::new();
    let mut copied = 0;
    for label in listed.spans.iter().filter_map(|span| sgf::encoding_label(span.of(listed.text))) {
        let start = offset(listed.text, label);
        declared.extend([&listed.text[copied..start], UTF_8.name()]);
        copied = start + label.len();
    }
    Ok(declared + &listed.text[copied..])
}

fn disturbance() -> Error {
    Fault::CannotHold(phrase!(would_disturb_others)).into()
}
