//! Faults in the fight for moves. `tools/coach` measures each threshold against the engine.

use super::terms::{Case, Said, is_corner, square};
use crate::games::reversi::rules::{Bitboard, Move, around};
use crate::model::{Line, Rules};
use crate::words::{coordinates, phrase};

/// How many more safe moves for the opponent, or fewer for oneself, make a fault.
const MOVES: u32 = 2;
/// The same for frontier discs, and for flipped ones.
const FRONTIER: u32 = 2;
const FLIPS: u32 = 2;
/// With this many empty squares, counting discs is still pointless.
const EARLY: u32 = 20;

pub fn missed_pass(case: &Case) -> Said {
    case.after_best.forced_pass()?;
    let text = phrase!(missed_pass, mv = case.name(), other = case.other);
    case.fault(text, case.after_played.moves()).filter(|it| !it.marks.is_empty())
}

pub fn forced_to_pass(case: &Case) -> Said {
    let passes = |line: &Line<Move>| line.moves.get(2) == Some(&Move::Pass);
    let reply = square(case.reply()?).filter(|_| passes(case.played) && !passes(case.best))?;
    let (side, other) = (case.side, case.other);
    let text = phrase!(forced_to_pass, mv = case.name(), side, other, reply = coordinates(reply));
    case.answered(text, Bitboard::default())
}

pub fn runs_out(case: &Case) -> Said {
    let [(line, short), (_, free)] = case.ahead(2)?;
    let is_stuck = short.safe_moves().is_empty() && free.safe_moves().len() >= MOVES;
    let text = phrase!(runs_out, mv = case.name(), reply = coordinates(line[1]), side = case.side);
    case.answered(text, Bitboard::default()).filter(|_| is_stuck)
}

/// The safe moves that the opponent gains by the move played, if the better one gives fewer.
fn moves_opened(case: &Case) -> Option<Bitboard> {
    let [given, least] = [&case.after_played, &case.after_best].map(|it| it.safe_moves());
    let new = given & !case.before.with_turn(case.other).moves();
    (given.len() >= least.len() + MOVES).then_some(new)
}

pub fn breaks_wall(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let wall = |square| case.before.flips(square) & around(case.before.empty() ^ square.into());
    moves_opened(case).filter(|it| it.len() >= 2)?;
    let text = phrase!(breaks_wall, mv = case.name(), other = case.other);
    case.fault(text, wall(played)).filter(|_| wall(played).len() >= wall(best).len() + 2)
}

pub fn opens_moves(case: &Case) -> Said {
    let new = moves_opened(case).filter(|it| it.len() >= 2)?;
    case.fault(phrase!(opens_moves, mv = case.name(), other = case.other), new)
}

/// The move that flips most, while that does not matter yet.
pub fn greed(case: &Case) -> Said {
    let (played, best) =
        case.squares().filter(|it| case.before.empties() >= EARLY && !is_corner(it.0))?;
    let count = |square| case.before.flips(square).len();
    let is_greedy = count(played) >= count(best) + FLIPS
        && case.before.moves().into_iter().all(|other| count(other) <= count(played));
    let exposed = case.before.flips(played) & case.after_played.frontier(case.side);
    let text = phrase!(greed, mv = case.name(), other = case.other);
    case.fault(text, exposed).filter(|_| is_greedy && !exposed.is_empty())
}

pub fn fewer_flips(case: &Case) -> Said {
    let flips = case.before.flips(case.squares()?.1);
    case.remedy(phrase!(fewer_flips, mv = coordinates(case.better), count = flips.len()), flips)
}

/// The discs that each move adds to the mover's frontier.
fn exposed(case: &Case) -> [Bitboard; 2] {
    let own = case.before.discs(case.side);
    [&case.after_played, &case.after_best].map(|it| it.frontier(case.side) & !own)
}

pub fn frontier(case: &Case) -> Said {
    let [wide, narrow] =
        [&case.after_played, &case.after_best].map(|it| it.frontier(case.side).len());
    let [new, fewer] = exposed(case);
    let text = phrase!(frontier, mv = case.name(), other = case.other);
    case.fault(text, new)
        .filter(|_| wide >= narrow + FRONTIER && new.len() >= fewer.len() + FRONTIER)
}

pub fn gives_tempo(case: &Case) -> Said {
    let reply = square(case.reply()?).filter(|&it| !case.after_best.moves().contains(it))?;
    let text =
        phrase!(gives_tempo, mv = case.name(), other = case.other, reply = coordinates(reply));
    case.answered(text, Bitboard::default()).filter(|_| case.after_played.is_quiet(reply))
}

pub fn denies_reply(case: &Case) -> Said {
    let (reply, mv, other) = (square(case.reply()?)?, coordinates(case.better), case.other);
    let text = match case.better == Move::Place(reply) {
        true => phrase!(takes_square_first, mv, other),
        false => phrase!(denies_reply, mv, other, reply = coordinates(reply)),
    };
    case.remedy(text, Bitboard::default())
}

pub fn missed_quiet(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let loud = case.before.flips(played) & case.after_played.frontier(case.side);
    let text = phrase!(missed_quiet, mv = case.name(), other = case.other);
    case.fault(text, loud).filter(|_| case.before.is_quiet(best) && !loud.is_empty())
}

pub fn quiet_move(case: &Case) -> Said {
    let flips = case.before.flips(case.squares()?.1);
    case.remedy(phrase!(quiet_move, mv = coordinates(case.better)), flips)
}

pub fn key_square(case: &Case) -> Said {
    let reply = square(case.reply()?).filter(|&it| Move::Place(it) == case.better)?;
    let text =
        phrase!(key_square, mv = case.name(), other = case.other, reply = coordinates(reply));
    case.answered(text, Bitboard::default())
}
