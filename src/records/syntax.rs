//! The formats that are text, and how each is told from the others.

use super::brackets::{self, Dialect};
use super::draft::{Draft, Labels};
use super::error::{Fault, Flaw};
use super::limits::MAX_STRETCH;
use super::span::Span;
use super::typed::named;
use super::{bdt, c5, diagram, ggf, grid, psq, rif, sgf, typed, yixin};
use crate::words::phrase;
use encoding_rs::Encoding;

/// An encoding is declared within so many bytes of the start, or not at all.
const PREAMBLE: usize = 4096;

pub enum Syntax {
    Tree(Dialect),
    Psq,
    C5,
    Rif(Box<rif::Names>),
    Yixin,
    Bdt,
    Diagram,
    Grid,
    Named,
    Typed,
}

/// What SGF's `CA` says, or XML's `encoding`.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(PREAMBLE)]);
    let value = match start.strip_prefix("<?xml") {
        Some(xml) => xml.split_once("?>")?.0.split_once("encoding")?.1.split(['"', '\'']).nth(1)?,
        None => {
            let game = &start[brackets::next_game(&start, 0)?..];
            // A name before it cannot be skipped by its syntax until the encoding is known.
            let is_property =
                |&(at, _): &(usize, &str)| game[..at].trim_end().ends_with([';', ']']);
            let (at, name) = game.match_indices("CA[").find(is_property)?;
            game[at + name.len()..].split_once(']')?.0
        }
    };
    // A file whose declaration can be read as ASCII is not UTF-16, whatever it says.
    Encoding::for_label_no_replacement(value.as_bytes()).map(Encoding::output_encoding)
}

impl Syntax {
    pub fn of(text: &str) -> Result<Self, Fault> {
        // A name may hold what looks like another format, so the earliest mark decides.
        let tree = |start| (start, Self::Tree(brackets::dialect(&text[start..])));
        let marks = [
            brackets::next_game(text, 0).map(tree),
            psq::headers(text).next().map(|start| (start, Self::Psq)),
            c5::headers(text).next().map(|start| (start, Self::C5)),
            rif::start(text).map(|start| (start, Self::Rif(Box::default()))),
            yixin::start(text).map(|start| (start, Self::Yixin)),
            diagram::start(text).map(|start| (start, Self::Diagram)),
            bdt::start(text).map(|start| (start, Self::Bdt)),
            grid::start(text).map(|start| (start, Self::Grid)),
        ];
        let first = marks.into_iter().flatten().min_by_key(|&(start, _)| start);
        match first.filter(|&(start, _)| !typed::has_tag_before(text, start)) {
            Some((_, syntax)) => Ok(syntax),
            None if text.contains('\0') => Err(Fault::NotText),
            None if named::is_list(text) => Ok(Self::Named),
            None => Ok(Self::Typed),
        }
    }

    /// Finds the games, and stops at one more than a file may hold.
    pub fn split<'a>(&mut self, text: &'a str) -> Result<Vec<Span>, Flaw<'a>> {
        match self {
            Self::Tree(dialect) => brackets::split(text, *dialect),
            Self::Psq => Ok(Span::from_starts(psq::headers(text), text)),
            Self::C5 => Ok(Span::from_starts(c5::headers(text), text)),
            Self::Rif(names) => rif::split(text, names),
            Self::Yixin => Ok(Span::from_starts(yixin::start(text).into_iter(), text)),
            Self::Bdt => Ok(Span::from_starts(bdt::starts(text), text)),
            Self::Diagram => Ok(diagram::split(text)),
            Self::Grid => Ok(grid::split(text)),
            Self::Named => named::split(text),
            Self::Typed => typed::split(text),
        }
    }

    pub fn draft<'a>(&self, text: &'a str, labels: Labels) -> Result<Draft<'a>, Flaw<'a>> {
        match self {
            // These two may hold comments, and have limits of their own.
            Self::Tree(Dialect::Sgf) => sgf::draft(text),
            Self::Typed => typed::draft(text, labels),
            _ if text.len() > MAX_STRETCH => Err(Fault::Unreadable(phrase!(game_too_long)).into()),
            Self::Tree(Dialect::Ggf) => ggf::draft(text),
            Self::Psq => psq::draft(text),
            Self::C5 => c5::draft(text),
            Self::Rif(names) => rif::draft(text, names),
            Self::Yixin => yixin::draft(text),
            Self::Bdt => bdt::draft(text),
            Self::Diagram => diagram::draft(text, labels),
            Self::Grid => grid::draft(text),
            Self::Named => named::draft(text, labels),
        }
    }
}
