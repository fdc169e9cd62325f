//! The program's side of the page, with a stand-in for the browser. `tests/browser` has a real one.

#[path = "../common/mod.rs"]
mod common;
mod links;
mod players;
mod script;
mod storage;
mod workers;

use black_and_white_world::ui::Pos;
use script::{Database, Tab};

const FRIENDS: Pos = Pos::new(265, 250);
const COMPUTER: Pos = Pos::new(375, 250);

/// Where Gomoku's points are.
fn points(names: &str) -> impl Iterator<Item = Pos> {
    names.split_whitespace().map(|name| {
        let (column, row) = (name.as_bytes()[0] - b'a', name[1..].parse::<i32>().unwrap() - 1);
        Pos::new(145 + 25 * i32::from(column), 428 - 25 * row)
    })
}

impl Tab {
    fn play(&mut self, moves: &str) {
        points(moves).for_each(|at| self.click(at));
    }

    fn reload(&self) -> Self {
        Self::open(self.database.clone())
    }
}

fn gomoku(opponent: Pos, moves: &str) -> Tab {
    let mut tab = Tab::open(Database::default());
    tab.choose("WuZiQi");
    tab.click(opponent);
    tab.play(moves);
    tab
}
