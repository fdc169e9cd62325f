//! Which games are wanted, by who played them, where and when.

use crate::model::Side;
use std::ops::RangeInclusive;

/// Each word of a text must be in the name, in any case and any order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Filter {
    pub black: String,
    pub white: String,
    pub event: String,
    pub years: Option<RangeInclusive<u16>>,
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| c.is_whitespace() || matches!(c, ',' | '，'));
    words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
}

impl Filter {
    /// Whether `name` holds `text` as it stands.
    pub fn names(text: &str, name: &str) -> bool {
        name.to_lowercase().contains(&text.trim().to_lowercase())
    }

    pub fn has_words(text: &str, name: &str) -> bool {
        words(text).iter().all(|word| Self::names(word, name))
    }

    /// The side whose name has each word of `text`. A whole name beats a longer one.
    pub fn side_of(text: &str, names: [&str; 2]) -> Option<Side> {
        let is_named =
            |side: &Side| !words(text).is_empty() && Self::has_words(text, names[*side as usize]);
        Side::BOTH.into_iter().filter(is_named).min_by_key(|&side| names[side as usize].len())
    }

    /// The colour of the player who is being prepared against, if just one is named.
    pub fn subject(&self) -> Option<Side> {
        match [&self.black, &self.white].map(|text| words(text).is_empty()) {
            [false, true] => Some(Side::Black),
            [true, false] => Some(Side::White),
            _ => None,
        }
    }

    /// For each text, whether it would pass as Black, White, the event and the date: a bit each,
    /// from the lowest. `None` if every game passes.
    pub(super) fn verdicts(&self, texts: &[String]) -> Option<Vec<u8>> {
        let fields = [&self.black, &self.white, &self.event].map(|text| words(text));
        let verdict = |text: &String| {
            let (text, year) = (text.to_lowercase(), text.get(..4).and_then(|it| it.parse().ok()));
            let is_then =
                self.years.as_ref().is_none_or(|years| year.is_some_and(|it| years.contains(&it)));
            let passes = fields.iter().map(|words| words.iter().all(|word| text.contains(word)));
            passes.chain([is_then]).rev().fold(0, |bits, passes| bits << 1 | u8::from(passes))
        };
        (*self != Self::default()).then(|| texts.iter().map(verdict).collect())
    }
}
