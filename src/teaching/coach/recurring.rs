//! The faults that come back over several games of one player.

use super::habit::Habit;
use super::pupil::Stage;
use super::report::Report;
use crate::model::Side;
use crate::words::{Phrase, phrase};
use derive_more::Deref;

/// A trend takes this many games to see.
const ENOUGH: usize = 4;
/// The later games must have this many times the earlier ones' faults, or the other way round.
const CHANGE: f32 = 1.5;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Habits {
    /// That of most of the games.
    pub stage: Stage,
    /// Those that came in two games or more, the most useful first and then the weightiest.
    pub faults: Vec<Recurring>,
}

#[derive(Clone, Debug, PartialEq, Deref)]
pub struct Recurring {
    /// Each example is a game's place and a move's index, with the latest game first.
    #[deref]
    habit: Habit<(usize, usize)>,
    /// How often it came in each game.
    pub counts: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Gone,
    Rarer,
    Steady,
    Commoner,
}

impl Habits {
    /// Of the side that the player had in each game, the oldest first.
    pub fn across<M: Copy + Eq>(games: &[(Side, &Report<M>)]) -> Self {
        let mut stages: Vec<_> = games.iter().map(|&(side, report)| report.stage(side)).collect();
        stages.sort_unstable();
        let stage = stages.get(stages.len().saturating_sub(1) / 2).copied().unwrap_or_default();
        let mut moves = Vec::new();
        for (game, &(side, report)) in games.iter().enumerate().rev() {
            let own = report.judged().filter(|it| it.1.side == side);
            moves
                .extend(own.filter_map(|it| Some(((game, it.0), report.whole(it.0)?.told(stage)))));
        }
        let mut habits = Habit::tally(moves.iter().map(|(key, it)| (*key, it, it.worth())));
        let recur = |habit: &Habit<_>| Recurring::of(habit.clone(), games.len());
        habits.retain(|it| recur(it).games() >= games.len().min(2));
        // Each step of plainness counts as much as twice the examples.
        let weight = |it: &Habit<_>| match stage {
            Stage::Club => it.worth,
            _ => (it.examples.len() + recur(it).games()) as f32 * 0.5_f32.powi(it.subtlety as i32),
        };
        let first = habits.iter().max_by(|a, b| weight(a).total_cmp(&weight(b)));
        let first = first.map(|it| it.cause(&habits).topic.clone());
        habits.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        habits.sort_by_key(|it| Some(&it.topic) != first.as_ref());
        Self { stage, faults: habits.iter().map(recur).collect() }
    }
}

impl Recurring {
    fn of(habit: Habit<(usize, usize)>, games: usize) -> Self {
        let count = |game| habit.examples.iter().filter(|it| it.0 == game).count();
        Self { counts: (0..games).map(count).collect(), habit }
    }

    /// In how many it came.
    pub fn games(&self) -> usize {
        self.counts.iter().filter(|&&count| count > 0).count()
    }

    /// The later half of the games beside the earlier, once there are enough.
    pub fn trend(&self) -> Option<Trend> {
        let half = Some(self.counts.len()).filter(|&it| it >= ENOUGH)? / 2;
        let [early, late] = [&self.counts[..half], &self.counts[self.counts.len() - half..]]
            .map(|counts| counts.iter().sum::<usize>() as f32);
        // A difference of one is chance.
        let exceeds = |more: f32, fewer: f32| more >= (CHANGE * fewer).max(fewer + 2.0);
        Some(match () {
            _ if late == 0.0 && early > 0.0 => Trend::Gone,
            _ if exceeds(early, late) => Trend::Rarer,
            _ if exceeds(late, early) => Trend::Commoner,
            _ => Trend::Steady,
        })
    }
}

impl From<Trend> for Phrase {
    fn from(trend: Trend) -> Self {
        match trend {
            Trend::Gone => phrase!(trend_gone),
            Trend::Rarer => phrase!(trend_rarer),
            Trend::Steady => phrase!(trend_steady),
            Trend::Commoner => phrase!(trend_commoner),
        }
    }
}
