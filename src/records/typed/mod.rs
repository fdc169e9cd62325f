//! Moves as people type them, with or without PGN's tags.

mod lexer;
mod line;
mod split;
mod tags;
mod token;
mod word;
mod write;

pub use split::split;
pub use write::{write, write_labelled};

use super::GameKind;
use super::draft::{Draft, Labels, Leaning};
use super::error::{Fault, Flaw};
use crate::words::phrase;
use lexer::Lexer;
use line::{Line, lines};
use token::Token;

/// Whether a PGN tag begins on a line before `end`.
pub fn has_tag_before(text: &str, end: usize) -> bool {
    text[..end].lines().any(|line| tags::opening(line.trim_start()).is_some())
}

pub fn draft(text: &str, heading: Labels) -> Result<Draft<'_>, Flaw<'_>> {
    let mut reader = Reader::default();
    for line in lines(text).filter(|line| !line.is_title) {
        reader.read_line(&line)?;
    }
    let labels = reader.draft.labels.or(heading);
    Ok(Draft { labels, ..reader.draft })
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft<'a>,
    placed: usize,
    last_number: usize,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &Line<'a>) -> Result<(), Flaw<'a>> {
        self.draft.labels = line.labels.or(self.draft.labels);
        let mut side = None;
        for (token, written) in Lexer::new(line.body) {
            let draft = &mut self.draft;
            let has_begun = !draft.steps.is_empty();
            match token {
                Token::Move(spot) => {
                    draft.push(Some(spot), side, written);
                    self.placed += 1;
                }
                Token::Pass => draft.push(None, side, written),
                Token::Side(named) => side = Some(named),
                Token::Number { value, is_marked } => self.number(value, is_marked, written)?,
                Token::Stone(spot, side) => draft.set(spot, Some(side), written)?,
                Token::Turn(side) if !has_begun => draft.turn = Some(side),
                Token::Board(position) if !has_begun => draft.board = Some(position),
                Token::Tag { name, value } if !has_begun => {
                    draft.labels.leaning = Some(Leaning::Towards(GameKind::Reversi));
                    tags::apply(draft, name, value)?;
                }
                Token::Label(_) if !has_begun => {}
                Token::Remark | Token::Colon | Token::LineEnd => {}
                Token::Unclosed => return Err(Flaw::unexpected(written, phrase!(expected_closed))),
                Token::TooDeep => return Err(Flaw::new(written, Fault::TooDeep)),
                _ => return Err(Flaw::unexpected(written, phrase!(expected_move))),
            }
        }
        Ok(())
    }

    /// A number that numbers nothing may be a move that lost its letter, and numbers out of
    /// order may be a table in columns. To skip either would misread the game.
    fn number(&mut self, value: usize, is_marked: bool, written: &'a str) -> Result<(), Flaw<'a>> {
        let counts = [self.placed, self.draft.steps.len()];
        let is_next = counts.iter().any(|&count| value == count + 1 || value == count / 2 + 1);
        if self.placed > 0 && !(is_next || is_marked) || value < self.last_number {
            return Err(Flaw::unexpected(written, phrase!(expected_move_or_number)));
        }
        if self.placed > 0 {
            self.last_number = value;
        }
        Ok(())
    }
}
