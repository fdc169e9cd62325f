//! Yixin-Board's `.sav`: the height, the width and the number of moves on a line each, then a move
//! a line as `row column`, from 0 at the top left.

use super::GameKind;
use super::draft::Draft;
use super::error::{Fault, Flaw, offset};
use super::spot::Spot;
use crate::words::phrase;
use crate::words::text::narrow;

/// The format has no signature, so little may come before it.
const TITLE_LINES: usize = 5;

fn filled_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// The line's numbers, if it holds `N` and nothing else.
fn numbers<const N: usize>(line: &str) -> Option<[u16; N]> {
    let line: String = line.chars().take(40).map(narrow).collect();
    let fields = line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty());
    fields.map(|field| field.parse().ok()).collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Where the three lines of the header begin.
pub fn start(text: &str) -> Option<usize> {
    let lines: Vec<_> = filled_lines(text).take(TITLE_LINES + 4).collect();
    let is_header = |lines: &[&str]| match lines {
        [height, width, count, rest @ ..] => {
            [height, width].iter().all(|line| numbers(line).is_some_and(|[size]| size >= 5))
                && numbers::<1>(count).is_some()
                && rest.first().is_none_or(|line| numbers::<2>(line).is_some())
        }
        _ => false,
    };
    let first = (0..lines.len().min(TITLE_LINES + 1)).find(|&first| is_header(&lines[first..]))?;
    Some(offset(text, lines[first]))
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let (mut draft, mut lines) = (Draft::of(GameKind::Gomoku), filled_lines(text));
    let [height, width, count] = [(); 3].map(|()| lines.next().unwrap_or(text));
    let size = numbers(height).filter(|&size| numbers(width) == Some(size));
    let size = size.and_then(|[size]| u8::try_from(size).ok());
    draft.labels.size = Some(size.ok_or_else(|| Flaw::unexpected(width, phrase!(expected_size)))?);
    let count = numbers(count).map_or(0, |[count]| usize::from(count));
    for _ in 0..count {
        let end = &text[text.trim_end().len()..];
        let line = lines.next().ok_or_else(|| Flaw::new(end, Fault::CutShort))?;
        let [row, column] = numbers(line)
            .ok_or_else(|| Flaw::unexpected(line, phrase!(expected_yixin_move)))?
            .map(|number| u8::try_from(number).unwrap_or(u8::MAX));
        draft.push(Some(Spot::FromTop(column, row)), None, line);
    }
    match lines.find(|line| line.starts_with(|c| narrow(c).is_ascii_digit())) {
        Some(line) => Err(Flaw::unexpected(line, phrase!(expected_yixin_end, count))),
        None => Ok(draft),
    }
}
