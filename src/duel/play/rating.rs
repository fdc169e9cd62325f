//! What a finished game does to the player's rating.

use crate::model::{Level, Sitting};
use crate::school::{Progress, RatedGame, Rating, Teach};
use crate::ui::Context;

pub struct Rated {
    pub rating: Rating,
    /// `None` for a first game.
    pub change: Option<i32>,
    pub next_opponent: Level,
}

/// Records the game, if it is one that is rated and has not been already.
pub fn rate<R: Teach>(sitting: &Sitting<R>, context: &mut Context) -> Option<Rated> {
    let game = RatedGame::of(sitting, context.wall.date())?;
    let mut progress =
        Some(context.store.load::<Progress<R>>()).filter(|it| !it.has_game(&game))?;
    let before = (!progress.games.is_empty()).then(|| progress.rating().points());
    progress.games.push(game.clone());
    Progress::<R>::add_game(&mut context.store, game);
    let rating = progress.rating();
    let change = before.map(|it| rating.points() - it);
    Some(Rated { rating, change, next_opponent: progress.opponent() })
}
