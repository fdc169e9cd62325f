//! Reading a listed game in full, from a file that may have changed since it was listed.

use crate::disk::Disk;
use crate::model::{Origin, Stop};
use crate::records::index::Outline;
use crate::records::{self, GameKind, Reading};
use crate::screens::board::Look;
use std::path::Path;

/// The game that was at `number` in the file, wherever it is now. `None` if it is gone.
pub fn game<R: Look>(
    disk: &dyn Disk,
    path: &Path,
    number: usize,
    listed: &Outline<R>,
    stop: &Stop,
) -> Result<Option<(Reading, Option<Origin>)>, records::Error> {
    let games = records::read_path(disk, path, None)?;
    let is_it = |&number: &usize| {
        let game = games.game_of::<R>(number).ok().flatten();
        game.is_some_and(|game| Outline::of(&game) == *listed)
    };
    let numbers = [number].into_iter().chain(0..games.count());
    match numbers.take_while(|_| !stop.is_raised()).find(is_it).zip(GameKind::of::<R>()) {
        Some((number, kind)) => Ok(Some((games.read_of(number, kind)?, games.origin(number)))),
        None => Ok(None),
    }
}
