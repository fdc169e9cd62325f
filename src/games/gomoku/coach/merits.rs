//! What a good move does.

use super::shapes::Shape;
use super::tactics::{Case, Said, build_up};
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Line, Rules, Side};
use crate::teaching::sentences::shown;
use crate::teaching::{Merit, Remark, Teach};
use crate::words::{Phrase, coordinates, phrase};

/// A clue, the sentence that names the move, and the stones of both.
type Words = (Phrase, Phrase, Vec<Point>);

pub fn merit(position: &Position, line: &Line<Point>) -> Option<Merit<Point>> {
    let point = line.moves[0];
    let (clue, text, stones) = (urgent(position, point))
        .or_else(|| winning(position, line).filter(|_| line.is_won()))
        .or_else(|| answering(position, point))
        .or_else(|| building(position, point).filter(|_| !line.is_lost()))?;
    Some(Merit { clue, remark: Remark::new(text, shown(line)).ringing(stones) })
}

fn urgent(position: &Position, point: Point) -> Option<Words> {
    let (mv, side, other) = (coordinates(point), position.turn(), position.turn().other());
    if position.wins_at(point, side) {
        let stones = position.partners(point, side);
        return Some((phrase!(five_clue, side), phrase!(makes_five, mv), stones));
    }
    let (clue, text) = (phrase!(four_clue, other), phrase!(blocks_four, mv, other));
    position.wins_at(point, other).then(|| (clue, text, position.partners(point, other)))
}

fn winning(position: &Position, line: &Line<Point>) -> Option<Words> {
    let (point, side) = (line.moves[0], position.turn());
    let (mv, stones) = (coordinates(point), position.partners(point, side));
    let foul = position.forced_foul(&line.moves).filter(|_| side == Side::White);
    Some(match (position.shape(point, side), foul) {
        (Some(Shape::OpenFour), _) => {
            let three = position.three_through(point, side)?;
            (phrase!(open_four_clue, side), phrase!(makes_open_four, mv), three)
        }
        (_, Some((block, foul))) => {
            let text = phrase!(forces_foul, mv, point = coordinates(block), foul);
            (phrase!(foul_clue), text, vec![block])
        }
        (Some(shape), _) if shape.is_double() => {
            (phrase!(double_clue, shape), phrase!(makes_double, mv, shape), stones)
        }
        _ if position.wins_by_fours(&line.moves) => {
            let next = coordinates(line.moves[2]);
            (phrase!(fours_clue, side), phrase!(wins_by_fours, mv, next), stones)
        }
        (Some(shape), _) => {
            (phrase!(threats_clue, side, shape), phrase!(wins_by_threats, mv, shape), stones)
        }
        (None, _) => match build_up(position, point) {
            Some((shape, double, stones)) => {
                let text = phrase!(builds_up, mv, shape, point = coordinates(double));
                (phrase!(build_up_clue, shape), text, stones)
            }
            None => {
                let stones = Some(position.builds(point).stones()).filter(|it| !it.is_empty())?;
                (phrase!(quiet_win_clue, side), phrase!(wins_quietly, mv), stones)
            }
        },
    })
}

fn answering(position: &Position, point: Point) -> Option<Words> {
    let (mv, other) = (coordinates(point), position.turn().other());
    if let Some(three) = position.open_three(other) {
        let words = (phrase!(three_clue, other), phrase!(blocks_three, mv, other), three);
        return position.duties().contains(&point).then_some(words);
    }
    let (shape, double) = position.double_point(other)?;
    let is_stopped = position.after(point).ok()?.shape(double, other) < Some(Shape::TwoThrees);
    let text = phrase!(stops_shape, mv, other, shape);
    is_stopped.then(|| (phrase!(stop_clue, other, shape), text, position.partners(double, other)))
}

fn building(position: &Position, point: Point) -> Option<Words> {
    let (mv, side, other) = (coordinates(point), position.turn(), position.turn().other());
    if let Some(shape) = position.shape(point, side) {
        let text = phrase!(keeps_initiative, mv, shape, other);
        return Some((phrase!(initiative_clue, shape), text, position.partners(point, side)));
    }
    let (builds, blocks) = (position.builds(point), position.blocks(point));
    let stones = [builds.stones(), blocks.stones()].concat();
    Some(match (builds.count(), blocks.count()) {
        (0, 0) => return None,
        (0, count) => (phrase!(block_clue, other), phrase!(blocks_lines, mv, other, count), stones),
        (count, 0) => (phrase!(build_clue, count), phrase!(builds_lines, mv, side, count), stones),
        _ => (phrase!(both_clue, side, other), phrase!(does_both, mv, side, other), stones),
    })
}

/// How the better move spoils the reply that punishes the one played.
pub fn prevention(case: &Case) -> Said {
    let (reply, other, mv) = (case.reply()?, case.other, coordinates(case.better));
    let [allowed, left] = [&case.after_played, &case.after_best].map(|it| it.shape(reply, other));
    if case.best.is_won() || case.before.shape(case.better, case.side).is_some() {
        return None;
    }
    if case.better == reply {
        return case.remedy(phrase!(takes_point_first, mv, other), Vec::new());
    }
    let shape = case.before.shape(reply, other).filter(|&it| left < allowed && left < Some(it))?;
    let text = phrase!(spoils_shape, mv, other, shape, reply = coordinates(reply));
    case.remedy(text, case.before.partners(reply, other))
}

/// What the better block does besides blocking.
pub fn right_end(case: &Case) -> Said {
    let (mv, other) = (coordinates(case.better), case.other);
    let (reply, shape, _) = case.threat()?;
    if case.after_best.shape(case.reply()?, other) >= Some(shape) {
        return block_that_builds(case);
    }
    case.remedy(phrase!(block_spoils, mv, other, shape, reply), Vec::new())
}

pub fn block_that_builds(case: &Case) -> Said {
    let (position, better) = (case.before, case.better);
    let blocks = position.open_three(case.other).is_some() && position.duties().contains(&better);
    let stones = Some(position.builds(better).stones()).filter(|it| blocks && !it.is_empty())?;
    case.remedy(phrase!(block_builds, mv = coordinates(better), side = case.side), stones)
}
