//! Reading a listed game in full, from a file that may have changed since it was listed.

use crate::model::Origin;
use crate::model::job::Stop;
use crate::records::index::Outline;
use crate::records::{self, Reading};
use crate::screens::duels::Kind;
use std::path::Path;

/// The game that was at `number` in the file, wherever it is now. `None` if it is gone.
pub fn game<R: Kind>(
    path: &Path,
    number: usize,
    listed: &Outline<R>,
    stop: &Stop,
) -> Result<Option<(Reading, Option<Origin>)>, records::Error> {
    let games = records::read_path(path)?;
    let is_it = |&number: &usize| {
        let game = games.main_line_of(number, R::KIND).ok().and_then(R::game);
        game.is_some_and(|game| Outline::of(&game) == *listed)
    };
    let numbers = [number].into_iter().chain(0..games.count());
    match numbers.take_while(|_| !stop.is_raised()).find(is_it) {
        Some(number) => Ok(Some((games.read_of(number, R::KIND)?, games.origin(number)))),
        None => Ok(None),
    }
}
