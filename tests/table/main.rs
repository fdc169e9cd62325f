//! The frame and the two-player games, played through events with no window.

mod beginnings;
mod clocks;
mod coach;
#[path = "../common/mod.rs"]
mod common;
mod computer;
#[path = "../common/console.rs"]
mod console;
mod desk;
mod drills;
mod endings;
mod exchange;
mod files;
mod frame;
mod gomoku;
mod habits;
mod keeping;
mod opening_rules;
mod original;
mod players;
#[path = "../common/libraries.rs"]
mod random_libraries;
mod rating;
mod reversi;
mod search;
mod seating;
mod sets;
mod sounds;
mod stored;
mod study;
mod swap2;
mod variations;
