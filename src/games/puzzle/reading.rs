//! What the readers of board files have in common.

use crate::words::{Phrase, phrase, text, verbatim};

/// Why a board file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
pub struct ReadError {
    /// The line's number, counted from 1.
    pub line: usize,
    pub cause: Phrase,
}

impl ReadError {
    pub(crate) fn new(line: usize, cause: Phrase) -> Self {
        Self { line, cause }
    }
}

impl From<&ReadError> for Phrase {
    fn from(error: &ReadError) -> Self {
        phrase!(fault_in_line, line = error.line, fault = error.cause.clone())
    }
}

/// Whether `c` only stands between symbols: a space, a spreadsheet's separator or quote, or a
/// mark that editors leave unseen (byte-order mark, zero-width space, DOS end of file).
pub fn is_gap(c: char) -> bool {
    c.is_whitespace()
        || matches!(text::narrow(c), ',' | ';' | '"' | '\u{feff}' | '\u{200b}' | '\u{1a}')
}

/// The lines that hold a symbol, with their numbers.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n')).filter(|(_, line)| !line.chars().all(is_gap))
}

/// A symbol as a message shows it. The code tells look-alikes apart.
pub fn quoted(symbol: char) -> Phrase {
    verbatim(match symbol {
        '!'..='~' => format!("'{symbol}'"),
        _ if symbol.is_control() => format!("U+{:04X}", symbol as u32),
        _ => format!("'{symbol}' (U+{:04X})", symbol as u32),
    })
}
