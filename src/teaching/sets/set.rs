//! Sets and results as a profile keeps them.

use crate::words::{Phrase, phrase};
use chrono::{NaiveDate, NaiveDateTime};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const MOST_MEGABYTES: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sets {
    /// The one that was added to last comes last.
    pub sets: Vec<Set>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Set {
    pub id: String,
    /// The game's name.
    pub game: String,
    pub title: String,
    pub date: NaiveDate,
    pub problems: Vec<Written>,
}

/// One problem. Its id outlasts a change of caption or of place, and so does its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Written {
    pub id: String,
    pub sgf: String,
}

/// They are apart from the sets, so that an answer rewrites only a small file.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Results {
    /// By the ids of the set and of the problem.
    pub sets: BTreeMap<String, BTreeMap<String, Go>>,
}

/// A pupil's first go at a problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Go {
    pub at: NaiveDateTime,
    /// Each wrong move, after the moves that led to it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wrong: Vec<String>,
    pub end: Option<End>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Solved,
    /// The pupil asked for the answer.
    Shown,
}

impl Sets {
    pub fn get(&self, id: &str) -> Option<&Set> {
        self.sets.iter().find(|set| set.id == id)
    }
}

impl Set {
    pub const MOST_PROBLEMS: usize = 1_000;

    /// Refuses a set of so many problems and bytes, if that passes a limit.
    pub fn check_size(problems: usize, bytes: usize) -> Result<(), Phrase> {
        if problems > Self::MOST_PROBLEMS || bytes > MOST_MEGABYTES << 20 {
            let (limit, megabytes) = (Self::MOST_PROBLEMS, MOST_MEGABYTES);
            return Err(phrase!(set_too_large, limit, megabytes));
        }
        Ok(())
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.problems.iter().map(|problem| &*problem.sgf)
    }

    /// In the place of the problem of that id, or else at the end.
    pub fn put(&mut self, problem: Written) {
        match self.problems.iter_mut().find(|known| known.id == problem.id) {
            Some(known) => *known = problem,
            None => self.problems.push(problem),
        }
    }
}

impl Results {
    pub fn get(&self, set: &str, problem: &str) -> Option<&Go> {
        self.sets.get(set)?.get(problem)
    }

    /// How many of its problems were solved at the first try, and how many are done with.
    pub fn count(&self, set: &Set) -> [usize; 2] {
        let goes = || set.problems.iter().filter_map(|problem| self.get(&set.id, &problem.id));
        [goes().filter(|go| go.is_clean()).count(), goes().filter(|go| go.end.is_some()).count()]
    }
}

impl Go {
    pub fn is_clean(&self) -> bool {
        self.end == Some(End::Solved) && self.wrong.is_empty()
    }

    /// Takes in what has happened since. Once a go has ended, it stands.
    pub fn add(&mut self, later: &Self) {
        if self.end.is_none() {
            let new: Vec<_> = later.wrong.iter().filter(|it| !self.wrong.contains(it)).collect();
            self.wrong.extend(new.into_iter().cloned());
            (self.at, self.end) = (later.at, later.end);
        }
    }
}
