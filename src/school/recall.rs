//! When a player's own mistakes come back.

use super::problem::Problem;
use super::progress::Progress;
use super::syllabus::Teach;
use super::task::Task;
use chrono::{Days, NaiveDate};

/// The days until the next try, by how many in a row were solved. One more, and it is learned.
const INTERVALS: [u64; 4] = [1, 3, 7, 21];

impl<R: Teach> Progress<R> {
    /// A new mistake is due at once, and one that is learned never.
    pub fn due_day(&self, mistake: &Problem) -> Option<NaiveDate> {
        let tries = self.tries.iter().rev().filter(|it| it.problem == mistake.id);
        let Some(last) = tries.clone().next() else { return Some(NaiveDate::MIN) };
        let solved = tries.take_while(|it| it.solved).count();
        last.at.date().checked_add_days(Days::new(*INTERVALS.get(solved)?))
    }

    /// The latest first, since the player remembers that game.
    pub fn due_mistakes(&self, today: NaiveDate) -> impl Iterator<Item = &Problem> {
        self.mistakes.iter().rev().filter(move |mistake| {
            self.due_day(mistake).is_some_and(|day| day <= today)
                && Task::<R>::of(mistake).is_some()
        })
    }
}
