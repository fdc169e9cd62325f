//! Play between screens: on a network in memory, and through `bww-cli serve` on loopback.

mod codes;
#[path = "../common/mod.rs"]
mod common;
mod guards;
mod holding;
mod pair;
mod playing;
#[path = "../common/process.rs"]
mod process;
mod serving;
mod weather;

use black_and_white_world::games::{gomoku, reversi};

type Gomoku = gomoku::rules::Position;
type Reversi = reversi::rules::Position;
