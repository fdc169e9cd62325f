//! The Smart Game Format, FF[4]. Points are two letters, counted from the top left.

mod note;
mod read;
mod variations;
mod wording;
mod write;

pub use note::escape;
pub use read::draft;
pub use variations::add_variations;
pub use write::{initial, write};
