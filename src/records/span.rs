//! The place of one game in a text of many.

use super::draft::Labels;
use std::ops::Range;

/// Where a game lies in the text. A file may hold millions, so this is kept small.
pub struct Span {
    pub start: u32,
    pub end: u32,
    pub line: u32,
    /// What a heading further up said of it.
    pub labels: Labels,
}

impl Span {
    /// The size limit keeps every offset within 32 bits.
    pub fn new(range: Range<usize>, labels: Labels) -> Self {
        Self { start: range.start as u32, end: range.end as u32, line: 0, labels }
    }
}
