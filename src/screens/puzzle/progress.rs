//! The best results at a puzzle, which all windows share.

use crate::games::puzzle::{Attempt, Difficulty, LEVELS, Puzzle, Source};
use crate::store::{Document, Versioned};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::marker::PhantomData;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub moves: usize,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(default, bound = "")]
pub struct Progress<P> {
    /// By the level's number, or `challenge`.
    best: BTreeMap<String, Best>,
    /// How many endless boards were solved, by difficulty.
    endless: BTreeMap<String, u32>,
    #[serde(skip)]
    puzzle: PhantomData<P>,
}

impl<P> Default for Progress<P> {
    fn default() -> Self {
        Self { best: BTreeMap::new(), endless: BTreeMap::new(), puzzle: PhantomData }
    }
}

impl<P> Versioned for Progress<P> {}

impl<P: Puzzle> Document for Progress<P> {
    const NAME: &str = P::PROGRESS_FILE;

    fn merge(&mut self, stored: Self) {
        stored.best.into_iter().for_each(|(key, best)| self.improve(key, best));
        for (key, solved) in stored.endless {
            let own = self.endless.entry(key).or_default();
            *own = solved.max(*own);
        }
    }
}

impl<P: Puzzle> Progress<P> {
    pub fn best(&self, source: Source) -> Option<Best> {
        self.best.get(&key(source)?).copied()
    }

    pub fn stars(&self, source: Source) -> u8 {
        self.best(source).map_or(0, |best| best.stars.min(3))
    }

    pub fn endless(&self, difficulty: Difficulty) -> u32 {
        self.endless.get(difficulty.key()).copied().unwrap_or(0)
    }

    pub fn first_unsolved(&self) -> usize {
        (1..=LEVELS).find(|&number| self.best(Source::Level(number)).is_none()).unwrap_or(1)
    }

    pub fn record(&mut self, attempt: &Attempt<P>, stars: u8) {
        if let Some(key) = key(attempt.source) {
            self.improve(key, Best { stars, moves: attempt.moves.len() });
        } else if let (Source::Endless(difficulty), false) = (attempt.source, attempt.was_solved) {
            let solved = self.endless(difficulty).saturating_add(1);
            self.endless.insert(difficulty.key().into(), solved);
        }
    }

    fn improve(&mut self, key: String, new: Best) {
        let old = self.best.entry(key).or_insert(new);
        *old = Best { stars: old.stars.max(new.stars), moves: old.moves.min(new.moves) };
    }
}

fn key(source: Source) -> Option<String> {
    match source {
        Source::Level(number) => Some(format!("{number:02}")),
        Source::Challenge => Some("challenge".into()),
        Source::Endless(_) | Source::File(_) => None,
    }
}
