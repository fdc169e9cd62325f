//! Piskvork's format for Gomoku.
//!
//! A header, `Piskvorky 15x15, 0:0, 0`, whose last number says which player began. Then a move a
//! line as `column,row,milliseconds`, from 1 at the top left. The players' names and an error
//! code may follow, and Gomocup adds a line that names the league, and so the rule.

use super::draft::Draft;
use super::error::{Fault, Flaw, excerpt, offset};
use super::rule::Stated;
use super::spot::{Spot, Step};
use super::{GameKind, details, gomoku};
use crate::model::{Game, Play, Rules, Side};
use crate::words::text::{narrow, strip_prefix_any_case};
use crate::words::{phrase, verbatim};
use gomoku::{Position, Rule};

const HEADER: &str = "Piskvorky";
/// Piskvork takes any other name for a program, and runs it.
const PERSON: &str = "homo-";
/// Above this, a number after the moves is no error code.
const LAST_CODE: u8 = 4;

/// Where each header begins.
pub fn headers(text: &str) -> impl Iterator<Item = usize> {
    let has_size = |rest: &str| rest.trim_start().starts_with(char::is_numeric);
    let is_header = move |line: &&str| strip_prefix_any_case(line, HEADER).is_some_and(has_size);
    text.lines().map(str::trim_start).filter(is_header).map(|line| offset(text, line))
}

pub fn draft(text: &str) -> Result<Draft<'_>, Flaw<'_>> {
    let mut draft = Draft::of(GameKind::Gomoku);
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).peekable();
    let header = lines.next().unwrap_or(text);
    let fields = numbers(&header[HEADER.len()..]).unwrap_or_default();
    draft.labels.size = match fields[..] {
        [columns @ 0..=255, rows, ..] if columns == rows => Some(columns as u8),
        _ => return Err(Flaw::unexpected(header, phrase!(expected_psq_header))),
    };

    while let Some(spot) = lines.peek().and_then(|line| step(line)) {
        draft.push(Some(spot), None, lines.next().unwrap_or(text));
    }
    if let Some(line) = cut_line(text, &draft.steps) {
        return Err(Flaw::unplayable(line, phrase!(psq_cut_short, line = verbatim(excerpt(line)))));
    }
    // Nobody spent time on the stones of an imposed opening.
    let took_time = |step: &Step| numbers(step.written).is_some_and(|it| it.get(2) > Some(&0));
    draft.details.imposed = draft.steps.iter().position(took_time).unwrap_or(0);

    let (mut names, mut has_code) = (Vec::new(), false);
    let first_after_moves = lines.peek().copied().unwrap_or(text);
    for line in lines {
        let is_numbered =
            line.contains(',') && line.starts_with(|c: char| "-,0123456789".contains(c));
        if line.parse::<i32>().is_ok() {
            has_code = true;
        } else if step(line).is_some() || (is_numbered && !has_code) {
            // The moves had not ended after all.
            return Err(Flaw::unexpected(first_after_moves, phrase!(expected_psq_move)));
        } else if has_code {
            draft.labels.rule = draft.labels.rule.or(Stated::named(line));
        } else if names.len() < 2 {
            names.push(read_name(line));
        }
    }
    names.resize(2, String::new());
    if fields.get(4) == Some(&1) {
        names.reverse();
    }
    (draft.details.white, draft.details.black) = (names.remove(1), names.remove(0));
    Ok(draft)
}

/// The last line, if it is the start of a move. `8,1` may have been `8,12`.
fn cut_line<'a>(text: &'a str, steps: &[Step<'a>]) -> Option<&'a str> {
    let last = text.trim_end().lines().next_back()?.trim();
    let time = |line: &str| numbers(line)?.get(2).copied();
    let is_last_move = steps.last().is_some_and(|step| step.written.as_ptr() == last.as_ptr());
    let earlier = &steps[..steps.len() - usize::from(is_last_move)];
    // People who type a file leave times out, and end their lines.
    let is_a_programs = earlier.iter().all(|step| time(step.written).is_some())
        && (earlier.iter().any(|step| time(step.written) > Some(0)) || !text.ends_with('\n'));
    let is_part = match is_last_move {
        true => time(last).is_none() && !earlier.is_empty(),
        false => last.parse::<u8>().is_ok_and(|number| number > LAST_CODE),
    };
    (is_a_programs && is_part).then_some(last)
}

/// `homo-1` and `homo-2` are people with no name.
fn read_name(line: &str) -> String {
    match strip_prefix_any_case(line, PERSON).unwrap_or(line) {
        "1" | "2" => String::new(),
        name => details::name(unquoted(name).unwrap_or(name)),
    }
}

fn unquoted(name: &str) -> Option<&str> {
    name.strip_prefix('"')?.strip_suffix('"')
}

fn write_name(name: &str, seat: u8) -> String {
    match details::clipped(&details::name(name)) {
        "" => format!("{PERSON}{seat}"),
        name if matches!(name, "1" | "2") || unquoted(name).is_some() => {
            format!("{PERSON}\"{name}\"")
        }
        name => format!("{PERSON}{name}"),
    }
}

/// The first few numbers of a line that holds nothing else.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let line: String = line.chars().map(narrow).collect();
    let fields = line.split([',', ';', ':', 'x', 'X', ' ', '\t']).filter(|field| !field.is_empty());
    fields.take(5).map(|field| field.parse().ok()).collect()
}

fn step(line: &str) -> Option<Spot> {
    let from_zero = |number: i64| u8::try_from(number).unwrap_or(0).wrapping_sub(1);
    // With a field left empty, the time would pass for the row.
    let is_whole = !line.starts_with(',') && !line.trim_end_matches(',').contains(",,");
    match numbers(line).filter(|_| is_whole && !line.contains(['x', 'X']))?[..] {
        [column, row, ..] => Some(Spot::FromTop(from_zero(column), from_zero(row))),
        _ => None,
    }
}

pub fn write(game: &Game<Position>) -> Result<String, Fault> {
    let start = game.tree.start();
    if start.stones() > 0 || start.turn() != Side::Black {
        return Err(Fault::CannotHold(phrase!(position_in_psq)));
    }
    let size = start.size();
    let mut lines = vec![format!("{HEADER} {size}, 0:0, 0")];
    for node in game.tree.line(game.tree.main_end()) {
        match game.tree.play(node) {
            Some(Play::Pass) => return Err(Fault::CannotHold(phrase!(pass_in_psq))),
            Some(Play::Move(point)) => {
                // No time at all would mark the stone as imposed.
                let time = game.time_taken(node).map_or(0, |time| time.as_millis().max(1));
                lines.push(format!("{},{},{time}", point.column() + 1, size.get() - point.row()));
            }
            _ => {}
        }
    }
    // Even with no names: Piskvork takes the next two lines for them, whatever they are.
    lines.extend([write_name(&game.details.black, 1), write_name(&game.details.white, 2)]);
    lines.push("-1".into());
    if start.rule() != Rule::Freestyle {
        lines.push(format!("-1,{}", start.rule()));
    }
    Ok(lines.join("\r\n") + "\r\n")
}
