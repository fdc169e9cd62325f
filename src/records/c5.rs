//! The format of China's computer game contests.
//!
//! `{[C5][first][second][result][date and place][event];B(H,8);W(I,9)MARK[1]}`, with rows counted
//! from the bottom. The contests forbid Black's fouls.

use super::draft::Draft;
use super::error::{Fault, Flaw};
use super::rule::Stated;
use super::spot::Spot;
use super::{GameKind, details, gomoku};
use crate::model::{Ending, Outcome, Side};
use crate::words::phrase;
use crate::words::text::narrow;

/// Where each game begins.
pub fn headers(text: &str) -> impl Iterator<Item = usize> {
    let is_header = |&start: &usize| {
        let rest = &text[start + 1..];
        rest.starts_with("[C5]") || rest.starts_with("{C5}")
    };
    text.match_indices('{').map(|(start, _)| start).filter(is_header)
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let mut draft = Draft::of(GameKind::Gomoku);
    draft.labels.rule = Some(Stated::Likely(gomoku::Rule::Renju));
    let (mut rest, mut fields) = (&text["{[C5]".len()..], Vec::new());
    let cut_short = || Flaw::new(&text[text.trim_end().len()..], Fault::CutShort);
    // A name may hold any mark but the bracket that ends it.
    while let Some(field) = rest.trim_start().strip_prefix('[').filter(|_| fields.len() < 9) {
        let field = field.split_once(']').ok_or_else(cut_short)?;
        fields.push(field.0);
        rest = field.1;
    }
    let field = |index: usize| fields.get(index).copied().unwrap_or_default();
    let about = &mut draft.details;
    (about.black, about.white) = (details::name(field(0)), details::name(field(1)));
    (about.date, about.event) = (details::date(field(3)), details::name(field(4)));
    draft.result = outcome(field(2)).map(Ending::unstated);

    let (moves, _) = rest.split_once('}').ok_or_else(cut_short)?;
    for written in moves.split([';', '；']).map(str::trim).filter(|it| !it.is_empty()) {
        let unexpected = || Flaw::unexpected(written, phrase!(expected_c5_move));
        let (side, spot) = step(written).ok_or_else(unexpected)?;
        draft.push(Some(spot), Some(side), written);
    }
    Ok(draft)
}

fn outcome(field: &str) -> Option<Outcome> {
    let says = |words: &[&str]| words.iter().any(|word| field.contains(word));
    if says(&["先手胜", "黑胜", "黑方胜"]) {
        Some(Outcome::Win(Side::Black))
    } else if says(&["后手胜", "白胜", "白方胜"]) {
        Some(Outcome::Win(Side::White))
    } else {
        says(&["平", "和"]).then_some(Outcome::Draw)
    }
}

fn step(written: &str) -> Option<(Side, Spot)> {
    let marks = written.chars().map(narrow).filter(|c| !c.is_whitespace());
    let text = marks.take(40).collect::<String>().to_ascii_uppercase();
    let (side, rest) = text.split_once('(')?;
    let (point, mark) = rest.split_once(')')?;
    let side = match side {
        "B" => Side::Black,
        "W" => Side::White,
        _ => return None,
    };
    let is_alone = mark.is_empty() || (mark.starts_with("MARK[") && mark.ends_with(']'));
    Some((side, Spot::named(&point.replacen(',', "", 1)).filter(|_| is_alone)?))
}
