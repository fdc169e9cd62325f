//! Every word that a player reads comes from the Fluent catalogue in `assets/words`.

mod language;
mod spelling;
pub mod text;

pub use language::{Device, Language};
pub use spelling::{Phrase, coordinates, verbatim};

/// A struct for each message, written by `build/words.rs`.
#[allow(non_camel_case_types, reason = "each is spelt as in the catalogue")]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "some are for Linux only"))]
pub(crate) mod messages {
    use super::Phrase;
    use std::borrow::Cow;
    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A message with its variables, named as a struct's fields are:
/// `phrase!(cannot_play, mv = verbatim(mv), why)`.
macro_rules! phrase {
    ($id:ident $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::messages::$id {
            $($name: $crate::words::Phrase::from($crate::words::phrase!(@ $name $($value)?))),*
        }
        .phrase()
    };
    (@ $name:ident) => {
        $name
    };
    (@ $name:ident $value:expr) => {
        $value
    };
}
pub(crate) use phrase;
