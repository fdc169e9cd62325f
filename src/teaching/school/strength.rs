//! A player's ratings, at the game and at its problems, and the opponent that suits them.

use super::estimate::Estimate;
use super::progress::{Progress, RatedGame};
use super::rating::{Rating, Success};
use crate::model::Level;
use crate::teaching::coach::Stage;
use crate::teaching::teach::Teach;
use std::collections::HashSet;

/// The most rungs between the strongest opponent that a player has held and the one suggested. A
/// win against a weak rung fits a child as well as a master, and it is the child who would mind.
const LONGEST_STRIDE: isize = 3;

fn add_game<R: Teach>(estimate: &mut Estimate, game: &RatedGame) {
    estimate.add(R::RATINGS[game.level.index()], game.result);
}

impl<R: Teach> Progress<R> {
    fn estimate(&self) -> Estimate {
        let mut estimate = Estimate::newcomer::<R>();
        self.games.iter().for_each(|game| add_game::<R>(&mut estimate, game));
        estimate
    }

    pub fn rating(&self) -> Rating {
        self.estimate().rating()
    }

    /// Before the first game, and after each.
    pub fn ratings(&self) -> Vec<Rating> {
        let mut estimate = Estimate::newcomer::<R>();
        let mut ratings = vec![estimate.rating()];
        for game in &self.games {
            add_game::<R>(&mut estimate, game);
            ratings.push(estimate.rating());
        }
        ratings
    }

    /// The rung that should make an even game.
    pub fn opponent(&self) -> Level {
        // A first game should be a win, and a stronger player has climbed within a game or two.
        if self.games.is_empty() {
            return Level::LADDER[0];
        }
        let target = self.estimate().median();
        let distance = |level: &Level| (R::RATINGS[level.index()] - target).abs();
        let nearest = Level::LADDER.into_iter().min_by_key(distance).unwrap_or_default();
        let highest = match self.strongest_held() {
            Some(level) => level.above(LONGEST_STRIDE).unwrap_or(Level::MASTER),
            None => Level::NOVICE,
        };
        nearest.min(highest)
    }

    /// How far the player has come, once enough games have shown it.
    pub fn stage(&self) -> Option<Stage> {
        (!self.rating().is_provisional()).then(|| self.opponent().into())
    }

    /// The same, or until then that of the strongest opponent that they have held.
    pub fn stage_so_far(&self) -> Stage {
        self.stage().or(self.strongest_held().map(Stage::from)).unwrap_or_default()
    }

    fn strongest_held(&self) -> Option<Level> {
        self.games.iter().filter(|game| game.result != Success::Lost).map(|game| game.level).max()
    }

    /// It counts only first tries, and owes nothing to games.
    pub fn problem_rating(&self) -> Rating {
        let mut estimate = Estimate::newcomer::<R>();
        let mut seen = HashSet::new();
        for tried in self.tries.iter().filter(|it| !it.theme.is_empty()) {
            if seen.insert(&tried.problem) {
                estimate.add(tried.rating, if tried.solved { Success::Won } else { Success::Lost });
            }
        }
        estimate.rating()
    }
}
