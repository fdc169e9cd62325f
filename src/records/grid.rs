//! An Othello score sheet: 8 rows of move numbers, with `()` and `##` for the first discs.

use super::book::{self, LONGEST};
use super::draft::Draft;
use super::error::{Flaw, offset};
use super::reversi::{Position, Square};
use super::span::Span;
use super::spot::Spot;
use super::{GameKind, typed};
use crate::model::Side;
use crate::words::phrase;
use crate::words::text::narrow;
use std::cmp::Ordering;
use std::ops::Range;

const SIDE: usize = 8;
/// A line with fewer cells than this may be anything.
const FEWEST_CELLS: usize = 6;
const LONGEST_ROW: usize = 200;

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Empty,
    Disc(Side),
    Move(u8),
}

enum Line {
    Row(Vec<Cell>),
    /// An empty line, a ruler, or the names of the columns.
    Frame,
    Words,
}

fn cell(field: &str) -> Option<Cell> {
    Some(match field.trim().trim_matches('"') {
        "" | "0" | "00" | "." | ".." | "-" | "--" | "·" => Cell::Empty,
        "##" | "X" | "XX" | "*" | "●" => Cell::Disc(Side::Black),
        "()" | "O" | "○" => Cell::Disc(Side::White),
        number => Cell::Move(number.parse().ok().filter(|_| number.len() <= 2)?),
    })
}

fn line(text: &str) -> Line {
    if text.len() > LONGEST_ROW {
        return Line::Words;
    }
    let text: String = text.chars().map(narrow).map(|c| if c == '│' { '|' } else { c }).collect();
    let parts = ['|', '\t', ',', ';'].map(|sign| text.split(sign).collect::<Vec<_>>());
    let fields = parts.into_iter().find(|fields| fields.len() >= SIDE);
    let fields = fields.unwrap_or_else(|| text.split_whitespace().collect());
    let is_counting = |cells: &[Cell]| {
        let mut numbers = cells.iter().filter(|&&it| it != Cell::Empty);
        numbers.clone().count() >= SIDE - 1
            && (1..).zip(&mut numbers).all(|it| *it.1 == Cell::Move(it.0))
    };
    let is_ruler = text
        .chars()
        .all(|c| c.is_whitespace() || "+-=_\",;".contains(c) || ('─'..='╬').contains(&c));
    match fields.iter().map(|field| cell(field)).collect::<Option<Vec<_>>>() {
        Some(cells) if is_counting(&cells) => Line::Frame,
        Some(cells) if cells.len() >= FEWEST_CELLS => Line::Row(cells),
        _ if is_ruler || book::names_columns(&text) => Line::Frame,
        _ => Line::Words,
    }
}

/// The cells of the row with this index, without its number at either end.
fn squares(mut cells: &[Cell], index: usize) -> &[Cell] {
    let is_margin = |cell: &Cell| [Cell::Empty, Cell::Move(index as u8 + 1)].contains(cell);
    if cells.len() > SIDE && is_margin(&cells[0]) {
        cells = &cells[1..];
    }
    while cells.len() > SIDE && cells.last().is_some_and(is_margin) {
        cells = &cells[..cells.len() - 1];
    }
    cells
}

#[derive(Default)]
struct Sheet<'a> {
    rows: Vec<(&'a str, Vec<Cell>)>,
    words: Vec<&'a str>,
}

impl<'a> Sheet<'a> {
    fn read(text: &'a str) -> Self {
        let mut sheet = Self::default();
        for written in text.lines() {
            match line(written) {
                Line::Row(cells) => sheet.rows.push((written, cells)),
                Line::Frame => {}
                Line::Words => sheet.words.push(written),
            }
        }
        // A spreadsheet saves an empty line as a row of empty cells.
        let is_blank =
            |row: &(&str, _)| row.0.chars().all(|c| c.is_whitespace() || ",;\"".contains(c));
        if sheet.rows.len() > SIDE {
            sheet.rows.retain(|row| !is_blank(row));
        }
        sheet
    }
}

/// Where each sheet's rows lie: a run of them, or each 8 of a longer run.
fn boards(text: &str) -> Vec<Range<usize>> {
    let (mut boards, mut run) = (Vec::new(), Vec::new());
    let mut end_run = |run: &mut Vec<&str>| {
        let length = if run.len().is_multiple_of(SIDE) { SIDE } else { run.len() };
        boards.extend(run.chunks(length).map(|it| book::range(text, it[0], it[it.len() - 1])));
        run.clear();
    };
    for written in text.lines() {
        match line(written) {
            Line::Row(_) => run.push(written),
            Line::Frame => {}
            Line::Words => end_run(&mut run),
        }
    }
    end_run(&mut run);
    boards
}

/// Where the first sheet begins, if the text is meant as one, even with a row that is wrong.
pub fn start(text: &str) -> Option<usize> {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let first = split(text).first()?.of(text);
    let Sheet { rows, words } = Sheet::read(first);
    let whole = (0..).zip(&rows).map(|(index, row)| squares(&row.1, index % SIDE));
    let cells = whole.filter(|row| row.len() == SIDE).collect::<Vec<_>>().concat();
    let count = |wanted: fn(&Cell) -> bool| cells.iter().filter(|it| wanted(it)).count();
    let is_sure =
        count(|it| matches!(it, Cell::Disc(_))) >= 2 && count(|it| matches!(it, Cell::Move(_))) > 0;
    let has_moves = || words.iter().any(|line| typed::heading(line).is_none());
    (is_sure && cells.len() > SIDE * SIDE / 2 && !has_moves()).then(|| offset(text, rows[0].0))
}

pub fn split(text: &str) -> Vec<Span> {
    book::split(text, &boards(text))
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let (Sheet { rows, words }, mut draft) = (Sheet::read(text), Draft::of(GameKind::Reversi));
    let top = rows.first().map_or(text, |row| row.0);
    if rows.len() != SIDE {
        return Err(Flaw::unplayable(top, phrase!(rows_of_sheet, count = rows.len())));
    }
    let (mut moves, mut discs) = (Vec::new(), Vec::new());
    for (row, (written, cells)) in (0..).zip(&rows) {
        let cells = squares(cells, row.into());
        if cells.len() != SIDE {
            let reason = phrase!(row_of_other_length, count = cells.len(), width = SIDE);
            return Err(Flaw::unplayable(written, reason));
        }
        for (column, &cell) in (0..).zip(cells) {
            match cell {
                Cell::Move(number) => moves.push((number, Spot::FromTop(column, row), *written)),
                Cell::Disc(side) => discs.extend(Square::new(column, row).map(|it| (it, side))),
                Cell::Empty => {}
            }
        }
    }
    moves.sort_by_key(|it| it.0);
    for (due, (number, spot, written)) in (1..).zip(moves) {
        match number.cmp(&due) {
            Ordering::Equal => draft.push(Some(spot), None, written),
            Ordering::Less => return Err(Flaw::unplayable(written, phrase!(move_twice, number))),
            Ordering::Greater => {
                return Err(Flaw::unplayable(top, phrase!(missing_move, number = due)));
            }
        }
    }
    let [black, white] =
        Side::BOTH.map(|side| discs.iter().filter(|it| it.1 == side).map(|it| it.0).collect());
    draft.board = Position::from_discs(black, white, Side::BOTH[discs.len() % 2]);
    draft.may_be_other_turn = true;
    book::entitle(&mut draft, text, &words, top);
    Ok(draft)
}
