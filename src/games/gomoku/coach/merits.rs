//! What a good move does.

use super::shapes::{Shape, distance};
use super::tactics::{Case, Said, build_up};
use crate::games::gomoku::rules::{Point, Position};
use crate::model::{Line, Rules, Side};
use crate::teaching::sentences::shown;
use crate::teaching::{Merit, Remark, Subtlety, Teach};
use crate::words::{Phrase, coordinates, phrase};

/// A clue, the sentence that names the move, and the stones of both.
type Words = (Phrase, Phrase, Vec<Point>);

pub fn merit(position: &Position, line: &Line<Point>) -> Option<Merit<Point>> {
    let (point, side) = (line.moves[0], position.turn());
    let shape = position.shape(point, side);
    let feat = |subtlety| move |words| (Some(subtlety), words);
    let attack = match shape {
        Some(Shape::OpenFour) => Subtlety::Plain,
        Some(shape) if shape.is_double() => Subtlety::Basic,
        _ if position.wins_by_fours(&line.moves) => Subtlety::Skilled,
        _ => Subtlety::Deep,
    };
    let (feat, (clue, text, stones)) = (urgent(position, point).map(feat(Subtlety::Glaring)))
        .or_else(|| winning(position, line).filter(|_| line.is_won()).map(feat(attack)))
        .or_else(|| blocking(position, point).map(feat(Subtlety::Plain)))
        .or_else(|| preventing(position, point).map(feat(Subtlety::Basic)))
        .or_else(|| {
            // A four alone is as often a waste as not.
            let feat = shape.filter(|&it| it != Shape::Four).map(|_| Subtlety::Glaring);
            Some((feat, building(position, point).filter(|_| !line.is_lost())?))
        })?;
    // Only a win that takes several threats needs them shown.
    let shown =
        if line.is_won() && attack > Subtlety::Basic { shown(line) } else { &line.moves[..1] };
    Some(Merit { feat, clue, remark: Remark::new(text, shown).ringing(stones) })
}

/// It rings the nearest stone.
pub fn nudge(position: &Position, point: Point) -> (Phrase, Vec<Point>) {
    let stones = position.points().filter(|&it| position.at(it).is_some());
    (phrase!(near_clue), stones.min_by_key(|&it| distance(it, point)).into_iter().collect())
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
            (phrase!(fours_clue, side), phrase!(wins_by_fours, mv), stones)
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

fn blocking(position: &Position, point: Point) -> Option<Words> {
    let (mv, other) = (coordinates(point), position.turn().other());
    let three = position.open_three(other).filter(|_| position.duties().contains(&point))?;
    Some((phrase!(three_clue, other), phrase!(blocks_three, mv, other), three))
}

fn preventing(position: &Position, point: Point) -> Option<Words> {
    let (mv, other) = (coordinates(point), position.turn().other());
    let (shape, double) =
        position.double_point(other).filter(|_| position.open_three(other).is_none())?;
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
    let (twos, stones) = (position.twos(point, side), [builds.stones(), blocks.stones()].concat());
    let beside = |&it: &Point| position.at(it) == Some(other) && distance(it, point) == 1;
    Some(match (builds.count(), blocks.count()) {
        _ if position.stones() == 0 && point == position.size().centre() => {
            (phrase!(centre_clue), phrase!(takes_centre, mv), Vec::new())
        }
        (0, 0) => {
            let stone = position.points().find(beside)?;
            (phrase!(beside_clue, other), phrase!(plays_beside, mv, other), vec![stone])
        }
        (0, _) => (phrase!(block_clue, other), phrase!(blocks_lines, mv, other), stones),
        (_, 0) if twos.count() > 0 => {
            let count = twos.count();
            (phrase!(twos_clue, count), phrase!(makes_twos, mv, count), twos.stones())
        }
        (_, 0) => (phrase!(build_clue), phrase!(builds_lines, mv, side), stones),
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
    let blocks = blocking(position, better).is_some() && urgent(position, better).is_none();
    let stones = Some(position.builds(better).stones()).filter(|it| blocks && !it.is_empty())?;
    case.remedy(phrase!(block_builds, mv = coordinates(better), side = case.side), stones)
}
