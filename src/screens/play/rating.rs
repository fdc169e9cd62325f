//! What a finished game does to the player's rating.

use crate::model::{Level, Sitting};
use crate::screens::Context;
use crate::teaching::school::{Progress, Rating, Teach};

pub struct Rated {
    pub rating: Rating,
    /// `None` for a first game.
    pub change: Option<i32>,
    pub next_opponent: Level,
}

/// Takes note of a move or a result, and says what it did to the rating if it ended a rated game.
pub fn rate<R: Teach>(sitting: &mut Sitting<R>, context: &mut Context) -> Option<Rated> {
    let (store, day) = (&mut context.store, context.wall.date());
    let before = sitting.is_over().then(|| store.load::<Progress<R>>());
    let is_rated = Progress::follow(sitting, day, store);
    let before = before.filter(|_| is_rated)?;
    let progress = store.load::<Progress<R>>();
    let rating = progress.rating();
    let change = (!before.games.is_empty()).then(|| rating.points() - before.rating().points());
    Some(Rated { rating, change, next_opponent: progress.opponent() })
}
