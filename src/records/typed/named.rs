//! A list of openings: on each line its moves, and then its name.

use super::lexer::Lexer;
use super::line::heading;
use super::reader;
use super::split::{SAMPLE, are_games, spots};
use super::token::Token;
use crate::model::marks::TITLE;
use crate::records::GameKind;
use crate::records::details;
use crate::records::draft::{Draft, Labels, Leaning};
use crate::records::error::{Flaw, offset};
use crate::records::guess::{leaning_of, legal_in_reversi};
use crate::records::limits::{MAX_GAMES, MAX_STRETCH};
use crate::records::span::Span;
use crate::records::spot::Spot;
use crate::words::phrase;

/// A shorter word may be a move that was mistyped.
const SHORTEST_NAME: usize = 3;

/// The moves that a line begins with, and the rest of it. A title has neither.
fn parts(line: &str) -> Option<(&str, &str)> {
    let steps = Lexer::new(line).take_while(|it| matches!(it.0, Token::Move(_) | Token::Pass));
    let (_, last) = steps.last()?;
    Some(line.split_at(offset(line, last) + last.len()))
}

fn name(rest: &str) -> &str {
    rest.trim_matches(|c: char| c.is_whitespace() || ",;:=-|\"，；：".contains(c))
}

/// Whether `name` could hold more of the moves, after a slip.
fn may_hide_moves(name: &str) -> bool {
    let tokens: Vec<_> = Lexer::new(name).map(|it| it.0).collect();
    let is_move = |token: &&Token| matches!(token, Token::Move(_) | Token::Slip);
    matches!(tokens.first(), Some(Token::Slip | Token::Number { .. } | Token::Move(_)))
        || tokens.iter().filter(is_move).count() > 1
}

fn sample(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.trim().is_empty()).take(SAMPLE)
}

fn is_reversi(line: &[Spot]) -> bool {
    legal_in_reversi(line.iter().copied()) == line.len()
}

/// Whether most lines are named, and each is a game of its own. A single line must set its name
/// well apart, since a word among moves is otherwise a slip.
pub fn is_list(text: &str) -> bool {
    let is_named = |(_, rest): &&(&str, &str)| {
        let first = Lexer::new(rest).find(|it| !matches!(it.0, Token::Colon));
        matches!(first, Some((Token::Word, _)))
            && name(rest).len() >= SHORTEST_NAME
            && !may_hide_moves(name(rest))
    };
    let lines: Vec<_> = sample(text).filter_map(parts).collect();
    let games: Vec<_> = lines.iter().map(|(moves, _)| spots(moves)).collect();
    2 * lines.iter().filter(is_named).count() >= lines.len().max(1)
        && sample(text).all(|line| parts(line).is_some() || heading(line).is_some())
        && match lines[..] {
            [(moves, rest)] => {
                !moves.trim().contains(' ') && (rest.starts_with("  ") || rest.starts_with('\t'))
            }
            _ => are_games(&games),
        }
}

pub fn split(text: &str) -> Result<Vec<Span>, Flaw<'_>> {
    let games: Vec<_> = sample(text).filter_map(parts).map(|(moves, _)| spots(moves)).collect();
    // Openings are too short to tell their game one by one.
    let as_one = games.len() > 1 && games.iter().all(|game| is_reversi(game));
    let leaning = as_one.then_some(Leaning::Towards(GameKind::Reversi)).or(leaning_of(&games));
    let (mut spans, mut labels, mut last_end) = (Vec::new(), Labels::default(), 0);
    for line in text.lines() {
        let start = offset(text, line);
        if start + line.len() - last_end > MAX_STRETCH {
            return Err(Flaw::unplayable(line, phrase!(gap_too_long)));
        }
        match parts(line).is_none().then(|| heading(line)).flatten() {
            Some(title) => labels = title.under(labels),
            None if spans.len() > MAX_GAMES => break,
            None => {
                last_end = start + line.len();
                spans.push(Span::new(start..last_end, Labels { leaning, ..labels }));
            }
        }
    }
    Ok(spans)
}

pub fn draft(line: &str, labels: Labels) -> Result<Draft<'_>, Flaw<'_>> {
    let Some((moves, rest)) = parts(line) else { return reader::draft(line, labels) };
    if may_hide_moves(name(rest)) {
        return Err(Flaw::unexpected(name(rest), phrase!(expected_line_name)));
    }
    let (mut draft, title) = (reader::draft(moves, labels)?, details::name(name(rest)));
    draft.properties.extend((!title.is_empty()).then(|| (TITLE.into(), title)));
    Ok(draft)
}
