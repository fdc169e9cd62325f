//! TOML that begins with its format version.

use crate::words::{Phrase, phrase, text};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io;
use toml::de::{DeTable, Deserializer};

/// The format that this release writes.
const FORMAT: u32 = 3;

/// Something that is stored, and can be read from every format that it ever had.
pub trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u32 = FORMAT;

    /// The version that it is written in, which is an earlier one if that can hold it.
    fn version(&self) -> u32 {
        Self::VERSION
    }

    /// Reads the fields of `version`, which is this one or an earlier. A type whose fields have
    /// changed migrates them here.
    fn read<'de, D: serde::Deserializer<'de>>(_version: u32, fields: D) -> Result<Self, D::Error> {
        Self::deserialize(fields)
    }
}

/// Why stored text gave no value.
pub enum Unreadable {
    Newer,
    Damaged(Phrase),
}

pub fn encode<T: Versioned>(value: &T) -> io::Result<String> {
    let fields = toml::to_string(value).map_err(io::Error::other)?;
    Ok(format!("version = {}\n{fields}", value.version()))
}

/// Stored files are written in UTF-8, and an editor that changes that adds a byte-order mark.
pub fn text_of(bytes: impl Into<Vec<u8>>) -> String {
    text::decode_in(bytes.into(), Some(encoding_rs::UTF_8)).0
}

/// Reads text of any version up to the type's own.
pub fn decode<T: Versioned>(text: &str) -> Result<T, Unreadable> {
    // The version comes first: what looks like damage may be a newer release's syntax.
    let (mut table, errors) = DeTable::parse_recoverable(text);
    let version = take_version(table.get_mut());
    if version.is_some_and(|version| version > T::VERSION.into()) {
        return Err(Unreadable::Newer);
    }
    let damaged = |error: &toml::de::Error| {
        let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start.min(text.len()))];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        Unreadable::Damaged(phrase!(damaged_at_line, line))
    };
    if let Some(error) = errors.first() {
        return Err(damaged(error));
    }
    let version = version.ok_or(Unreadable::Damaged(phrase!(no_version)))?;
    T::read(version as u32, Deserializer::from(table)).map_err(|error| damaged(&error))
}

fn take_version(table: &mut DeTable) -> Option<u64> {
    let value = table.remove("version")?;
    let number = value.get_ref().as_integer()?;
    u64::from_str_radix(number.as_str(), number.radix()).ok()
}
