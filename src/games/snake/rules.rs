//! The snake, its food and its clock.

use crate::games::grid::{Cell, Direction, Size};
use crate::lots::Lots;
use fastrand::Rng;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::time::Duration;

/// The cells inside the walls.
pub const FIELD: Size = Size::new(20, 20);
pub(crate) const TOP_LEVEL: u32 = 4;
pub(crate) const LEVEL_TIME: Duration = Duration::from_secs(30);
/// How many cells lie between a new snake and the nearest wall, at least.
const START_MARGIN: i8 = 5;
/// More than this, and the snake would still be obeying keys that the player has forgotten.
const QUEUED_TURNS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Lively,
    Classic,
}

impl Pace {
    pub fn step_time(self, level: u32) -> Duration {
        match self {
            // The pace rises evenly from 6 to 14 steps a second.
            Self::Lively => Duration::from_secs(3) / (10 + 8 * level),
            Self::Classic => Duration::from_secs(1) / level,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    HitWall,
    BitItself,
    FilledField,
}

/// One snake's life, from its first step to its crash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) pace: Pace,
    /// The cells, head first. It is never empty.
    pub(crate) body: VecDeque<Cell>,
    pub(crate) facing: Direction,
    /// Quick turns queue up, so Up then Left within one step cannot fold the snake onto its neck.
    pub(crate) turns: VecDeque<Direction>,
    /// `None` once the field is full.
    pub(crate) food: Option<Cell>,
    pub(crate) played: Duration,
    /// The time played when the last step was made.
    pub(crate) stepped: Duration,
    /// The cell that the tail left in the last step.
    pub(crate) vacated: Option<Cell>,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) rng: Rng,
}

impl Run {
    pub fn new(pace: Pace, seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let mut inner = |side: i8| rng.i8(START_MARGIN..side - START_MARGIN);
        let head = Cell::new(inner(FIELD.height), inner(FIELD.width));
        let mut game = Self {
            pace,
            body: [head].into(),
            facing: Direction::ALL[usize::from(rng.u8(..4))],
            turns: VecDeque::new(),
            food: None,
            played: Duration::ZERO,
            stepped: Duration::ZERO,
            vacated: None,
            outcome: None,
            rng,
        };
        game.place_food();
        game
    }

    /// The cells, head first.
    pub fn body(&self) -> &VecDeque<Cell> {
        &self.body
    }

    pub fn head(&self) -> Cell {
        self.body[0]
    }

    pub fn facing(&self) -> Direction {
        self.facing
    }

    /// The way it will face once it has made every turn that waits.
    pub(crate) fn heading(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.facing)
    }

    pub fn food(&self) -> Option<Cell> {
        self.food
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// How much food has been eaten.
    pub fn score(&self) -> u32 {
        self.body.len() as u32 - 1
    }

    pub fn level(&self) -> u32 {
        level_at(self.played)
    }

    pub fn has_begun(&self) -> bool {
        !self.played.is_zero()
    }

    /// Asks for a turn at the next step that has none yet. A snake that has not set off has no
    /// way back to turn on, so the first key may face it any way.
    pub fn steer(&mut self, direction: Direction) {
        let last = self.heading();
        if !self.has_begun() {
            self.facing = direction;
            // The clock starts, so that a second key in the same instant is a turn.
            self.played = Duration::from_nanos(1);
        } else if direction != last
            && direction != last.opposite()
            && self.turns.len() < QUEUED_TURNS
        {
            self.turns.push_back(direction);
        }
    }

    /// How long the step that is under way takes in all.
    pub fn step_time(&self) -> Duration {
        self.pace.step_time(level_at(self.stepped))
    }

    pub fn until_step(&self) -> Duration {
        (self.stepped + self.step_time()).saturating_sub(self.played)
    }

    /// Lets time pass, and says how many steps fell in it. How it is sliced makes no difference.
    pub fn advance(&mut self, mut time: Duration) -> usize {
        let mut steps = 0;
        while self.has_begun() && self.outcome.is_none() {
            let wait = self.until_step();
            self.played += wait.min(time);
            let Some(rest) = time.checked_sub(wait) else { break };
            (time, self.stepped) = (rest, self.played);
            self.step();
            steps += 1;
        }
        steps
    }

    fn step(&mut self) {
        self.facing = self.turns.pop_front().unwrap_or(self.facing);
        let next = self.head().step(self.facing);
        self.vacated = None;
        if !FIELD.holds(next) {
            self.outcome = Some(Outcome::HitWall);
        } else if self.body.contains(&next) {
            self.outcome = Some(Outcome::BitItself);
        } else {
            self.body.push_front(next);
            if self.food == Some(next) {
                self.place_food();
            } else {
                self.vacated = self.body.pop_back();
            }
        }
    }

    fn place_food(&mut self) {
        let empty: Vec<Cell> = FIELD.cells().filter(|cell| !self.body.contains(cell)).collect();
        self.food = self.rng.pick(empty);
        if self.food.is_none() {
            self.outcome = Some(Outcome::FilledField);
        }
    }
}

fn level_at(played: Duration) -> u32 {
    (1 + played.as_secs() / LEVEL_TIME.as_secs()).min(TOP_LEVEL.into()) as u32
}
