//! Faults in the race to attack, where nothing is proved. `tools/coach` measures each.

use super::shapes::Shape;
use super::tactics::{Case, Said, build_up};
use crate::games::gomoku::rules::Point;
use crate::model::{Line, Rules, Side};
use crate::teaching::sentences::start;
use crate::teaching::{Teach, steps};
use crate::words::{coordinates, phrase};

/// The threats in a line are counted this far.
const HORIZON: usize = 6;

/// The threats that `side` makes in the first moves of `line`.
fn threats(case: &Case, line: &Line<Point>, side: Side) -> Vec<Point> {
    let own =
        steps(case.before, start(line, HORIZON)).filter(|(position, _)| position.turn() == side);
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
    case.answered(text, stones)
}

pub fn free_two(case: &Case) -> Said {
    let (reply, _, stones) = case.threat().filter(|it| it.1 == Shape::OpenThree)?;
    let is_prevented = case.after_best.shape(case.reply()?, case.other).is_none()
        && case.before.shape(case.mv, case.side).is_none();
    let text = phrase!(free_two, mv = case.name(), other = case.other, reply);
    case.answered(text, stones).filter(|_| is_prevented)
}

pub fn leaves_double(case: &Case) -> Said {
    let (other, after) = (case.other, &case.after_played);
    let (shape, point) = after.double_point(other)?;
    let text = phrase!(leaves_double, mv = case.name(), other, shape, point = coordinates(point));
    let is_prevented = case.after_best.double_point(other).is_none();
    case.passed_up(text, after.partners(point, other)).filter(|_| is_prevented)
}

pub fn missed_plan(case: &Case) -> Said {
    let (shape, _, stones) = build_up(case.before, case.better)?;
    let text = phrase!(missed_plan, mv = case.name(), shape);
    case.passed_up(text, stones).filter(|_| case.after_played.double_point(case.side).is_none())
}

/// A four that gains nothing, since after the block the better move, or its like, is still to play.
pub fn spent_four(case: &Case) -> Said {
    let (before, side, other) = (case.before, case.side, case.other);
    let is_bare = before.shape(case.mv, side) == Some(Shape::Four)
        && !before.shape(case.better, side).is_some_and(Shape::is_four)
        && !before.duties().contains(&case.mv);
    let block = case.reply().filter(|_| is_bare && !case.played.is_won())?;
    let blocked = case.after_played.after(block).ok()?;
    let three = before.open_three(other).filter(|_| blocked.open_three(other).is_some());
    let &next = case.played.moves.get(2)?;
    // A three has two ends, and the line may block the other one.
    let blocks_late = three.is_some()
        && case.after_best.open_three(other).is_none()
        && !blocked.shape(next, side).is_some_and(Shape::is_four);
    let is_in_vain = (next == case.better || blocks_late)
        && blocked.double_point(side).is_none()
        && before.shape(case.better, side) >= blocked.shape(case.better, side);
    is_in_vain.then_some(())?;
    let (mv, reply) = (case.name(), coordinates(block));
    match three {
        Some(three) => case.answered(phrase!(four_before_three, mv, other, reply), three),
        None => case.answered(phrase!(spent_four, mv, other, reply), Vec::new()),
    }
}
