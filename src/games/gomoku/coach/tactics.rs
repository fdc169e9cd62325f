//! Faults that rest on a threat: one left alone, allowed or missed.

use super::shapes::Shape;
use super::topics::FOULS;
use crate::games::gomoku::rules::{Illegal, Point, Position};
use crate::model::{Rules, Side};
use crate::teaching::sentences::{shown, start};
use crate::teaching::{self, Grade, Reason, Remark, Subtlety, Teach};
use crate::words::{Phrase, coordinates, phrase};

pub type Case<'a> = teaching::Case<'a, Position>;
pub type Said = Option<Remark<Point>>;

impl Case<'_> {
    /// A remark that shows the reply.
    pub(super) fn answered(&self, text: Phrase, marks: Vec<Point>) -> Said {
        Some(Remark::new(text, start(self.played, 2)).ringing(marks))
    }

    /// A remark that shows the opponent's forced win.
    fn punished(&self, text: Phrase, marks: Vec<Point>) -> Said {
        let plies = shown(self.played).len().max(2);
        Some(Remark::new(text, start(self.played, plies)).ringing(marks))
    }

    /// A remark on a chance that went by, which no reply needs to show.
    pub(super) fn passed_up(&self, text: Phrase, marks: Vec<Point>) -> Said {
        Some(Remark::new(text, &[self.mv]).ringing(marks))
    }

    /// A remark that shows the better move.
    pub(super) fn remedy(&self, text: Phrase, marks: Vec<Point>) -> Said {
        Some(Remark::new(text, shown(self.best)).ringing(marks))
    }

    /// The stones with which the better move makes its threat.
    fn own_stones(&self) -> Vec<Point> {
        self.before.partners(self.better, self.side)
    }

    fn misses_win(&self) -> Option<()> {
        (self.best.is_won() && !self.played.is_won()).then_some(())
    }

    /// The opponent's winning line, if the better move allows none.
    fn allowed_win(&self) -> Option<&[Point]> {
        (self.played.is_lost() && !self.best.is_lost()).then(|| &self.played.moves[1..])
    }

    /// The threat that the reply makes, and the stones that it is made with.
    pub(super) fn threat(&self) -> Option<(Phrase, Shape, Vec<Point>)> {
        let (reply, position) = (self.reply()?, &self.after_played);
        let shape = position.shape(reply, self.other)?;
        Some((coordinates(reply), shape, position.partners(reply, self.other)))
    }

    /// Whether both moves block the same open three.
    pub(super) fn both_block(&self) -> bool {
        let duties = self.before.duties();
        self.before.open_three(self.other).is_some()
            && [self.mv, self.better].iter().all(|mv| duties.contains(mv) && !self.is_five(*mv))
    }

    fn is_five(&self, point: Point) -> bool {
        Side::BOTH.into_iter().any(|side| self.before.wins_at(point, side))
    }
}

/// The one reason that needs no better move beside it.
pub fn foul(position: &Position, point: Point) -> Option<Reason<Point>> {
    let Err(Illegal::Foul(foul)) = position.after(point) else { return None };
    let text = phrase!(plays_foul, mv = coordinates(point), foul);
    Some(Reason {
        code: "foul".into(),
        topic: FOULS.clone(),
        subtlety: Subtlety::Glaring,
        least: Some(Grade::Blunder),
        fault: Remark::new(text, &[point]).ringing([point]),
        remedy: None,
    })
}

pub fn missed_five(case: &Case) -> Said {
    let text = phrase!(missed_five, side = case.side, mv = case.name());
    let wins = |point| case.before.wins_at(point, case.side);
    case.passed_up(text, case.own_stones()).filter(|_| wins(case.better) && !wins(case.mv))
}

pub fn ignored_four(case: &Case) -> Said {
    let Case { other, mv, .. } = *case;
    let five = case.after_played.points_making(Shape::Five, other).next()?;
    let text = phrase!(ignored_four, other, mv = case.name(), five = coordinates(five));
    let stones = case.before.partners(five, other);
    let is_due = case.before.is_oversight(mv) && !case.before.wins_at(case.better, case.side);
    is_due.then(|| Remark::new(text, &[mv, five]).ringing(stones))
}

pub fn ignored_three(case: &Case) -> Said {
    let Case { other, mv, .. } = *case;
    let makes_four = |&point: &Point| case.before.shape(point, other) == Some(Shape::OpenFour);
    let four = case.after_played.points_making(Shape::OpenFour, other).find(makes_four)?;
    let stones = case.before.three_through(four, other).filter(|_| case.before.is_oversight(mv))?;
    // With a four on the board, the three is beside the point.
    (!case.is_five(case.better)).then_some(())?;
    let open = case.after_played.after(four).ok()?;
    let ends: Vec<_> = open.points_making(Shape::Five, other).collect();
    let block = ends.iter().find(|&&end| open.after(end).is_ok());
    let finish =
        block.into_iter().flat_map(|block| [Some(block), ends.iter().find(|end| *end != block)]);
    let line: Vec<_> = [mv, four].into_iter().chain(finish.flatten().copied()).collect();
    let text = phrase!(ignored_three, other, mv = case.name(), four = coordinates(four));
    Some(Remark::new(text, &line).ringing(stones))
}

pub fn missed_open_four(case: &Case) -> Said {
    case.misses_win()?;
    case.before.shape(case.better, case.side).filter(|&shape| shape == Shape::OpenFour)?;
    let text = phrase!(missed_open_four, side = case.side, mv = case.name());
    case.passed_up(text, case.before.three_through(case.better, case.side)?)
}

pub fn allows_foul(case: &Case) -> Said {
    let (point, foul) = case.after_played.forced_foul(case.allowed_win()?)?;
    let text = phrase!(allows_foul, mv = case.name(), point = coordinates(point), foul);
    case.punished(text, Vec::new()).filter(|_| case.side == Side::Black)
}

pub fn missed_foul(case: &Case) -> Said {
    case.misses_win().filter(|()| case.side == Side::White)?;
    let (point, foul) = case.before.forced_foul(&case.best.moves)?;
    case.passed_up(phrase!(missed_foul, mv = case.name(), foul), vec![point])
}

pub fn missed_double(case: &Case) -> Said {
    case.misses_win()?;
    let shape = case.before.shape(case.better, case.side).filter(|shape| shape.is_double())?;
    let text = phrase!(missed_double, side = case.side, shape, mv = case.name());
    case.passed_up(text, case.own_stones())
        .filter(|_| case.before.shape(case.mv, case.side) < Some(shape))
}

pub fn wrong_end(case: &Case) -> Said {
    case.allowed_win().filter(|_| case.both_block())?;
    let (reply, shape, stones) = case.threat()?;
    case.punished(phrase!(wrong_end, mv = case.name(), other = case.other, shape, reply), stones)
}

pub fn allows_double(case: &Case) -> Said {
    let (reply, shape, stones) = case.threat().filter(|it| it.1.is_double())?;
    let is_prevented = case.after_best.shape(case.reply()?, case.other) < Some(shape);
    let text = phrase!(allows_double, mv = case.name(), other = case.other, shape, reply);
    case.answered(text, stones).filter(|_| is_prevented || case.allowed_win().is_some())
}

pub fn missed_fours(case: &Case) -> Said {
    case.misses_win().filter(|()| case.before.wins_by_fours(&case.best.moves))?;
    case.passed_up(phrase!(missed_fours, side = case.side, mv = case.name()), case.own_stones())
}

pub fn allows_fours(case: &Case) -> Said {
    let line = case.allowed_win().filter(|line| case.after_played.wins_by_fours(line))?;
    let (reply, _, stones) = case.threat()?;
    let text = phrase!(allows_fours, mv = case.name(), other = case.other, reply);
    case.punished(text, stones).filter(|_| line.len() > 3)
}

pub fn missed_threats(case: &Case) -> Said {
    case.misses_win()?;
    let (side, shape) = (case.side, case.before.shape(case.better, case.side)?);
    let text = match case.before.shape(case.mv, side) {
        Some(_) => phrase!(wrong_threat, side, shape, mv = case.name()),
        None => phrase!(missed_threats, side, shape, mv = case.name()),
    };
    case.passed_up(text, case.own_stones())
}

pub fn allows_threats(case: &Case) -> Said {
    case.allowed_win()?;
    let (reply, shape, stones) = case.threat()?;
    let text = phrase!(allows_threats, mv = case.name(), other = case.other, shape, reply);
    case.punished(text, stones)
}

/// The double threat that a quiet stone at `point` prepares, and the stones that it would use.
pub fn build_up(position: &Position, point: Point) -> Option<(Shape, Point, Vec<Point>)> {
    let (side, next) = (position.turn(), position.after(point).ok()?);
    let (shape, double) =
        next.double_point(side).filter(|_| position.shape(point, side).is_none())?;
    let mut stones = next.partners(double, side);
    let uses_it = stones.contains(&point);
    stones.retain(|&stone| stone != point);
    uses_it.then_some((shape, double, stones))
}

pub fn missed_build_up(case: &Case) -> Said {
    case.misses_win()?;
    let (shape, _, stones) = build_up(case.before, case.better)?;
    case.passed_up(phrase!(missed_build_up, side = case.side, shape, mv = case.name()), stones)
}

pub fn allows_build_up(case: &Case) -> Said {
    let reply = *case.allowed_win()?.first()?;
    let (shape, point, stones) = build_up(&case.after_played, reply)?;
    let (reply, point) = (coordinates(reply), coordinates(point));
    let text = phrase!(allows_build_up, mv = case.name(), other = case.other, reply, shape, point);
    case.punished(text, stones)
}

pub fn missed_quiet_win(case: &Case) -> Said {
    case.misses_win().filter(|()| case.before.shape(case.better, case.side).is_none())?;
    let stones = Some(case.before.builds(case.better).stones()).filter(|it| !it.is_empty())?;
    case.passed_up(phrase!(missed_quiet_win, side = case.side, mv = case.name()), stones)
}

pub fn allows_quiet_win(case: &Case) -> Said {
    let reply = *case.allowed_win()?.first().filter(|_| case.threat().is_none())?;
    let stones = Some(case.after_played.builds(reply).stones()).filter(|it| !it.is_empty())?;
    let text =
        phrase!(allows_quiet_win, mv = case.name(), other = case.other, reply = coordinates(reply));
    case.punished(text, stones)
}
