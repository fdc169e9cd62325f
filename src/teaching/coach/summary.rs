//! What to take away from a whole game.

use super::explain::Topic;
use super::verdict::{Grade, Verdict};
use crate::model::Side;

const MOMENTS: usize = 3;
/// A good move is at least this much likelier to win than the next best.
const GOOD: f32 = 0.12;
/// A move that cost less than this chance did not turn the game.
const TELLING: f32 = 0.05;
/// The first moves are a matter of habit, and earn no praise.
const OPENING: usize = 6;

/// Moves are given by their index, counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    pub turning_point: Option<usize>,
    /// The mistakes that mattered most, in the order of play.
    pub moments: Vec<usize>,
    pub good_move: Option<usize>,
    /// Who has what to work on.
    pub habit: Option<(Side, Topic)>,
}

type Judged<'a, M> = (usize, &'a Verdict<M>);

impl Summary {
    /// It is addressed to `student`, or where there is none, to the side that ended behind.
    pub fn of<M: Copy + Eq>(moves: &[Judged<M>], student: Option<Side>) -> Self {
        let end = moves.last().map_or(0.5, |(_, verdict)| verdict.blacks_chance());
        let ended_behind = |side| if side == Side::Black { end <= 0.5 } else { end >= 0.5 };
        let graded = moves.iter().copied().filter(|(_, verdict)| verdict.grade.is_some());
        let mut graded: Vec<_> = graded.collect();
        let losers: Vec<_> = graded.iter().copied().filter(|it| ended_behind(it.1.side)).collect();
        let turning_point = turning_point(&losers);

        let is_students = |side| student.is_none_or(|student| student == side);
        graded.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
        graded.retain(|it| is_students(it.1.side) || Some(it.0) == turning_point);
        graded.sort_by_key(|it| Some(it.0) != turning_point);
        let mut moments: Vec<_> = graded.iter().take(MOMENTS).map(|it| it.0).collect();
        moments.sort_unstable();

        let good = moves
            .iter()
            .filter(|it| it.0 >= OPENING && it.1.credit >= GOOD && is_students(it.1.side));
        let good_move = good.max_by(|a, b| a.1.credit.total_cmp(&b.1.credit)).map(|it| it.0);

        let mut sides = Side::BOTH;
        sides.sort_by_key(|&side| !ended_behind(side));
        let mut sides = sides.into_iter().filter(|&side| is_students(side));
        let habit = sides.find_map(|side| Some((side, weakest_topic(&graded, side)?)));
        Self { turning_point, moments, good_move, habit }
    }
}

/// How much there is to learn from a mistake. One with a reason teaches more.
fn weight<M: Copy + Eq>(verdict: &Verdict<M>) -> f32 {
    let discs = verdict.discs.unwrap_or(0) as f32 / 64.0;
    let cost = verdict.loss() + discs + if verdict.is_oversight { 0.3 } else { 0.0 };
    if verdict.reason.is_some() { cost } else { cost / 2.0 }
}

/// The last real mistake that left the loser worse than even. For one who was never even, the last
/// that lost by force, or failing that, the costliest.
fn turning_point<M: Copy + Eq>(losers: &[Judged<M>]) -> Option<usize> {
    let crossed = |verdict: &Verdict<M>| {
        verdict.grade >= Some(Grade::Mistake)
            && verdict.best.chance >= 0.4
            && verdict.played.chance < 0.5
            && verdict.loss() >= 0.2
    };
    let costly = losers.iter().filter(|it| it.1.loss() >= TELLING);
    let costliest = || costly.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss()));
    let fatal = || losers.iter().rfind(|it| it.1.played.is_lost() && !it.1.best.is_lost());
    losers.iter().rfind(|it| crossed(it.1)).or_else(fatal).or_else(costliest).map(|it| it.0)
}

fn weakest_topic<M: Copy + Eq>(graded: &[Judged<M>], side: Side) -> Option<Topic> {
    let own = graded.iter().filter(|it| it.1.side == side);
    let faults = own.filter_map(|(_, it)| Some((&it.reason.as_ref()?.topic, weight(it))));
    let total = |topic| faults.clone().filter(|it| it.0 == topic).map(|it| it.1).sum::<f32>();
    faults.clone().map(|it| it.0).max_by(|&a, &b| total(a).total_cmp(&total(b))).cloned()
}
