//! What kind of problem a position makes, and which lesson it needs.

use super::shapes::Shape;
use crate::games::gomoku::rules::{Point, Position, Rule};
use crate::model::{Rules, Side};
use crate::teaching::{Analyst, Anatomy, Goal, Solution, Teach, Theme};
use crate::words::phrase;

pub const THEMES: &[Theme] = &[
    Theme::new("finish", phrase!(theme_finish)),
    Theme::new("block", phrase!(theme_block)),
    Theme::new("double", phrase!(theme_double)),
    Theme::new("fours", phrase!(theme_fours)),
    Theme::new("threats", phrase!(theme_threats)),
    Theme::new("defence", phrase!(theme_defence)),
    Theme::new("quiet", phrase!(theme_quiet_win)),
    Theme::new("renju", phrase!(theme_renju)),
    Theme::new("foul", phrase!(theme_foul)),
];

pub fn anatomy(
    position: &Position,
    solution: &Solution<Point>,
    analyst: &mut Analyst<Position>,
) -> Option<Anatomy> {
    let Solution { goal, answers, line } = solution;
    let found = match goal {
        Goal::Win => attack(position, &line.moves)?,
        Goal::Defend => defence(position, answers, analyst)?,
        Goal::Best => return None,
    };
    let duties = position.duties();
    let is_tempting = |&point: &Point| {
        let threatens = position.shape(point, position.turn()).is_some();
        !answers.contains(&point) && (threatens || duties.contains(&point))
    };
    let temptations =
        position.legal_moves().into_iter().filter(is_tempting).count() / answers.len();
    let found = Anatomy { temptations, clutter: position.stones(), ..found };
    Some(match position.rule() == Rule::Renju && found.theme != "foul" {
        true => Anatomy { theme: "renju", lesson: "fouls", ..found },
        false => found,
    })
}

/// Of the win that `line` plays out.
fn attack(position: &Position, line: &[Point]) -> Option<Anatomy> {
    let is_trap = position.turn() == Side::White && position.forced_foul(line).is_some();
    let mut shapes = position.attack(line)?;
    let first = shapes[0];
    // A block of the defender's four is no move to be found.
    shapes.retain(Option::is_some);
    let is_direct = shapes.len() <= 3;
    let (theme, lesson) = match first {
        Some(Shape::Five) => ("finish", "five"),
        Some(Shape::OpenFour) => ("finish", "open-four"),
        _ if is_trap => ("foul", "foul-traps"),
        Some(Shape::TwoThrees) if is_direct => ("double", "two-threes"),
        Some(Shape::FourAndThree) if is_direct => ("double", "four-three"),
        Some(Shape::TwoFours) if is_direct => ("double", "two-fours"),
        _ if position.wins_by_fours(line) => ("fours", "fours"),
        Some(_) => ("threats", "threats"),
        None if position.duties().is_empty() => ("quiet", "quiet-win"),
        None => return None,
    };
    let is_quiet = first.is_none();
    let branches = shapes.iter().flatten().filter(|shape| !shape.is_four()).count();
    // Two fours end the game a move sooner than other doubles, and are no easier to see.
    let depth = shapes.len() + usize::from(is_quiet || first == Some(Shape::TwoFours));
    Some(Anatomy { theme, lesson, depth, branches, temptations: 0, is_quiet, clutter: 0 })
}

/// A defence is as hard as the win that it has to foresee: the longest after a wrong block, or with
/// nothing to block, the one after a move that does nothing.
fn defence(
    position: &Position,
    answers: &[Point],
    analyst: &mut Analyst<Position>,
) -> Option<Anatomy> {
    let duties = position.duties();
    let mut wrong: Vec<_> = duties.iter().copied().filter(|it| !answers.contains(it)).collect();
    let is_plain = !duties.is_empty() && wrong.is_empty();
    if wrong.is_empty() {
        wrong.extend(position.legal_moves().first());
    }
    let punishment = |mv| {
        let mut line = analyst.test(position, mv).filter(|line| line.is_lost())?;
        analyst.complete(position, &mut line)?;
        attack(&position.after(mv).ok()?, &line.moves[1..])
    };
    let threats = wrong.into_iter().map(punishment).collect::<Option<Vec<_>>>()?;
    let threat = threats.into_iter().max_by_key(Anatomy::rating)?;
    let lesson = match (threat.theme, threat.lesson) {
        (_, "five") => "block-four",
        _ if is_plain => "block-three",
        ("finish" | "double", _) if duties.is_empty() => "crossings",
        ("finish" | "double", _) => "which-end",
        ("fours", _) => "stop-fours",
        (_, lesson) => lesson,
    };
    Some(Anatomy { theme: if duties.is_empty() { "defence" } else { "block" }, lesson, ..threat })
}

pub fn only_delays(position: &Position, point: Point) -> bool {
    position.shape(point, position.turn()).is_some_and(Shape::is_four)
        && !position.duties().contains(&point)
}
