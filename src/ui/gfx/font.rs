//! Bitmap fonts. Text is placed by its top-left corner.

use super::Pos;
use crate::packed::{self, packed};
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 8x8 Latin-1. Its Chinese is 9x9 and stands out a row above, for where `Tall` has no room.
    Normal,
    /// The normal font at twice its size.
    Double,
    /// 8x16 Latin and 16x16 Chinese, for reading at length.
    Tall,
    /// 4x7 digits and `W`, for numbers on stones.
    Tiny,
}

struct Glyph {
    /// The left pixel is the top bit.
    rows: [u16; 16],
    advance: i32,
    /// How far above the line its first row lies.
    rise: i32,
}

impl Font {
    /// The font for a label that has room: the original's letters, or Chinese at full size.
    pub fn for_text(text: &str) -> Self {
        if text.chars().all(|c| c <= '\u{ff}') { Self::Normal } else { Self::Tall }
    }

    pub const fn height(self) -> i32 {
        match self {
            Self::Normal => 8,
            Self::Double | Self::Tall => 16,
            Self::Tiny => 7,
        }
    }

    pub const fn line_height(self) -> i32 {
        self.height() + if matches!(self, Self::Tall) { 2 } else { 4 }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|c| self.advance(c)).sum()
    }

    /// Whether each character has a glyph of its own. Any other is drawn as `?`.
    pub fn spells(self, text: &str) -> bool {
        text.chars().all(|c| self.find(c).is_some())
    }

    /// `text`, cut and ended with `..` if it is wider than `width`.
    pub fn shorten(self, text: &str, width: i32) -> String {
        if self.fitting(text, width) == text.len() {
            return text.into();
        }
        format!("{}..", &text[..self.fitting(text, width - self.width(".."))])
    }

    /// Breaks `text` into lines at spaces, around Chinese characters, and at `\n`.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.split('\n') {
            loop {
                let end = self.line_end(rest, width);
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
                if rest.is_empty() {
                    break;
                }
            }
        }
        lines
    }

    fn line_end(self, text: &str, width: i32) -> usize {
        let limit = self.fitting(text, width).max(text.chars().next().map_or(0, char::len_utf8));
        let breaks = text.char_indices().skip(1).zip(text.chars());
        let last_break = breaks
            .take_while(|&((index, _), _)| index <= limit)
            .filter(|&((_, after), before)| may_break(before, after))
            .last();
        last_break.filter(|_| limit < text.len()).map_or(limit, |((index, _), _)| index)
    }

    /// The length in bytes of the longest start of `text` that fits `width`.
    pub fn fitting(self, text: &str, mut width: i32) -> usize {
        let overflow = text.char_indices().find(|&(_, c)| {
            width -= self.advance(c);
            width < 0
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }

    /// The longest end of `text` that fits `width`.
    pub fn tail(self, text: &str, mut width: i32) -> &str {
        let fitting = text.char_indices().rev().take_while(|&(_, c)| {
            width -= self.advance(c);
            width >= 0
        });
        &text[fitting.last().map_or(text.len(), |(index, _)| index)..]
    }

    /// Calls `dot` with each pixel of `text`.
    pub fn trace(self, mut at: Pos, text: &str, mut dot: impl FnMut(Pos)) {
        let scale = self.scale();
        let cell = [(0, 0), (1, 0), (0, 1), (1, 1)].into_iter().take((scale * scale) as usize);
        for glyph in text.chars().map(|c| self.glyph(c)) {
            for (y, mut row) in (-glyph.rise..).zip(glyph.rows) {
                while row != 0 {
                    let corner = at.offset(scale * (15 - row.trailing_zeros() as i32), scale * y);
                    cell.clone().for_each(|(dx, dy)| dot(corner.offset(dx, dy)));
                    row &= row - 1;
                }
            }
            at.x += scale * glyph.advance;
        }
    }

    fn scale(self) -> i32 {
        if self == Self::Double { 2 } else { 1 }
    }

    fn advance(self, c: char) -> i32 {
        self.scale() * self.glyph(c).advance
    }

    fn glyph(self, c: char) -> Glyph {
        let blank = Glyph { rows: [0; 16], advance: 3, rise: 0 };
        self.find(c).or_else(|| self.find('?')).unwrap_or(blank)
    }

    fn find(self, c: char) -> Option<Glyph> {
        static SMALL: LazyLock<Vec<u8>> = LazyLock::new(|| packed::bytes(packed!("small.bin")));
        static TALL: LazyLock<Vec<u8>> = LazyLock::new(|| packed::bytes(packed!("tall.bin")));
        match self {
            Self::Normal | Self::Double => latin_glyph(c).or_else(|| look_up::<22>(&SMALL, c, 1)),
            Self::Tall => look_up::<36>(&TALL, c, 0),
            Self::Tiny => tiny_glyph(c),
        }
    }
}

/// Chinese may break anywhere, except before a closing mark or after an opening one.
fn may_break(before: char, after: char) -> bool {
    let is_chinese = |c: char| c >= '\u{2e80}';
    let is_glued = "，。、；：！？）”》".contains(after) || "（“《".contains(before);
    after == ' ' || ((is_chinese(before) || is_chinese(after)) && !is_glued)
}

fn latin_glyph(c: char) -> Option<Glyph> {
    let bytes = match c {
        ' '..='~' => BASIC_LEGACY[c as usize],
        '\u{a0}'..='\u{ff}' => LATIN_LEGACY[c as usize - 0xa0],
        _ => return None,
    };
    let row = |y: usize| bytes.get(y).map_or(0, |&byte| u16::from(byte).reverse_bits());
    Some(Glyph { rows: std::array::from_fn(row), advance: 8, rise: 0 })
}

/// Finds a glyph in the records that `build/glyphs.rs` writes.
fn look_up<const BYTES: usize>(records: &[u8], c: char, rise: i32) -> Option<Glyph> {
    let word = |record: &[u8; BYTES], n: usize| {
        record.as_chunks().0.get(n).map_or(0, |&bytes| u16::from_be_bytes(bytes))
    };
    let (records, code) = (records.as_chunks::<BYTES>().0, u16::try_from(c).ok()?);
    let record = &records[records.binary_search_by_key(&code, |record| word(record, 0)).ok()?];
    let rows = std::array::from_fn(|y| word(record, 2 + y));
    Some(Glyph { rows, advance: word(record, 1).into(), rise })
}

fn tiny_glyph(c: char) -> Option<Glyph> {
    // Each hexadecimal digit is a row, from the top.
    let nibbles: u32 = match c {
        '0' => 0x6999996,
        '1' => 0x2622227,
        '2' => 0x691248f,
        '3' => 0x6916196,
        '4' => 0x999f111,
        '5' => 0xf8e1196,
        '6' => 0x688e996,
        '7' => 0xf112244,
        '8' => 0x6996996,
        '9' => 0x6997116,
        'W' => 0x9999ff9,
        _ => return None,
    };
    let row = |y: usize| if y < 7 { ((nibbles >> (24 - 4 * y)) << 12) as u16 } else { 0 };
    Some(Glyph { rows: std::array::from_fn(row), advance: 5, rise: 0 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_at_spaces_and_inside_words_that_are_too_long() {
        assert_eq!(
            Font::Normal.wrap("one two three\n\nfour", 56),
            ["one two", "three", "", "four"]
        );
        assert_eq!(Font::Normal.wrap("abcdefgh", 24), ["abc", "def", "gh"]);
        assert_eq!(Font::Normal.wrap("ab", 0), ["a", "b"]);
    }

    #[test]
    fn a_chinese_line_never_starts_with_a_full_stop() {
        assert_eq!(Font::Tall.wrap("黑白棋。好", 48), ["黑白", "棋。好"]);
    }

    #[test]
    fn shortens_only_what_does_not_fit() {
        assert_eq!(Font::Normal.shorten("Heiberg", 56), "Heiberg");
        assert_eq!(Font::Normal.shorten("Heiberg Thomas", 56), "Heibe..");
    }
}
