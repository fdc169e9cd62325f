//! What the program asks of the system around its window.

use crate::words::Phrase;
use std::path::PathBuf;

/// Called from worker threads, so each may block. An error is a sentence for the player.
pub trait Desktop: Send + Sync {
    fn copy(&self, text: &str) -> Result<(), Phrase>;

    fn paste(&self) -> Result<String, Phrase>;

    /// `None` if the player cancels.
    fn choose_file(&self) -> Result<Option<PathBuf>, Phrase>;

    /// Offers `name`, and `kinds` of file as (description, extension).
    fn choose_new_file(
        &self,
        name: &str,
        kinds: &[(Phrase, &str)],
    ) -> Result<Option<PathBuf>, Phrase>;
}
