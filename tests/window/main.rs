//! The real program in a real window. The tests that need Xvfb are ignored by plain `cargo test`;
//! `.ci/run` installs their tools and runs them.

#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;
mod desk;
mod dropping;
mod failing;
mod files;
mod keyboards;
mod licences;
mod mirror;
mod packages;
mod playing;
#[path = "../common/process.rs"]
mod process;
mod sizes;
mod sound;

use black_and_white_world::ui::Pos;
use desk::Desk;
use mirror::{FRIENDS, Mirror};

const BWW: &str = env!("CARGO_BIN_EXE_bww");

/// A game between friends, in a window that was opened with `arguments`.
fn friends<'a>(desk: &'a Desk, game: &str, arguments: &[&str]) -> Mirror<'a> {
    let mut mirror = Mirror::open(desk, desk.command(BWW).args(arguments));
    mirror.choose(game);
    mirror.click(&[FRIENDS]);
    mirror
}

fn column_and_row(name: &str) -> (i32, i32) {
    (i32::from(name.as_bytes()[0] - b'a'), name[1..].parse::<i32>().unwrap() - 1)
}

/// Where Gomoku's points are.
fn points(names: &str) -> Vec<Pos> {
    let points = names.split(' ').map(column_and_row);
    points.map(|(column, row)| Pos::new(145 + 25 * column, 428 - 25 * row)).collect()
}

/// Where Reversi's squares are.
fn squares(names: &str) -> Vec<Pos> {
    let squares = names.split(' ').map(column_and_row);
    squares.map(|(column, row)| Pos::new(180 + 40 * column, 113 + 40 * row)).collect()
}
