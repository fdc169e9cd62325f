//! Which problem comes next, and how each theme is going.

use super::problem::{Problem, Theme};
use super::progress::Progress;
use crate::teaching::teach::Teach;
use chrono::{Datelike, NaiveDate};
use std::collections::{HashMap, HashSet};

/// This far below the player, about two problems in three are solved.
const EASIER_BY: i32 = 120;
/// The next problem is one of this many that are nearest.
const CHOICES: usize = 8;
/// A theme is judged by its latest tries, once it has the fewest.
const LATEST: usize = 10;
const FEWEST: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ThemeRecord {
    pub solved: usize,
    pub tried: usize,
}

impl ThemeRecord {
    pub fn is_strong(self) -> bool {
        self.tried >= FEWEST && 4 * self.solved >= 3 * self.tried
    }

    pub fn is_weak(self) -> bool {
        self.tried >= FEWEST && 2 * self.solved < self.tried
    }
}

/// The same for everyone. None comes twice until all have come, and the ends of the scale never.
pub fn problem_of_the_day<R: Teach>(day: NaiveDate) -> Option<&'static Problem> {
    let is_for_all = |problem: &&Problem| {
        R::THEMES.iter().any(|theme| theme.key == problem.theme && theme.after.is_none())
    };
    let all: Vec<_> = R::problems().iter().filter(is_for_all).collect();
    let mut middle = all[all.len() / 8..all.len() * 3 / 4].to_vec();
    middle.sort_by_key(|problem| &problem.id);
    Some(middle[day.num_days_from_ce().checked_rem_euclid(middle.len() as i32)? as usize])
}

impl<R: Teach> Progress<R> {
    pub fn theme_record(&self, theme: &Theme) -> ThemeRecord {
        let latest = self.tries.iter().rev().filter(|it| it.theme == theme.key).take(LATEST);
        ThemeRecord { solved: latest.clone().filter(|it| it.solved).count(), tried: latest.count() }
    }

    pub fn problems_solved(&self) -> usize {
        let solved = self.tries.iter().filter(|it| it.solved && !it.theme.is_empty());
        solved.map(|it| &it.problem).collect::<HashSet<_>>().len()
    }

    fn is_ready_for(&self, theme: &Theme) -> bool {
        let mut needed = R::LESSONS.iter().filter(|lesson| Some(lesson.key) == theme.after);
        needed.all(|lesson| self.has_done(lesson))
    }

    /// A good player is spared the easiest problems, until one proves too hard.
    fn strength_at_problems(&self) -> i32 {
        let points = self.problem_rating().points();
        let has_failed = self.tries.iter().any(|it| !it.solved && !it.theme.is_empty());
        if has_failed { points } else { points.max(self.rating().points()) }
    }

    /// A new one near the player's strength, or once none is left, the one tried longest ago.
    /// `shown` are the ids of those that have just been shown, which come after all others.
    pub fn next_problem(
        &self,
        only: Option<&Theme>,
        shown: &[String],
        rng: &mut fastrand::Rng,
    ) -> Option<&'static Problem> {
        let is_wanted = |theme: &&Theme| only.map_or(self.is_ready_for(theme), |it| it == *theme);
        let themes: Vec<_> = R::THEMES.iter().filter(is_wanted).map(|theme| theme.key).collect();
        let seen = self.tries.iter().map(|it| &it.problem).chain(shown);
        let last_seen: HashMap<_, _> = seen.zip(0usize..).collect();
        let (target, last) = (self.strength_at_problems() - EASIER_BY, self.tries.last());
        let mut problems: Vec<_> =
            R::problems().iter().filter(|it| themes.contains(&it.theme.as_str())).collect();
        rng.shuffle(&mut problems);
        problems.sort_by_key(|it| (last_seen.get(&it.id), (it.rating - target).abs()));
        let is_alike = |it: &&Problem| last.is_some_and(|last| last.theme == it.theme);
        let nearest = problems.iter().take(CHOICES).copied();
        nearest.min_by_key(|it| (last_seen.get(&it.id), is_alike(it)))
    }
}
