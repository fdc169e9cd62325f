//! Black and White World: Gomoku, Reversi and three small games on a 16-colour DOS screen.
//!
//! This library exists for the programs `bww` and `bww-cli`. Its hidden modules serve the
//! project's own tests and tools, and may change in any release.

#[doc(hidden)]
pub mod app;
mod cli;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod duel;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod games;
#[doc(hidden)]
pub mod gfx;
#[doc(hidden)]
pub mod grid;
mod hash;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod library;
#[doc(hidden)]
pub mod model;
mod mutex;
mod packed;
mod platform;
#[doc(hidden)]
pub mod protocols;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod saves;
#[doc(hidden)]
pub mod school;
#[doc(hidden)]
pub mod sound;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;

pub use cli::run_console;
pub use platform::run_window;
