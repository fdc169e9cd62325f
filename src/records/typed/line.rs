//! Telling a line of moves from a title.

use super::lexer::Lexer;
use super::token::Token;
use crate::games::gomoku::rules::Rule;
use crate::records::GameKind;
use crate::records::draft::Labels;
use crate::records::error::offset;
use crate::records::limits::MAX_STRETCH;
use crate::records::rule::Stated;

/// A line, or more than one where a comment spans them.
#[derive(Default)]
pub struct Line<'a> {
    pub text: &'a str,
    /// The line without a heading such as `Game 3:`.
    pub body: &'a str,
    pub is_title: bool,
    pub labels: Labels,
    /// Moves, and words that were probably meant as moves.
    pub moves: usize,
    /// The move number that the line begins with.
    pub number: Option<usize>,
    pub has_position: bool,
    pub has_tag: bool,
    pub has_event_tag: bool,
}

/// A line that is too long is cut just past the limit.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let line = (!rest.is_empty())
            .then(|| first_line(&rest[..rest.ceil_char_boundary(MAX_STRETCH + 1)]))?;
        rest = &rest[line.text.len()..];
        Some(line)
    })
}

/// What a line says of the game, unless it holds moves or stones.
pub fn heading(text: &str) -> Option<Labels> {
    let line = first_line(text);
    (line.is_title || (line.moves == 0 && !line.has_position)).then_some(line.labels)
}

fn first_line(text: &str) -> Line<'_> {
    let mut line = Line::default();
    let (mut start, mut end) = (0, text.len());
    let (mut words, mut last_word, mut begins_with_word) = (0, "", false);
    let (mut names_both_games, mut is_unclosed) = (false, false);
    let (mut says_rule, mut is_rule_in_heading, mut links) = (false, false, None);
    for (token, written) in Lexer::new(text) {
        match token {
            Token::LineEnd => {
                end = offset(text, written) + 1;
                break;
            }
            Token::Move(_) | Token::Pass | Token::Slip => line.moves += 1,
            Token::Unclosed | Token::TooDeep => is_unclosed = true,
            Token::Word => {
                begins_with_word |= line.moves == 0;
                (words, last_word) = (words + 1, written);
            }
            Token::Colon if begins_with_word && line.moves < 2 => {
                start = offset(text, written) + written.len();
                (words, line.moves, begins_with_word) = (0, 0, false);
                is_rule_in_heading = line.labels.rule.is_some();
            }
            Token::Number { value, is_marked: true } if line.moves + words == 0 => {
                line.number.get_or_insert(value);
            }
            Token::Label(labels) => {
                let kinds = labels.kind.zip(line.labels.kind);
                names_both_games |= kinds.is_some_and(|(this, other)| this != other);
                line.labels = labels.or(line.labels);
            }
            Token::RuleWord => says_rule = true,
            Token::Link => {
                let place = offset(text, written);
                links.get_or_insert(place..place).end = place + written.len();
                (line.moves, line.has_position) = (line.moves + 1, true);
            }
            Token::Stone(..) | Token::Turn(_) | Token::Board { .. } | Token::BadBoard => {
                line.has_position = true;
            }
            Token::Tag { name, .. } => {
                line.has_tag = true;
                line.has_event_tag |= name.eq_ignore_ascii_case("event");
            }
            Token::Number { .. } | Token::Colon | Token::Remark | Token::Side(_) => {}
            Token::Aside | Token::Idle => {}
        }
    }
    (line.text, line.body) = (&text[..end], &text[links.unwrap_or(start..end)]);

    // Anything that may hide a move is read as moves, so that it is refused and not skipped.
    let letters = line.text.chars().filter(|c| c.is_alphabetic()).count();
    let is_slip = words == 1 && last_word.len() <= 2 && letters <= 2;
    line.moves += usize::from(is_slip || is_unclosed);
    let is_prose = match line.moves {
        0 => words > 0 || start > 0 || (line.labels != Labels::default() && !is_own_label(&line)),
        moves => begins_with_word && words > moves,
    };
    line.is_title = is_prose && !(is_slip || is_unclosed || line.has_position || line.has_tag);
    // In prose, "standard" is only a word and "Caro" a name, and "renju" may name only the club.
    if (words > 0 || is_rule_in_heading) && !says_rule {
        let is_renju = line.labels.rule.take() == Some(Stated::Rule(Rule::Renju));
        line.labels.rule = is_renju.then_some(Stated::Likely(Rule::Renju));
        line.labels.kind = line.labels.kind.or(is_renju.then_some(GameKind::Gomoku));
    }
    if says_rule && line.is_title {
        line.labels.rule = line.labels.rule.or_else(|| Stated::ending(line.text));
    }
    if names_both_games {
        line.labels = Labels::default();
    }
    line
}

/// A label as we write it stands for a game even with no moves after it.
fn is_own_label(line: &Line) -> bool {
    line.text.starts_with("reversi") || line.text.starts_with("gomoku")
}
