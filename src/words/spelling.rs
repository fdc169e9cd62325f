//! Something to say, which becomes text only when it is shown.

use super::language::{Language, is_on_screen, look_up};
use super::phrase;
use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::io;

/// A phrase has no language yet, so it can be made on any thread and kept for any time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    /// An id and its variables. Make one with `phrase!`, which the compiler checks.
    Message(Cow<'static, str>, Vec<(Cow<'static, str>, Self)>),
    /// A number, which can choose a plural form.
    Number(i64),
    Verbatim(String),
    /// The screen shows it in capitals, since there the small `l12` reads as 112.
    Coordinates(String),
}

/// Text that is the same in every language: a name, a path, a figure.
pub fn verbatim(text: impl Display) -> Phrase {
    Phrase::Verbatim(text.to_string())
}

/// A move, a point or a square.
pub fn coordinates(name: impl Display) -> Phrase {
    Phrase::Coordinates(name.to_string())
}

impl Phrase {
    pub const EMPTY: Self = Self::Verbatim(String::new());

    /// Every move, point and square that it names.
    pub fn coordinates(&self) -> Vec<&str> {
        match self {
            Self::Coordinates(name) => vec![name],
            Self::Message(_, variables) => {
                variables.iter().flat_map(|(_, value)| value.coordinates()).collect()
            }
            Self::Number(_) | Self::Verbatim(_) => Vec::new(),
        }
    }

    /// The text as a file or the console has it, whatever the screen's language.
    pub fn in_writing(&self) -> String {
        Language::English.written_in(|| self.to_string())
    }
}

impl Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Coordinates(name) if is_on_screen() => f.pad(&name.to_ascii_uppercase()),
            Self::Verbatim(text) | Self::Coordinates(text) => f.pad(text),
            Self::Number(number) => number.fmt(f),
            Self::Message(id, variables) => {
                let values = variables.iter().map(|(name, value)| match value {
                    Self::Number(number) => (&**name, FluentValue::from(number)),
                    _ => (&**name, value.to_string().into()),
                });
                f.pad(&look_up(id, &values.collect::<FluentArgs>()))
            }
        }
    }
}

impl std::error::Error for Phrase {}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl From<$type> for Phrase {
            fn from(number: $type) -> Self {
                // Fluent counts in floating point, which would round the largest.
                i32::try_from(number).map_or_else(|_| verbatim(number), |n| Self::Number(n.into()))
            }
        }
    )*};
}
numbers!(i8, u8, i32, u32, usize);

/// Each language is named in that language.
impl From<Language> for Phrase {
    fn from(language: Language) -> Self {
        match language {
            Language::English => phrase!(english),
            Language::Chinese => phrase!(chinese),
        }
    }
}

/// Our own words if the error carries some, or else the system's.
impl From<&io::Error> for Phrase {
    fn from(error: &io::Error) -> Self {
        let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<Self>());
        let kind = verbatim(format_args!("{:?}", error.kind()));
        ours.cloned().unwrap_or_else(|| phrase!(system_error, kind, text = verbatim(error)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_choose_plurals_and_are_never_rounded() {
        let games = |count: usize| phrase!(game_count, count).to_string();
        assert_eq!([games(1), games(12_000)], ["1 game", "12000 games"]);
        assert_eq!(games(usize::MAX), format!("{} games", usize::MAX));
    }

    #[test]
    fn a_phrase_takes_the_language_that_it_is_shown_in() {
        let shown = || [phrase!(topics_close), phrase!(quit_button)].map(|it| it.to_string());
        assert_eq!(Language::Chinese.spoken_in(shown), ["关闭", "离开"]);
        assert_eq!(shown(), ["Close", "QUIT"]);
    }

    #[test]
    fn coordinates_are_capitals_only_on_the_screen() {
        let said = phrase!(judging_try, mv = coordinates("l12"));
        let on_screen = Language::English.spoken_in(|| [said.to_string(), said.in_writing()]);
        assert_eq!(on_screen, ["Looking at L12...", "Looking at l12..."]);
        assert_eq!(said.to_string(), "Looking at l12...");
    }

    #[test]
    fn the_systems_errors_are_translated() {
        let said = Phrase::from(&io::Error::from(io::ErrorKind::NotFound));
        assert_eq!(Language::Chinese.spoken_in(|| said.to_string()), "找不到这个文件或文件夹");
    }

    #[test]
    fn a_players_text_stays_text() {
        let said = phrase!(saved_as, name = verbatim("{ $name }.sgf"));
        assert_eq!(said.to_string(), "Saved as { $name }.sgf.");
    }
}
