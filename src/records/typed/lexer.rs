//! The tokens of typed moves. Comments and all punctuation fall away here.

use super::token::Token;
use super::word::{self, line_length, plain, span};
use super::{board, link, tags};
use crate::model::Side;
use crate::records::limits::{MAX_NESTING, MAX_STEPS};

#[derive(Default)]
pub struct Lexer<'a> {
    text: &'a str,
    place: usize,
    /// The end of the word of moves that is being handed out, and whose stones they are.
    moves_end: usize,
    stones_of: Option<Side>,
    may_be_board: bool,
    has_semicolon: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, may_be_board: true, ..Self::default() }
    }

    /// What `rest` begins with, and its length. Whatever means nothing is `None`.
    fn scan(&mut self, rest: &'a str, first: char) -> (Option<Token<'a>>, usize) {
        if self.place < self.moves_end
            && let Some((spot, length)) = word::step(rest)
        {
            let token = match (spot, self.stones_of) {
                (Some(spot), Some(side)) => Token::Stone(spot, side),
                (spot, _) => spot.map_or(Token::Pass, Token::Move),
            };
            return (Some(token), length);
        }
        let c = plain(first);
        if !matches!(c, ' ' | '\n')
            && std::mem::take(&mut self.may_be_board)
            && let Some((board, length)) = board::scan(rest)
        {
            return (Some(board), length);
        }
        match c {
            '\n' => {
                (self.may_be_board, self.has_semicolon) = (true, false);
                (Some(Token::LineEnd), 1)
            }
            ':' => (Some(Token::Colon), first.len_utf8()),
            '{' => comment(rest, '{', '}'),
            '(' => comment(rest, '(', ')'),
            '[' => tags::scan(rest).map_or((None, first.len_utf8()), |(tag, n)| (Some(tag), n)),
            '#' if word::number(&rest[first.len_utf8()..]).1 == 0 => (None, line_length(rest)),
            ';' => self.semicolon(rest, first.len_utf8()),
            '-' if self.is_idle(rest) => (Some(Token::Idle), "--".len()),
            '0'..='9' => self.digits(rest),
            'a'..='z' => self.letters(rest),
            _ if c.is_alphanumeric() => {
                let length = span(rest, |c| c.is_alphanumeric() && !c.is_ascii());
                (Some(word::meaning(&rest[..length])), length)
            }
            _ => (None, first.len_utf8()),
        }
    }

    fn digits(&self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        let (value, length) = word::number(rest);
        let run = &rest[..span(rest, |c| c.is_ascii_alphanumeric())];
        if run.len() > length {
            match word::size(run) {
                Some(size) => return (Some(Token::Label(size)), run.len()),
                None if word::is_moves(&run[length..]) => {}
                None => return (Some(word::meaning(run)), run.len()),
            }
        }
        let mut after = rest[length..].chars().map(plain);
        let mut before = self.text[..self.place].chars().rev().map(plain);
        let (mark, next) = (after.next(), after.next());
        let is_joined =
            matches!((mark, next), (Some('-' | '–' | ':' | '/' | '.'), Some('0'..='9')));
        let is_signed =
            matches!((before.next(), before.next()), (Some('+' | '$'), _) | (Some('-'), Some(' ')));
        if is_joined || (is_signed && run.len() == length) {
            let length = span(rest, |c| c.is_ascii_digit() || "-–:/.".contains(c));
            return (Some(Token::Remark), length);
        }
        let is_marked = matches!(mark, Some('.' | ')' | ':' | '、' | '。'));
        (Some(Token::Number { value, is_marked }), length)
    }

    fn letters(&mut self, rest: &'a str) -> (Option<Token<'a>>, usize) {
        let run = |text: &'a str| &text[..span(text, |c| c.is_ascii_alphanumeric())];
        let word = run(rest);
        if let Some((spot, length)) = word::step(word)
            && (length == word.len() || word::is_moves(&word[length..]))
        {
            (self.moves_end, self.stones_of) = (self.place + word.len(), None);
            return (Some(spot.map_or(Token::Pass, Token::Move)), length);
        }
        if let Some(link) = link::scan(rest) {
            let token = if link::holds_position(link) { Token::Link } else { Token::Word };
            return (Some(token), link.len());
        }
        let meaning = word::meaning(word);
        if let Some(value) = rest[word.len()..].strip_prefix('=').map(run) {
            let length = word.len() + 1;
            match (meaning, word::meaning(value)) {
                (Token::Side(side), _) if word::is_moves(value) => {
                    self.moves_end = self.place + length + value.len();
                    self.stones_of = Some(side);
                    return (None, length);
                }
                (_, Token::Side(side)) if word.eq_ignore_ascii_case("turn") => {
                    return (Some(Token::Turn(side)), length + value.len());
                }
                _ => {}
            }
        }
        (Some(meaning), word.len())
    }

    fn before(&self) -> char {
        self.text[..self.place].chars().next_back().map_or('\n', plain)
    }

    fn is_idle(&self, rest: &str) -> bool {
        let is_apart = self.before().is_whitespace() || self.before() == '.';
        let ends_word = |after: &str| after.chars().next().is_none_or(char::is_whitespace);
        is_apart && rest.strip_prefix("--").is_some_and(ends_word)
    }

    /// People put semicolons between moves, and programs put them before a remark. It is a remark
    /// at the start of a line, before scored moves as in `; g8:+18`, and where words follow a
    /// line's last semicolon. After its only one, with a space before it, moves must be numbered.
    fn semicolon(&mut self, rest: &'a str, length: usize) -> (Option<Token<'a>>, usize) {
        let is_first = !std::mem::replace(&mut self.has_semicolon, true);
        let after = &rest[length..];
        let (part, end) = after.split_at(span(after, |c| c != ';' && c != '\n'));
        let is_last = end.is_empty() || end.starts_with('\n');
        let tokens: Vec<_> = Lexer::new(part).map(|(token, _)| token).take(MAX_STEPS).collect();
        let is_lone = is_first && is_last && self.before().is_whitespace();
        let remark = match tokens[..] {
            _ if self.before() == '\n' => None,
            [Token::Move(_), Token::Colon, ..] if is_first => None,
            [Token::Word, ..] if is_last => None,
            _ if !is_lone => return (None, length),
            _ if tokens.iter().any(|token| matches!(token, Token::Word)) => None,
            [Token::Number { is_marked: true, .. } | Token::RuleWord | Token::Label(_), ..] => {
                return (None, length);
            }
            _ => tokens.iter().any(|it| matches!(it, Token::Move(_))).then_some(Token::Aside),
        };
        (remark, line_length(rest))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (Token<'a>, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.place +=
                self.text.as_bytes()[self.place..].iter().take_while(|&&it| it == b' ').count();
            let rest = &self.text[self.place..];
            let (token, length) = self.scan(rest, rest.chars().next()?);
            self.place += length;
            if let Some(token) = token {
                self.may_be_board |= matches!(token, Token::Label(_) | Token::Colon);
                return Some((token, &rest[..length]));
            }
        }
    }
}

/// A comment or variation may span lines, but does not run on into the next game's tags.
fn comment(text: &str, open: char, close: char) -> (Option<Token<'static>>, usize) {
    let mut depth = 0;
    for (place, c) in text.char_indices() {
        match plain(c) {
            '\n' if tags::opening(&text[place + 1..]).is_some() => {
                return (Some(Token::Unclosed), place);
            }
            mark if mark == open && depth == MAX_NESTING => {
                return (Some(Token::TooDeep), text.len());
            }
            mark if mark == open => depth += 1,
            mark if mark == close && depth == 1 => return (None, place + c.len_utf8()),
            mark if mark == close => depth -= 1,
            _ => {}
        }
    }
    (Some(Token::Unclosed), text.len())
}
