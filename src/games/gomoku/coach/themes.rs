//! What kind of problem a position makes.

use super::shapes::Shape;
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Line, Rules, Side};
use crate::teaching::{Goal, Teach, Theme};
use crate::words::phrase;

pub const THEMES: &[Theme] = &[
    Theme::new("finish", phrase!(theme_finish)),
    Theme::new("block", phrase!(theme_block)),
    Theme::new("double", phrase!(theme_double)),
    Theme::new("fours", phrase!(theme_fours)),
    Theme::new("threats", phrase!(theme_threats)),
    Theme::new("defence", phrase!(theme_defence)),
    Theme::new("quiet", phrase!(theme_quiet_win)),
    Theme { key: "foul", name: phrase!(theme_foul), after: Some("foul-traps") },
];

pub fn theme(position: &Position, goal: Goal, line: &Line<Point>) -> Option<&'static str> {
    let side = position.turn();
    Some(match (goal, position.shape(line.moves[0], side)) {
        (Goal::Best, _) => return None,
        (Goal::Defend, _) if position.duties().is_empty() => "defence",
        (Goal::Defend, _) => "block",
        (_, Some(Shape::Five | Shape::OpenFour)) => "finish",
        _ if side == Side::White && position.forced_foul(&line.moves).is_some() => "foul",
        (_, Some(shape)) if shape.is_double() => "double",
        _ if position.wins_by_fours(&line.moves) => "fours",
        (_, Some(_)) => "threats",
        (_, None) if position.duties().is_empty() => "quiet",
        (_, None) => return None,
    })
}

pub fn only_delays(position: &Position, point: Point) -> bool {
    position.shape(point, position.turn()).is_some_and(Shape::is_four)
        && !position.duties().contains(&point)
}
