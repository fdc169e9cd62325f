//! A Reversi board as text: on one line or in eight rows, with or without coordinates.

use super::token::Token;
use super::word::{line_length, plain};
use crate::games::reversi::rules::{Position, Square};
use crate::model::Side;
use crate::words::text::strip_prefix_any_case;

const SIDE: usize = 8;
/// With headings, and a ruler between the rows.
const MOST_LINES: usize = 24;
/// Fewer rows than these may be anything.
const SURELY_ROWS: usize = 4;

type Mark = Option<Side>;

fn mark(c: char) -> Option<Mark> {
    match plain(c) {
        'x' | '*' | 'b' | '●' => Some(Some(Side::Black)),
        'o' | 'w' | '○' => Some(Some(Side::White)),
        '-' | '.' | '·' | '_' => Some(None),
        _ => None,
    }
}

fn is_gap(c: char) -> bool {
    matches!(plain(c), ' ' | '\t' | '|' | ',')
}

/// The board that `text` begins with, and its length. One with rows missing or over is bad.
pub fn scan(text: &str) -> Option<(Token<'static>, usize)> {
    let body = ["BO[8", "[8"].iter().find_map(|ggs| text.strip_prefix(ggs)).unwrap_or(text);
    if !may_be_board(body) {
        return None;
    }
    let (marks, rest) = one_line(body).or_else(|| rows(body))?;
    let has = |wanted: Mark| marks.contains(&wanted);
    let (turn, rest) = turn(rest).map_or((None, rest), |(side, rest)| (Some(side), rest));
    // A ruler of stars and a board of One Stroke have these marks too.
    let is_sure = match turn {
        Some(_) => has(Some(Side::White)) || has(None) || is_all_black(body),
        None => has(Some(Side::Black)) && has(Some(Side::White)) && has(None),
    };
    let by_count = Side::BOTH[marks.iter().flatten().count() % 2];
    let discs = |side| Square::all().filter(|it| marks[it.index()] == Some(side)).collect();
    let position = (marks.len() == SIDE * SIDE).then(|| {
        Position::from_discs(discs(Side::Black), discs(Side::White), turn.unwrap_or(by_count))
    });
    let board = |position| Token::Board { position, is_turn_stated: turn.is_some() };
    is_sure.then_some((position.flatten().map_or(Token::BadBoard, board), text.len() - rest.len()))
}

/// Every line of a large file is asked, and its second sign nearly always says no.
fn may_be_board(text: &str) -> bool {
    let line = text.chars().map(plain).take_while(|&c| c != '\n');
    let second = line.filter(|&c| !is_gap(c) && !c.is_ascii_digit()).nth(1);
    second.is_none_or(|c| c == '+' || c.is_whitespace() || mark(c).is_some())
}

/// As we write a board that Black has filled.
fn is_all_black(text: &str) -> bool {
    text.bytes().take(SIDE * SIDE + 1).eq([b'X'; SIDE * SIDE].into_iter().chain([b' ']))
}

/// Up to `most` marks, and what follows the last of them.
fn marks(text: &str, most: usize) -> (Vec<Mark>, &str) {
    let (mut found, mut end) = (Vec::new(), 0);
    for (place, c) in text.char_indices().filter(|&(_, c)| !is_gap(c)).take(most) {
        let Some(mark) = mark(c) else { break };
        found.push(mark);
        end = place + c.len_utf8();
    }
    (found, &text[end..])
}

fn one_line(text: &str) -> Option<(Vec<Mark>, &str)> {
    let (found, rest) = marks(text, SIDE * SIDE);
    let is_ruler = rest.starts_with(|c| mark(c) == Some(None));
    (found.len() == SIDE * SIDE && !is_ruler).then_some((found, rest))
}

fn rows(text: &str) -> Option<(Vec<Mark>, &str)> {
    let (mut found, mut rest, mut next) = (Vec::new(), text, text);
    for _ in 0..MOST_LINES {
        let line = &next[..line_length(next)];
        match row(line) {
            Some((number, marks, after)) => {
                found.push((number, marks));
                rest = &next[line.len() - after.len()..];
            }
            None if is_frame(line) && !found.is_empty() => rest = &next[line.len()..],
            None if is_frame(line) || (line.trim().is_empty() && text.starts_with('\n')) => {}
            None => break,
        }
        let Some(below) = next.get(line.len() + 1..) else { break };
        next = below;
    }
    // Some programs put row 8 on top.
    if found.iter().all(|(number, _)| number.is_some()) {
        found.sort_by_key(|&(number, _)| number);
    }
    let is_board = found.len() >= SURELY_ROWS;
    is_board.then(|| (found.into_iter().flat_map(|(_, marks)| marks).collect(), rest))
}

/// A row's number, its marks, and what follows them.
fn row(line: &str) -> Option<(Option<u32>, Vec<Mark>, &str)> {
    let (number, line) = without_number(line);
    let (found, rest) = marks(line, SIDE);
    let is_longer = rest.starts_with(|c: char| c.is_alphabetic() || mark(c).is_some());
    (found.len() == SIDE && !is_longer).then(|| (number, found, without_number(rest).1))
}

fn without_number(text: &str) -> (Option<u32>, &str) {
    let mut letters = text.trim_start_matches(is_gap).chars();
    match letters.next().and_then(|c| plain(c).to_digit(9)) {
        Some(number) => (Some(number), letters.as_str()),
        None => (None, text),
    }
}

/// The letters of the columns, or a line such as `+---+---+`.
fn is_frame(line: &str) -> bool {
    let signs = || line.chars().filter(|&c| !is_gap(c)).map(plain);
    signs().eq('a'..='h') || (signs().next() == Some('+') && signs().all(|c| "+-".contains(c)))
}

/// The side to move, after the board or on a line of its own, and what follows it.
fn turn(text: &str) -> Option<(Side, &str)> {
    let start = text.trim_start();
    let is_own_line = text[..text.len() - start.len()].contains('\n');
    let words =
        [("black", Side::Black), ("white", Side::White), ("黑", Side::Black), ("白", Side::White)];
    let spelt =
        words.iter().find_map(|&(word, side)| Some((side, strip_prefix_any_case(start, word)?)));
    let first = start.chars().next()?;
    let (side, rest) = spelt.or_else(|| Some((mark(first)??, &start[first.len_utf8()..])))?;
    let endings = [" to move", " to play", "方先", "先", "]"];
    let said = endings.iter().find_map(|ending| strip_prefix_any_case(rest, ending));
    let rest = said.unwrap_or(rest);
    // `b2` is a move, and `Black: Ann` is a title.
    let is_alone = match is_own_line && said.is_none() {
        true => rest[..line_length(rest)].trim().is_empty(),
        false => !rest.starts_with(|c| plain(c).is_ascii_digit()),
    };
    is_alone.then_some((side, rest))
}
