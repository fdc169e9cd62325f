//! What kind of problem a position makes.

use super::corners::wedged_between;
use super::ending::SMALL_REGION;
use super::terms::{is_corner, square};
use crate::games::reversi::rules::{Move, Position};
use crate::model::{Line, Rules};
use crate::teaching::{Goal, Theme};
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
];

pub fn theme(position: &Position, goal: Goal, line: &Line<Move>) -> Option<&'static str> {
    let (answer, other) = (square(line.moves[0])?, position.turn().other());
    let after = |square| position.at_end_of(&[Move::Place(square)]);
    let (next, safe) = (after(answer), position.safe_moves());
    let mut rivals = position.moves().into_iter().filter(|&it| it != answer);
    let is_odd = |square| !position.region(square).len().is_multiple_of(2);
    let shut = position.with_turn(other).corner_moves() & !next.corner_moves();
    Some(if is_corner(answer) {
        "corner"
    } else if next.forced_pass().is_some() {
        "pass"
    } else if wedged_between(position, answer, other).is_some() {
        "wedge"
    } else if goal == Goal::Win {
        let is_small = position.region(answer).len() <= SMALL_REGION;
        if is_small && is_odd(answer) && !rivals.all(is_odd) { "parity" } else { "ending" }
    } else if !safe.contains(answer) && !safe.is_empty() {
        "sacrifice"
    } else if !shut.is_empty() || safe == answer.into() {
        "guard"
    } else if position.is_quiet(answer) {
        "quiet"
    } else if rivals.all(|it| after(it).safe_moves().len() > next.safe_moves().len()) {
        "squeeze"
    } else {
        return None;
    })
}
