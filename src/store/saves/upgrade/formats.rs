//! The fields of a game in formats 1 and 2, and the lines of their archive.

use crate::hash::fnv;
use crate::model::{Cause, Details, Ending, Level, Outcome, Seat, Side, Stake};
use crate::store::Versioned;
use crate::store::saves::entry::Entry;
use serde::{Deserialize, Deserializer, Serialize};
use toml::de::{DeValue, ValueDeserializer};

/// A game of format 2, or one of format 1 in the same shape.
#[derive(Serialize, Deserialize)]
pub struct Old {
    /// All entries of one game have the same id.
    pub id: String,
    /// Whether it changed after it was last filed or opened.
    pub changed: bool,
    /// The key of the entry whose place it takes.
    pub grown_from: Option<String>,
    #[serde(skip)]
    pub is_format_1: bool,
    #[serde(flatten)]
    pub entry: Entry,
}

/// In format 1 a game had no variations.
#[derive(Deserialize)]
struct Format1 {
    game: String,
    id: String,
    date: String,
    start: String,
    /// The moves past `shown` were taken back, and can be redone.
    moves: String,
    shown: usize,
    hints: bool,
    undo: bool,
    /// The result on the board.
    result: Option<Outcome>,
    players: Players,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Players {
    Friends,
    Computer {
        level: Level,
        human: Side,
    },
    Record {
        #[serde(flatten)]
        details: Details,
        result: Option<Outcome>,
    },
}

impl Versioned for Old {
    const VERSION: u32 = 2;

    fn read<'de, D: Deserializer<'de>>(version: u32, fields: D) -> Result<Self, D::Error> {
        let mut old = match version {
            ..=1 => Format1::deserialize(fields)?.into(),
            _ => Self::deserialize(fields)?,
        };
        if old.entry.result.is_some() && !old.entry.hints && !old.entry.undo {
            old.entry.stake = Stake::Settled;
        }
        Ok(old)
    }
}

impl From<Format1> for Old {
    fn from(old: Format1) -> Self {
        let Format1 { game, id, date, start, moves, shown, hints, undo, result, players } = old;
        let record = matches!(players, Players::Record { .. });
        let (seats, details, recorded) = match players {
            Players::Friends => (Seat::FRIENDS, Details::default(), None),
            Players::Computer { level, human } => {
                (Seat::against(level, human), Details::default(), None)
            }
            Players::Record { details, result } => (Seat::FRIENDS, details, result),
        };
        let length = moves.split_whitespace().count();
        let on_board = result.map(|outcome| Ending { outcome, cause: Cause::Board });
        let entry = Entry {
            game,
            date,
            start,
            moves,
            shown,
            end: length,
            length,
            seats,
            record,
            hints,
            undo,
            result: recorded.filter(|_| recorded != result).map(Ending::unstated).or(on_board),
            details,
            ..Entry::default()
        };
        Self { id, changed: false, grown_from: None, is_format_1: true, entry }
    }
}

impl Old {
    /// If a board's game of format 1 is in the archive too, it is there under its own key.
    pub fn on_board(self) -> Self {
        if self.is_format_1 { Self { grown_from: Some(self.key()), ..self } } else { self }
    }

    /// The key that `grown_from` uses. It leaves out marks, so two entries can share one.
    pub fn key(&self) -> String {
        let Entry { result, record, notes, moves, .. } = &self.entry;
        let off_board = result.and_then(|ending| match ending.cause {
            Cause::Resignation => Some(0),
            Cause::Time if !record => Some(1),
            Cause::Agreement => Some(2),
            _ => None,
        });
        let notes = notes.iter().flat_map(|(place, note)| [place, &note.comment]);
        let texts = [&self.id, moves].into_iter().chain(&self.grown_from).chain(notes);
        format!("{:016x}", fnv(texts.flat_map(|text| text.bytes()).chain(off_board)))
    }

    /// It depends on nothing else that is stored, so a second try at converting finds the same.
    pub fn document_id(&self) -> u64 {
        let marks = self.entry.notes.values().flat_map(|note| &note.properties);
        let marks = marks.flat_map(|(name, value)| name.bytes().chain(value.bytes()));
        fnv(self.key().bytes().chain(self.entry.start.bytes()).chain(marks))
    }

    /// Deleting a game added an empty entry, which had grown from it.
    pub fn is_empty(&self) -> bool {
        self.entry.moves.is_empty() && self.entry.notes.is_empty()
    }
}

/// The entries in their order, and the bytes of those that cannot be read.
///
/// An entry is a TOML inline table on a line. If it spans lines, the later ones begin with a tab.
pub fn archive(bytes: &[u8]) -> (Vec<Old>, Vec<&[u8]>) {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let (mut entries, mut damaged) = (Vec::new(), Vec::new());
    let lines = bytes.chunk_by(|&byte, &next| byte != b'\n' || next == b'\t');
    for line in lines.map(<[u8]>::trim_ascii).filter(|line| !line.is_empty()) {
        match entry(line) {
            Some(entry) => entries.push(entry),
            None => damaged.push(line),
        }
    }
    (entries, damaged)
}

fn entry(line: &[u8]) -> Option<Old> {
    let text = str::from_utf8(line).ok()?.replace("\n\t", "\n");
    let DeValue::Table(mut table) = DeValue::parse(&text).ok()?.into_inner() else { return None };
    let version = u32::deserialize(ValueDeserializer::from(table.remove("version")?)).ok()?;
    let fields = ValueDeserializer::from(table.remove("game")?);
    Old::read(version, fields).ok().filter(|_| version <= Old::VERSION)
}
