//! `CA`, by which a game names its encoding.

use crate::records::brackets::{self, Dialect};
use crate::text::Decoding;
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
