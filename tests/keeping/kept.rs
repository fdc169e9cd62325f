//! Things for the store's tests to keep.

use black_and_white_world::store::{Document, Session, Store, Versioned};
use black_and_white_world::words::{Phrase, verbatim};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    pub solved: BTreeSet<u32>,
}

impl Versioned for Progress {
    const VERSION: u32 = 2;
}

impl Document for Progress {
    const NAME: &str = "progress";

    fn merge(&mut self, stored: Self) {
        self.solved.extend(stored.solved);
    }
}

pub fn progress(solved: impl IntoIterator<Item = u32>) -> Progress {
    Progress { solved: solved.into_iter().collect() }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub seed: u64,
    pub moves: String,
}

impl Versioned for Game {
    const VERSION: u32 = 1;
}

impl Session for Game {
    const NAME: &str = "game";

    fn check(&self) -> Result<(), Phrase> {
        if self.moves == "nonsense" { Err(verbatim("move 1 is illegal")) } else { Ok(()) }
    }
}

pub fn game(seed: u64, moves: &str) -> Game {
    Game { seed, moves: moves.into() }
}

pub fn file_away(store: &mut Store, game: &Game) {
    store.save_game(game.seed, game);
}

/// In the order of their ids.
pub fn filed(store: &Store) -> Vec<Game> {
    let mut games: Vec<(u64, Game)> = std::thread::spawn(store.games()).join().unwrap();
    games.sort_by_key(|game| game.0);
    games.into_iter().map(|game| game.1).collect()
}

pub fn notices(store: &mut Store) -> Vec<String> {
    store.flush();
    std::iter::from_fn(|| store.notice()).map(|notice| notice.to_string()).collect()
}

#[track_caller]
pub fn assert_says_only(store: &mut Store, words: &str) {
    let notices = notices(store);
    assert!(notices.len() == 1 && notices[0].contains(words), "{notices:?}");
}

pub fn plant(path: &Path, content: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, content).unwrap();
}
