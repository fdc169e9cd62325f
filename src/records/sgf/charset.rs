//! What an SGF game has to do with its encoding.

use crate::records::brackets::{self, Dialect, Item};
use crate::records::error::{Flaw, excerpt};
use crate::words::text::Decoding;
use crate::words::{phrase, verbatim};
use encoding_rs::UTF_8;

/// How every game that we write begins.
pub const OPENING: &str = "(;FF[4]CA[UTF-8]";

/// A game that we wrote, for a file that was read so. Any other text stays as it is.
pub fn declaring(game: &str, Decoding { encoding, is_guessed, .. }: Decoding) -> String {
    match game.strip_prefix(OPENING).filter(|_| encoding != UTF_8) {
        None => game.into(),
        // To declare a guess would make it binding, and UTF-16 is known by its mark.
        Some(rest) if is_guessed || !encoding.is_ascii_compatible() => format!("(;FF[4]{rest}"),
        Some(rest) => format!("(;FF[4]CA[{}]{rest}", encoding.name()),
    }
}

/// The value of a game's `CA`, as a part of its text.
pub fn encoding_label(game: &str) -> Option<&str> {
    let mut label = None;
    // A game that is broken further on has named its encoding all the same.
    let _ = brackets::main_line(game, Dialect::Sgf, |name, value| {
        label = label.or((name == "CA").then_some(value));
        Ok(())
    });
    label
}

/// In the wrong encoding a letter can take in the bracket that ends its value. The value then
/// runs on to the end of the next one, and if that is a move, the game is another.
pub fn refuse_swallowed_move(game: &str, decoding: Decoding) -> Result<(), Flaw<'_>> {
    let ends_in_move = |value: &str| {
        let before = value.trim_end_matches(|c: char| c.is_ascii_alphanumeric());
        let before = before.strip_suffix("B[").or(before.strip_suffix("W["));
        before.is_some_and(|it| it.trim_end().ends_with(';') && !it.is_ascii())
    };
    brackets::walk(game, Dialect::Sgf, |item| match item {
        Item::Property(name, value) if ends_in_move(value) => {
            let property = verbatim(excerpt(name));
            let encoding = verbatim(decoding.encoding.name());
            Err(Flaw::unplayable(value, phrase!(swallowed_move, property, encoding)))
        }
        _ => Ok(()),
    })
}
