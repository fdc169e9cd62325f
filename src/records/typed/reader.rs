//! One typed game, from its tokens.

use super::lexer::Lexer;
use super::line::{Line, lines};
use super::numbering::Numbering;
use super::playok::Swap;
use super::token::Token;
use super::{link, tags};
use crate::records::GameKind;
use crate::records::draft::{Draft, Labels, Leaning};
use crate::records::error::{Fault, Flaw, offset};
use crate::words::phrase;

pub fn draft(text: &str, heading: Labels) -> Result<Draft<'_>, Flaw<'_>> {
    let mut reader = Reader { swap: Swap::find(text), ..Reader::default() };
    for line in lines(text).filter(|line| !line.is_title) {
        reader.read_line(&line)?;
    }
    let Reader { mut draft, swap, .. } = reader;
    swap.into_iter().for_each(|swap| swap.finish(&mut draft));
    Ok(Draft { labels: draft.labels.or(heading), ..draft })
}

#[derive(Default)]
struct Reader<'a> {
    draft: Draft<'a>,
    placed: usize,
    numbering: Numbering,
    swap: Option<Swap>,
    /// Whether a score has followed the last move, so that a number may be part of that.
    has_score: bool,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &Line<'a>) -> Result<(), Flaw<'a>> {
        self.draft.labels = line.labels.or(self.draft.labels);
        let mut side = None;
        for (token, written) in Lexer::new(line.body) {
            let draft = &mut self.draft;
            let has_begun = !draft.steps.is_empty();
            let refuse = |expected| Err(Flaw::unexpected(written, expected));
            match (token, &mut self.swap) {
                (Token::Move(_) | Token::Pass, _) if draft.doubts.stray_number.is_some() => {
                    let number = draft.doubts.stray_number.unwrap_or(written);
                    return Err(Flaw::unexpected(number, phrase!(expected_move_or_number)));
                }
                (Token::Move(spot), swap) => {
                    match swap {
                        Some(swap) => swap.place(draft, spot, written)?,
                        None => draft.push(Some(spot), side, written),
                    }
                    (self.placed, self.has_score) = (self.placed + 1, false);
                }
                (Token::Pass, _) => draft.push(None, side, written),
                (Token::Idle, Some(swap)) => swap.sit_out(draft),
                (Token::Side(named), swap) => {
                    side = Some(named)
                        .filter(|_| !swap.as_mut().is_some_and(|it| it.choose(draft, named)));
                }
                (Token::Number { value, is_marked }, _) => {
                    let after = &line.body[offset(line.body, written) + written.len()..];
                    self.number(value, is_marked, written, after)?;
                }
                (Token::Stone(spot, side), _) => draft.set(spot, Some(side), written)?,
                (Token::Turn(side), _) if !has_begun => draft.turn = Some(side),
                (Token::Board { position, is_turn_stated }, _) if !has_begun => {
                    draft.board = Some(position);
                    draft.may_be_other_turn = !is_turn_stated;
                }
                (Token::Link, _) if !has_begun => link::read(draft, written)?,
                (Token::Tag { name, value }, _) if !has_begun => {
                    draft.labels.leaning = Some(Leaning::Towards(GameKind::Reversi));
                    tags::apply(draft, name, value)?;
                }
                (Token::Aside, _) => draft.caveat = Some(phrase!(moves_in_remark)),
                (Token::Remark, _) => self.has_score |= !written.starts_with(char::is_alphabetic),
                (Token::Label(_) | Token::RuleWord, _) => {}
                (Token::Idle | Token::Colon | Token::LineEnd, _) => {}
                (Token::BadBoard, _) => return refuse(phrase!(expected_rows)),
                (Token::Unclosed, _) => return refuse(phrase!(expected_closed)),
                (Token::TooDeep, _) => return Err(Flaw::new(written, Fault::TooDeep)),
                _ => return refuse(phrase!(expected_move)),
            }
        }
        Ok(())
    }

    /// A number that numbers nothing may be a move that lost its letter, and numbers out of
    /// order may be a table in columns. To skip either would misread the game.
    fn number(
        &mut self,
        value: usize,
        is_marked: bool,
        written: &'a str,
        after: &str,
    ) -> Result<(), Flaw<'a>> {
        let (moves, draft) = (self.draft.steps.len(), &mut self.draft);
        if self.placed == 0 {
            self.numbering.begin(value, after.starts_with("..") || after.starts_with(". .."));
            return Ok(());
        }
        let is_next = [self.placed, moves].iter().any(|&it| value == it + 1 || value == it / 2 + 1);
        if !is_marked && !is_next {
            if !self.has_score || !after.trim().is_empty() {
                draft.doubts.stray_number.get_or_insert(written);
            }
        } else if value < self.numbering.last {
            return Err(Flaw::unexpected(written, phrase!(expected_move_or_number)));
        } else {
            let turns = moves + self.swap.as_ref().map_or(0, |swap| swap.spare_turns);
            let is_usual_start = draft.board.is_none() && draft.stones.is_empty();
            let miscount =
                self.numbering.check(value, written, [turns, moves], is_usual_start).err();
            draft.doubts.miscount = draft.doubts.miscount.or(miscount);
        }
        Ok(())
    }
}
