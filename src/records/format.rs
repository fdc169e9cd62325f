//! Writing a game, in the format that is asked for.

use super::error::{Error, Fault};
use super::{GameKind, Record, ggf, psq, sgf, typed};
use crate::words::phrase;
use std::path::Path;

/// The formats that can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    Sgf,
    Ggf,
    Psq,
}

impl Format {
    pub const ALL: [Self; 4] = [Self::Sgf, Self::Ggf, Self::Psq, Self::Text];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::Sgf => "sgf",
            Self::Ggf => "ggf",
            Self::Psq => "psq",
        }
    }

    /// The format that a file's extension names, in either case.
    pub fn from_extension(path: &Path) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default();
        let is_named = |format: &Self| extension.eq_ignore_ascii_case(format.extension());
        Ok(Self::ALL.into_iter().find(is_named).ok_or(Fault::UnknownExtension)?)
    }

    /// Whether a file's extension asks for a picture, and no record.
    pub fn is_picture(path: &Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
    }

    /// Whether it holds variations and comments. The others hold one line.
    pub fn holds_tree(self) -> bool {
        self == Self::Sgf
    }

    pub fn holds(self, kind: GameKind) -> bool {
        self.only_for().is_none_or(|only| only == kind)
    }

    /// The game that a format is for, unless it holds both.
    pub fn only_for(self) -> Option<GameKind> {
        match self {
            Self::Ggf => Some(GameKind::Reversi),
            Self::Psq => Some(GameKind::Gomoku),
            Self::Text | Self::Sgf => None,
        }
    }
}

/// The text of a file that holds one game, or as much of it as the format can.
pub fn write(record: &Record, format: Format) -> Result<String, Error> {
    let refuse = |reason| Err(Fault::CannotHold(reason).into());
    match (format, record) {
        (Format::Text, _) => Ok(typed::write(record)),
        (Format::Sgf, _) => Ok(sgf::write(record)),
        (Format::Ggf, Record::Reversi(game)) => Ok(ggf::write(game)),
        (Format::Psq, Record::Gomoku(game)) => Ok(psq::write(game)?),
        (Format::Ggf, _) => refuse(phrase!(gomoku_in_ggf)),
        (Format::Psq, _) => refuse(phrase!(reversi_in_psq)),
    }
}

/// The text of one game among many in a file.
pub fn write_among_others(record: &Record, format: Format) -> Result<String, Error> {
    match format {
        Format::Text => Ok(typed::write_labelled(record)),
        Format::Psq => Err(Fault::CannotHold(phrase!(many_in_psq)).into()),
        Format::Sgf | Format::Ggf => write(record, format),
    }
}
