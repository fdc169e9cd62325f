//! The game in progress and the best scores, as they are stored.

use super::rules::{FIELD, Pace, Run};
use crate::grid::{Cell, Direction};
use crate::store::{Document, Session};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

pub const NAME: &str = "snake";

/// A game that is not over.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    pace: Pace,
    /// Cells, head first.
    body: String,
    /// The way it faces, then the turns that wait.
    heading: String,
    food: String,
    /// The cell that the tail left in the last step, unless the snake grew.
    vacated: Option<String>,
    played_ns: u64,
    stepped_ns: u64,
    /// Hexadecimal, since TOML's integers end at 63 bits.
    seed: String,
}

impl Session for Saved {
    const NAME: &str = NAME;
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.restore().map(drop).map_err(String::from)
    }
}

impl Saved {
    pub fn of(game: &Run) -> Option<Self> {
        let heading = [&game.facing].into_iter().chain(&game.turns);
        Some(Self {
            pace: game.pace,
            body: game.body.iter().map(Cell::to_string).collect::<Vec<_>>().join(" "),
            heading: heading.map(|way| way.letter().to_string()).collect::<Vec<_>>().join(" "),
            food: game.food.filter(|_| game.outcome.is_none())?.to_string(),
            vacated: game.vacated.map(|cell| cell.to_string()),
            played_ns: game.played.as_nanos() as u64,
            stepped_ns: game.stepped.as_nanos() as u64,
            seed: format!("{:x}", game.rng.get_seed()),
        })
    }

    pub fn restore(&self) -> Result<Run, &'static str> {
        let cell = |word: &str| {
            Cell::parse(word).filter(|&cell| FIELD.holds(cell)).ok_or("a cell is off the field")
        };
        let body: Vec<Cell> = self.body.split_whitespace().map(cell).collect::<Result<_, _>>()?;
        let food = cell(&self.food)?;
        let is_joined = body.windows(2).all(|pair| pair[0].direction_to(pair[1]).is_some());
        let distinct: BTreeSet<&Cell> = body.iter().chain([&food]).collect();
        if body.is_empty() || !is_joined || distinct.len() != body.len() + 1 {
            return Err("the snake is broken, or lies on itself or on the food");
        }
        if self.stepped_ns > self.played_ns {
            return Err("the last step lies in the future");
        }
        let heading = self.heading.split_whitespace().map(Direction::parse);
        let mut turns: VecDeque<Direction> = heading.collect::<Option<_>>().unwrap_or_default();
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| "the seed is not a number")?;
        Ok(Run {
            pace: self.pace,
            body: body.into(),
            facing: turns.pop_front().ok_or("the heading is not one of U, D, L and R")?,
            turns,
            food: Some(food),
            played: Duration::from_nanos(self.played_ns),
            stepped: Duration::from_nanos(self.stepped_ns),
            vacated: self.vacated.as_deref().map(cell).transpose()?,
            outcome: None,
            rng: fastrand::Rng::with_seed(seed),
        })
    }
}

/// The best score at each pace, and the pace that was chosen last.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Records {
    pub pace: Pace,
    lively: u32,
    classic: u32,
}

impl Records {
    pub fn best(&self, pace: Pace) -> u32 {
        match pace {
            Pace::Lively => self.lively,
            Pace::Classic => self.classic,
        }
    }

    pub fn improve(&mut self, pace: Pace, score: u32) {
        let best = match pace {
            Pace::Lively => &mut self.lively,
            Pace::Classic => &mut self.classic,
        };
        *best = score.max(*best);
    }
}

impl Document for Records {
    const NAME: &str = "snake-scores";
    const VERSION: u32 = 1;

    fn merge(&mut self, stored: Self) {
        for pace in [Pace::Lively, Pace::Classic] {
            self.improve(pace, stored.best(pace));
        }
    }
}
