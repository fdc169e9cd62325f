//! Black and White World: Gomoku, Reversi and three small games on a 16-colour DOS screen.
//!
//! This library exists for the programs `bww` and `bww-cli`. Its hidden modules serve the
//! project's own tests and tools, and may change in any release.

#[doc(hidden)]
pub mod disk;
#[doc(hidden)]
pub mod games;
mod hash;
#[doc(hidden)]
pub mod host;
mod lots;
#[doc(hidden)]
pub mod model;
mod mutex;
mod packed;
#[doc(hidden)]
pub mod records;
#[doc(hidden)]
pub mod room;
#[doc(hidden)]
pub mod screens;
#[doc(hidden)]
pub mod store;
#[doc(hidden)]
pub mod teaching;
#[doc(hidden)]
pub mod ui;
#[doc(hidden)]
pub mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use host::{run_console, run_window};

/// What the system and other programs call this one.
const TITLE: &str = "Black and White World";
