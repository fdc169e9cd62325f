//! A Gomoku board drawn in text, a row a line, with or without spaces and coordinates.

use super::GameKind;
use super::draft::{Draft, Labels};
use super::error::Flaw;
use super::gomoku::Size;
use super::spot::Spot;
use crate::model::Side;
use crate::text::narrow;

/// More than the largest board takes, however it is spaced.
const LONGEST: usize = 8_192;

type Row<'a> = (&'a str, Vec<Option<Side>>);

/// The rows, if the whole text is a square board. One of 8 is Reversi's.
fn rows(text: &str) -> Option<Vec<Row<'_>>> {
    let is_letters = |line: &str| {
        let letters: String = line.split_whitespace().collect();
        letters.is_empty() || letters.to_ascii_lowercase().starts_with("abcde")
    };
    let mark = |c| match c {
        'X' | 'x' | '*' | '●' => Some(Some(Side::Black)),
        'O' | 'o' | '○' => Some(Some(Side::White)),
        '.' | '-' | '+' | '_' | '·' => Some(None),
        _ => None,
    };
    let row = |line| {
        let marks = str::chars(line)
            .map(narrow)
            .filter(|c| !c.is_whitespace() && !c.is_ascii_digit() && *c != '|');
        Some((line, marks.map(mark).collect::<Option<_>>()?))
    };
    let lines = Some(text).filter(|text| text.len() <= LONGEST)?.lines();
    let rows: Vec<Row> = lines.filter(|line| !is_letters(line)).map(row).collect::<Option<_>>()?;
    let size = Size::new(u8::try_from(rows.len()).ok()?).filter(|size| size.get() > 8)?;
    // A board of One Stroke can be drawn with any two of the three marks.
    let marks = [None, Some(Side::Black), Some(Side::White)];
    let has_all = marks.iter().all(|mark| rows.iter().any(|row| row.1.contains(mark)));
    (has_all && rows.iter().all(|row| row.1.len() == usize::from(size.get()))).then_some(rows)
}

pub fn start(text: &str) -> Option<usize> {
    rows(text).map(|_| 0)
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let (mut draft, rows) = (Draft::of(GameKind::Gomoku), rows(text).unwrap_or_default());
    draft.labels = Labels { size: Some(rows.len() as u8), ..draft.labels };
    for (row, (line, marks)) in (0..).zip(rows) {
        for (column, side) in (0..).zip(marks).filter(|(_, side)| side.is_some()) {
            draft.set(Spot::FromTop(column, row), side, line)?;
        }
    }
    Ok(draft)
}
