//! The screens that Gomoku and Reversi share: setting up, play, review, study and school.

mod beginning;
mod board;
mod captions;
mod card;
mod comment;
mod definition;
mod demo;
mod move_list;
mod play;
mod preferences;
mod replaying;
mod review;
mod rule_choice;
mod school;
mod seating;
mod setup;
mod study;

pub use board::{BoardView, Grid, Spot, diagram};
pub use card::CARD_TEXT;
pub use definition::{Choice, ChoiceOption, Duel};
pub use play::{PlayScreen, resume, tell_if_unrated};
pub use review::ReviewScreen;
pub use school::{Exercise, SchoolScreen};
pub use seating::{new_sitting, put_on_board};
pub use setup::start;
pub use study::{Database, Services, Shelf, Source, StudyScreen, new_study, put_in_study};
