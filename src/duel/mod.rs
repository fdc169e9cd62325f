//! The screens that Gomoku and Reversi share: setting up, playing and reviewing.

mod beginning;
mod board;
mod card;
mod definition;
mod demo;
mod play;
mod preferences;
mod review;
mod seating;
mod setup;

pub use board::{BoardView, Grid, Spot};
pub use card::CARD_TEXT;
pub use definition::{Choice, ChoiceOption, Duel};
pub use play::{PlayScreen, resume};
pub use review::ReviewScreen;
pub use seating::{new_sitting, put_on_table};
pub use setup::start;
