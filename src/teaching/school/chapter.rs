//! A part of the course: a few lessons, and then an opponent to beat.

use crate::model::Level;
use crate::words::Phrase;
use std::ops::Range;

pub struct Chapter {
    pub name: Phrase,
    pub opponent: Level,
}

impl Chapter {
    /// Each stop is a lesson and its drill.
    pub const STOPS: usize = 4;

    /// The places of the lessons of the chapter at this place.
    pub fn stops(chapter: usize) -> Range<usize> {
        chapter * Self::STOPS..(chapter + 1) * Self::STOPS
    }
}
