//! What an annotator puts on a move and on points. Both are kept as SGF's own properties.

use super::node::Note;

/// Each judgement's sign, property and value.
const JUDGEMENTS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("!?", "IT", ""),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("?!", "DO", ""),
];
/// Of the game, at its start.
pub const TITLE: &str = "GN";
pub const TRIANGLE: &str = "TR";
pub const CIRCLE: &str = "CR";
pub const SQUARE: &str = "SQ";
pub const CROSS: &str = "MA";
pub const SHAPES: [&str; 4] = [TRIANGLE, CIRCLE, SQUARE, CROSS];
/// Its value is the point, a colon and its text.
pub const LABEL: &str = "LB";

/// Whether a note judges its move, or marks a point.
pub fn has_any(note: &Note) -> bool {
    let is_on_point = |name: &str| name == LABEL || SHAPES.contains(&name);
    !judgement(note).is_empty() || note.properties.iter().any(|(name, _)| is_on_point(name))
}

/// The sign that follows a move, such as `!` or `??`.
pub fn judgement(note: &Note) -> &'static str {
    let sign = |(name, value): &(String, String)| {
        let mut same = JUDGEMENTS.iter().filter(|it| it.1 == name);
        same.clone().find(|it| it.2 == value).or(same.next()).map(|it| it.0)
    };
    note.properties.iter().find_map(sign).unwrap_or_default()
}

/// Goes on to the next of the signs that begin with `first`, and after the last to none.
pub fn judge(note: &mut Note, first: char) {
    let now = judgement(note);
    let own = JUDGEMENTS.iter().filter(|it| it.0.starts_with(first));
    let next = match now.starts_with(first) {
        true => own.skip_while(|it| it.0 != now).nth(1),
        false => own.clone().next(),
    };
    note.properties.retain(|(name, _)| JUDGEMENTS.iter().all(|it| it.1 != name));
    note.properties.extend(next.map(|&(_, name, value)| (name.into(), value.into())));
}

/// Gives the move that sign, unless it has one. SGF allows a move only one judgement.
pub fn suggest(note: &mut Note, sign: &str) {
    let wanted = JUDGEMENTS.iter().find(|it| it.0 == sign && judgement(note).is_empty());
    note.properties.extend(wanted.map(|&(_, name, value)| (name.into(), value.into())));
}
