//! What lets somebody into a room: a code to knock with, and the secret that holds a seat.

use serde::{Deserialize, Serialize};
use std::fmt::{self, Debug, Display};

/// Crockford's Base32, which has no letters that pass for digits.
const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const BITS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Code(String);

impl Code {
    /// How many letters a room's code has at home and on a server, and a watcher's anywhere.
    pub const AT_HOME: usize = 4;
    pub const ON_SERVER: usize = 6;
    pub const FOR_WATCHERS: usize = 12;

    /// The last `length` digits of `number`.
    pub fn of(number: u128, length: usize) -> Self {
        let digit = |place| ALPHABET.as_bytes()[(number >> (BITS * place)) as usize % 32] as char;
        Self((0..length).rev().map(digit).collect())
    }

    /// As few digits as hold `number`, but at least `length`.
    pub fn at_least(number: u64, length: usize) -> Self {
        let bits = (u64::BITS - number.leading_zeros()) as usize;
        Self::of(number.into(), bits.div_ceil(BITS).max(length))
    }

    /// Reads it in any case and width, with any spaces and dashes, and with O for 0 and I or L for 1.
    pub fn typed(text: &str) -> Option<Self> {
        let letters =
            text.chars().map(narrow).filter(|&c| !c.is_whitespace() && !"-–—".contains(c));
        let letters = letters.map(|letter| match letter.to_ascii_uppercase() {
            'O' => Some('0'),
            'I' | 'L' => Some('1'),
            letter => ALPHABET.contains(letter).then_some(letter),
        });
        let code: String = letters.collect::<Option<_>>()?;
        (1..=Self::FOR_WATCHERS).contains(&code.len()).then_some(Self(code))
    }

    pub fn length(&self) -> usize {
        self.0.len()
    }

    /// The number that the first digits spell, and the last `length` of them.
    pub fn split(&self, length: usize) -> Option<(u64, Self)> {
        let (head, tail) = self.0.split_at_checked(self.0.len().checked_sub(length)?)?;
        let add = |number: u64, digit| Some(number << BITS | ALPHABET.find(digit)? as u64);
        Some((head.chars().try_fold(0, add)?, Self(tail.into())))
    }

    pub fn followed_by(&self, tail: &Self) -> Self {
        Self(format!("{self}{tail}"))
    }

    /// In groups, for the eye.
    pub fn grouped(&self) -> String {
        let letters: Vec<_> = self.0.chars().collect();
        let size = if letters.len() == Self::ON_SERVER { 3 } else { 4 };
        letters.chunks(size).map(String::from_iter).collect::<Vec<_>>().join("-")
    }
}

impl Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A Chinese input method types these letters and signs at full width.
pub fn narrow(letter: char) -> char {
    match letter {
        '\u{ff01}'..='\u{ff5e}' => (letter as u32 - 0xfee0) as u8 as char,
        '\u{3002}' => '.',
        _ => letter,
    }
}

/// 128 random bits.
#[derive(Clone, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Secret(String);

impl Secret {
    pub fn of(number: u128) -> Self {
        Self(format!("{number:032x}"))
    }

    pub fn bytes(&self) -> impl Iterator<Item = u8> {
        self.0.bytes()
    }
}

/// It looks at every byte, so that its time does not tell how near a guess came.
impl PartialEq for Secret {
    fn eq(&self, other: &Self) -> bool {
        let differences = self.bytes().zip(other.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
        self.0.len() == other.0.len() && differences == 0
    }
}

impl Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("..")
    }
}
