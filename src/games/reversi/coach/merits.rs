//! What a good move does.

use super::corners::wedged_between;
use super::ending::SMALL_REGION;
use super::terms::{is_corner, remark, square, trusted};
use crate::games::reversi::rules::{Bitboard, Move, Position, Square};
use crate::model::{Line, Rules};
use crate::teaching::{Merit, Subtlety};
use crate::words::{Phrase, coordinates, phrase};

/// A corner that falls within this many moves of both sides is the point of the first.
const SOON: usize = 5;

/// With so few empty squares, corners and stable discs come by themselves.
const LAST_MOVES: u32 = 8;

/// How hard it is to see if it earns praise, a clue, the sentence that names the move, and the
/// squares of both.
type Words = (Option<Subtlety>, Phrase, Phrase, Bitboard);

pub fn merit(position: &Position, line: &Line<Move>) -> Option<Merit<Move>> {
    let (square, side) = (square(line.moves[0])?, position.turn());
    let mut corners = position.corners_taken(side, trusted(line)).into_iter();
    let won = corners.find(|&(plies, it)| plies <= SOON && !position.moves().contains(it));
    let (plies, (feat, clue, text, squares)) = match (forcing(position, square), won) {
        (Some(words), _) => (1, words),
        (None, Some((plies, corner))) => {
            let (mv, name) = (coordinates(square), coordinates(corner));
            let text = phrase!(wins_corner, mv, side, corner = name);
            (plies, (Some(Subtlety::Skilled), phrase!(corner_line_clue, side), text, corner.into()))
        }
        (None, None) => (1, calm(position, square)?),
    };
    let feat = feat.filter(|_| position.empties() > LAST_MOVES);
    Some(Merit { feat, clue, remark: remark(text, &line.moves[..plies], squares)? })
}

/// It rings the discs that the move flips.
pub fn nudge(position: &Position, mv: Move) -> (Phrase, Vec<Move>) {
    let flips = square(mv).map(|square| position.flips(square)).unwrap_or_default();
    (phrase!(flips_clue), flips.into_iter().map(Move::Place).collect())
}

fn forcing(position: &Position, square: Square) -> Option<Words> {
    let (mv, side, other) = (coordinates(square), position.turn(), position.turn().other());
    let after = |square| position.at_end_of(&[Move::Place(square)]);
    let (next, none) = (after(square), Bitboard::default());
    let is_alike = |it| after(it).canonical_hash() == next.canonical_hash();
    let shut = position.with_turn(other).corner_moves() & !next.corner_moves();
    let is_careful = position.corners_opened(square).is_empty();
    Some(if position.moves().len() == 1 {
        (None, phrase!(only_move_clue), phrase!(only_move, mv), none)
    } else if position.moves().into_iter().all(is_alike) {
        (None, phrase!(alike_clue), phrase!(all_alike, mv), none)
    } else if is_corner(square) {
        (Some(Subtlety::Plain), phrase!(corner_clue), phrase!(takes_corner, mv), none)
    } else if next.forced_pass().is_some() {
        let text = phrase!(forces_pass, mv, other, side);
        (Some(Subtlety::Basic), phrase!(pass_clue, other), text, none)
    } else {
        let corner = shut.into_iter().next().filter(|_| is_careful)?;
        let text = phrase!(keeps_corner_shut, mv, other, corner = coordinates(corner));
        (Some(Subtlety::Basic), phrase!(guard_clue, other), text, corner.into())
    })
}

fn calm(position: &Position, square: Square) -> Option<Words> {
    let (mv, side, other) = (coordinates(square), position.turn(), position.turn().other());
    let after = |square| position.at_end_of(&[Move::Place(square)]);
    let rivals = || position.moves().into_iter().filter(|&it| it != square).map(after);
    let (next, none, region) = (after(square), Bitboard::default(), position.region(square));
    let (safe, secured) = (position.safe_moves(), next.stable(side) & !position.stable(side));
    let is_small = region.len() <= SMALL_REGION && region.len() < position.empties();
    let exposed = |next: &Position| (next.frontier(side) & !position.discs(side)).len();
    let [basic, skilled] = [Subtlety::Basic, Subtlety::Skilled].map(Some);
    Some(if let Some(discs) = wedged_between(position, square, other) {
        (skilled, phrase!(wedge_clue, other), phrase!(makes_wedge, mv, other), discs)
    } else if secured.len() >= 3 {
        (Some(Subtlety::Glaring), phrase!(stable_clue), phrase!(makes_stable, mv), secured)
    } else if safe == square.into() {
        (basic, phrase!(only_safe_clue), phrase!(only_safe, mv), none)
    } else if is_small && !region.len().is_multiple_of(2) {
        (
            skilled,
            phrase!(odd_clue),
            phrase!(plays_odd, mv, count = region.len()),
            region ^ square.into(),
        )
    } else if !safe.contains(square) {
        return None;
    } else if position.is_quiet(square) {
        (skilled, phrase!(quiet_clue), phrase!(quiet_move, mv), position.flips(square))
    } else if (next.moves() & !position.with_turn(other).moves()).is_empty() {
        (None, phrase!(no_gift_clue, other), phrase!(no_new_moves, mv, other), none)
    } else if rivals().all(|it| it.safe_moves().len() > next.safe_moves().len()) {
        (None, phrase!(fewest_clue, other), phrase!(fewest_moves, mv, other), none)
    } else if position.flips(square).len() == 1 {
        let flips = position.flips(square);
        (None, phrase!(one_flip_clue), phrase!(fewer_flips, mv, count = 1), flips)
    } else if rivals().all(|it| exposed(&it) >= exposed(&next))
        && rivals().any(|it| exposed(&it) > exposed(&next))
    {
        (None, phrase!(frontier_clue), phrase!(least_frontier, mv), none)
    } else {
        return None;
    })
}
