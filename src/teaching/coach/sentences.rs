//! Verdicts in plain words.

use super::explain::Merit;
use super::pupil::Stage;
use super::remark::{PLIES, Remark};
use super::verdict::Verdict;
use crate::model::{Line, Score, Side};
use crate::teaching::teach::Teach;
use crate::words::{Phrase, coordinates, phrase};
use std::fmt::Display;

/// Where no idea holds, the move and this many more show what follows.
const SEQUEL: usize = 3;

fn is_forced<M>(line: &Line<M>) -> bool {
    matches!(line.score, Score::WinIn(_) | Score::LossIn(_))
}

/// All of `line` that the search vouches for.
pub fn vouched<M>(line: &Line<M>) -> &[M] {
    if is_forced(line) { &line.moves } else { start(line, PLIES) }
}

/// A forced win as far as the threat that cannot be met, or else the move alone.
pub fn shown<M>(line: &Line<M>) -> &[M] {
    match line.moves.len() {
        length @ 3.. if is_forced(line) => &line.moves[..length - 2],
        _ if is_forced(line) => &line.moves,
        _ => &line.moves[..1],
    }
}

/// The first `plies` of `line`, or as many as it has.
pub fn start<M>(line: &Line<M>, plies: usize) -> &[M] {
    &line.moves[..line.moves.len().min(plies)]
}

/// For a move of which there is no more to say than what follows it.
fn sequel<M>(line: &Line<M>) -> &[M] {
    if is_forced(line) && shown(line).len() > 1 { shown(line) } else { start(line, 1 + SEQUEL) }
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
    if let Some(reason) = verdict.reason() {
        return reason.fault.clone();
    }
    let (line, other) = (sequel(&verdict.played), verdict.side.other());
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
    let own = verdict.reason().and_then(|reason| reason.remedy.as_ref());
    let why = own.or(verdict.merit.as_ref().map(|it| &it.remark));
    advice(verdict.side, &verdict.best, why, verdict.stage)
}

/// Only a club player is told that best play wins, since only their opponent may find it.
pub fn advice<M>(side: Side, best: &Line<M>, why: Option<&Remark<M>>, stage: Stage) -> Remark<M>
where
    M: Copy + Eq + Display,
{
    let (mv, is_lost) = (coordinates(best.moves[0]), best.is_lost() && stage == Stage::Club);
    match why.cloned() {
        Some(why) if is_lost => why.within(|advice| phrase!(lost_but_advice, side, advice)),
        Some(why) => why,
        None if is_lost => Remark::new(phrase!(most_stubborn, side, mv), sequel(best)),
        None => Remark::new(phrase!(plain_advice, mv), start(best, 1)),
    }
}

/// The idea of the best move, without the move.
pub fn clue<R: Teach>(
    position: &R,
    best: &Line<R::Move>,
    merit: Option<&Merit<R::Move>>,
) -> Remark<R::Move> {
    let (text, marks) = match merit {
        Some(merit) => (merit.clue.clone(), merit.remark.marks.clone()),
        None => position.nudge(best.moves[0]),
    };
    Remark::new(text, &[]).ringing(marks.into_iter().filter(|&mark| mark != best.moves[0]))
}

/// What the move played achieves, if the pupil can see the point.
fn feat<M: Copy + Eq>(verdict: &Verdict<M>) -> Option<Remark<M>> {
    let deed = verdict.deed.as_ref()?;
    deed.feat.filter(|&it| it <= verdict.stage.reach()).map(|_| deed.remark.clone())
}

/// Whether a move with no grade is told that it did well.
pub fn is_praised<M: Copy + Eq>(verdict: &Verdict<M>) -> bool {
    !verdict.is_excused && feat(verdict).is_some()
}

/// What is said of a move that has no grade.
pub fn approval<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    let (mv, line) = (coordinates(verdict.played.moves[0]), start(&verdict.played, 1));
    let why = verdict.deed.as_ref().filter(|_| verdict.is_best()).map(|it| it.remark.clone());
    match feat(verdict).or(why) {
        _ if verdict.is_imposed => Remark::new(phrase!(imposed_stone, mv), line),
        Some(feat) if verdict.is_excused => feat,
        None if verdict.is_excused => Remark::new(phrase!(excused_move, mv), line),
        why if verdict.best.is_lost() && verdict.stage == Stage::Club && verdict.is_best() => {
            advice(verdict.side, &verdict.best, why.as_ref(), verdict.stage)
        }
        Some(why) => why.within(|why| phrase!(praise, why)),
        None if verdict.is_best() => Remark::new(phrase!(best_move, mv), line),
        None => Remark::new(phrase!(small_cost, mv), line),
    }
}

/// The answer to the player's own try. A wrong one is not told the best move.
pub fn mark<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Remark<M> {
    let (mv, line) = (coordinates(verdict.played.moves[0]), start(&verdict.played, 1));
    match (verdict.grade, feat(verdict)) {
        (Some(_), _) => fault(verdict).within(|fault| phrase!(try_bad, fault)),
        _ if verdict.is_best() => remedy(verdict).within(|why| phrase!(try_best, why)),
        (_, Some(feat)) if verdict.stage < Stage::Club => feat.within(|why| phrase!(try_best, why)),
        _ if verdict.is_excused => Remark::new(phrase!(try_sound, mv), line),
        _ if verdict.played.is_lost() && verdict.stage == Stage::Club => {
            Remark::new(phrase!(try_loses_too, mv), line)
        }
        _ => Remark::new(phrase!(try_good, mv), line),
    }
}

/// The remark on a move and, if the move is graded, the remark on the better one.
pub fn remarks<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> (Remark<M>, Option<Remark<M>>) {
    match verdict.grade {
        Some(_) => (fault(verdict), Some(remedy(verdict))),
        None => (approval(verdict), None),
    }
}

/// All that is said of a move, for a page of text.
pub fn account<M: Copy + Eq + Display>(verdict: &Verdict<M>) -> Phrase {
    match remarks(verdict) {
        (fault, Some(remedy)) => phrase!(two_sentences, first = fault.text, second = remedy.text),
        (approval, None) => approval.text,
    }
}

/// A move's number and place, with a few words on it, for the summary.
pub fn headline<M: Copy + Eq + Display>(index: usize, verdict: &Verdict<M>) -> Phrase {
    let topic = verdict.reason().map(|reason| reason.topic.name.clone());
    let headline = topic.or(verdict.grade.map(Phrase::from)).unwrap_or(phrase!(good_move));
    phrase!(moment_row, number = index + 1, mv = coordinates(verdict.played.moves[0]), headline)
}
