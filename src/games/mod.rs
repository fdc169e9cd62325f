//! A folder for each game: its rules, its engine or solver, its reasons and its lessons.

pub mod curling;
pub mod gomoku;
pub mod grid;
pub mod memory;
pub mod pool;
pub mod puzzle;
pub mod reversi;
pub mod snake;
pub mod stroke;
