//! Files that another program holds for a moment.
//!
//! On Windows a virus scanner, a search index or a cloud drive opens a file just after it is
//! written. Until it lets go, the file cannot be replaced, and perhaps not read.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};
use tempfile::NamedTempFile;

const TIMEOUT: Duration = Duration::from_secs(2);
const RETRY_DELAY: Duration = Duration::from_millis(20);

/// Runs `work`, and again for as long as another program may only be holding its file.
pub fn retry_while_held<T>(mut work: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    // Replacing a held file gives 5, access denied. 32 and 33 are sharing and lock violations.
    let is_held =
        |error: &io::Error| cfg!(windows) && matches!(error.raw_os_error(), Some(5 | 32 | 33));
    let start = Instant::now();
    loop {
        match work() {
            Err(error) if is_held(&error) && start.elapsed() < TIMEOUT => {
                std::thread::sleep(RETRY_DELAY)
            }
            result => return result,
        }
    }
}

/// Gives a finished `draft` the name `path`, in place of any file there.
pub fn put_in_place(draft: NamedTempFile, path: &Path) -> io::Result<()> {
    draft.as_file().sync_all()?;
    let mut draft = draft.into_temp_path();
    retry_while_held(|| std::fs::rename(&draft, path))?;
    draft.disable_cleanup(true);
    Ok(())
}
