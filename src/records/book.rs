//! A text of several boards, each with a few words: which words go with which board.

use super::details;
use super::draft::{Draft, Labels};
use super::error::offset;
use super::limits::MAX_GAMES;
use super::span::Span;
use super::typed;
use crate::model::marks::TITLE;
use crate::words::phrase;
use crate::words::text::narrow;
use std::ops::Range;

/// More than the largest board takes, however it is spaced. A book's first is within it too.
pub const LONGEST: usize = 8_192;

pub fn names_columns(line: &str) -> bool {
    let letters = line.chars().map(narrow).filter(|c| c.is_alphabetic());
    letters.take(5).map(|c| c.to_ascii_lowercase()).eq('a'..='e')
}

fn is_words(line: &str) -> bool {
    line.chars().any(char::is_alphanumeric) && !names_columns(line)
}

/// From the first of these lines of `text` to the last.
pub fn range(text: &str, first: &str, last: &str) -> Range<usize> {
    offset(text, first)..offset(text, last) + last.len()
}

/// Each of the `boards` with its words. Those at the two ends of the text tell whether titles
/// stand above or below, and where they do not, an empty line parts two boards.
pub fn split(text: &str, boards: &[Range<usize>]) -> Vec<Span> {
    let (Some(first), Some(last)) = (boards.first(), boards.last()) else { return Vec::new() };
    let (head, tail) = (&text[..first.start], &text[last.end..]);
    let has_words = [head, tail].map(|end| end.lines().any(is_words));
    let cut = |pair: &[Range<usize>]| {
        let gap = &text[pair[0].end..pair[1].start];
        let empty = gap.lines().skip(1).find(|line| line.trim().is_empty());
        match has_words {
            [true, false] => pair[0].end,
            [false, true] => pair[1].start,
            _ => empty.map_or(pair[0].end, |line| offset(text, line)),
        }
    };
    let cuts = boards.windows(2).take(MAX_GAMES).map(cut);
    let mut spans = Span::from_starts([0].into_iter().chain(cuts), text);
    let rule = head.lines().find_map(|line| typed::heading(line)?.rule);
    spans.iter_mut().for_each(|span| span.labels = Labels { rule, ..Labels::default() });
    spans
}

/// Takes the title from the `words` around the board of `text` whose first row is `top`.
pub fn entitle(draft: &mut Draft, text: &str, words: &[&str], top: &str) {
    let mut words = words.iter().filter(|line| is_words(line));
    let above = words.clone().rfind(|line| offset(text, line) < offset(text, top));
    let title = above.or(words.clone().next()).map(|line| details::name(line));
    draft.properties.extend(title.map(|title| (TITLE.into(), title)));
    if words.any(|line| typed::heading(line).is_none()) {
        draft.caveat = Some(phrase!(moves_beside_board));
    }
}
