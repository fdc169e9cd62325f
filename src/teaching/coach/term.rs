//! The game's own words, as the coach uses them.

use crate::words::Phrase;
use std::ops::Range;

pub struct Term {
    /// Its spellings, with `|` between them.
    pub spellings: Phrase,
    /// One line.
    pub meaning: Phrase,
    /// The key of the lesson that teaches it.
    pub lesson: &'static str,
}

impl Term {
    pub const fn new(lesson: &'static str, spellings: Phrase, meaning: Phrase) -> Self {
        Self { spellings, meaning, lesson }
    }

    /// Where `text` has any of `terms`, in order. Of two that overlap, the longer counts.
    pub fn find<'a>(terms: &'a [Self], text: &str) -> Vec<(Range<usize>, &'a Self)> {
        let text = text.to_ascii_lowercase();
        let is_letter = |index: Option<usize>| {
            index.and_then(|it| text.as_bytes().get(it)).is_some_and(u8::is_ascii_lowercase)
        };
        let is_within_word =
            |index: usize| is_letter(index.checked_sub(1)) && is_letter(Some(index));
        let mut all = Vec::new();
        for term in terms {
            for spelling in term.spellings.to_string().to_ascii_lowercase().split('|') {
                let places = text.match_indices(spelling).map(|(at, it)| at..at + it.len());
                let whole =
                    places.filter(|it| !is_within_word(it.start) && !is_within_word(it.end));
                all.extend(whole.map(|place| (place, term)));
            }
        }
        all.sort_by_key(|(place, _)| std::cmp::Reverse(place.len()));
        let mut found: Vec<(Range<usize>, &Self)> = Vec::new();
        for (place, term) in all {
            if found.iter().all(|(it, _)| it.end <= place.start || place.end <= it.start) {
                found.push((place, term));
            }
        }
        found.sort_by_key(|(place, _)| place.start);
        found
    }
}
