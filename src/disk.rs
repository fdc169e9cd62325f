//! The files that a host supplies: the store's, and the player's own.

use chrono::{DateTime, FixedOffset};
use std::any::Any;
use std::collections::HashMap;
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The sole use of a folder, until it is dropped.
pub type Lock = Box<dyn Any + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    /// Other windows write there too, and a write may be slow.
    Shared,
    /// It is only looked at, beside any windows.
    ReadOnly,
    /// Nothing blocks, so it needs no thread.
    Private,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Metadata {
    /// A pipe or a device is neither.
    pub is_file: bool,
    pub is_folder: bool,
    pub is_hidden: bool,
    pub bytes: u64,
    /// In the local time zone.
    pub changed: Option<DateTime<FixedOffset>>,
}

/// Any of these may block. The defaults suit a disk that nobody else has.
pub trait Disk: Send + Sync {
    fn access(&self) -> Access;

    fn metadata(&self, path: &Path) -> io::Result<Metadata>;

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;

    /// Replaces a file of the store's whole or not at all. The caller holds the folder's lock.
    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()>;

    /// A file that is not there is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// As [`Self::replace`] for a file of the player's, so that a full disk spares what was there.
    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        self.replace(path, content)
    }

    /// Makes many files in one folder, each whole or not at all.
    fn create_all(&self, files: &HashMap<PathBuf, &str>) -> io::Result<()> {
        files.iter().try_for_each(|(path, text)| self.replace(path, text.as_bytes()))
    }

    /// Removes a file for good, with any draft of it that a kill has left.
    fn erase(&self, path: &Path) -> io::Result<()> {
        self.remove(path)
    }

    /// For a disk that takes writes on trust: tries again those that failed, and says why they did.
    fn sync(&self) -> io::Result<()> {
        Ok(())
    }

    /// Makes and locks a folder, or gives `None` if somebody still holds it after `patience`.
    fn lock(&self, _folder: &Path, _patience: Duration) -> io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }

    /// Marks a file as changed now. Returns whether it could.
    fn touch(&self, _path: &Path) -> bool {
        false
    }

    /// The path with all links followed.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.into()
    }

    fn exists(&self, path: &Path) -> bool {
        self.metadata(path).is_ok()
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.metadata(path).is_ok_and(|it| it.is_folder)
    }
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}
