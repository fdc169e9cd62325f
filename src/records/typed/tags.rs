//! PGN's tags, such as `[Black "Ann"]`.

use super::token::Token;
use super::word::line_length;
use crate::games::reversi::rules::Position;
use crate::model::{Ending, Outcome};
use crate::records::draft::Draft;
use crate::records::error::Flaw;
use crate::records::gomoku::Rule;
use crate::records::rule::Stated;
use crate::records::{GameKind, details};
use crate::words::phrase;

/// Whether a tag begins on a line before `end`.
pub fn has_tag_before(text: &str, end: usize) -> bool {
    text[..end].lines().any(|line| opening(line.trim_start()).is_some())
}

/// The name of the tag that `text` begins with, and what follows the opening quote.
pub fn opening(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let rest = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = Some(&text[..text.len() - rest.len()]).filter(|name| !name.is_empty())?;
    Some((name, rest.trim_start_matches([' ', '\t']).strip_prefix(['"', '“'])?))
}

/// The tag that `text` begins with, and its length.
pub fn scan(text: &str) -> Option<(Token<'_>, usize)> {
    let (name, rest) = opening(text)?;
    let mut is_escaped = false;
    for (place, c) in rest.char_indices().take_while(|&(_, c)| c != '\n') {
        // Few programs escape anything, so it takes a quote and a bracket to end the value.
        if matches!(c, '"' | '”')
            && let Some(after) =
                rest[place + c.len_utf8()..].trim_start_matches(' ').strip_prefix(']')
            && (!is_escaped || after.is_empty() || after.starts_with('\n'))
        {
            return Some((Token::Tag { name, value: &rest[..place] }, text.len() - after.len()));
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    Some((Token::Unclosed, line_length(text)))
}

pub fn apply<'a>(draft: &mut Draft<'a>, name: &str, value: &'a str) -> Result<(), Flaw<'a>> {
    let text = || details::name(&value.replace("\\\"", "\"").replace("\\\\", "\\"));
    let about = &mut draft.details;
    match name.to_ascii_lowercase().as_str() {
        "black" => about.black = text(),
        "white" => about.white = text(),
        "event" => about.event = text(),
        // Edax writes a second date, of zeros.
        "date" if about.date.is_empty() => about.date = details::date(value),
        "result" => draft.result = result(value).map(Ending::unstated),
        "rule" | "rules" | "variant" => {
            draft.labels.rule = Stated::named(value).or(draft.labels.rule);
            // Any game has a standard variant.
            let is_plain = draft.labels.rule == Some(Stated::Rule(Rule::Standard));
            draft.labels.rule.take_if(|_| is_plain && name.eq_ignore_ascii_case("variant"));
        }
        // PlayOK's number for Gomoku, and the board's size.
        "gametype" if value.starts_with("60,") => {
            draft.labels.kind = Some(GameKind::Gomoku);
            draft.labels.size = value.split(',').nth(1).and_then(|size| size.trim().parse().ok());
        }
        "fen" => {
            let unexpected = || Flaw::unexpected(value, phrase!(expected_position));
            draft.board = Some(fen(value).ok_or_else(unexpected)?);
        }
        _ => {}
    }
    Ok(())
}

/// Discs or points, with Black's first: `34-30`, `1-0`, `1/2-1/2`.
fn result(value: &str) -> Option<Outcome> {
    let (black, white) = value.split_once('-')?;
    let score = |text: &str| text.trim().replace("1/2", "0.5").parse::<f32>().ok();
    let (black, white) = (score(black)?, score(white)?);
    black.partial_cmp(&white).filter(|_| black + white > 0.0).map(details::outcome)
}

/// As Edax writes it: row 8 first, with `p` for Black and `P` for White.
fn fen(value: &str) -> Option<Position> {
    let mut fields = value.split_whitespace();
    let rows = fields.next().filter(|rows| rows.len() < 72)?.rsplit('/');
    let marks = rows.flat_map(str::chars).map(|c| match c {
        'p' => Some("X".into()),
        'P' => Some("O".into()),
        _ => c.to_digit(9).map(|empties| "-".repeat(empties as usize)),
    });
    let turn = match fields.next()? {
        "b" => "X",
        "w" => "O",
        _ => return None,
    };
    (marks.collect::<Option<String>>()? + turn).parse().ok()
}
