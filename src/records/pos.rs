//! `.pos`: the number of moves, then a byte for each, 15 x row + column from the top left.

use super::GameKind;
use super::draft::Draft;
use super::gomoku::Rule;
use super::rule::Stated;
use super::spot::Spot;
use std::collections::HashSet;

const LINES: u8 = 15;
const PASS: u8 = 0xf0;

/// The format has no signature, so the length must be right and no point may come twice.
pub fn moves(bytes: &[u8]) -> Option<&[u8]> {
    let (&count, rest) = bytes.split_first()?;
    let (moves, padding) = rest.split_at_checked(count.into())?;
    let mut seen = HashSet::new();
    let is_sound = moves.iter().all(|&it| it == PASS || (it < LINES * LINES && seen.insert(it)));
    let is_all = padding.iter().all(|it| it.is_ascii_whitespace() || b"\0\x1a".contains(it));
    (count > 0 && is_sound && is_all).then_some(moves)
}

pub fn draft(moves: &[u8]) -> Draft<'static> {
    let mut draft = Draft::of(GameKind::Gomoku);
    draft.labels.rule = moves.contains(&PASS).then_some(Stated::Likely(Rule::Renju));
    for &code in moves {
        draft.push((code != PASS).then_some(Spot::FromTop(code % LINES, code / LINES)), None, "");
    }
    draft
}
