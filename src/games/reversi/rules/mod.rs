//! The rules of Reversi.

mod bitboard;
pub mod board;
mod game;
pub mod kernel;
mod perft;
mod position;
mod square;

pub use bitboard::{Bitboard, Squares};
pub(crate) use bitboard::{CORNERS, LEFT, RIM, around};
pub use perft::perft;
pub use position::{BadPosition, Illegal, Position};
pub use square::{BadSquare, Move, Square};
