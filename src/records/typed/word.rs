//! What a run of letters and digits means.

use super::token::Token;
use crate::games::gomoku::rules::Rule;
use crate::model::Side;
use crate::records::GameKind;
use crate::records::draft::Labels;
use crate::records::rule::Stated;
use crate::records::spot::Spot;
use crate::words::text::narrow;

/// No word with a meaning of its own is longer.
const LONGEST_KEYWORD: usize = 40;

/// A character as it is compared: narrow, and in lower case.
#[inline]
pub fn plain(c: char) -> char {
    if c.is_ascii() { c } else { narrow(c) }.to_ascii_lowercase()
}

/// The length in bytes of the start of `text` whose plain characters all pass `test`.
pub fn span(text: &str, test: impl Fn(char) -> bool) -> usize {
    text.find(|c| !test(plain(c))).unwrap_or(text.len())
}

pub fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The value and length of the digits that `text` begins with.
pub fn number(text: &str) -> (usize, usize) {
    let digits = text.chars().map_while(|c| Some((plain(c).to_digit(10)?, c.len_utf8())));
    digits.fold((0, 0), |(value, length), (digit, bytes)| {
        ((10 * value + digit as usize).min(1 << 24), length + bytes)
    })
}

/// The move or pass that `text` begins with, and its length.
pub fn step(text: &str) -> Option<(Option<Spot>, usize)> {
    let first = text.chars().next()?;
    let column = Spot::letter(u8::try_from(narrow(first)).ok()?)?;
    let (row, digits) = number(&text[first.len_utf8()..]);
    if digits > 0 {
        let spot =
            Spot::Named(column, u8::try_from(row).ok().filter(|&row| row < 100)?.wrapping_sub(1));
        return Some((Some(spot), first.len_utf8() + digits));
    }
    ["pass", "pa", "ps"].into_iter().find_map(|pass| {
        let letters = text.chars().take(pass.len());
        let is_pass = letters.clone().map(plain).eq(pass.chars());
        is_pass.then(|| (None, letters.map(char::len_utf8).sum()))
    })
}

/// Whether a word is moves from end to end, as `f5d6c3` is.
pub fn is_moves(mut word: &str) -> bool {
    let is_word = !word.is_empty();
    while let Some((_, length)) = step(word) {
        word = &word[length..];
    }
    is_word && word.is_empty()
}

/// The meaning of a word that is not moves.
pub fn meaning(word: &str) -> Token<'static> {
    let text: String = word.chars().take(LONGEST_KEYWORD).map(plain).collect();
    let kind = |kind| Token::Label(Labels { kind: Some(kind), ..Labels::default() });
    let rule = |rule| Token::Label(Labels { rule: Some(Stated::Rule(rule)), ..Labels::default() });
    match text.as_str() {
        "reversi" | "othello" | "黑白棋" => kind(GameKind::Reversi),
        "gomoku" | "五子棋" => kind(GameKind::Gomoku),
        "freestyle" | "无禁手" | "无禁" | "無禁手" | "無禁" => rule(Rule::Freestyle),
        "standard" => rule(Rule::Standard),
        "renju" | "连珠" | "連珠" | "有禁手" | "有禁" => rule(Rule::Renju),
        "caro" => Token::Label(Labels { rule: Some(Stated::Caro), ..Labels::default() }),
        "black" | "黑" => Token::Side(Side::Black),
        "white" | "白" => Token::Side(Side::White),
        "rule" | "rules" | "ruleset" | "variant" | "规则" => Token::RuleWord,
        "move" | "moves" => Token::Remark,
        "draw" | "wins" | "won" | "resign" | "resigns" | "resigned" => Token::Remark,
        _ if is_nearly_moves(text.as_bytes()) => Token::Slip,
        _ => Token::Word,
    }
}

/// The size in `15x15`.
pub fn size(word: &str) -> Option<Labels> {
    let (columns, length) = number(word);
    let rest = word[length..].strip_prefix(|c| plain(c) == 'x')?;
    let size = u8::try_from(columns).ok().filter(|_| number(rest) == (columns, rest.len()))?;
    Some(Labels { size: Some(size), ..Labels::default() })
}

/// Such as `ff5`, `8h` or `f5d6cc3`, but not `WOC2023` or `2nd`.
fn is_nearly_moves(word: &[u8]) -> bool {
    let digits = word.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_move = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    match word.windows(2).filter(is_move).count() {
        0 => digits > 0 && word.len() == digits + 1,
        1 => word.len() - digits <= 2 && digits <= 3,
        _ => true,
    }
}
