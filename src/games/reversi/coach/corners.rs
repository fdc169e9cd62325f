//! Faults that cost a corner, or come of taking one.

use super::terms::{Case, EDGES, Said, is_corner, remark, square, trusted};
use crate::games::reversi::rules::{Bitboard, Move, Position, RIM, Square, around};
use crate::model::{Line, Side};
use crate::words::{Phrase, coordinates, phrase};

/// A learner can follow a line of this many moves to a corner.
const SOON: usize = 6;

/// How many plies of a line show a corner being taken, and that corner.
type Taken = (usize, Square);

/// The first corner that `side` takes in `line` and not in `other`, if it ends up with more.
fn corner_gained(case: &Case, side: Side, line: &Line<Move>, other: &Line<Move>) -> Option<Taken> {
    let [here, there] = [line, other].map(|line| case.before.corners_taken(side, trusted(line)));
    let gained = here.iter().find(|it| there.iter().all(|other| other.1 != it.1));
    gained.copied().filter(|_| here.len() > there.len())
}

impl Case<'_> {
    fn corner_lost(&self) -> Option<Taken> {
        corner_gained(self, self.other, self.played, self.best)
    }

    /// A remark whose line goes on until the opponent takes `corner`, if it does.
    fn until_taken(&self, text: Phrase, corner: Square) -> Said {
        let taken = self.before.corners_taken(self.other, trusted(self.played));
        match taken.into_iter().find(|it| it.1 == corner) {
            Some((plies, _)) => remark(text, &self.played.moves[..plies], corner.into()),
            None => self.fault(text, corner.into()),
        }
    }
}

pub fn gives_corner(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let [given, least] = [played, best].map(|square| case.before.corners_opened(square));
    let corner = (given & !least).into_iter().next().filter(|_| given.len() > least.len())?;
    let (mv, other, name) = (case.name(), case.other, coordinates(corner));
    let text = match case.after_played.flips(corner).contains(played)
        && case.before.corner_behind(played).is_some()
    {
        true => phrase!(x_square_gives, mv, other, corner = name),
        false => phrase!(gives_corner, mv, other, corner = name),
    };
    // A strong player often leaves a corner that will keep, but a beginner must see that it is gone.
    remark(text, &[case.mv, Move::Place(corner)], corner.into())
}

pub fn unguarded_corner(case: &Case) -> Said {
    let open = case.before.with_turn(case.other).corner_moves();
    let left = open & case.after_played.corner_moves() & !case.after_best.corner_moves();
    let taken = case.before.corners_taken(case.other, trusted(case.played));
    let (_, corner) = taken.into_iter().find(|it| left.contains(it.1))?;
    let (mv, other) = (case.name(), case.other);
    let text = phrase!(leaves_corner, mv, other, corner = coordinates(corner));
    remark(text, &[case.mv, Move::Place(corner)], corner.into())
}

/// For a better move that has no other merit than to avoid the gift.
pub fn kept_shut(case: &Case) -> Said {
    let given = case.after_played.corner_moves() & !case.after_best.corner_moves();
    let corner =
        given.into_iter().next().filter(|_| !square(case.better).is_some_and(is_corner))?;
    let (mv, other) = (coordinates(case.better), case.other);
    case.remedy(phrase!(keeps_corner_shut, mv, other, corner = coordinates(corner)), corner.into())
}

pub fn missed_corner(case: &Case) -> Said {
    let (played, best) = case.squares().filter(|it| is_corner(it.1) && !is_corner(it.0))?;
    let next = case.before.at_end_of(case.played.moves.get(..2).unwrap_or(&[Move::Place(played)]));
    let (mv, side) = (case.name(), case.side);
    match next.with_turn(side).moves().contains(best) {
        true => case.fault(phrase!(puts_off_corner, mv, side), best.into()),
        false => case.answered(phrase!(missed_corner, mv, side), best.into()),
    }
}

pub fn x_square(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let corner =
        case.before.corner_behind(played).filter(|_| case.before.corner_behind(best).is_none())?;
    let (mv, other, name) = (case.name(), case.other, coordinates(corner));
    match case.corner_lost().filter(|it| it.1 == corner && it.0 <= SOON) {
        Some(_) => case.until_taken(phrase!(x_square_loses, mv, other, corner = name), corner),
        None => case.fault(phrase!(x_square, mv, other, corner = name), corner.into()),
    }
}

/// The empty corner that the move played touches along an edge, if the better move touches none.
fn c_square_of(case: &Case) -> Option<Square> {
    let (played, best) = case.squares().filter(|it| Bitboard(RIM).contains(it.0))?;
    case.before.corner_beside(played).filter(|_| case.before.corner_beside(best).is_none())
}

pub fn c_square(case: &Case) -> Said {
    let corner = c_square_of(case)
        .filter(|&it| case.corner_lost().is_some_and(|lost| lost.1 == it && lost.0 <= SOON))?;
    let text =
        phrase!(c_square, mv = case.name(), other = case.other, corner = coordinates(corner));
    case.until_taken(text, corner)
}

pub fn early_c_square(case: &Case) -> Said {
    let corner = c_square_of(case).filter(|_| c_square(case).is_none())?;
    let text =
        phrase!(early_c_square, mv = case.name(), other = case.other, corner = coordinates(corner));
    case.fault(text, corner.into())
}

pub fn loses_corner_later(case: &Case) -> Said {
    let (_, corner) = case.corner_lost()?;
    let (mv, other) = (case.name(), case.other);
    let text = phrase!(loses_corner_later, mv, other, corner = coordinates(corner));
    case.until_taken(text, corner)
}

/// The two discs of the side not to move that `square` lies between, on an edge.
pub fn wedged_between(position: &Position, square: Square, side: Side) -> Option<Bitboard> {
    let edge = EDGES.into_iter().map(|edge| edge.1).find(|edge| edge.contains(square))?;
    let beside = around(square.into()) & edge & position.discs(side);
    (beside.len() == 2).then_some(beside)
}

pub fn wedge(case: &Case) -> Said {
    let reply = square(case.reply()?)?;
    let discs = wedged_between(&case.after_played, reply, case.side)?;
    let is_new = !case.after_best.moves().contains(reply)
        || wedged_between(&case.after_best, reply, case.side).is_none();
    let (plies, corner) = case.corner_lost().filter(|_| is_new)?;
    let (reply, corner) = (coordinates(reply), coordinates(corner));
    let text = phrase!(wedge, mv = case.name(), other = case.other, reply, corner);
    remark(text, &case.played.moves[..plies], discs)
}

pub fn loses_corner(case: &Case) -> Said {
    let (_, corner) = case.corner_lost().filter(|it| it.0 <= SOON)?;
    let (reply, name) =
        (coordinates(square(case.reply()?).filter(|&it| it != corner)?), coordinates(corner));
    let text = phrase!(loses_corner, mv = case.name(), other = case.other, reply, corner = name);
    case.until_taken(text, corner)
}

pub fn corner_too_soon(case: &Case) -> Said {
    let (corner, _) = case.squares().filter(|it| is_corner(it.0) && !is_corner(it.1))?;
    let [given, least] = [&case.after_played, &case.after_best].map(|it| it.safe_moves());
    let opened = Some(given & !least).filter(|_| given.len() > least.len())?;
    let [hasty, patient] = case.ahead(2)?.map(|(_, end)| end);
    let can_wait = !case.after_best.moves().contains(corner)
        && patient.moves().contains(corner)
        && patient.safe_moves().len() >= hasty.safe_moves().len()
        && corner_gained(case, case.other, case.best, case.played).is_none();
    let reply = square(case.reply()?).filter(|&reply| opened.contains(reply) && can_wait)?;
    let text =
        phrase!(corner_too_soon, mv = case.name(), other = case.other, reply = coordinates(reply));
    case.answered(text, Bitboard::default())
}

/// This is no rule of thumb, since such a corner is mostly worth taking. Where the engine has found
/// otherwise, it says what the better line shows: the corner is still there on the next turn.
pub fn corner_could_wait(case: &Case) -> Said {
    let (corner, _) = case.squares().filter(|it| is_corner(it.0) && !is_corner(it.1))?;
    let next = case.before.at_end_of(case.best.moves.get(..2)?);
    let can_wait = !case.after_best.moves().contains(corner) && next.moves().contains(corner);
    let text = phrase!(corner_could_wait, mv = case.name(), other = case.other);
    case.fault(text, Bitboard::default()).filter(|_| can_wait)
}

fn corner_won(case: &Case) -> Option<Taken> {
    corner_gained(case, case.side, case.best, case.played).filter(|it| it.0 > 1)
}

pub fn missed_corner_line(case: &Case) -> Said {
    let (_, corner) = corner_won(case)?;
    let (mv, side) = (case.name(), case.side);
    case.fault(phrase!(missed_corner_line, mv, side, corner = coordinates(corner)), corner.into())
}

pub fn wins_corner(case: &Case) -> Said {
    let (plies, corner) = corner_won(case)?;
    let (mv, side) = (coordinates(case.better), case.side);
    let text = phrase!(wins_corner, mv, side, corner = coordinates(corner));
    remark(text, &case.best.moves[..plies], corner.into())
}
