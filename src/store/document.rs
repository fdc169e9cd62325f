//! Files that all windows share.

use super::files::{Files, Found};
use super::writer::Write;
use super::{Store, versioned};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::io;
use std::path::{Path, PathBuf};

/// Something that all windows share, such as settings or best scores.
pub trait Document: Serialize + DeserializeOwned + Default + Clone + Send + 'static {
    /// The file's name, without its extension.
    const NAME: &str;
    /// The format that is written. Every earlier one must still deserialize.
    const VERSION: u32;
    /// Settings go in the platform's folder for configuration, and the rest with the data.
    const IS_CONFIG: bool = false;

    /// Takes in what the file holds by now, which another window may have written. It may see
    /// its own earlier state, so it must take maxima and unions, not sums.
    fn merge(&mut self, _stored: Self) {}
}

impl Store {
    /// The document as it was saved last, or its default.
    pub fn load<T: Document>(&mut self) -> T {
        // The queue is read before the file, so a write that lands in between is not missed.
        let queued = self.writer.pending().iter().find_map(|write| match &**write {
            Write::Save { name, text, .. } if *name == T::NAME => decode::<T>(text).ok(),
            _ => None,
        });
        let found = find::<T>(&self.files);
        let stored = found.content.unwrap_or_else(|reason| {
            // Under the lock, since another window may have just put a sound file there.
            let Ok(_lock) = self.files.disk.lock(folder::<T>(&self.files)) else {
                self.files.notices.left_damaged(&found.path, &reason);
                return None;
            };
            make_way(&self.files).ok()?.1
        });
        match (queued, stored) {
            (Some(mut queued), Some(stored)) => {
                queued.merge(stored);
                queued
            }
            (queued, stored) => queued.or(stored).unwrap_or_default(),
        }
    }

    /// Queues the document, to be merged with what is stored.
    pub fn save<T: Document>(&mut self, document: &T) {
        match versioned::encode(T::VERSION, document) {
            Ok(text) => self.writer.push(Write::Save { name: T::NAME, text, merge: merge::<T> }),
            Err(error) => self.files.notices.cannot_save(&error),
        }
    }
}

fn merge<T: Document>(files: &Files, text: &str) -> io::Result<()> {
    let mut document = decode::<T>(text).map_err(|_| io::ErrorKind::InvalidData)?;
    let _lock = files.disk.lock(folder::<T>(files))?;
    let (path, stored) = make_way(files)?;
    if let Some(stored) = stored {
        document.merge(stored);
    }
    files.disk.replace(&path, &versioned::encode(T::VERSION, &document)?)
}

/// The path that may be written, and what it holds. The caller holds the folder's lock.
fn make_way<T: Document>(files: &Files) -> io::Result<(PathBuf, Option<T>)> {
    let Found { path, content } = find(files);
    let stored = content.or_else(|reason| files.set_aside(&path, &reason).map(|()| None))?;
    Ok((path, stored))
}

fn find<T: Document>(files: &Files) -> Found<T> {
    files.find(folder::<T>(files), T::NAME, T::VERSION, decode)
}

fn decode<T: Document>(text: &str) -> Result<T, versioned::Unreadable> {
    versioned::decode(T::VERSION, text)
}

fn folder<T: Document>(files: &Files) -> &Path {
    if T::IS_CONFIG { &files.folders.config } else { &files.folders.data }
}
