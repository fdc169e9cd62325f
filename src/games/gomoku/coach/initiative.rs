//! Faults in the race to attack, where nothing is proved. `tools/coach` measures each.

use super::shapes::Shape;
use super::tactics::{Case, Said, build_up};
use crate::games::gomoku::rules::Point;
use crate::model::{Line, Rules, Side};
use crate::teaching::sentences::opening;
use crate::teaching::steps;
use crate::words::{coordinates, phrase};

/// How many more points to attack from make a fault.
const ATTACKS: usize = 3;

/// The threats that `side` makes in the first moves of `line`.
fn threats(case: &Case, line: &Line<Point>, side: Side) -> Vec<Point> {
    let own = steps(case.before, opening(line)).filter(|(position, _)| position.turn() == side);
    own.filter(|(position, point)| position.shape(*point, side).is_some()).map(|it| it.1).collect()
}

/// Whether the better move allows the opponent no more threats than the one played.
pub fn is_no_slower(case: &Case) -> bool {
    threats(case, case.best, case.other).len() <= threats(case, case.played, case.other).len()
}

/// The same, and it bears on as many stones.
pub fn is_as_useful(case: &Case) -> bool {
    is_no_slower(case) && case.before.work(case.better) >= case.before.work(case.mv)
}

/// Whether the move played threatens no more than the better one. A threat buys time to defend.
pub fn is_no_sharper(case: &Case) -> bool {
    case.before.shape(case.mv, case.side) <= case.before.shape(case.better, case.side)
}

pub fn gives_initiative(case: &Case) -> Said {
    let shape = |mv| case.before.shape(mv, case.side);
    shape(case.better).filter(|_| shape(case.mv).is_none())?;
    let (reply, shape, stones) = case.threat()?;
    let text = phrase!(gives_initiative, mv = case.name(), other = case.other, shape, reply);
    case.punished(text, stones)
}

pub fn free_two(case: &Case) -> Said {
    let (reply, _, stones) = case.threat().filter(|it| it.1 == Shape::OpenThree)?;
    let is_prevented = case.after_best.shape(case.reply()?, case.other).is_none();
    let text = phrase!(free_two, mv = case.name(), other = case.other, reply);
    case.punished(text, stones).filter(|_| is_prevented)
}

pub fn leaves_double(case: &Case) -> Said {
    let (other, after) = (case.other, &case.after_played);
    let (shape, point) = after.double_point(other)?;
    let text = phrase!(leaves_double, mv = case.name(), other, shape, point = coordinates(point));
    let is_prevented = case.after_best.double_point(other).is_none();
    case.punished(text, after.partners(point, other)).filter(|_| is_prevented)
}

pub fn missed_plan(case: &Case) -> Said {
    let (shape, _, stones) = build_up(case.before, case.better)?;
    let text = phrase!(missed_plan, mv = case.name(), shape);
    case.passed_up(text, stones).filter(|_| case.after_played.double_point(case.side).is_none())
}

pub fn hands_over(case: &Case) -> Said {
    let [allowed, least] = [case.played, case.best].map(|line| threats(case, line, case.other));
    let [first, next, ..] = allowed[..] else { return None };
    let (mv, other) = (case.name(), case.other);
    let text = phrase!(hands_over, mv, other, first = coordinates(first), next = coordinates(next));
    case.punished(text, vec![first, next]).filter(|_| allowed.len() > least.len())
}

pub fn slow_move(case: &Case) -> Said {
    let [made, due] = [case.played, case.best].map(|line| threats(case, line, case.side));
    let stones = case.before.builds(case.better).stones();
    let text = phrase!(slow_move, mv = case.name(), side = case.side);
    let is_slow = due.len() > made.len().max(1)
        && !stones.is_empty()
        && case.before.shape(case.mv, case.side).is_none();
    case.punished(text, stones).filter(|_| is_slow)
}

pub fn keeps_attacking(case: &Case) -> Said {
    let [first, next, ..] = threats(case, case.best, case.side)[..] else { return None };
    let [mv, first, next] = [case.better, first, next].map(coordinates);
    case.remedy(phrase!(keeps_attacking, mv, side = case.side, first, next), Vec::new())
}

pub fn leaves_attacks(case: &Case) -> Said {
    let [left, least] =
        [&case.after_played, &case.after_best].map(|it| it.attacking_points(case.other));
    let text = phrase!(leaves_attacks, mv = case.name(), other = case.other, count = left.len());
    let is_quiet = case.before.shape(case.mv, case.side).is_none();
    let holds = is_quiet && left.len() >= least.len() + ATTACKS;
    case.punished(text, left).filter(|_| holds)
}

pub fn fewer_attacks(case: &Case) -> Said {
    let left = case.after_best.attacking_points(case.other);
    let mv = coordinates(case.better);
    case.remedy(phrase!(fewer_attacks, mv, other = case.other, count = left.len()), left)
}
