//! All that a player sees, from the frame and its menus to each game's board.

pub mod board;
mod cell_art;
mod curling;
mod desktop;
mod detour;
mod files;
pub mod games;
mod gomoku;
pub mod habits;
pub mod help;
pub mod launch;
mod listing;
mod my_games;
mod new_game;
pub mod play;
mod prompt;
mod puzzle;
mod reversi;
pub mod review;
pub mod school;
mod screen;
pub mod search;
mod setup;
pub mod shell;
pub mod snake;
mod stroke;
pub mod study;
pub mod table;
mod text_reader;
pub mod two_player;

pub use desktop::{Desktop, Place, PlaceKind};
pub use detour::Detour;
pub use listing::{Help, Listing, Opener, TwoPlayer};
pub use prompt::Prompt;
pub use screen::{Context, FRAME, GameScreen, Host, Request, Screen};
pub use text_reader::TextReader;
