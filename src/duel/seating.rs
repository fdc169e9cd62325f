//! Bringing a game to the table.

use crate::model::{Filing, Game, Rules, Sitting};
use crate::saves::{self, Storable};
use crate::ui::{Context, Request};

/// A game that begins, or is opened, now.
pub fn new_sitting<R: Rules>(game: Game<R>, context: &mut Context) -> Sitting<R> {
    // The clock keeps games apart when the seed is fixed.
    let id = context.rng.u64(..) ^ context.wall.and_utc().timestamp_micros() as u64;
    let date = context.wall.format("%Y-%m-%d %H:%M").to_string();
    Sitting::new(game, Filing { id, date, ..Filing::default() })
}

/// The game that it replaces goes to My games.
pub fn put_on_table<R: Storable>(sitting: &Sitting<R>, context: &mut Context) {
    saves::replace(sitting, &mut context.store);
    context.request(Request::Resume(R::NAME));
}
