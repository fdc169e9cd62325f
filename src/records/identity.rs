//! How a file, and a game within it, are known again later.

use crate::disk::Disk;
use crate::hash::fnv;
use crate::words::text::legible;
use std::path::{Path, PathBuf};

/// An editor may wrap a game anew, so spaces and line breaks do not count.
pub fn fingerprint(game: &str) -> String {
    format!("{:016x}", fnv(game.bytes().filter(|byte| !byte.is_ascii_whitespace())))
}

/// A path as text, from the root, with each name as the file dialog shows it.
pub fn spelling(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or(path.into());
    path.iter().map(legible).collect::<PathBuf>().to_string_lossy().into()
}

/// Whether `path` is the file that was spelt so, even by way of a link.
pub fn is_same_file(disk: &dyn Disk, spelt: &str, path: &Path) -> bool {
    spelt == spelling(path) || disk.real_path(spelt.as_ref()) == disk.real_path(path)
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_fingerprint_is_the_published_hash() {
        assert_eq!(super::fingerprint("foo\n bar"), "85944171f73967e8");
    }
}
