//! A day's practice, which is short and comes to an end.

use super::activity::Activity;
use super::progress::Progress;
use crate::teaching::teach::Teach;
use chrono::NaiveDate;
use std::collections::HashSet;

/// With a stop of the course and a game, these take about ten minutes.
const MISTAKES_A_DAY: usize = 3;
const PROBLEMS_A_DAY: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Mistakes,
    Stop,
    Problems,
    Game,
}

/// One part of a day's practice.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chore {
    pub part: Part,
    pub done: usize,
    pub due: usize,
}

impl Chore {
    pub fn is_done(self) -> bool {
        self.done >= self.due
    }
}

pub struct Today {
    pub day: NaiveDate,
    /// In their order. A part with nothing to do is left out.
    pub chores: Vec<Chore>,
    /// `None` once all is done.
    pub next: Option<Activity>,
}

impl Today {
    pub fn next_part(&self) -> Option<Part> {
        self.chores.iter().find(|chore| !chore.is_done()).map(|chore| chore.part)
    }
}

impl<R: Teach> Progress<R> {
    pub fn today(&self, day: NaiveDate) -> Today {
        let noted = self.days.get(&day).copied().unwrap_or_default();
        let tries = self.tries.iter().filter(|it| it.at.date() == day);
        let (own, shipped): (Vec<_>, Vec<_>) = tries.partition(|it| it.theme.is_empty());
        let has_played = noted.played || self.games.iter().any(|game| game.day == day);
        let stop = self.next_stop().filter(|_| !self.is_past_lessons());
        // What the review of today's game keeps is for tomorrow, so that the day can end.
        let waiting = if has_played { 0 } else { self.due_mistakes(day).count() };
        let has_problems = R::problems().iter().any(self.readiness());
        let chores = [
            (Part::Mistakes, own.len(), MISTAKES_A_DAY.min(own.len() + waiting)),
            (Part::Stop, noted.studied.into(), (noted.studied || stop.is_some()).into()),
            (Part::Problems, shipped.len(), if has_problems { PROBLEMS_A_DAY } else { 0 }),
            (Part::Game, has_played.into(), 1),
        ];
        let chores =
            chores.into_iter().map(|(part, done, due)| Chore { part, done: done.min(due), due });
        // A day that has ended stays so, whatever more the player does.
        let chores = chores.filter(|it| it.due > 0 && (it.is_done() || !noted.ended)).collect();
        let mut today = Today { day, chores, next: None };
        today.next = today.next_part().and_then(|part| match part {
            Part::Mistakes | Part::Problems => Some(Activity::Practice),
            Part::Stop => stop.map(|stop| self.at_stop(stop)),
            Part::Game => Some(Activity::Play(self.opponent())),
        });
        today
    }

    /// The days in a row with some practice, up to today or yesterday.
    pub fn days_running(&self, today: NaiveDate) -> usize {
        let tries = self.tries.iter().map(|it| it.at.date());
        let games = self.games.iter().map(|game| game.day);
        let days: HashSet<_> = tries.chain(games).chain(self.days.keys().copied()).collect();
        let past = std::iter::successors(Some(today), NaiveDate::pred_opt);
        past.skip(usize::from(!days.contains(&today))).take_while(|day| days.contains(day)).count()
    }
}
