//! What kind of problem a position makes, and which lesson it needs.

use super::corners::wedged_between;
use super::ending::SMALL_REGION;
use super::terms::{is_corner, square};
use crate::games::reversi::rules::{Bitboard, Move, Position, Square};
use crate::model::Rules;
use crate::teaching::{Analyst, Anatomy, Goal, Solution, Theme};
use crate::words::phrase;

pub const THEMES: &[Theme] = &[
    Theme::new("corner", phrase!(theme_corner)),
    Theme::new("guard", phrase!(theme_guard)),
    Theme::new("quiet", phrase!(theme_quiet_move)),
    Theme::new("squeeze", phrase!(theme_squeeze)),
    Theme::new("wedge", phrase!(theme_wedge)),
    Theme::new("pass", phrase!(theme_pass)),
    Theme::new("parity", phrase!(theme_parity)),
    Theme::new("sacrifice", phrase!(theme_sacrifice)),
    Theme::new("ending", phrase!(theme_ending)),
    Theme::new("only-win", phrase!(theme_only_win)),
];

/// Nearer the end than this, a rule of thumb is no way to choose a move.
const ENDING: u32 = 12;

pub fn anatomy(
    position: &Position,
    solution: &Solution<Move>,
    analyst: &mut Analyst<Position>,
) -> Option<Anatomy> {
    let Solution { goal, answers, line } = solution;
    let answers: Bitboard = answers.iter().filter_map(|&mv| square(mv)).collect();
    let answer = square(line.moves[0])?;
    let is_short = *goal == Goal::Win || position.empties() <= ENDING;
    let is_only_win = !is_short
        && line.is_won()
        && analyst.best_lines(position, 2)?.get(1).is_some_and(|next| next.is_lost());
    let kind = kind(position, answer, is_short);
    let count =
        position.played_by(position.turn(), &line.moves).len().max(position.empties() as usize / 2);
    let (theme, lesson, depth) = match kind {
        _ if is_only_win && !is_corner(answer) => ("only-win", "parity", count),
        Some(("parity" | "wedge", ..)) if is_short => (kind?.0, "parity", count),
        _ if is_short => (kind?.0, "counting", count),
        _ => kind?,
    };
    // A corner looks best, or else a safe move, or else any move.
    let safe = position.safe_moves();
    let looks = [position.corner_moves(), safe, position.moves()];
    let natural = looks.into_iter().find(|moves| !moves.is_empty())?;
    let temptations = ((natural | safe) & !answers).len() / answers.len();
    Some(Anatomy {
        theme,
        lesson,
        depth,
        branches: 0,
        temptations: temptations as usize,
        is_quiet: (natural & answers).is_empty() && theme != "guard",
        clutter: (64 - position.empties()) as usize,
    })
}

/// The theme, the lesson, and how many moves it takes for the idea to pay.
fn kind(
    position: &Position,
    answer: Square,
    is_short: bool,
) -> Option<(&'static str, &'static str, usize)> {
    let other = position.turn().other();
    let after = |square| position.at_end_of(&[Move::Place(square)]);
    let (next, safe) = (after(answer), position.safe_moves());
    let mut rivals = position.moves().into_iter().filter(|&it| it != answer);
    let is_odd = |square| !position.region(square).len().is_multiple_of(2);
    let is_x_square = position.corner_behind(answer).is_some();
    let shut = position.with_turn(other).corner_moves() & !next.corner_moves();
    Some(if is_corner(answer) && position.corner_moves().len() == 1 {
        ("corner", "corners", 1)
    } else if is_corner(answer) {
        ("corner", "stable", 3)
    } else if !position.corner_moves().is_empty() && !is_short {
        ("sacrifice", "waiting", 4)
    } else if next.forced_pass().is_some() {
        ("pass", "passing", 2)
    } else if wedged_between(position, answer, other).is_some() {
        ("wedge", "wedges", 3)
    } else if is_short {
        let is_small = position.region(answer).len() <= SMALL_REGION;
        let is_parity = is_small && is_odd(answer) && !rivals.all(is_odd);
        (if is_parity { "parity" } else { "ending" }, "counting", 1)
    } else if !shut.is_empty() && next.corner_moves().is_empty() && !is_x_square {
        ("guard", if safe.contains(answer) { "guard" } else { "c-squares" }, 2)
    } else if !position.corners_opened(answer).is_empty() {
        ("sacrifice", "unbalanced", 5)
    } else if is_x_square {
        ("sacrifice", "diagonal", 3)
    } else if safe == answer.into() {
        ("guard", "safe-moves", 2)
    } else if !safe.contains(answer) {
        ("squeeze", "tempo", 3)
    } else if position.is_quiet(answer) {
        ("quiet", "quiet-moves", 3)
    } else if rivals.all(|it| after(it).safe_moves().len() > next.safe_moves().len()) {
        ("squeeze", "squeeze", 4)
    } else {
        return None;
    })
}
