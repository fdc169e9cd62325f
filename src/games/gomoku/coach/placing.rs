//! Faults of judgement, where nothing is proved. `tools/coach` measures each against the engine.

use super::shapes::distance;
use super::tactics::{Case, Said};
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
    let (mv, other, reply) = (case.name(), case.other, case.reply()?);
    if let Some((reply, shape, stones)) = case.threat() {
        return case.punished(phrase!(far_with_threat, mv, other, shape, reply), stones);
    }
    let stones = case.after_played.builds(reply).stones();
    let text = phrase!(far_from_fight, mv, other, reply = coordinates(reply));
    case.punished(text, stones).filter(|remark| !remark.marks.is_empty())
}

pub fn idle_block(case: &Case) -> Said {
    let (reply, shape, stones) = case.threat().filter(|_| case.both_block())?;
    let is_prevented = case.after_best.shape(case.reply()?, case.other) < Some(shape);
    let text = phrase!(block_leaves_threat, mv = case.name(), other = case.other, shape, reply);
    case.punished(text, stones).filter(|_| is_prevented)
}

pub fn crossing_point(case: &Case) -> Said {
    let reply = case.reply()?;
    let lines = case.after_played.builds(reply);
    let is_prevented = case.better == reply
        || case.after_best.builds(reply).stones().len() + 2 <= lines.stones().len();
    let (count, other) = (lines.count(), case.other);
    let text = phrase!(crossing_point, mv = case.name(), other, count, reply = coordinates(reply));
    case.punished(text, lines.stones()).filter(|_| count >= 2 && is_prevented)
}

pub fn only_defends(case: &Case) -> Said {
    let position = case.before;
    let stones = position.builds(case.better).stones();
    let is_idle = position.builds(case.mv).count() == 0 && stones.len() >= 2;
    let text = match position.blocks(case.mv).count() {
        0 => phrase!(does_nothing, mv = case.name(), side = case.side),
        _ => phrase!(only_defends, mv = case.name(), side = case.side),
    };
    case.punished(text, stones)
        .filter(|_| is_idle && position.work(case.better) > position.work(case.mv))
}

pub fn fewer_lines(case: &Case) -> Said {
    let position = case.before;
    let count = |mv| position.builds(mv).count() + position.blocks(mv).count();
    let (got, due) = (count(case.mv), count(case.better));
    let stones = [position.builds(case.better).stones(), position.blocks(case.better).stones()];
    let text = phrase!(fewer_lines, mv = case.name(), got, due);
    let does_more = due > got && position.work(case.better) > position.work(case.mv);
    case.punished(text, stones.concat()).filter(|_| does_more && due >= 2)
}

pub fn fewer_twos(case: &Case) -> Said {
    let [made, offered] = [case.mv, case.better].map(|mv| case.before.twos(mv, case.side));
    let (mv, got, due) = (case.name(), made.count(), offered.count());
    let is_quiet = case.before.shape(case.mv, case.side).is_none();
    case.punished(phrase!(fewer_twos, mv, got, due), offered.stones())
        .filter(|_| is_quiet && due > got)
}

pub fn more_twos(case: &Case) -> Said {
    let twos = case.before.twos(case.better, case.side);
    let text = phrase!(makes_twos, mv = coordinates(case.better), count = twos.count());
    case.remedy(text, twos.stones())
}

pub fn builds_less(case: &Case) -> Said {
    let [made, offered] = [case.mv, case.better].map(|mv| case.before.builds(mv));
    let twos = |mv| case.before.twos(mv, case.side).count();
    let (got, due) = (made.count(), offered.count());
    let builds_more = due > got.max(1) && twos(case.better) >= twos(case.mv);
    let text = phrase!(builds_less, mv = case.name(), side = case.side, got, due);
    case.punished(text, offered.stones()).filter(|_| builds_more)
}

pub fn allows_twos(case: &Case) -> Said {
    let (reply, other) = (case.reply()?, case.other);
    let gained = case.after_played.twos(reply, other);
    let least = case.after_best.twos(*case.best.moves.get(1)?, other);
    let count = gained.count();
    let text = phrase!(allows_twos, mv = case.name(), other, reply = coordinates(reply), count);
    case.punished(text, gained.stones()).filter(|_| count > least.count())
}

pub fn key_point(case: &Case) -> Said {
    let reply = case.reply().filter(|&reply| reply == case.better)?;
    let [own, theirs] = [case.side, case.other].map(|side| case.before.lines(reply, side).stones());
    let text = phrase!(key_point, mv = case.name(), other = case.other, reply = coordinates(reply));
    let is_shared = !own.is_empty() && !theirs.is_empty();
    case.punished(text, [own, theirs].concat()).filter(|_| is_shared)
}
