//! The Smart Game Format, FF[4]. Points are two letters, counted from the top left.

mod read;
mod variations;
mod write;

pub use read::{declared_encoding, draft};
pub use variations::add_variations;
pub use write::{initial, write};
