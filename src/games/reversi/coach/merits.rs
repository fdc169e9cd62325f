//! What a good move does.

use super::corners::wedged_between;
use super::ending::SMALL_REGION;
use super::terms::{is_corner, remark, square, trusted};
use crate::games::reversi::rules::{Bitboard, Move, Position, Square};
use crate::model::{Line, Rules};
use crate::teaching::Merit;
use crate::teaching::sentences::shown;
use crate::words::{Phrase, coordinates, phrase};

/// A corner that falls within this many moves of both sides is the point of the first.
const SOON: usize = 5;

/// A clue, the sentence that names the move, and the squares of both.
type Words = (Phrase, Phrase, Bitboard);

pub fn merit(position: &Position, line: &Line<Move>) -> Option<Merit<Move>> {
    let square = square(line.moves[0])?;
    let (clue, text, squares) =
        forcing(position, square, line).or_else(|| calm(position, square))?;
    Some(Merit { clue, remark: remark(text, shown(line), squares)? })
}

fn forcing(position: &Position, square: Square, line: &Line<Move>) -> Option<Words> {
    let (mv, side, other) = (coordinates(square), position.turn(), position.turn().other());
    let (next, none) = (position.at_end_of(&line.moves[..1]), Bitboard::default());
    let mut corners = position.corners_taken(side, trusted(line)).into_iter();
    let corner_won = corners.find(|&(plies, it)| plies <= SOON && !position.moves().contains(it));
    Some(if position.moves().len() == 1 {
        (phrase!(only_move_clue), phrase!(only_move, mv), none)
    } else if is_corner(square) {
        (phrase!(corner_clue), phrase!(takes_corner, mv), none)
    } else if next.forced_pass().is_some() {
        (phrase!(pass_clue, other), phrase!(forces_pass, mv, other, side), none)
    } else if let Some((_, corner)) = corner_won {
        let text = phrase!(wins_corner, mv, side, corner = coordinates(corner));
        (phrase!(corner_line_clue, side), text, corner.into())
    } else {
        let discs = wedged_between(position, square, other)?;
        (phrase!(wedge_clue, other), phrase!(makes_wedge, mv, other), discs)
    })
}

fn calm(position: &Position, square: Square) -> Option<Words> {
    let (mv, side, other) = (coordinates(square), position.turn(), position.turn().other());
    let after = |square| position.at_end_of(&[Move::Place(square)]);
    let rivals = || position.moves().into_iter().filter(|&it| it != square).map(after);
    let (next, none, region) = (after(square), Bitboard::default(), position.region(square));
    let (replies, secured) = (next.safe_moves(), next.stable(side) & !position.stable(side));
    let shut = position.with_turn(other).corner_moves() & !next.corner_moves();
    let is_small = region.len() <= SMALL_REGION && region.len() < position.empties();
    let exposed = |next: &Position| next.frontier(side) & !position.discs(side);
    Some(if let Some(corner) = shut.into_iter().next() {
        let text = phrase!(keeps_corner_shut, mv, other, corner = coordinates(corner));
        (phrase!(guard_clue, other), text, corner.into())
    } else if secured.len() >= 3 {
        (phrase!(stable_clue), phrase!(makes_stable, mv, count = secured.len()), secured)
    } else if rivals().all(|it| it.safe_moves().len() > replies.len()) {
        (phrase!(fewest_clue, other), phrase!(fewest_moves, mv, other, count = replies.len()), none)
    } else if position.is_quiet(square) {
        (phrase!(quiet_clue), phrase!(quiet_move, mv), position.flips(square))
    } else if is_small && !region.len().is_multiple_of(2) {
        (phrase!(odd_clue), phrase!(plays_odd, mv, count = region.len()), region)
    } else if (next.moves() & !position.with_turn(other).moves()).is_empty() {
        (phrase!(no_gift_clue, other), phrase!(no_new_moves, mv, other), none)
    } else if rivals().all(|it| exposed(&it).len() >= exposed(&next).len()) {
        (phrase!(frontier_clue), phrase!(least_frontier, mv), none)
    } else {
        return None;
    })
}
