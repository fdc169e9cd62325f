//! The syntax that SGF and GGF share: `(;NAME[value]...)`, with variations in brackets.

use super::draft::Labels;
use super::error::{Fault, Flaw, offset};
use super::limits::{MAX_GAMES, MAX_NESTING};
use super::span::Span;
use crate::words::phrase;
use std::borrow::Cow;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    Sgf,
    /// It has no escapes: a backslash is a backslash.
    Ggf,
}

enum Token<'a> {
    Open,
    Close,
    Node,
    Name,
    /// What stands between the square brackets, with its escapes.
    Value(&'a str),
    /// A value that never ends.
    Cut,
    Stray,
}

struct Lexer<'a> {
    rest: &'a str,
    dialect: Dialect,
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        let text = self.rest.trim_start();
        let (token, length) = match text.chars().next()? {
            '(' => (Token::Open, 1),
            ')' => (Token::Close, 1),
            ';' => (Token::Node, 1),
            '[' => self.value(text),
            '5' if text.starts_with("5A[") => (Token::Name, 2),
            'A'..='Z' | 'a'..='z' => {
                (Token::Name, text.bytes().take_while(u8::is_ascii_alphanumeric).count())
            }
            other => (Token::Stray, other.len_utf8()),
        };
        let (written, rest) = text.split_at(length);
        self.rest = rest;
        Some((token, written))
    }
}

impl<'a> Lexer<'a> {
    fn value(&self, text: &'a str) -> (Token<'a>, usize) {
        let bytes = text.as_bytes();
        let mut place = 1;
        while let Some(&byte) = bytes.get(place) {
            match (byte, self.dialect) {
                (b'\\', Dialect::Sgf) => place += 1,
                (b'(', Dialect::Ggf) if bytes[place..].starts_with(b"(;GM[") => {
                    return (Token::Cut, place);
                }
                // Programs that escape nothing write names like `PB[Ann [2d]]`.
                (b']', _) if bytes.get(place + 1) != Some(&b']') => {
                    return (Token::Value(&text[1..place]), place + 1);
                }
                _ => {}
            }
            place += 1;
        }
        (Token::Cut, text.len())
    }
}

/// Where the next `(;NAME[` is, at or after `from`.
pub fn next_game(text: &str, from: usize) -> Option<usize> {
    let is_start = |&start: &usize| {
        let Some(rest) = text[start + 1..].trim_start().strip_prefix(';') else { return false };
        let name = rest.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        let rest = name.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        rest.len() < name.len() && rest.trim_start().starts_with('[')
    };
    text[from..].match_indices('(').map(|(start, _)| from + start).find(is_start)
}

/// GGF names its game in words, where SGF numbers it.
pub fn dialect(text: &str) -> Dialect {
    let mut dialect = None;
    let _ = main_line(text, Dialect::Sgf, |name, value| {
        let names_reversi = |word| value.trim().eq_ignore_ascii_case(word);
        let implied = match name {
            "GM" if names_reversi("othello") || names_reversi("reversi") => Dialect::Ggf,
            "BO" if value.trim_start().starts_with(char::is_numeric) => Dialect::Ggf,
            "GM" | "FF" => Dialect::Sgf,
            _ => return Ok(()),
        };
        dialect.get_or_insert(implied);
        Ok(())
    });
    dialect.unwrap_or(Dialect::Sgf)
}

/// Finds the games. Text between them, such as a title or the counts in GGS archives, is skipped.
pub fn split(text: &str, dialect: Dialect) -> Result<Vec<Span>, Flaw<'_>> {
    let mut spans = Vec::new();
    let mut next = next_game(text, 0);
    while let Some(start) = next.filter(|_| spans.len() <= MAX_GAMES) {
        let mut end = start + length(&text[start..], dialect)?;
        next = next_game(text, end);
        // Moves out here were shut out by a stray bracket. The game's reader will say so.
        let between = &text[end..next.unwrap_or(text.len())];
        if between.contains("B[") || between.contains("W[") {
            end += between.len();
        }
        spans.push(Span::new(start..end, Labels::default()));
    }
    Ok(spans)
}

/// The length of the game that `text` begins with.
fn length(text: &str, dialect: Dialect) -> Result<usize, Flaw<'_>> {
    let (mut depth, mut nodes, mut opened) = (0, 0, 0);
    for (token, written) in (Lexer { rest: text, dialect }) {
        match token {
            Token::Open if depth == MAX_NESTING => return Err(Flaw::new(written, Fault::TooDeep)),
            Token::Open => (depth, nodes, opened) = (depth + 1, 0, offset(text, written)),
            Token::Close if depth == 1 => return Ok(offset(text, written) + 1),
            Token::Close => (depth, opened) = (depth - 1, 0),
            Token::Node => nodes += 1,
            // Only a game's first node names the game, so the one before it was cut short.
            Token::Name if written == "GM" && opened > 0 && nodes == 1 => return Ok(opened),
            _ => {}
        }
    }
    Ok(text.len())
}

/// Hands over the name and each value of every property on a game's main line.
pub fn main_line<'a>(
    text: &'a str,
    dialect: Dialect,
    mut visit: impl FnMut(&str, &'a str) -> Result<(), Flaw<'a>>,
) -> Result<(), Flaw<'a>> {
    let mut is_main = true;
    walk(text, dialect, |item| match item {
        Item::Property(name, value) if is_main => visit(name, value),
        _ => {
            is_main &= !matches!(item, Item::Close(_));
            Ok(())
        }
    })
}

/// A part of a game. A bracket or a node comes with the sign that stands for it in the text.
pub enum Item<'a, 'n> {
    Open,
    Close(&'a str),
    Node(&'a str),
    /// A name, and one of its values.
    Property(&'n str, &'a str),
}

/// Hands over every part of a game, in order.
pub fn walk<'a>(
    text: &'a str,
    dialect: Dialect,
    mut visit: impl FnMut(Item<'a, '_>) -> Result<(), Flaw<'a>>,
) -> Result<(), Flaw<'a>> {
    let mut lexer = Lexer { rest: text, dialect };
    let (mut depth, mut name, mut needs_value) = (0, None, None);
    let mut last = text;
    while let Some((token, written)) = lexer.next() {
        last = written;
        let stray = || Flaw::unexpected(written, phrase!(expected_property_part));
        match (token, needs_value.take()) {
            (Token::Cut, _) => break,
            (Token::Value(value), _) => {
                visit(Item::Property(name.as_deref().ok_or_else(stray)?, value))?;
            }
            (_, Some(bare_name)) => {
                return Err(Flaw::unexpected(bare_name, phrase!(expected_property)));
            }
            (Token::Stray, _) => return Err(stray()),
            (Token::Name, _) => (name, needs_value) = (Some(short_name(written)), Some(written)),
            (Token::Node, _) => {
                name = None;
                visit(Item::Node(written))?;
            }
            (Token::Open, _) => {
                (depth, name) = (depth + 1, None);
                visit(Item::Open)?;
            }
            (Token::Close, _) if depth > 1 => {
                (depth, name) = (depth - 1, None);
                visit(Item::Close(written))?;
            }
            (Token::Close, _) => {
                visit(Item::Close(written))?;
                return match lexer.rest.trim() {
                    "" => Ok(()),
                    outside => Err(Flaw::unexpected(outside, phrase!(expected_within_brackets))),
                };
            }
        }
    }
    Err(Flaw::new(last, Fault::CutShort))
}

/// Old SGF spells `AB` as `AddBlack`, and people type `b` for `B`.
fn short_name(written: &str) -> Cow<'_, str> {
    if !written.bytes().any(|byte| byte.is_ascii_lowercase()) {
        written.into()
    } else if written.len() <= 2 {
        written.to_ascii_uppercase().into()
    } else {
        written.replace(|c: char| c.is_ascii_lowercase(), "").into()
    }
}
