//! A note and a clock's time as one line of text, which a TOML literal string can hold.
//!
//! Tabs part the comment, the seconds left, and each property's name and value.

use super::clock::{in_seconds, seconds};
use super::node::Note;
use std::fmt::Write;
use std::time::Duration;

/// Writes nothing if there is nothing to say.
pub fn write(note: &Note, left: Option<Duration>, text: &mut String) {
    if note.comment.is_empty() && note.properties.is_empty() && left.is_none() {
        return;
    }
    escape(&note.comment, text);
    text.push('\t');
    left.inspect(|&left| _ = write!(text, "{}", in_seconds(left)));
    for field in note.properties.iter().flat_map(|(name, value)| [name, value]) {
        text.push('\t');
        escape(field, text);
    }
}

pub fn read(line: &str) -> Note {
    let mut fields = line.split('\t').map(unescape);
    let (comment, _time) = (fields.next().unwrap_or_default(), fields.next());
    Note { comment, properties: std::iter::from_fn(|| fields.next().zip(fields.next())).collect() }
}

pub fn left(line: &str) -> Option<Duration> {
    line.split('\t').nth(1).filter(|it| !it.is_empty()).and_then(seconds)
}

/// A letter that cannot stand for itself is its number, between backslashes.
fn escape(field: &str, text: &mut String) {
    for letter in field.chars() {
        if letter.is_control() || matches!(letter, '\\' | '\'' | '\u{feff}') {
            _ = write!(text, "\\{}\\", u32::from(letter));
        } else {
            text.push(letter);
        }
    }
}

fn unescape(field: &str) -> String {
    let (mut parts, mut text) = (field.split('\\'), String::new());
    while let Some(plain) = parts.next() {
        text += plain;
        text.extend(parts.next().and_then(|number| char::from_u32(number.parse().ok()?)));
    }
    text
}
