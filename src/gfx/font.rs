//! Bitmap fonts. Text is placed by its top-left corner.

use super::{Canvas, Colour, Pos, Rect};
use font8x8::legacy::{BASIC_LEGACY, LATIN_LEGACY};
use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// 8x8, Latin-1.
    Normal,
    /// The normal font at 16x16.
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
}

impl Font {
    /// The smallest font that can spell a player's text.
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

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|c| self.advance(c)).sum()
    }

    /// Whether `c` has a glyph of its own. Any other character is drawn as `?`.
    pub fn has(self, c: char) -> bool {
        self.find(c).is_some()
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
    fn fitting(self, text: &str, mut width: i32) -> usize {
        let overflow = text.char_indices().find(|&(_, c)| {
            width -= self.advance(c);
            width < 0
        });
        overflow.map_or(text.len(), |(index, _)| index)
    }

    fn advance(self, c: char) -> i32 {
        match self {
            Self::Normal => 8,
            Self::Double => 16,
            Self::Tall | Self::Tiny => self.glyph(c).advance,
        }
    }

    fn glyph(self, c: char) -> Glyph {
        self.find(c).or_else(|| self.find('?')).unwrap_or(Glyph { rows: [0; 16], advance: 3 })
    }

    fn find(self, c: char) -> Option<Glyph> {
        match self {
            Self::Normal => normal_glyph(c),
            Self::Double => normal_glyph(c).map(doubled),
            Self::Tall => tall_glyph(c),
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

fn normal_glyph(c: char) -> Option<Glyph> {
    let bytes = match c {
        ' '..='~' => BASIC_LEGACY[c as usize],
        '\u{a0}'..='\u{ff}' => LATIN_LEGACY[c as usize - 0xa0],
        _ => return None,
    };
    let row = |y: usize| bytes.get(y).map_or(0, |&byte| u16::from(byte).reverse_bits());
    Some(Glyph { rows: std::array::from_fn(row), advance: 8 })
}

fn doubled(glyph: Glyph) -> Glyph {
    let widen = |row: u16| (0..8).fold(0, |wide, x| wide | ((row >> (8 + x) & 1) * 3) << (2 * x));
    Glyph { rows: std::array::from_fn(|y| widen(glyph.rows[y / 2])), advance: 16 }
}

/// The records are written by `build/main.rs`.
fn tall_glyph(c: char) -> Option<Glyph> {
    static RECORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/tall.bin"));
    let word = |record: &[u8; 36], n: usize| u16::from_be_bytes([record[2 * n], record[2 * n + 1]]);
    let records = RECORDS.as_chunks::<36>().0;
    let code = u16::try_from(c).ok()?;
    let record = &records[records.binary_search_by_key(&code, |record| word(record, 0)).ok()?];
    let rows = std::array::from_fn(|y| word(record, 2 + y));
    Some(Glyph { rows, advance: word(record, 1).into() })
}

fn tiny_glyph(c: char) -> Option<Glyph> {
    // A hexadecimal digit a row, from the top.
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
    Some(Glyph { rows: std::array::from_fn(row), advance: 5 })
}

impl Canvas {
    pub fn text(&mut self, font: Font, mut at: Pos, text: impl Display, colour: Colour) {
        for c in text.to_string().chars() {
            let glyph = font.glyph(c);
            for (y, mut row) in (0..font.height()).zip(glyph.rows) {
                while row != 0 {
                    self.set(at.offset(15 - row.trailing_zeros() as i32, y), colour);
                    row &= row - 1;
                }
            }
            at.x += glyph.advance;
        }
    }

    pub fn centred_text(&mut self, font: Font, centre: Pos, text: impl Display, colour: Colour) {
        let text = &text.to_string();
        // Every glyph ends in a blank column, which is no part of what the eye centres.
        let area = Rect::centred(centre, font.width(text) - 1, font.height() - 1);
        self.text(font, area.top_left(), text, colour);
    }

    /// Wraps `text` into `area`, and returns the row below its last line.
    pub fn paragraph(&mut self, font: Font, area: Rect, text: &str, colour: Colour) -> i32 {
        let mut at = area.top_left();
        for line in font.wrap(text, area.width()) {
            self.clipped(area, |canvas| canvas.text(font, at, line, colour));
            at.y += font.line_height();
        }
        at.y
    }
}

impl Font {
    pub const fn line_height(self) -> i32 {
        self.height() + if matches!(self, Self::Tall) { 2 } else { 4 }
    }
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
