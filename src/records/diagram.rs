//! A Gomoku board drawn in text, a row a line, with or without coordinates, a frame and a title.

use super::draft::{Draft, Labels};
use super::error::Flaw;
use super::spot::Spot;
use super::{GameKind, typed};
use crate::model::Side;
use crate::words::phrase;
use crate::words::text::narrow;

/// More than the largest board takes, however it is spaced.
const LONGEST: usize = 8_192;
/// A board of 8 lines is Reversi's.
const FEWEST_LINES: usize = 9;
const TURNS: [(Side, [&str; 4]); 2] = [
    (Side::Black, [" black to ", " x to ", "黑先", "黑方先"]),
    (Side::White, [" white to ", " o to ", "白先", "白方先"]),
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

fn names_columns(line: &str) -> bool {
    let letters = line.chars().map(narrow).filter(|c| c.is_alphabetic());
    letters.take(5).map(|c| c.to_ascii_lowercase()).eq('a'..='e')
}

impl<'a> Diagram<'a> {
    /// If the text is meant as one, even with a row that is wrong.
    fn find(text: &'a str) -> Option<Self> {
        let lines = Some(text).filter(|text| text.len() <= LONGEST)?.lines();
        let (mut rows, mut words) = (Vec::new(), Vec::new());
        for line in lines.filter(|line| !names_columns(line)) {
            match marks(line) {
                Some(marks) if marks.is_empty() => {}
                Some(marks) => rows.push((line, marks)),
                None => words.push(line),
            }
        }
        let as_wide = |width| rows.iter().filter(|row| row.1.len() == width).count();
        let width = rows.iter().map(|row| row.1.len()).max_by_key(|&width| as_wide(width))?;
        let has = |mark| rows.iter().any(|row| row.1.contains(&mark));
        // A board of One Stroke can be drawn with any two of the three marks, and has no letters.
        let is_sure = text.lines().any(names_columns)
            || [None, Some(Side::Black), Some(Side::White)].into_iter().all(has);
        let is_board = is_sure && width.min(as_wide(width)) >= FEWEST_LINES;
        let is_frame = |row: &Row| row.1.len() != width && row.1.iter().all(Option::is_none);
        let first = rows.iter().position(|row| !is_frame(row))?;
        let rows = rows[first..=rows.iter().rposition(|row| !is_frame(row))?].into();
        let has_moves = words.iter().any(|line| typed::heading(line).is_none());
        (is_board && !has_moves).then_some(Self { rows, width, words })
    }

    fn turn(&self) -> Option<Side> {
        let words = format!(" {} ", self.words.join(" ")).to_lowercase();
        let is_said = |(_, ways): &(Side, [&str; 4])| ways.iter().any(|way| words.contains(way));
        TURNS.into_iter().find(is_said).map(|(side, _)| side)
    }
}

pub fn start(text: &str) -> Option<usize> {
    Diagram::find(text).map(|_| 0)
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let mut draft = Draft::of(GameKind::Gomoku);
    let Some(diagram) = Diagram::find(text) else { return Ok(draft) };
    let Diagram { ref rows, width, ref words } = diagram;
    if let Some((line, marks)) = rows.iter().find(|row| row.1.len() != width) {
        let reason = phrase!(row_of_other_length, count = marks.len(), width);
        return Err(Flaw::unplayable(line, reason));
    } else if rows.len() != width {
        let reason = phrase!(board_not_square, count = rows.len(), width);
        return Err(Flaw::unplayable(rows[0].0, reason));
    }
    let rule = words.iter().find_map(|line| typed::heading(line)?.rule);
    draft.labels = Labels { size: Some(width as u8), rule, ..draft.labels };
    draft.turn = diagram.turn();
    for (row, (line, marks)) in (0..).zip(rows) {
        for (column, &side) in (0..).zip(marks).filter(|(_, side)| side.is_some()) {
            draft.set(Spot::FromTop(column, row), side, line)?;
        }
    }
    Ok(draft)
}
