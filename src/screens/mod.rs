//! All that a player sees, from the frame and its menus to each game's board.

pub mod board;
pub mod boards;
mod cell_art;
mod curling;
mod desktop;
pub mod duels;
mod files;
pub mod games;
mod gomoku;
pub mod help;
mod listing;
mod message_box;
mod my_games;
pub mod play;
mod puzzle;
mod reversi;
pub mod review;
pub mod school;
mod screen;
pub mod search;
pub mod seating;
mod setup;
pub mod shell;
pub mod snake;
mod stroke;
pub mod study;
mod text_reader;

pub use desktop::{Desktop, Place, PlaceKind};
pub use listing::{Help, Listing, Opener};
pub use message_box::MessageBox;
pub use screen::{Context, FRAME, Request, Screen};
pub use text_reader::TextReader;
