//! When a player's own mistakes come back.

use super::problem::Problem;
use super::progress::Progress;
use super::task::Task;
use crate::teaching::teach::Teach;
use chrono::NaiveDate;
use std::collections::HashMap;

/// The days until the next try, by how many in a row were solved. One more, and it is learned.
const INTERVALS: [i64; 4] = [1, 3, 7, 21];

/// How the tries at one problem have gone.
#[derive(Default)]
struct Run {
    last_day: NaiveDate,
    solved: usize,
}

impl Run {
    /// A try that lies in the future was dated by a wrong clock, so there is no knowing its age.
    fn is_due(&self, today: NaiveDate) -> bool {
        let age = (today - self.last_day).num_days();
        INTERVALS.get(self.solved).is_some_and(|&interval| !(0..interval).contains(&age))
    }
}

impl<R: Teach> Progress<R> {
    /// A new mistake is due at once. The latest come first, since the player remembers that game.
    pub fn due_mistakes(&self, today: NaiveDate) -> impl Iterator<Item = &Problem> {
        let mut runs = HashMap::<_, Run>::new();
        for tried in &self.tries {
            let run = runs.entry(&tried.problem).or_default();
            run.last_day = tried.at.date();
            run.solved = if tried.solved { run.solved + 1 } else { 0 };
        }
        self.mistakes.iter().rev().filter(move |mistake| {
            runs.get(&mistake.id).is_none_or(|run| run.is_due(today))
                && Task::<R>::of(mistake).is_some()
        })
    }
}
