//! The file that a game came from.

use serde::{Deserialize, Serialize};

/// Where a game was opened from, or last saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Origin {
    pub path: String,
}
