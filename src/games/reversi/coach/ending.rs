//! Faults of the ending: regions, edges and discs that stay.

use super::terms::{Case, EDGES, Said, remark, trusted};
use crate::games::reversi::rules::{Bitboard, Move, Position};
use crate::model::{Line, Rules};
use crate::words::{Phrase, coordinates, phrase};

/// A larger region is not one that a player counts.
pub const SMALL_REGION: u32 = 6;
/// How many more discs of an edge make a fault.
const EDGE_DISCS: u32 = 4;
/// A sweep is this many discs, and this many more than the better move allows.
const SWEEP: (u32, u32) = (5, 3);

pub fn private_region(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let (region, theirs) = (case.before.region(played), case.before.with_turn(case.other).moves());
    let is_private = |region: Bitboard| (region & theirs).is_empty();
    let opens_it = !(region & case.after_played.moves()).is_empty();
    let text = phrase!(private_region, mv = case.name(), other = case.other);
    let holds = is_private(region) && !is_private(case.before.region(best)) && opens_it;
    case.fault(text, region & case.after_played.empty())
        .filter(|_| holds && region.len() <= SMALL_REGION)
}

/// The start of `line` up to the move that fills `region`, and whether the opponent makes that.
fn filling<'a>(case: &Case, line: &'a Line<Move>, region: Bitboard) -> Option<(&'a [Move], bool)> {
    let [own, theirs] = [case.side, case.other].map(|side| {
        let played = case.before.played_by(side, trusted(line));
        played.into_iter().filter(|it| region.contains(it.1)).map(|it| it.0).collect::<Vec<_>>()
    });
    let is_full = own.len() + theirs.len() == region.len() as usize;
    let plies = *own.last().max(theirs.last()).filter(|_| is_full)?;
    Some((&line.moves[..plies], theirs.last() > own.last()))
}

pub fn parity(case: &Case) -> Said {
    let (played, best) = case.squares()?;
    let (region, odd) = (case.before.region(played), case.before.region(best));
    let (line, is_lost) = filling(case, case.played, region)?;
    let is_even = region.len().is_multiple_of(2) && region.len() <= SMALL_REGION;
    let text = phrase!(even_region, mv = case.name(), other = case.other, count = region.len());
    remark(text, line, region & case.after_played.empty())
        .filter(|_| is_lost && is_even && !odd.len().is_multiple_of(2))
}

pub fn odd_region(case: &Case) -> Said {
    let region = case.before.region(case.squares()?.1);
    let (line, _) = filling(case, case.best, region).filter(|it| !it.1)?;
    let text = phrase!(odd_region, mv = coordinates(case.better), side = case.side);
    remark(text, line, region & case.after_best.empty())
}

/// Both lines to the same length, and where each ends.
fn outcomes<'a>(case: &'a Case) -> [(&'a [Move], Position); 2] {
    let lines = [trusted(case.played), trusted(case.best)];
    let are_whole = lines.iter().all(|line| case.before.at_end_of(line).outcome().is_some());
    let plies = lines[0].len().min(lines[1].len());
    lines
        .map(|line| if are_whole { line } else { &line[..plies] })
        .map(|line| (line, case.before.at_end_of(line)))
}

/// The edge on which the opponent gains most by the move played.
fn edge_lost(case: &Case) -> Option<(Phrase, Bitboard)> {
    let [(_, lost), (_, kept)] = outcomes(case);
    let gain = |edge: &(Phrase, Bitboard)| {
        let theirs = |end: &Position| (end.stable(case.other) & edge.1).len();
        theirs(&lost).saturating_sub(theirs(&kept))
    };
    EDGES.into_iter().max_by_key(gain).filter(|edge| gain(edge) >= EDGE_DISCS)
}

pub fn loses_edge(case: &Case) -> Said {
    let ((edge, squares), [(line, end), _]) = (edge_lost(case)?, outcomes(case));
    let theirs = end.stable(case.other) & squares;
    let is_held = |&plies: &usize| {
        (theirs & !case.before.at_end_of(&line[..plies]).stable(case.other)).is_empty()
    };
    let text = phrase!(loses_edge, mv = case.name(), other = case.other, edge);
    remark(text, &line[..(1..=line.len()).find(is_held)?], Bitboard::default())
}

/// A small region that the opponent fills after the move played, and the mover after the better.
fn region_lost(case: &Case) -> Option<Bitboard> {
    let regions = case.before.empty().into_iter().map(|square| case.before.region(square));
    regions.filter(|region| (2..=SMALL_REGION).contains(&region.len())).find(|&region| {
        let is_lost = |line| filling(case, line, region).map(|it| it.1);
        is_lost(case.played) == Some(true) && is_lost(case.best) == Some(false)
    })
}

pub fn last_move(case: &Case) -> Said {
    let region = region_lost(case)?;
    let (line, _) = filling(case, case.played, region)?;
    let text = phrase!(loses_last_move, mv = case.name(), other = case.other);
    remark(text, line, region & case.after_played.empty())
}

pub fn moves_last(case: &Case) -> Said {
    let region = region_lost(case)?;
    let (line, _) = filling(case, case.best, region)?;
    let text = phrase!(moves_last, mv = coordinates(case.better), side = case.side);
    remark(text, line, region & case.after_best.empty())
}

/// The start of `line` up to the opponent's move that flips most discs for good, and those discs.
fn best_sweep<'a>(case: &Case, line: &'a [Move]) -> Option<(&'a [Move], Bitboard)> {
    let end = case.before.at_end_of(line);
    let sweeps = case.before.played_by(case.other, line).into_iter().map(|(plies, square)| {
        let flips = case.before.at_end_of(&line[..plies - 1]).flips(square);
        let kept = (plies..=line.len())
            .fold(flips, |kept, it| kept & case.before.at_end_of(&line[..it]).discs(case.other));
        (&line[..plies], kept)
    });
    sweeps.rev().max_by_key(|it| it.1.len()).filter(|_| end.outcome().is_some())
}

pub fn sweep(case: &Case) -> Said {
    let (line, discs) = best_sweep(case, trusted(case.played))?;
    let least = best_sweep(case, trusted(case.best)).map_or(0, |it| it.1.len());
    let (square, count) = (coordinates(*line.last()?), discs.len());
    let text = phrase!(sweep, mv = case.name(), other = case.other, square);
    remark(text, line, Bitboard::default()).filter(|_| count >= least + SWEEP.1 && count >= SWEEP.0)
}
