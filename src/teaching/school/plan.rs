//! Where a player stands, and what to do next.

use super::problem::Theme;
use super::progress::Progress;
use super::rating::Rating;
use super::selection::problem_of_the_day;
use crate::model::Level;
use crate::teaching::teach::Teach;
use chrono::NaiveDate;
use std::collections::HashSet;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Activity {
    Play(Level),
    /// By its place among the game's lessons.
    Lesson(usize),
    Problems(Option<&'static Theme>),
    ProblemOfTheDay,
    Mistakes,
}

/// On one day.
pub struct Standing {
    pub day: NaiveDate,
    /// Before the first game, and after each.
    pub ratings: Vec<Rating>,
    pub opponent: Level,
    pub due_mistakes: usize,
    pub has_tried_todays: bool,
    /// The days in a row with a rated game or a problem, up to today or yesterday.
    pub days_running: usize,
    pub next: Activity,
}

impl<R: Teach> Progress<R> {
    pub fn standing(&self, day: NaiveDate) -> Standing {
        let (todays, due_mistakes) = (problem_of_the_day::<R>(day), self.due_mistakes(day).count());
        let has_tried_todays = todays.is_none_or(|todays| {
            self.tries.iter().any(|it| it.problem == todays.id && it.at.date() == day)
        });
        let lesson = R::LESSONS.iter().position(|lesson| !self.has_done(lesson));
        let weak = R::THEMES.iter().find(|theme| self.theme_record(theme).is_weak());
        let opponent = self.opponent();
        let next = match lesson {
            _ if due_mistakes > 0 => Activity::Mistakes,
            Some(0) if self.games.is_empty() => Activity::Lesson(0),
            _ if self.games.iter().all(|game| game.day != day) => Activity::Play(opponent),
            _ if !has_tried_todays => Activity::ProblemOfTheDay,
            Some(lesson) if weak.is_none() => Activity::Lesson(lesson),
            _ => Activity::Problems(weak),
        };
        Standing {
            day,
            ratings: self.ratings(),
            opponent,
            due_mistakes,
            has_tried_todays,
            days_running: self.days_running(day),
            next,
        }
    }

    fn days_running(&self, today: NaiveDate) -> usize {
        let tries = self.tries.iter().map(|it| it.at.date());
        let days: HashSet<_> = tries.chain(self.games.iter().map(|game| game.day)).collect();
        let past = std::iter::successors(Some(today), NaiveDate::pred_opt);
        past.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
    }
}
