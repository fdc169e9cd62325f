//! The parts of a typed game that matter when it is written anew.

use super::lexer::Lexer;
use super::line::lines;
use super::token::Token;
use crate::records::error::offset;
use crate::words::text::narrow;

fn is_step(token: &Token) -> bool {
    matches!(token, Token::Move(_) | Token::Pass)
}

/// From the first move to the last, without the headings, tags and remarks around them.
pub fn moves_within(game: &str) -> Option<&str> {
    let tokens = lines(game).filter(|line| !line.is_title).flat_map(|line| Lexer::new(line.body));
    let mut steps = tokens.filter(|(token, _)| is_step(token)).map(|(_, written)| written);
    let first = steps.next()?;
    let last = steps.last().unwrap_or(first);
    Some(&game[offset(game, first)..offset(game, last) + last.len()])
}

/// Whether it has a comment in braces or a variation in brackets, which the reader passes over.
pub fn has_annotations(game: &str) -> bool {
    let has_step = |text: &str| Lexer::new(text).any(|(token, _)| is_step(&token));
    let is_annotation = |skipped: &str| {
        skipped.contains(|c| narrow(c) == '{')
            || skipped.split_once(|c| narrow(c) == '(').is_some_and(|(_, within)| has_step(within))
    };
    lines(game).filter(|line| !line.is_title).any(|line| {
        let mut end = 0;
        let among = Lexer::new(line.body).any(|(_, written)| {
            let skipped = &line.body[end..offset(line.body, written)];
            end += skipped.len() + written.len();
            is_annotation(skipped)
        });
        among || is_annotation(&line.body[end..])
    })
}
