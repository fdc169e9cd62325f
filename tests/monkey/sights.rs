//! Which screens the monkey has reached, and how often.

use crate::common::Player;
use black_and_white_world::screens::games::GAMES;
use std::collections::BTreeMap;
use std::fmt::{self, Display};

const SCREENS: [&str; 25] = [
    "home",
    "topics",
    "about",
    "options",
    "setup",
    "message",
    "my games",
    "open",
    "save",
    "picker",
    "which game",
    "gomoku review",
    "reversi review",
    "gomoku-study",
    "reversi-study",
    "game choice",
    "gomoku-school",
    "reversi-school",
    "players",
    "exercise",
    "editor",
    "openings",
    "search",
    "habits",
    "restart",
];

/// States within a screen: a name, the screen, and words in its status line.
const STATES: [(&str, &str, &str); 16] = [
    ("gomoku thinking", "gomoku", "is thinking"),
    ("gomoku end", "gomoku", "in a row, from"),
    ("gomoku hint", "gomoku", "Hint:"),
    ("gomoku scores", "gomoku", "Chance to win"),
    ("gomoku try", "gomoku review", "Click a move"),
    ("reversi thinking", "reversi", "is thinking"),
    ("reversi pass", "reversi", "PASS"),
    ("reversi end", "reversi", " wins."),
    ("reversi scores", "reversi", "final margin"),
    ("snake paused", "snake", "Paused"),
    ("snake end", "snake", "Game over"),
    ("curling levels", "curling", "Choose any level"),
    ("curling end", "curling", "Goal!"),
    ("stroke levels", "stroke", "Choose any level"),
    ("stroke hint", "stroke", "Hint:"),
    ("stroke end", "stroke", "Solved!"),
];

const RARE: u64 = 50;

#[derive(Default)]
pub struct Sights(BTreeMap<&'static str, u64>);

impl Sights {
    /// Returns whether it has seldom been seen.
    pub fn add(&mut self, name: &'static str) -> bool {
        let count = self.0.entry(name).or_default();
        *count += 1;
        *count <= RARE
    }

    /// Counts what is on the screen, and returns whether any of it has seldom been seen.
    pub fn look(&mut self, player: &Player) -> bool {
        let (top, status) = (player.app.top().name(), player.app.status());
        let name = match (top, player.app.top().topic()) {
            ("review", "gomoku") => "gomoku review",
            ("review", _) => "reversi review",
            (name, _) => name,
        };
        let state = STATES.iter().find(|state| state.1 == name && status.contains(state.2));
        self.add(name) | state.is_some_and(|state| self.add(state.0))
    }

    pub fn missed(&self) -> Vec<&'static str> {
        let all =
            GAMES.iter().map(|game| game.name).chain(SCREENS).chain(STATES.map(|state| state.0));
        all.filter(|name| !self.0.contains_key(name)).collect()
    }
}

impl Display for Sights {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|(name, count)| writeln!(f, "{count:>9} {name}"))
    }
}
