//! Bytes to text.

use crate::words::{Phrase, phrase, verbatim};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use std::borrow::Cow;
use std::ffi::OsStr;

/// The detector is slow, so it reads only this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 16;
/// Files that were joined hold this mark in the middle, too.
pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// How some bytes became text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Decoding {
    pub encoding: &'static Encoding,
    pub is_marked: bool,
    pub is_guessed: bool,
    /// Whether some of the bytes mean nothing in that encoding.
    pub is_malformed: bool,
}

impl Decoding {
    /// Whether it is Unicode and sound, which other text seldom is by chance.
    pub fn is_sure(self) -> bool {
        self.encoding.output_encoding() == UTF_8 && !self.is_malformed
    }

    /// Why the text may not be what was written, for the user to be told.
    pub fn doubt(self) -> Option<Phrase> {
        let encoding = verbatim(self.encoding.name());
        if self.is_malformed {
            return Some(phrase!(malformed_text, encoding));
        }
        (self.is_guessed && self.encoding != UTF_8).then(|| phrase!(guessed_encoding, encoding))
    }
}

/// The text of a file, with `\n` ending every line.
pub fn decode(bytes: impl Into<Vec<u8>>) -> String {
    decode_in(bytes.into(), None).0
}

/// Decodes by the byte-order mark, or else as `stated`, or else by a guess. UTF-8 is not copied.
pub fn decode_in(bytes: Vec<u8>, stated: Option<&'static Encoding>) -> (String, Decoding) {
    let marked = Encoding::for_bom(&bytes).map(|(marked, _)| marked);
    let known = marked.or(stated);
    let encoding = known.unwrap_or_else(|| guess(&bytes));
    let (text, is_malformed) = encoding.decode_without_bom_handling(&bytes);
    let bytes = match text {
        Cow::Owned(text) => text.into_bytes(),
        Cow::Borrowed(_) => bytes,
    };
    let is_marked = marked.is_some();
    (tidy(bytes), Decoding { encoding, is_marked, is_guessed: known.is_none(), is_malformed })
}

/// A file's name for the screen. An archive from another system can leave names in its encoding.
pub fn legible(name: &OsStr) -> String {
    decode(name.as_encoded_bytes())
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Gives UTF-8 one kind of line ending, and drops the marks that are no part of the text.
fn tidy(mut utf8: Vec<u8>) -> String {
    let mut follows_return = false;
    utf8.retain_mut(|byte| {
        let is_second_half = follows_return && *byte == b'\n';
        follows_return = *byte == b'\r';
        if follows_return {
            *byte = b'\n';
        }
        !is_second_half
    });
    let mut text = String::from_utf8(utf8).expect("only ASCII was changed");
    if text.contains(BYTE_ORDER_MARK) {
        text.retain(|c| c != BYTE_ORDER_MARK);
    }
    // DOS editors end a file with Ctrl+Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text
}
