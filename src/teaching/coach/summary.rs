//! What one side should take away from a whole game.

use super::grade::Grade;
use super::habit::Habit;
use super::pupil::Stage;
use super::verdict::Verdict;

const MOMENTS: usize = 3;
/// A beginner sees no more examples of one fault than these.
const OF_A_KIND: usize = 2;
/// A second fault is named if it came this often.
const RECURRING: usize = 2;
/// A good move is at least this much likelier to win than the next best.
const GOOD: f32 = 0.12;
/// A move that cost less than this chance did not turn the game.
const TELLING: f32 = 0.05;
/// With this chance, a game is still a fight.
const HOPE: f32 = 0.15;
/// The first moves are a matter of habit, and earn no praise.
const OPENING: usize = 4;

/// Moves are given by their index, counted from 0.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Summary {
    /// The most useful first.
    pub moments: Vec<usize>,
    pub good_move: Option<usize>,
    /// What to work on first, and then what else kept coming back.
    pub habits: Vec<Habit<usize>>,
}

pub type Judged<'a, M> = (usize, &'a Verdict<M>);

impl Summary {
    /// `moves` are the side's own, as they are told to a pupil of that `stage`.
    pub fn of<M: Copy + Eq>(
        moves: &[Judged<M>],
        stage: Stage,
        turning_point: Option<usize>,
    ) -> Self {
        let mut graded: Vec<_> = moves.iter().copied().filter(|it| it.1.grade.is_some()).collect();
        let worth = |&(index, verdict): &Judged<M>| {
            let is_fatal = Some(index) == turning_point && stage < Stage::Club;
            verdict.worth() + if is_fatal { 0.5 } else { 0.0 }
        };
        graded.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
        if stage < Stage::Club {
            graded.sort_by_key(|it| it.1.subtlety());
        }
        let mut habits = Habit::tally(graded.iter().map(|it| (it.0, it.1, worth(it))));
        habits.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        if stage < Stage::Club {
            habits = plainest_habits(habits);
        }
        habits.truncate(if stage < Stage::Club { 2 } else { 1 });
        let mut moments: Vec<_> = match stage {
            Stage::Club => graded.iter().map(|it| it.0).take(MOMENTS).collect(),
            _ => plainest_moments(&graded, &habits),
        };
        let is_left_out =
            |it: &usize| !moments.contains(it) && graded.iter().any(|own| own.0 == *it);
        if let Some(index) = turning_point.filter(is_left_out) {
            moments.truncate(MOMENTS - 1);
            moments.push(index);
        }
        Self { moments, good_move: good_move(moves, stage), habits }
    }
}

/// The plainest or its cause, and then the others that are worth naming. `habits` has the weightiest
/// first.
fn plainest_habits(mut habits: Vec<Habit<usize>>) -> Vec<Habit<usize>> {
    let Some(plainest) = habits.iter().min_by_key(|it| it.subtlety).cloned() else { return habits };
    let cause = plainest.cause(&habits).clone();
    habits.retain(|it| *it != cause && (*it == plainest || it.examples.len() >= RECURRING));
    [cause].into_iter().chain(habits).collect()
}

/// The first habit's examples, with room kept for each other fault. `graded` has the plainest first.
fn plainest_moments<M: Copy + Eq>(graded: &[Judged<M>], habits: &[Habit<usize>]) -> Vec<usize> {
    let mut sorted = graded.to_vec();
    let place = |index| habits.iter().position(|it| it.examples.contains(&index));
    sorted.sort_by_key(|it| place(it.0).unwrap_or(habits.len()));
    let mut moments: Vec<Judged<M>> = Vec::new();
    for (index, verdict) in sorted {
        let topic = |it: &Verdict<M>| it.reason().map(|reason| reason.topic.clone());
        if moments.iter().filter(|it| topic(it.1) == topic(verdict)).count() < OF_A_KIND {
            moments.push((index, verdict));
        }
    }
    moments.into_iter().map(|it| it.0).take(MOMENTS).collect()
}

/// For a club player, the move that gained most on the next best. For others, the hardest thing
/// within their reach that they did right.
fn good_move<M: Copy + Eq>(moves: &[Judged<M>], stage: Stage) -> Option<usize> {
    let sound = moves.iter().filter(|it| it.0 >= OPENING && it.1.grade.is_none());
    let found = sound.clone().filter(|it| it.1.credit >= GOOD);
    if stage == Stage::Club {
        return found.max_by(|a, b| a.1.credit.total_cmp(&b.1.credit)).map(|it| it.0);
    }
    let feats = sound.filter(|it| !it.1.is_excused).filter_map(|&(index, verdict)| {
        let subtlety = verdict.deed.as_ref()?.feat.filter(|&it| it <= stage.reach())?;
        Some(((subtlety, !verdict.played.is_lost()), index))
    });
    feats.max().map(|it| it.1)
}

/// Of the loser's `moves`, the last that left them worse than even, or lost by force while there
/// was hope. For one who never had any, the last that lost by force, or else the costliest.
pub fn turning_point<M: Copy + Eq>(moves: &[Judged<M>]) -> Option<usize> {
    let is_fatal = |it: &Verdict<M>| it.played.is_lost() && !it.best.is_lost();
    let turned = |it: &Verdict<M>| {
        let has_crossed = it.best.chance >= 0.4 && it.played.chance < 0.5;
        it.grade >= Some(Grade::Mistake)
            && ((has_crossed && it.loss() >= 0.2) || (is_fatal(it) && it.best.chance >= HOPE))
    };
    let graded = || moves.iter().filter(|it| it.1.grade.is_some());
    let costly = graded().filter(|it| it.1.loss() >= TELLING);
    (graded().rfind(|it| turned(it.1)))
        .or_else(|| graded().rfind(|it| is_fatal(it.1)))
        .or_else(|| costly.max_by(|a, b| a.1.loss().total_cmp(&b.1.loss())))
        .map(|it| it.0)
}
