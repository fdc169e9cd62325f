//! What the two training tools share.

use anyhow::{Context, Result};
use std::fs;
use std::path::Path;

/// Writes a whole file or none of it.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let draft = path.with_extension("part");
    fs::write(&draft, bytes)
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", path.display()))
}
