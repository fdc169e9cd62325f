//! Faults of judgement, where nothing is proved. `tools/coach` measures each against the engine.

use super::shapes::distance;
use super::tactics::{Case, Said};
use crate::teaching::Teach;
use crate::words::{coordinates, phrase};

/// A stone this far from every other has two empty points between.
const FAR: u8 = 3;

pub fn far_from_fight(case: &Case) -> Said {
    let position = case.before;
    let gap = |mv| {
        position.points().filter(|&it| position.at(it).is_some()).map(|it| distance(it, mv)).min()
    };
    if gap(case.mv)? < FAR || gap(case.better)? >= FAR {
        return None;
    }
    let (mv, other) = (case.name(), case.other);
    match case.threat() {
        _ if case.before.is_oversight(case.mv) => None,
        Some((reply, shape, stones)) => {
            case.answered(phrase!(far_with_threat, mv, other, shape, reply), stones)
        }
        None => case.passed_up(phrase!(far_from_fight, mv, other), Vec::new()),
    }
}

pub fn idle_block(case: &Case) -> Said {
    let (reply, shape, stones) = case.threat().filter(|_| case.both_block())?;
    let is_prevented = case.after_best.shape(case.reply()?, case.other) < Some(shape);
    let text = phrase!(block_leaves_threat, mv = case.name(), other = case.other, shape, reply);
    case.answered(text, stones).filter(|_| is_prevented)
}

pub fn crossing_point(case: &Case) -> Said {
    let reply = case.reply()?;
    let lines = case.after_played.builds(reply);
    let is_prevented = case.better == reply
        || case.after_best.builds(reply).stones().len() + 2 <= lines.stones().len();
    let (count, other) = (lines.count(), case.other);
    let text = phrase!(crossing_point, mv = case.name(), other, reply = coordinates(reply));
    case.answered(text, lines.stones()).filter(|_| count >= 2 && is_prevented)
}

pub fn only_defends(case: &Case) -> Said {
    let position = case.before;
    let stones = position.builds(case.better).stones();
    let is_idle = position.builds(case.mv).count() == 0 && stones.len() >= 2;
    let text = match position.blocks(case.mv).count() {
        0 => phrase!(does_nothing, mv = case.name(), side = case.side),
        _ => phrase!(only_defends, mv = case.name(), side = case.side),
    };
    case.passed_up(text, stones)
        .filter(|_| is_idle && position.work(case.better) > position.work(case.mv))
}

pub fn key_point(case: &Case) -> Said {
    let reply = case.reply().filter(|&reply| reply == case.better)?;
    let [own, theirs] = [case.side, case.other].map(|side| case.before.lines(reply, side).stones());
    let text = phrase!(key_point, mv = case.name(), other = case.other, reply = coordinates(reply));
    let is_shared = !own.is_empty() && !theirs.is_empty();
    case.answered(text, [own, theirs].concat()).filter(|_| is_shared)
}
