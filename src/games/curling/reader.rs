//! The contest's format: `w h`, then `h` rows of `w` digits, board after board until `0 0`.

use super::rules::{Board, MAX_SIDE};
use crate::games::grid::{Cell, Size};
use crate::games::puzzle::{ReadError, filled_lines, is_gap, quoted};
use crate::words::text::narrow;
use crate::words::{Phrase, phrase, verbatim};
use std::fmt;

/// The boards of a file, one at a time, up to the first error.
pub fn read(text: &str) -> impl Iterator<Item = Result<Board, ReadError>> {
    let mut lines = filled_lines(text).peekable();
    let empty = lines.peek().is_none().then(|| Err(ReadError::new(1, phrase!(no_board))));
    let mut failed = false;
    empty.into_iter().chain(std::iter::from_fn(move || {
        let (number, line) = lines.next().filter(|_| !failed)?;
        let size = read_size(line).map_err(|cause| ReadError::new(number, cause)).transpose()?;
        let board = size.and_then(|size| read_rows(size, number, &mut lines));
        failed = board.is_err();
        Some(board)
    }))
}

/// Whether a file begins as one of ours does. `0 0` alone is a One Stroke board.
pub fn is_curling(text: &str) -> bool {
    let first = filled_lines(text).next().and_then(|(_, line)| two_numbers(line));
    first.is_some_and(|numbers| numbers != (0, 0))
}

fn two_numbers(line: &str) -> Option<(u32, u32)> {
    let mut words = line.split(is_gap).filter(|word| !word.is_empty()).map(|word| {
        word.chars().try_fold(0u32, |number, digit| {
            Some(number.saturating_mul(10).saturating_add(narrow(digit).to_digit(10)?))
        })
    });
    Some((words.next()??, words.next()??)).filter(|_| words.next().is_none())
}

/// `None` is the `0 0` that ends the file.
fn read_size(line: &str) -> Result<Option<Size>, Phrase> {
    let Some((width, height)) = two_numbers(line) else {
        let found: String = line.trim().chars().filter(|c| !c.is_control()).take(40).collect();
        return Err(phrase!(not_a_size, found = verbatim(found)));
    };
    let max = MAX_SIDE as u32;
    match (width, height) {
        (0, 0) => Ok(None),
        _ if !(2..=max).contains(&width) => Err(phrase!(bad_width, max, width)),
        _ if !(1..=max).contains(&height) => Err(phrase!(bad_height, max, height)),
        _ => Ok(Some(Size::new(width as i8, height as i8))),
    }
}

fn read_rows<'a>(
    size: Size,
    size_line: usize,
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<Board, ReadError> {
    let whole = |cause: Phrase| ReadError::new(size_line, cause);
    let (mut start, mut goal, mut blocks) = (None, None, Vec::new());
    for row in 0..size.height {
        let (number, line) =
            lines.next().ok_or_else(|| whole(phrase!(rows_missing, height = size.height, row)))?;
        let refuse = |cause: Phrase| Err(ReadError::new(number, cause));
        let symbols = line.chars().filter(|&c| !is_gap(c)).map(narrow);
        if let Some(symbol) = symbols.clone().find(|symbol| !('0'..='3').contains(symbol)) {
            return refuse(phrase!(unknown_curling_symbol, symbol = quoted(symbol)));
        }
        let length = symbols.clone().count();
        if length != size.width as usize {
            return refuse(phrase!(row_unlike_board, length, width = size.width));
        }
        for (cell, symbol) in size.row(row).zip(symbols) {
            match symbol {
                '1' => blocks.push(cell),
                '2' if start.replace(cell).is_some() => return refuse(phrase!(second_start)),
                '3' if goal.replace(cell).is_some() => return refuse(phrase!(second_goal)),
                _ => {}
            }
        }
    }
    let start = start.ok_or_else(|| whole(phrase!(no_start)))?;
    let goal = goal.ok_or_else(|| whole(phrase!(no_goal)))?;
    let mut board = Board::empty(size, start, goal);
    blocks.into_iter().for_each(|cell| board.toggle_block(cell));
    Ok(board)
}

/// The contest's format, without the closing `0 0`.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let symbol = |cell: Cell| match cell {
            _ if cell == self.stone => "2",
            _ if cell == self.goal => "3",
            _ if self.has_block(cell) => "1",
            _ => "0",
        };
        writeln!(f, "{} {}", self.size.width, self.size.height)?;
        (0..self.size.height).try_for_each(|row| {
            writeln!(f, "{}", self.size.row(row).map(symbol).collect::<Vec<_>>().join(" "))
        })
    }
}
