//! Changing a part of a file's text, and no byte of the rest.

use super::encoding::BYTE_ORDER_MARK;
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use std::ops::Range;

/// Puts `new` in the place of `range`, which counts in the text that `bytes` were decoded to.
/// `None` if the encoding lacks one of its characters.
pub fn splice(
    bytes: &[u8],
    encoding: &'static Encoding,
    range: Range<usize>,
    new: &str,
) -> Option<Vec<u8>> {
    let raw = encoding.decode_without_bom_handling(bytes).0;
    let [start, end] =
        [range.start, range.end].map(|at| in_bytes(bytes, encoding, before_tidying(&raw, at)));
    let new = encode(&new.replace('\n', line_ending(&raw)), encoding)?;
    Some([&bytes[..start], &new, &bytes[end..]].concat())
}

fn line_ending(raw: &str) -> &'static str {
    match raw.find(['\r', '\n']).map(|at| &raw.as_bytes()[at..]) {
        Some([b'\r', b'\n', ..]) => "\r\n",
        Some([b'\r', ..]) => "\r",
        _ => "\n",
    }
}

/// Where the character at `offset` was, while the text had its marks and its own line endings.
fn before_tidying(raw: &str, offset: usize) -> usize {
    let mut count = 0;
    for (at, c) in raw.char_indices() {
        if c == BYTE_ORDER_MARK || (c == '\n' && raw[..at].ends_with('\r')) {
            continue;
        }
        if count >= offset {
            return at;
        }
        count += c.len_utf8();
    }
    raw.len()
}

/// How many bytes give the first `length` bytes of the decoded text.
fn in_bytes(bytes: &[u8], encoding: &'static Encoding, length: usize) -> usize {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut buffer = [0; 4096];
    let mut read = 0;
    let mut written = 0;
    while written < length && read < bytes.len() {
        // A byte gives at most three, so only a single one can pass the place.
        let step = ((length - written).min(buffer.len()) / 8).clamp(1, bytes.len() - read);
        let (_, taken, given, _) =
            decoder.decode_to_utf8(&bytes[read..][..step], &mut buffer, false);
        read += taken;
        written += given;
    }
    // A broken character comes out only with the byte after it.
    read - usize::from(written > length)
}

fn encode(text: &str, encoding: &'static Encoding) -> Option<Vec<u8>> {
    // The library reads UTF-16, and does not write it.
    if encoding == UTF_16LE || encoding == UTF_16BE {
        let spell = if encoding == UTF_16LE { u16::to_le_bytes } else { u16::to_be_bytes };
        return Some(text.encode_utf16().flat_map(spell).collect());
    }
    let (bytes, _, lacks_some) = encoding.encode(text);
    (!lacks_some).then(|| bytes.into())
}
