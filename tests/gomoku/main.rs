//! Gomoku's rules, engine and commands.

mod analysis;
mod commands;
mod kernels;
mod levels;
mod proofs;
mod protocol;
mod rules;
mod threads;
mod threats;

use black_and_white_world::games::gomoku::rules::{Point, Position, Rule, Size};
use black_and_white_world::model::{Rules, Side};
use std::io::Write;
use std::process::{Command, Output, Stdio};

const FOULS: &str = include_str!("data/renju-fouls.txt");
const OPENINGS: &str = include_str!("data/openings.txt");
const TACTICS: &str = include_str!("data/tactics.txt");

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn points(names: &str) -> Vec<Point> {
    names.split_whitespace().map(point).collect()
}

fn after(rule: Rule, moves: &str) -> Position {
    let mut position = Position::new(Size::STANDARD, rule);
    points(moves).into_iter().for_each(|point| position.play(point).unwrap());
    position
}

fn diagram(rule: Rule, black: &str, white: &str, turn: Side) -> Position {
    let stones = |names, side| points(names).into_iter().map(move |point| (point, side));
    let stones: Vec<_> = stones(black, Side::Black).chain(stones(white, Side::White)).collect();
    Position::from_stones(Size::STANDARD, rule, &stones, turn).unwrap()
}

/// Runs `bww-cli gomoku` on `input`.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bww-cli"));
    command.arg("gomoku").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its input reads no more of it.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

/// The lines that a command prints when it succeeds.
fn answers(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}
