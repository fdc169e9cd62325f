//! Gomoku boards drawn in text, a row a line, with or without coordinates, a frame and a title.

use super::book::{self, LONGEST, names_columns, range};
use super::draft::{Draft, Labels};
use super::error::{Fault, Flaw};
use super::span::Span;
use super::spot::Spot;
use super::{GameKind, typed};
use crate::model::Side;
use crate::words::phrase;
use crate::words::text::narrow;
use std::collections::BTreeMap;
use std::ops::Range;

/// Fewer may be a ruler under a title.
const FEWEST_ROWS: usize = 3;
/// A board of 8 lines is Reversi's.
const FEWEST_LINES: usize = 9;
const TURNS: [(Side, &[&str]); 2] = [
    (Side::Black, &[" black to ", " x to ", "黑先", "黑方先", "黒先", "黒番"]),
    (Side::White, &[" white to ", " o to ", "白先", "白方先", "白番"]),
];

type Row<'a> = (&'a str, Vec<Option<Side>>);

struct Diagram<'a> {
    rows: Vec<Row<'a>>,
    /// Of most rows.
    width: usize,
    words: Vec<&'a str>,
}

fn marks(line: &str) -> Option<Vec<Option<Side>>> {
    let is_gap = |c: &char| c.is_whitespace() || c.is_ascii_digit() || "|`│┃─━".contains(*c);
    let mark = |c| match c {
        'X' | 'x' | '*' | '●' => Some(Some(Side::Black)),
        'O' | 'o' | '○' => Some(Some(Side::White)),
        '.' | '-' | '+' | '_' | '·' | '┌'..='╋' => Some(None),
        _ => None,
    };
    line.chars().map(narrow).filter(|c| !is_gap(c)).map(mark).collect()
}

impl<'a> Diagram<'a> {
    /// All of the text's rows, without a frame above or below them.
    fn read(text: &'a str) -> Option<Self> {
        let (mut rows, mut words) = (Vec::new(), Vec::new());
        for line in text.lines().filter(|line| !names_columns(line)) {
            match marks(line) {
                Some(marks) if marks.is_empty() => {}
                Some(marks) => rows.push((line, marks)),
                None => words.push(line),
            }
        }
        let mut counts = BTreeMap::<_, usize>::new();
        rows.iter().for_each(|row| *counts.entry(row.1.len()).or_default() += 1);
        let (width, _) = counts.into_iter().max_by_key(|&(_, count)| count)?;
        let is_frame = |row: &Row| row.1.len() != width && row.1.iter().all(Option::is_none);
        let last = rows.iter().rposition(|row| !is_frame(row))?;
        rows.truncate(last + 1);
        rows.drain(..rows.iter().position(|row| !is_frame(row))?);
        Some(Self { rows, width, words })
    }

    /// The rows that are as long as most.
    fn whole_rows(&self) -> Vec<&'a str> {
        self.rows.iter().filter(|row| row.1.len() == self.width).map(|row| row.0).collect()
    }

    /// Whether `text`, which this was read from, is meant as a board, even with a row that is wrong.
    fn is_meant(&self, text: &str) -> bool {
        let has = |mark| self.rows.iter().any(|row| row.1.contains(&mark));
        // A board of One Stroke can be drawn with any two of the three marks, and has no letters.
        let is_sure = text.lines().any(names_columns)
            || [None, Some(Side::Black), Some(Side::White)].into_iter().all(has);
        is_sure && self.width.min(self.whole_rows().len()) >= FEWEST_LINES
    }

    fn turn(&self) -> Option<Side> {
        let words = format!(" {} ", self.words.join(" ")).to_lowercase();
        let is_said = |(_, ways): &(Side, &[&str])| ways.iter().any(|way| words.contains(way));
        TURNS.into_iter().find(is_said).map(|(side, _)| side)
    }
}

/// Where each board's rows lie. A run of rows between two lines of words may be several boards,
/// or a part of one, which is then refused.
fn boards(text: &str) -> Vec<Range<usize>> {
    let (mut boards, mut start) = (Vec::new(), 0);
    let words =
        text.lines().filter(|line| marks(line).is_none()).map(|line| range(text, line, line));
    for words in words.chain(std::iter::once(text.len()..text.len())) {
        let run = Diagram::read(&text[start..words.start]).filter(|it| it.width >= FEWEST_LINES);
        let (rows, width) = run.map(|it| (it.whole_rows(), it.width)).unwrap_or_default();
        if rows.len() >= FEWEST_ROWS {
            let length = if rows.len().is_multiple_of(width) { width } else { rows.len() };
            boards.extend(rows.chunks(length).map(|it| range(text, it[0], it[it.len() - 1])));
        }
        start = words.end;
    }
    boards
}

/// A board alone may have words among its rows.
fn alone(text: &str) -> Option<Diagram<'_>> {
    let diagram = Diagram::read(Some(text).filter(|text| text.len() <= LONGEST)?)?;
    Some(diagram).filter(|it| it.whole_rows().len() < it.width + FEWEST_LINES)
}

/// Where the first board begins. With moves beside it, a board alone is only a picture.
pub fn start(text: &str) -> Option<usize> {
    if let Some(diagram) = alone(text) {
        let has_moves = || diagram.words.iter().any(|line| typed::heading(line).is_none());
        return (diagram.is_meant(text) && !has_moves()).then_some(0);
    }
    let text = &text[..text.floor_char_boundary(LONGEST)];
    let boards = alone(text).is_none().then(|| boards(text))?;
    let is_meant =
        |span: &Span| Diagram::read(span.of(text)).is_some_and(|it| it.is_meant(span.of(text)));
    book::split(text, &boards).iter().any(is_meant).then(|| boards[0].start)
}

pub fn split(text: &str) -> Vec<Span> {
    match alone(text) {
        Some(_) => Span::from_starts([0].into_iter(), text),
        None => book::split(text, &boards(text)),
    }
}

/// `heading` is what the whole book says of its boards.
pub fn draft(text: &str, heading: Labels) -> Result<Draft<'_>, Flaw<'_>> {
    let mut draft = Draft::of(GameKind::Gomoku);
    let diagram = Diagram::read(text).ok_or(Fault::NoGames)?;
    let Diagram { ref rows, width, ref words } = diagram;
    if let Some((line, marks)) = rows.iter().find(|row| row.1.len() != width) {
        let reason = phrase!(row_of_other_length, count = marks.len(), width);
        return Err(Flaw::unplayable(line, reason));
    } else if rows.len() != width {
        let reason = phrase!(board_not_square, count = rows.len(), width);
        return Err(Flaw::unplayable(rows[0].0, reason));
    }
    let rule = words.iter().find_map(|line| typed::heading(line)?.rule).or(heading.rule);
    draft.labels =
        Labels { size: Some(u8::try_from(width).unwrap_or(u8::MAX)), rule, ..draft.labels };
    draft.turn = diagram.turn();
    book::entitle(&mut draft, text, words, rows[0].0);
    for (row, (line, marks)) in (0..=u8::MAX).zip(rows) {
        for (column, &side) in (0..=u8::MAX).zip(marks).filter(|(_, side)| side.is_some()) {
            draft.set(Spot::FromTop(column, row), side, line)?;
        }
    }
    Ok(draft)
}
