//! Gomoku (WuZiQi).

mod coach;
pub mod engine;
mod openings;
pub mod rules;
mod school;
mod teach;
