//! The game in progress and the best scores, as they are stored.

use crate::games::grid::{Cell, Direction};
use crate::games::snake::rules::{FIELD, Pace, Run};
use crate::store::{Document, Session, Store, Versioned};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::{BTreeSet, VecDeque};
use std::time::Duration;

pub const NAME: &str = "snake";

/// A game that is not over.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedRun {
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

/// A window's games.
#[derive(Default, Serialize, Deserialize)]
pub struct InProgress {
    pub playing: Option<SavedRun>,
    /// Those that were taken over from other windows.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub waiting: Vec<SavedRun>,
}

impl Versioned for InProgress {
    fn read<'de, D: Deserializer<'de>>(version: u32, fields: D) -> Result<Self, D::Error> {
        match version {
            ..=1 => Ok(Self { playing: Some(SavedRun::deserialize(fields)?), waiting: Vec::new() }),
            _ => Self::deserialize(fields),
        }
    }
}

impl Session for InProgress {
    const NAME: &str = NAME;

    fn check(&self) -> Result<(), Phrase> {
        self.playing.iter().chain(&self.waiting).try_for_each(|saved| saved.restore().map(drop))
    }
}

impl InProgress {
    /// This window's own, joined by those that closed windows had begun. Keep them at once.
    pub fn gather(store: &mut Store) -> Self {
        let mut own = store.session::<Self>().unwrap_or_default();
        let orphans = store.take_orphans::<Self>().into_iter();
        for saved in orphans.flat_map(|orphan| orphan.playing.into_iter().chain(orphan.waiting)) {
            let is_known = own.playing.iter().chain(&own.waiting).any(|known| *known == saved);
            if saved.has_begun() && !is_known {
                own.waiting.push(saved);
            }
        }
        if !own.waiting.is_empty() && !own.playing.as_ref().is_some_and(SavedRun::has_begun) {
            own.playing = Some(own.waiting.remove(0));
        }
        own
    }
}

impl SavedRun {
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

    pub fn has_begun(&self) -> bool {
        self.restore().is_ok_and(|run| run.has_begun())
    }

    pub fn restore(&self) -> Result<Run, Phrase> {
        let cell = |word: &str| {
            Cell::parse(word).filter(|&cell| FIELD.holds(cell)).ok_or(phrase!(snake_off_field))
        };
        let body: Vec<Cell> = self.body.split_whitespace().map(cell).collect::<Result<_, _>>()?;
        let food = cell(&self.food)?;
        let is_joined = body.windows(2).all(|pair| pair[0].direction_to(pair[1]).is_some());
        let distinct: BTreeSet<&Cell> = body.iter().chain([&food]).collect();
        if body.is_empty() || !is_joined || distinct.len() != body.len() + 1 {
            return Err(phrase!(snake_broken));
        }
        if self.stepped_ns > self.played_ns {
            return Err(phrase!(snake_step_in_future));
        }
        let heading = self.heading.split_whitespace().map(Direction::parse);
        let mut turns: VecDeque<Direction> = heading.collect::<Option<_>>().unwrap_or_default();
        let seed = u64::from_str_radix(&self.seed, 16).map_err(|_| phrase!(snake_bad_seed))?;
        Ok(Run {
            pace: self.pace,
            body: body.into(),
            facing: turns.pop_front().ok_or(phrase!(snake_bad_heading))?,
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
pub struct BestScores {
    pub pace: Pace,
    lively: u32,
    classic: u32,
}

impl BestScores {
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

impl Versioned for BestScores {}

impl Document for BestScores {
    const NAME: &str = "snake-scores";
}
