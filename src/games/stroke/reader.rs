//! A board as people type it: a row a line, with any spacing.

use super::circles::{Circles, MAX_SIDE};
use super::rules::Board;
use crate::games::grid::{Cell, Size};
use crate::games::puzzle::{ReadError, filled_lines, is_gap, quoted};
use crate::words::text::narrow;
use crate::words::{Phrase, phrase};
use std::fmt;

/// Whether a symbol is a free circle or a blocked one, if it is either.
fn is_free(symbol: char) -> Option<bool> {
    match narrow(symbol) {
        'o' | 'O' | '0' | '.' | '○' | '〇' => Some(true),
        'X' | 'x' | '×' | '#' => Some(false),
        _ => None,
    }
}

/// Whether a file begins with mostly our symbols, so that a slip in it is ours to point out.
pub fn is_stroke(text: &str) -> bool {
    let symbols = text.chars().filter(|&c| !is_gap(c)).take(100);
    3 * symbols.clone().filter_map(is_free).count() > 2 * symbols.count()
}

pub fn read(text: &str) -> Result<Board, ReadError> {
    let (mut size, mut free, mut first_line) = (Size::new(0, 0), Circles::default(), 1);
    for (number, line) in filled_lines(text) {
        let refuse = |cause: Phrase| Err(ReadError::new(number, cause));
        let symbols = line.chars().filter(|&c| !is_gap(c));
        if let Some(symbol) = symbols.clone().find(|&symbol| is_free(symbol).is_none()) {
            return refuse(phrase!(unknown_stroke_symbol, symbol = quoted(symbol)));
        }
        let width = symbols.clone().count();
        if size.height > 0 && width != size.width as usize {
            return refuse(phrase!(row_unlike_first, width, first = size.width));
        }
        if width > MAX_SIDE as usize {
            return refuse(phrase!(row_too_wide, width, limit = MAX_SIDE));
        }
        if size.height == MAX_SIDE {
            return refuse(phrase!(too_many_rows, limit = MAX_SIDE));
        }
        if size.height == 0 {
            first_line = number;
        }
        size = Size::new(width as i8, size.height + 1);
        let row = size.row(size.height - 1).zip(symbols);
        free = free | row.filter_map(|(cell, symbol)| is_free(symbol)?.then_some(cell)).collect();
    }
    match size.height {
        0 => Err(ReadError::new(first_line, phrase!(no_board))),
        _ if free.is_empty() => Err(ReadError::new(first_line, phrase!(no_free_circle))),
        _ => Ok(Board { size, free }),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell: Cell| if self.is_free(cell) { 'o' } else { 'X' };
        (0..self.size.height).try_for_each(|row| {
            writeln!(f, "{}", self.size.row(row).map(symbol).collect::<String>())
        })
    }
}
