//! The school: its lessons and problems, the rating, and what is kept of it all.

#[path = "../../tools/problems/check.rs"]
mod check;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/console.rs"]
mod console;
mod course;
mod first_minutes;
#[path = "../../tools/problems/grading.rs"]
mod grading;
mod ladder;
mod lessons;
mod mistakes;
mod newcomer;
mod plain;
mod problems;
mod progress;
mod pupil;
mod rating;

use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::games::reversi::rules::Position as Reversi;
