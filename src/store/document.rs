//! Files that all windows share.

use super::Store;
use super::files::{Files, Found};
use super::versioned::{Versioned, decode, encode};
use super::writer::{Edit, Write};
use std::io;
use std::path::{Path, PathBuf};

/// Where a document is kept. Settings and choices go in the platform's folder for configuration.
pub enum Shelf {
    /// These two are the same for every profile.
    Settings,
    Everyone,
    /// These two are the profile's own.
    Choices,
    Data,
}

/// Something that all windows share, such as settings or best scores.
pub trait Document: Versioned + Default + Clone + Send + Sync + 'static {
    /// The file's name, without its extension.
    const NAME: &str;
    const SHELF: Shelf = Shelf::Data;

    /// Takes in what the file holds by now, which another window may have written. It may see
    /// its own earlier state, so it must take maxima and unions, not sums.
    fn merge(&mut self, _stored: Self) {}
}

impl Store {
    /// The document as it was saved last, or its default.
    pub fn load<T: Document>(&mut self) -> T {
        // The queue is read before the file, so a write that lands in between is not missed.
        let pending = self.writer.pending();
        let found = find::<T>(&self.files);
        let stored = found.content.unwrap_or_else(|reason| {
            // It is read again under the lock, since another window may have just mended it.
            let Ok(_lock) = self.files.lock(folder::<T>(&self.files)) else {
                self.files.notices.left_damaged(&found.path, &reason);
                return None;
            };
            find_writable(&self.files).ok()?.1
        });
        let edits = pending.iter().filter_map(|write| match &**write {
            Write::Edit { name, edit, .. } if *name == T::NAME => Some(edit),
            _ => None,
        });
        edits.fold(stored.unwrap_or_default(), |document, edit| {
            let text = encode(&document).and_then(|text| edit(&text));
            text.ok().and_then(|text| decode(&text).ok()).unwrap_or(document)
        })
    }

    /// Queues the document, to be merged with what is stored.
    pub fn save<T: Document>(&mut self, document: &T) {
        let document = document.clone();
        self.change(move |stored: &mut T| {
            let other = std::mem::replace(stored, document.clone());
            stored.merge(other);
        });
    }

    /// Queues a change to whatever the file holds when its turn comes, so the rest stays as other
    /// windows left it. Making the change twice must do no more than making it once.
    pub fn change<T: Document>(&mut self, change: impl Fn(&mut T) + Send + Sync + 'static) {
        let edit = Box::new(move |text: &str| {
            let mut document = decode(text).map_err(|_| io::ErrorKind::InvalidData)?;
            change(&mut document);
            encode(&document)
        });
        self.writer.push(Write::Edit { name: T::NAME, edit, apply: apply::<T> });
    }
}

fn apply<T: Document>(files: &Files, edit: &Edit) -> io::Result<()> {
    let _lock = files.lock(folder::<T>(files))?;
    let (path, stored) = find_writable::<T>(files)?;
    files.disk.replace(&path, edit(&encode(&stored.unwrap_or_default())?)?.as_ref())
}

/// The path that may be written, and what it holds. The caller holds the folder's lock.
fn find_writable<T: Document>(files: &Files) -> io::Result<(PathBuf, Option<T>)> {
    let Found { path, content } = find(files);
    let stored = content.or_else(|reason| files.set_aside(&path, &reason).map(|()| None))?;
    Ok((path, stored))
}

fn find<T: Document>(files: &Files) -> Found<T> {
    files.find(folder::<T>(files), T::NAME, T::VERSION, decode)
}

fn folder<T: Document>(files: &Files) -> &Path {
    match T::SHELF {
        Shelf::Settings => &files.root.config,
        Shelf::Everyone => &files.root.data,
        Shelf::Choices => &files.folders.config,
        Shelf::Data => &files.folders.data,
    }
}
