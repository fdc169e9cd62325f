//! Faults that show only a few moves later. `tools/coach` measures each threshold.

use super::terms::{Case, Said, remark};
use crate::games::reversi::rules::{Bitboard, Move, Position};
use crate::model::Side;
use crate::words::{coordinates, phrase};

/// How many safe moves, or discs of a wall, make a difference.
const MOVES: u32 = 2;
const WALL: u32 = 2;
/// Nobody is short of moves with more than these.
const PLENTY: u32 = 8;

/// The start of the played line and of the better one, each with the squares that are counted.
type Counts<'a> = [(&'a [Move], Bitboard); 2];

/// The safe moves of `side` after the first of `plies` at which they differ enough, while
/// the other side's do not make up for it.
fn safe_moves<'a>(case: &'a Case, side: Side, plies: &[usize]) -> Option<Counts<'a>> {
    plies.iter().filter_map(|&plies| case.ahead(plies)).find_map(|mut lines| {
        let counts = lines.map(|(line, end)| (line, end.safe_moves()));
        if side == case.other {
            lines.reverse();
        }
        let [few, many] = lines.map(|(_, end)| end.safe_moves().len());
        let [free, held] = lines.map(|(_, end)| end.with_turn(side.other()).safe_moves().len());
        (few <= PLENTY && many >= few + MOVES && held <= free).then_some(counts)
    })
}

fn own_moves<'a>(case: &'a Case) -> Option<Counts<'a>> {
    safe_moves(case, case.side, &[2, 4, 6])
}

fn their_moves<'a>(case: &'a Case) -> Option<Counts<'a>> {
    safe_moves(case, case.other, &[3, 5])
}

pub fn runs_out(case: &Case) -> Said {
    let [(line, left), (_, kept)] = own_moves(case)?;
    let (mv, side, count, due) = (case.name(), case.side, left.len(), kept.len());
    let text = match line {
        &[_, reply] => phrase!(runs_out, mv, reply = coordinates(reply), side, count, due),
        _ => phrase!(runs_out_later, mv, plies = line.len() - 1, side, count, due),
    };
    remark(text, line, left)
}

pub fn more_left(case: &Case) -> Said {
    let [_, (line, kept)] = own_moves(case)?;
    let (mv, side, count) = (coordinates(case.better), case.side, kept.len());
    let text = match line {
        &[_, reply] => phrase!(more_left, mv, reply = coordinates(reply), side, count),
        _ => phrase!(more_left_later, mv, plies = line.len() - 1, side, count),
    };
    remark(text, line, kept)
}

pub fn lets_off(case: &Case) -> Said {
    let [(line, given), (_, least)] = their_moves(case)?;
    let (plies, count) = (line.len() - 1, given.len());
    let text =
        phrase!(lets_off, mv = case.name(), other = case.other, plies, count, due = least.len());
    remark(text, line, given)
}

pub fn squeezes(case: &Case) -> Said {
    let [_, (line, left)] = their_moves(case)?;
    let (mv, plies, count) = (coordinates(case.better), line.len() - 1, left.len());
    remark(phrase!(squeezes, mv, other = case.other, plies, count), line, left)
}

fn frontiers(lines: [(&[Move], Position); 2], side: Side) -> Counts<'_> {
    lines.map(|(line, end)| (line, end.frontier(side)))
}

/// The mover's frontier in both lines, where they differ most.
fn walls<'a>(case: &'a Case) -> Option<Counts<'a>> {
    let excess = |[(_, long), (_, short)]: &Counts| long.len().saturating_sub(short.len());
    let all =
        [6, 4, 2].into_iter().filter_map(|plies| Some(frontiers(case.ahead(plies)?, case.side)));
    all.max_by_key(excess).filter(|walls| excess(walls) >= WALL)
}

pub fn long_wall(case: &Case) -> Said {
    let [(line, wall), _] = walls(case)?;
    let (plies, count) = (line.len() - 1, wall.len());
    remark(phrase!(long_wall, mv = case.name(), side = case.side, plies, count), line, wall)
}

pub fn short_wall(case: &Case) -> Said {
    let [_, (line, wall)] = walls(case)?;
    let (mv, plies, count) = (coordinates(case.better), line.len() - 1, wall.len());
    remark(phrase!(short_wall, mv, side = case.side, plies, count), line, wall)
}

/// The opponent's frontier in both lines, where the played one falls furthest short, while the
/// mover's own does not make up for it.
fn targets<'a>(case: &'a Case) -> Option<Counts<'a>> {
    let lack = |[(_, few), (_, many)]: &Counts| many.len().saturating_sub(few.len());
    let is_unpaid = |&lines: &_| lack(&frontiers(lines, case.side)) == 0;
    let all = (2..=6).rev().filter_map(|plies| case.ahead(plies)).filter(is_unpaid);
    all.map(|lines| frontiers(lines, case.other)).max_by_key(lack).filter(|it| lack(it) >= WALL)
}

pub fn few_targets(case: &Case) -> Said {
    let [(line, few), (_, many)] = targets(case)?;
    let (plies, count, due) = (line.len() - 1, few.len(), many.len());
    let text = phrase!(few_targets, mv = case.name(), other = case.other, plies, count, due);
    remark(text, line, few).filter(|_| count > 1)
}

pub fn more_targets(case: &Case) -> Said {
    let [_, (line, many)] = targets(case)?;
    let (mv, plies, count) = (coordinates(case.better), line.len() - 1, many.len());
    remark(phrase!(more_targets, mv, other = case.other, plies, count), line, many)
}
