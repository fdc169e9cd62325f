//! Links that hold a position. Nothing is ever fetched.
//!
//! gomocalc joins the moves after `#/`. renju-note has fields after `#`, split by commas: `g:` the
//! moves, `b:` and `w:` set stones, and `o:i` if White begins. Hamlite has Reversi's moves in
//! `?kifu=`. Renju Portal has two hex digits a move in `?mvs=`: the column, and the row from the top.

use super::token::Token;
use super::{board, word};
use crate::model::Side;
use crate::records::GameKind;
use crate::records::bdt::hex_pairs;
use crate::records::draft::Draft;
use crate::records::error::Flaw;
use crate::records::gomoku::Rule;
use crate::records::rule::Stated;
use crate::records::spot::Spot;
use crate::words::phrase;
use crate::words::text::strip_prefix_any_case;

const PORTAL: &str = "renjuportal.com";
const STARTS: [&str; 6] = ["http://", "https://", "www.", "gomocalc.com", "renju-note.com", PORTAL];

/// The link that `text` begins with.
pub fn scan(text: &str) -> Option<&str> {
    STARTS.into_iter().find_map(|start| strip_prefix_any_case(text, start))?;
    let end = text.find(|c: char| !c.is_ascii_graphic() || "\"<>()[]".contains(c));
    Some(text[..end.unwrap_or(text.len())].trim_end_matches(['.', ',', ';', '!', '?', '/']))
}

/// Each field's key and value. Moves that stand alone have no key.
fn fields(link: &str) -> impl Iterator<Item = (&str, &str)> {
    let fragment = link.split_once('#').map_or("", |it| it.1).trim_start_matches('/');
    let fields = fragment.split(',').flat_map(|it| it.split("%2C"));
    fields.map(|it| it.split_once(':').or_else(|| it.split_once("%3A")).unwrap_or(("", it)))
}

/// The value of `key` after the `?`, unless that is empty.
fn query<'a>(link: &'a str, key: &str) -> Option<&'a str> {
    let pairs = link.split('#').next()?.split_once('?')?.1.split(['&', ';']);
    pairs
        .filter_map(|it| it.split_once('='))
        .find(|it| it.0 == key && !it.1.is_empty())
        .map(|it| it.1)
}

/// The portal's first version had `mv`, which is too common a key to count anywhere else.
fn portal_moves(link: &str) -> Option<&str> {
    query(link, "mvs").or_else(|| query(link, "mv").filter(|_| link.contains(PORTAL)))
}

fn is_hamlite(link: &str) -> bool {
    query(link, "kifu").or_else(|| query(link, "start_board")).is_some()
}

pub fn holds_position(link: &str) -> bool {
    is_hamlite(link)
        || portal_moves(link).is_some()
        || fields(link).any(|(key, value)| match key {
            "" => link.contains("#/") && word::step(value).is_some_and(|(spot, _)| spot.is_some()),
            _ => matches!(key, "g" | "b" | "w"),
        })
}

pub fn read<'a>(draft: &mut Draft<'a>, link: &'a str) -> Result<(), Flaw<'a>> {
    if is_hamlite(link) {
        return read_hamlite(draft, link);
    }
    draft.labels.kind = Some(GameKind::Gomoku);
    if let Some(moves) = portal_moves(link) {
        draft.labels.rule = draft.labels.rule.or(Some(Stated::Likely(Rule::Renju)));
        for (written, [column, row]) in hex_pairs(moves)? {
            draft.push(Some(Spot::FromTop(column, row)), None, written);
        }
        return Ok(());
    }
    let is_renju_note = fields(link).any(|(key, _)| !key.is_empty());
    draft.labels.rule = draft.labels.rule.or(is_renju_note.then_some(Stated::Likely(Rule::Renju)));
    let is_inverted = fields(link).any(|(key, value)| key == "o" && value.contains('i'));
    draft.turn = Some(if is_inverted { Side::White } else { Side::Black });
    let parts = [("b", Some(Side::Black)), ("w", Some(Side::White)), ("g", None), ("", None)];
    for (wanted, side) in parts {
        add(draft, fields(link).find(|(key, _)| *key == wanted).map_or("", |it| it.1), side)?;
    }
    Ok(())
}

fn read_hamlite<'a>(draft: &mut Draft<'a>, link: &'a str) -> Result<(), Flaw<'a>> {
    draft.labels.kind = Some(GameKind::Reversi);
    if let Some(start) = query(link, "start_board") {
        let turn = query(link, "start_color").unwrap_or_default();
        let text = format!("{} {turn}", start.replace("%20", " ").replace('+', " "));
        let Some((Token::Board { position, is_turn_stated }, _)) = board::scan(&text) else {
            return Err(Flaw::unexpected(start, phrase!(expected_position)));
        };
        (draft.board, draft.may_be_other_turn) = (Some(position), !is_turn_stated);
    }
    add(draft, query(link, "kifu").unwrap_or_default(), None)
}

/// Points that are joined into one word: moves, or else stones of this `side`.
fn add<'a>(draft: &mut Draft<'a>, mut rest: &'a str, side: Option<Side>) -> Result<(), Flaw<'a>> {
    while !rest.is_empty() {
        let Some((spot, length)) = word::step(rest).filter(|it| it.0.is_some() || side.is_none())
        else {
            return Err(Flaw::unexpected(rest, phrase!(expected_move)));
        };
        let written;
        (written, rest) = rest.split_at(length);
        match spot.filter(|_| side.is_some()) {
            Some(spot) => draft.set(spot, side, written)?,
            None => draft.push(spot, None, written),
        }
    }
    Ok(())
}
