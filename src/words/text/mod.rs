//! Users' files as bytes and as text, however they were saved.

mod encoding;
mod file;
mod lines;
mod splice;

pub use encoding::{Decoding, decode, decode_in, legible};
pub use file::{Limit, boards};
pub use lines::Lines;
pub use splice::splice;

/// The rest of `text`, if it begins with `prefix` in upper or lower case.
pub fn strip_prefix_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// The ASCII twin of a full-width letter, digit, sign or space.
pub fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(c as u32 - 0xfee0).unwrap_or(c),
        '\u{3000}' | '\u{a0}' => ' ',
        _ => c,
    }
}
