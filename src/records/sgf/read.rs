//! The main line of an SGF game, and what its first node says.

use crate::model::{Cause, Clock, Ending, Outcome, Side, seconds};
use crate::records::brackets::{self, Dialect};
use crate::records::draft::{Draft, Leaning};
use crate::records::error::{Flaw, excerpt};
use crate::records::rule::Stated;
use crate::records::spot::Spot;
use crate::records::{GameKind, details};
use crate::words::{phrase, verbatim};
use std::time::Duration;

/// The properties that a game holds in its own terms, and writes afresh.
const UNDERSTOOD: [&str; 18] = [
    "AB", "AE", "AP", "AW", "B", "C", "CA", "DT", "EV", "FF", "GM", "PB", "PL", "PW", "RE", "RU",
    "SZ", "W",
];

/// The same in a game whose clock is one of ours. In any other they are carried along.
pub const TIMES: [&str; 4] = ["BL", "OT", "TM", "WL"];
/// How SGF's overtime names an increment: `2 fischer`.
pub const INCREMENT: &str = "fischer";

/// The comment by which c-gomoku-cli marks each stone of an imposed opening.
pub const IMPOSED: &str = "opening move";

/// The rest of a comment, as it is written, that marks its stone as imposed.
pub fn after_imposed(comment: &str) -> Option<&str> {
    let rest = comment.strip_prefix(IMPOSED)?;
    if rest.is_empty() { Some(rest) } else { rest.strip_prefix("\n\n") }
}

/// Whether a property is carried along as it was written.
pub fn is_kept(name: &str) -> bool {
    !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_uppercase())
        && !UNDERSTOOD.contains(&name)
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let mut draft = Draft::default();
    let (mut number, mut has_go_terms) = (None, false);
    let mut titled = None;
    let (mut time, mut increment) = (None, Some(Duration::ZERO));
    brackets::main_line(text, Dialect::Sgf, |name, value| {
        let word = value.trim();
        match name {
            "B" => draft.push(step(word)?, Some(Side::Black), word),
            "W" => draft.push(step(word)?, Some(Side::White), word),
            "AB" => set(&mut draft, word, Some(Side::Black))?,
            "AW" => set(&mut draft, word, Some(Side::White))?,
            "AE" => set(&mut draft, word, None)?,
            "PL" if draft.steps.is_empty() => draft.turn = Some(side(word)?),
            "GM" => number = Some(game_number(word)?),
            "SZ" => draft.labels.size = Some(size(word)?),
            "RU" => {
                draft.labels.rule = Stated::named(word);
                has_go_terms |= draft.labels.rule.is_none() && !word.is_empty();
            }
            "GN" => titled = Stated::ending(&simple_text(value)),
            "KM" | "HA" => has_go_terms |= word.parse().is_ok_and(|points: f32| points != 0.0),
            "PB" => draft.details.black = simple_text(value),
            "PW" => draft.details.white = simple_text(value),
            "EV" => draft.details.event = simple_text(value),
            "DT" => draft.details.date = first_day(&simple_text(value)),
            "C" if draft.steps.len() == draft.details.imposed + 1 => {
                draft.details.imposed += usize::from(after_imposed(value).is_some());
            }
            "TM" => time = seconds(word).filter(|time| !time.is_zero()),
            "OT" => increment = word.to_ascii_lowercase().strip_suffix(INCREMENT).and_then(seconds),
            "BL" | "WL" => {
                let mover = draft.steps.last().and_then(|step| step.side);
                time_left(name, word, mover).into_iter().for_each(|left| draft.time(left));
            }
            "RE" => draft.result = result(word),
            _ => {}
        }
        Ok(())
    })?;

    draft.clock = time.zip(increment).map(|(left, increment)| Clock { left, increment });
    let size = draft.labels.size;
    let is_reversi = number == Some(2) || (number.is_none() && size == Some(8));
    draft.labels.kind = Some(if is_reversi { GameKind::Reversi } else { GameKind::Gomoku });
    // Gomoku is often saved by editors for Go, which call every game GM[1].
    let suits_go = matches!(size, Some(9 | 13 | 19)) || (has_go_terms && size != Some(15));
    if !is_reversi && matches!(number, None | Some(1)) && draft.labels.rule.is_none() && suits_go {
        draft.labels.leaning = Some(Leaning::Go);
    }
    draft.labels.rule = draft.labels.rule.or(titled);
    if size != Some(20) {
        let passes = draft.steps.iter_mut().filter(|step| step.spot == Some(Spot::OLD_PASS));
        passes.for_each(|step| step.spot = None);
    }
    Ok(draft)
}

/// What `BL` or `WL` says, if it is of the side that has just moved.
pub fn time_left(name: &str, word: &str, mover: Option<Side>) -> Option<Duration> {
    let own = if mover? == Side::Black { "BL" } else { "WL" };
    seconds(word).filter(|_| name == own)
}

fn game_number(word: &str) -> Result<u8, Flaw<'_>> {
    match word.to_ascii_lowercase().as_str() {
        "1" | "" => Ok(1),
        "2" | "othello" | "reversi" => Ok(2),
        "4" | "5" | "gomoku" | "renju" => Ok(4),
        _ => Err(Flaw::unplayable(word, phrase!(other_game, number = verbatim(excerpt(word))))),
    }
}

fn size(word: &str) -> Result<u8, Flaw<'_>> {
    let (columns, rows) = word.split_once(':').unwrap_or((word, word));
    let size = columns.parse().ok().filter(|_| columns == rows);
    size.ok_or_else(|| Flaw::unexpected(word, phrase!(expected_size)))
}

fn side(word: &str) -> Result<Side, Flaw<'_>> {
    match word {
        "B" | "b" | "1" => Ok(Side::Black),
        "W" | "w" | "2" => Ok(Side::White),
        _ => Err(Flaw::unexpected(word, phrase!(expected_colour))),
    }
}

/// `DT` may list several days, as in `2021-06-26,27`.
pub fn first_day(days: &str) -> String {
    let has_year_first = days.bytes().take_while(u8::is_ascii_digit).count() == 4;
    details::date(days.split(',').next().filter(|_| has_year_first).unwrap_or(days))
}

pub fn result(word: &str) -> Option<Ending> {
    let word = word.to_ascii_lowercase();
    let draw = Some(Ending::unstated(Outcome::Draw));
    let (side, how) = match word.split_once('+') {
        // One server puts a colour before a draw.
        Some((_, "draw")) => return draw,
        Some(("b", how)) => (Side::Black, how),
        Some(("w", how)) => (Side::White, how),
        _ => return draw.filter(|_| matches!(word.as_str(), "0" | "d" | "draw" | "jigo")),
    };
    let cause = match how.trim() {
        "r" | "resign" => Cause::Resignation,
        "t" | "time" => Cause::Time,
        "f" | "forfeit" | "foul" => Cause::Foul,
        _ => Cause::Unstated,
    };
    Some(Ending { outcome: Outcome::Win(side), cause })
}

/// Edax writes a pass as `PA`. In lower case that is a point on a large board.
pub fn step(word: &str) -> Result<Option<Spot>, Flaw<'_>> {
    let is_pass = word.is_empty() || word == "PA" || word.eq_ignore_ascii_case("pass");
    if is_pass { Ok(None) } else { spot(word).map(Some) }
}

fn spot(word: &str) -> Result<Spot, Flaw<'_>> {
    let lettered = || match *word.as_bytes() {
        [column, row] => Some(Spot::FromTop(Spot::letter(column)?, Spot::letter(row)?)),
        _ => None,
    };
    let spot = lettered().or_else(|| Spot::named(word));
    spot.ok_or_else(|| Flaw::unexpected(word, phrase!(expected_point)))
}

/// Sets one point, or the rectangle between two.
fn set<'a>(draft: &mut Draft<'a>, word: &'a str, side: Option<Side>) -> Result<(), Flaw<'a>> {
    let Some((first, last)) = word.split_once(':') else {
        return if word.is_empty() { Ok(()) } else { draft.set(spot(word)?, side, word) };
    };
    match (spot(first)?, spot(last)?) {
        (Spot::FromTop(left, top), Spot::FromTop(right, bottom))
            if left <= right && top <= bottom =>
        {
            (left..=right)
                .flat_map(|column| (top..=bottom).map(move |row| Spot::FromTop(column, row)))
                .try_for_each(|spot| draft.set(spot, side, word))
        }
        _ => Err(Flaw::unexpected(word, phrase!(expected_rectangle))),
    }
}

pub fn simple_text(value: &str) -> String {
    details::name(&unescape(value))
}

pub fn unescape(value: &str) -> String {
    let mut text = String::new();
    let mut letters = value.chars();
    while let Some(c) = letters.next() {
        // An escaped line break only wraps the file.
        text.extend(if c == '\\' { letters.next().filter(|&c| c != '\n') } else { Some(c) });
    }
    text
}
