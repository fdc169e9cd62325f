//! Links that hold a position. Nothing is ever fetched.
//!
//! gomocalc joins the moves after `#/`. renju-note has fields after `#`, split by commas: `g:` the
//! moves, `b:` and `w:` set stones, and `o:i` if White begins.

use super::word;
use crate::model::Side;
use crate::records::GameKind;
use crate::records::draft::Draft;
use crate::records::error::Flaw;
use crate::records::gomoku::Rule;
use crate::records::rule::Stated;
use crate::words::phrase;
use crate::words::text::strip_prefix_any_case;

const STARTS: [&str; 5] = ["http://", "https://", "www.", "gomocalc.com", "renju-note.com"];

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

pub fn holds_position(link: &str) -> bool {
    fields(link).any(|(key, value)| match key {
        "" => link.contains("#/") && word::step(value).is_some_and(|(spot, _)| spot.is_some()),
        _ => matches!(key, "g" | "b" | "w"),
    })
}

pub fn read<'a>(draft: &mut Draft<'a>, link: &'a str) -> Result<(), Flaw<'a>> {
    draft.labels.kind = Some(GameKind::Gomoku);
    let is_renju_note = fields(link).any(|(key, _)| !key.is_empty());
    draft.labels.rule = draft.labels.rule.or(is_renju_note.then_some(Stated::Likely(Rule::Renju)));
    let is_inverted = fields(link).any(|(key, value)| key == "o" && value.contains('i'));
    draft.turn = Some(if is_inverted { Side::White } else { Side::Black });
    let parts = [("b", Some(Side::Black)), ("w", Some(Side::White)), ("g", None), ("", None)];
    for (wanted, side) in parts {
        let mut rest = fields(link).find(|(key, _)| *key == wanted).map_or("", |it| it.1);
        while !rest.is_empty() {
            let Some((Some(spot), length)) = word::step(rest) else {
                return Err(Flaw::unexpected(rest, phrase!(expected_move)));
            };
            let written;
            (written, rest) = rest.split_at(length);
            match side {
                Some(_) => draft.set(spot, side, written)?,
                None => draft.push(Some(spot), None, written),
            }
        }
    }
    Ok(())
}
