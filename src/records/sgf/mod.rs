//! The Smart Game Format, FF[4]. Points are two letters, counted from the top left.

mod charset;
mod note;
mod read;
mod variations;
mod wording;
mod write;

pub use charset::{declaring, encoding_label, refuse_swallowed_move};
pub use note::escape;
pub use read::draft;
pub use variations::{Shortfall, add_sound_variations, add_variations};
pub use write::{initial, write};
