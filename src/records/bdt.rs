//! ShowRenju's `.bdt`, a game a line: `year,event=[black,white,result,moves,fifths,swap,comment]`.
//!
//! A move is two hex digits from 1, the column and then the row from the bottom. `00` is a pass.

use super::draft::Draft;
use super::error::{Fault, Flaw, offset};
use super::gomoku::Rule;
use super::rule::{SWAPS, Stated};
use super::spot::Spot;
use super::{GameKind, details};
use crate::model::{Ending, Outcome, Side};
use crate::words::phrase;

const OPENING: &str = "=[";
const FIELDS: usize = 7;

/// Where each game begins.
pub fn starts(text: &str) -> impl Iterator<Item = usize> {
    text.lines().filter(|line| line.contains(OPENING)).map(|line| offset(text, line))
}

/// The start of the first game that could be nothing else.
pub fn start(text: &str) -> Option<usize> {
    let is_sure = |&at: &usize| {
        let line = text[at + OPENING.len()..].lines().next().unwrap_or_default();
        let fields: Vec<_> = line.splitn(FIELDS, ',').map(str::trim).collect();
        let is_hex = |it: &str| !it.is_empty() && it.bytes().all(|it| it.is_ascii_hexdigit());
        fields.len() > 3 && ["", "+", "-", "=", "?"].contains(&fields[2]) && is_hex(fields[3])
    };
    // Each is looked at as far as its line's end, so junk must not offer many.
    let at = text.match_indices(OPENING).map(|it| it.0).take(FIELDS).find(is_sure)?;
    Some(text[..at].rfind('\n').map_or(0, |it| it + 1))
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let mut lines = text.lines();
    let line = lines.next().unwrap_or(text).trim_end();
    // Another game that has lost its opening bracket must not pass for a title.
    if let Some(rest) = lines.find(|line| line.trim_end().ends_with(']')) {
        return Err(Flaw::unexpected(rest, phrase!(expected_bdt_game)));
    }
    let (place, body) = line.split_once(OPENING).unwrap_or_default();
    let (body, _) = body.rsplit_once(']').ok_or_else(|| Flaw::new(line, Fault::CutShort))?;
    let fields: Vec<_> = body.splitn(FIELDS, ',').map(str::trim).collect();
    let [black, white, result, moves, ..] = fields[..] else {
        return Err(Flaw::unexpected(line, phrase!(expected_bdt_game)));
    };
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let (year, event) = place.split_once(',').unwrap_or(("", place));

    let mut draft = Draft::of(GameKind::Gomoku);
    draft.labels.rule = Some(Stated::Likely(Rule::Renju));
    let about = &mut draft.details;
    [about.black, about.white, about.event] = [black, white, event].map(details::name);
    about.date = details::date(year);
    draft.result = match result {
        "+" => Some(Outcome::Win(Side::Black)),
        "-" => Some(Outcome::Win(Side::White)),
        "=" => Some(Outcome::Draw),
        "" | "?" => None,
        _ => return Err(Flaw::unexpected(result, phrase!(expected_bdt_result))),
    }
    .map(Ending::unstated);
    for (written, [column, row]) in hex_pairs(moves)? {
        let spot = Spot::Named(column.wrapping_sub(1), row.wrapping_sub(1));
        draft.push((column + row > 0).then_some(spot), None, written);
    }
    let others: Vec<_> = field(4).split_whitespace().filter_map(fifth).collect();
    let kept = draft.steps.get(4).and_then(|step| step.spot);
    let kept = kept.filter(|it| !others.is_empty() && !others.contains(it));
    draft.offers = kept.into_iter().chain(others).collect();
    draft
        .properties
        .extend(["R", "-"].contains(&field(5)).then(|| (SWAPS.into(), field(5).into())));
    draft.comment = field(6).into();
    Ok(draft)
}

/// Its columns are lettered without I.
fn fifth(name: &str) -> Option<Spot> {
    let Spot::Named(column, row) = Spot::named(name)? else { return None };
    Some(Spot::Named(column - u8::from(column > 8), row))
}

/// Moves of two hex digits each, as they are written and as numbers.
pub fn hex_pairs(mut text: &str) -> Result<Vec<(&str, [u8; 2])>, Flaw<'_>> {
    let mut pairs = Vec::new();
    while !text.is_empty() {
        let digit = |index| Some(char::from(*text.as_bytes().get(index)?).to_digit(16)? as u8);
        let Some((first, second)) = digit(0).zip(digit(1)) else {
            return Err(Flaw::unexpected(text, phrase!(expected_hex_move)));
        };
        pairs.push((&text[..2], [first, second]));
        text = &text[2..];
    }
    Ok(pairs)
}
