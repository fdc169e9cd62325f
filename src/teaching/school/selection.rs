//! Which problem comes next, and how each theme is going.

use super::activity::{Difficulty, Wish};
use super::problem::{Problem, Theme};
use super::progress::Progress;
use crate::lots::Lots;
use crate::teaching::coach::Stage;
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
/// A beginner's first board has at most this many moves. Each problem solved allows two more.
const FIRST_MOVES: usize = 14;
/// Each problem of a run is about this much harder than the last.
const RUN_STEP: i32 = 110;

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

/// Says of a problem whether it has the default rule, since most players know no other.
fn usual_rule<R: Teach>() -> impl Fn(&Problem) -> bool {
    let start = R::default().to_text();
    move |problem| problem.start == start
}

/// The same for everyone. None comes twice until all have come, and the ends of the scale never.
pub fn problem_of_the_day<R: Teach>(day: NaiveDate) -> Option<&'static Problem> {
    let has_usual_rule = usual_rule::<R>();
    let all: Vec<_> = R::problems().iter().filter(|it| has_usual_rule(it)).collect();
    let mut middle = all[all.len() / 8..all.len() * 3 / 4].to_vec();
    middle.sort_by_key(|problem| &problem.id);
    Some(middle[day.num_days_from_ce().checked_rem_euclid(middle.len() as i32)? as usize])
}

impl<R: Teach> Progress<R> {
    pub fn theme_record(&self, theme: &Theme) -> ThemeRecord {
        let latest = self.tries.iter().rev().filter(|it| it.theme == theme.key).take(LATEST);
        ThemeRecord { solved: latest.clone().filter(|it| it.solved).count(), tried: latest.count() }
    }

    pub fn problems_tried(&self) -> usize {
        self.tries.iter().filter(|it| !it.theme.is_empty()).count()
    }

    pub fn problems_solved(&self) -> usize {
        let solved = self.tries.iter().filter(|it| it.solved && !it.theme.is_empty());
        solved.map(|it| &it.problem).collect::<HashSet<_>>().len()
    }

    /// Says of a problem whether the player has had the lessons that it needs.
    pub fn readiness(&self) -> impl Fn(&Problem) -> bool {
        let done = R::LESSONS.iter().filter(|lesson| self.has_done(lesson));
        let done: HashSet<_> = done.map(|lesson| lesson.key).collect();
        let (is_past_lessons, has_usual_rule) = (self.is_past_lessons(), usual_rule::<R>());
        move |problem| {
            done.contains(problem.lesson.as_str()) || (is_past_lessons && has_usual_rule(problem))
        }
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
        Wish { theme, difficulty }: Wish,
        shown: &[String],
        rng: &mut fastrand::Rng,
    ) -> Option<&'static Problem> {
        let (is_ready, mut problems) = (self.readiness(), Vec::from_iter(R::problems()));
        let has_usual_rule = usual_rule::<R>();
        match theme {
            Some(theme) => problems.retain(|it| it.theme == theme.key),
            None => problems.retain(|it| is_ready(it) || has_usual_rule(it)),
        }
        let mut target = self.strength_at_problems() - EASIER_BY;
        if let Some(ratings) = difficulty.map(Difficulty::ratings) {
            narrow(&mut problems, |it| ratings.contains(&it.rating));
            target = target.clamp(*ratings.start(), *ratings.end());
        }
        narrow(&mut problems, is_ready);
        if difficulty.is_none() && self.stage_so_far() == Stage::Beginner {
            let most = FIRST_MOVES + 2 * self.problems_solved();
            let seen: HashSet<_> = self.tries.iter().map(|it| &it.problem).chain(shown).collect();
            narrow(&mut problems, |it| {
                it.moves.split(' ').count() <= most && !seen.contains(&it.id)
            });
        }
        self.nearest(problems, target, shown, rng)
    }

    /// The next of a run, after a problem of this rating or else its first. `None` after the hardest.
    pub fn harder_problem(
        &self,
        last: Option<i32>,
        rng: &mut fastrand::Rng,
    ) -> Option<&'static Problem> {
        let has_usual_rule = usual_rule::<R>();
        let is_harder = |it: &&Problem| Some(it.rating) > last && has_usual_rule(it);
        let mut problems: Vec<_> = R::problems().iter().filter(is_harder).collect();
        let target = last.unwrap_or(0) + RUN_STEP;
        narrow(&mut problems, |it| it.rating <= target + RUN_STEP);
        narrow(&mut problems, self.readiness());
        self.nearest(problems, target, &[], rng)
    }

    fn nearest(
        &self,
        mut problems: Vec<&'static Problem>,
        target: i32,
        shown: &[String],
        rng: &mut fastrand::Rng,
    ) -> Option<&'static Problem> {
        let seen = self.tries.iter().map(|it| &it.problem).chain(shown);
        let last_seen: HashMap<_, _> = seen.zip(0usize..).collect();
        rng.mix(&mut problems);
        problems.sort_by_key(|it| (last_seen.get(&it.id), (it.rating - target).abs()));
        let is_alike = |it: &&Problem| self.tries.last().is_some_and(|last| last.theme == it.theme);
        let nearest = problems.iter().take(CHOICES).copied();
        nearest.min_by_key(|it| (last_seen.get(&it.id), is_alike(it)))
    }
}

/// Keeps those that pass, unless that would leave none.
fn narrow(problems: &mut Vec<&Problem>, passes: impl Fn(&Problem) -> bool) {
    if problems.iter().any(|it| passes(it)) {
        problems.retain(|it| passes(it));
    }
}
