//! Verdicts in plain words.

use super::explain::Merit;
use super::remark::{PLIES, Remark};
use super::verdict::Verdict;
use crate::model::{Line, Score, Side};
use crate::words::{Phrase, coordinates, phrase};
use std::fmt::Display;

/// As much of `line` as is worth showing: all of it, if it is a forced win.
pub fn shown<M>(line: &Line<M>) -> &[M] {
    let is_forced = matches!(line.score, Score::WinIn(_) | Score::LossIn(_));
    if is_forced { &line.moves } else { opening(line) }
}

/// The first few moves of `line`.
pub fn opening<M>(line: &Line<M>) -> &[M] {
    &line.moves[..line.moves.len().min(PLIES)]
}

/// What a graded move gave away, for a row of the list.
pub fn cost<M: Copy + Eq>(verdict: &Verdict<M>) -> String {
    match (verdict.discs, (100.0 * verdict.loss()).round() as i32) {
        (Some(discs), _) => format!("-{discs}"),
        (None, 0) => String::new(),
        (None, percent) => format!("-{percent}%"),
    }
}

/// What is wrong with a graded move. Where no idea holds, it only shows the reply.
pub fn fault<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    if let Some(reason) = &verdict.reason {
        return reason.fault.clone();
    }
    let (line, other) = (shown(&verdict.played), verdict.side.other());
    let mv = coordinates(line[0]);
    let text = match verdict.reply.map(coordinates) {
        Some(reply) if matches!(verdict.played.score, Score::LossIn(_)) => {
            phrase!(loses_to_reply, mv, other, reply)
        }
        Some(reply) => phrase!(meets_reply, mv, other, reply),
        None => phrase!(has_no_reply, mv),
    };
    Remark::new(text, line)
}

/// The better move, and what it does.
pub fn remedy<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    let own = verdict.reason.as_ref().and_then(|reason| reason.remedy.as_ref());
    advice(verdict.side, &verdict.best, own.or(verdict.merit.as_ref().map(|it| &it.remark)))
}

pub fn advice<M>(side: Side, best: &Line<M>, why: Option<&Remark<M>>) -> Remark<M>
where
    M: Copy + Eq + Display,
{
    let mv = coordinates(best.moves[0]);
    match why.cloned() {
        Some(why) if best.is_lost() => why.within(|advice| phrase!(lost_but_advice, side, advice)),
        Some(why) => why,
        None if best.is_lost() => Remark::new(phrase!(most_stubborn, side, mv), shown(best)),
        None => Remark::new(phrase!(plain_advice, mv), shown(best)),
    }
}

/// The idea of the best move, without the move.
pub fn clue<M: Copy + Eq>(side: Side, best: &Line<M>, merit: Option<&Merit<M>>) -> Remark<M> {
    let marks = merit.iter().flat_map(|merit| merit.remark.marks.iter().copied());
    let text = match merit.map(|merit| merit.clue.clone()) {
        Some(advice) if best.is_lost() => phrase!(lost_but_advice, side, advice),
        Some(clue) => clue,
        None if best.is_lost() => phrase!(stubborn_clue, side),
        None => phrase!(plain_clue),
    };
    Remark::new(text, &[]).ringing(marks.filter(|&mark| mark != best.moves[0]))
}

/// What is said of a move that has no grade.
pub fn approval<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    let (mv, line) = (coordinates(verdict.played.moves[0]), shown(&verdict.played));
    match &verdict.merit {
        _ if verdict.is_imposed => Remark::new(phrase!(imposed_stone, mv), &line[..1]),
        _ if verdict.best.is_lost() => remedy(verdict),
        Some(merit) if verdict.is_best() => merit.remark.clone().within(|why| phrase!(praise, why)),
        None if verdict.is_best() => Remark::new(phrase!(best_move, mv), line),
        _ => Remark::new(phrase!(small_cost, mv), line),
    }
}

/// The answer to the player's own try. A wrong one is not told the best move.
pub fn mark<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    let (mv, line) = (coordinates(verdict.played.moves[0]), shown(&verdict.played));
    match verdict.grade {
        Some(_) => fault(verdict).within(|fault| phrase!(try_bad, fault)),
        None if verdict.is_best() => remedy(verdict).within(|why| phrase!(try_best, why)),
        None if verdict.played.is_lost() => Remark::new(phrase!(try_loses_too, mv), line),
        None => Remark::new(phrase!(try_good, mv), line),
    }
}

/// All that is said of a move, for a page of text.
pub fn account<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Phrase {
    match verdict.grade {
        Some(_) => {
            phrase!(two_sentences, first = fault(verdict).text, second = remedy(verdict).text)
        }
        None => approval(verdict).text,
    }
}

/// A few words on a graded move, for the summary.
pub fn headline<M>(verdict: &Verdict<M>) -> Phrase {
    let topic = verdict.reason.as_ref().map(|reason| reason.topic.name.clone());
    topic.or(verdict.grade.map(Phrase::from)).unwrap_or(phrase!(good_move))
}
