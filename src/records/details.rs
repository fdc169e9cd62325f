//! Who played, when, and how it ended.

use crate::model::{Outcome, Side};
use std::cmp::Ordering;

/// The most characters of a name that are kept.
const MAX_NAME: usize = 1000;
/// Edax and Piskvork read a name into a buffer, and take what is left over for something else.
const MAX_WRITTEN_BYTES: usize = 200;

/// A name on one line. Many programs write `?` for none.
pub fn name(text: &str) -> String {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let letters = text.trim().chars().map(|c| if is_break(c) { ' ' } else { c });
    match letters.take(MAX_NAME).collect::<String>().trim() {
        "?" => String::new(),
        name => name.into(),
    }
}

pub fn clipped(name: &str) -> &str {
    &name[..name.floor_char_boundary(MAX_WRITTEN_BYTES)]
}

/// A date that begins with its year, or counts seconds from 1970, in our own spelling.
/// Any other is kept as text, since day and month could be either way round.
pub fn date(text: &str) -> String {
    let text = name(text);
    let mut parts = text.split(|c: char| !c.is_ascii_digit() && c != '?');
    let first = parts.next().unwrap_or_default();
    let mut next = |most| parts.next()?.parse().ok().filter(|part| (1..=most).contains(part));
    match (first.len(), first.parse::<i64>(), next(12), next(31)) {
        _ if text.chars().all(|c| "0?.-/".contains(c)) => String::new(),
        (4, Ok(_), Some(month), Some(day)) => format!("{first}-{month:02}-{day:02}"),
        (4, Ok(_), Some(month), None) => format!("{first}-{month:02}"),
        (4, Ok(_), None, _) => first.into(),
        (9 | 10, Ok(seconds), ..) => chrono::DateTime::from_timestamp(seconds, 0)
            .map_or(text, |time| time.date_naive().to_string()),
        _ => text,
    }
}

/// The outcome in which Black's score compares so with White's.
pub fn outcome(black: Ordering) -> Outcome {
    match black {
        Ordering::Greater => Outcome::Win(Side::Black),
        Ordering::Less => Outcome::Win(Side::White),
        Ordering::Equal => Outcome::Draw,
    }
}
