//! What is kept between runs: shared documents, each window's games in progress, and archives.
//!
//! The store knows no game. Nothing here fails or waits for the disk to write: trouble reaches
//! the player through [`Store::notice`].

mod archive;
mod disk;
mod document;
mod files;
mod notices;
mod session;
mod session_files;
mod slots;
mod versioned;
mod writer;

pub use document::Document;
pub use session::Session;
pub use versioned::Versioned;
pub use writer::Flusher;

use crate::words::{Phrase, phrase};
use disk::Disk;
use files::{Files, Folders};
use std::io;
use std::path::Path;
use std::sync::Arc;
use writer::Writer;

/// One window's access to everything that is stored.
pub struct Store {
    files: Arc<Files>,
    writer: Writer,
    session_files: session_files::SessionFiles,
}

impl Store {
    /// The store in the platform's usual folders.
    pub fn open() -> Self {
        match Folders::usual() {
            Some(folders) => Self::new(Disk::Real, folders),
            None => {
                let store = Self::in_memory();
                store.files.notices.cannot_save(&io::Error::other(phrase!(no_home_folder)));
                store
            }
        }
    }

    /// A store with all of its files under `folder`.
    pub fn open_in(folder: &Path) -> Self {
        Self::new(Disk::Real, Folders::under(folder))
    }

    /// A store that holds the text of its files in memory, and starts no thread.
    pub fn in_memory() -> Self {
        Self::new(Disk::Memory(Arc::default()), Folders::under(Path::new("")))
    }

    /// The store as the next start of the program would find it.
    pub fn reopen(self) -> Self {
        let (disk, folders) = (self.files.disk.clone(), self.files.folders.clone());
        drop(self);
        Self::new(disk, folders)
    }

    fn new(disk: Disk, folders: Folders) -> Self {
        let files = Arc::new(Files::open(disk, folders));
        Self { writer: Writer::new(Arc::clone(&files)), files, session_files: Default::default() }
    }

    /// The next thing that the player should be told. Nothing is said twice in one run.
    pub fn notice(&mut self) -> Option<Phrase> {
        self.release_orphans();
        self.files.notices.take()
    }

    /// Waits until everything that is queued has been written, or has failed once more.
    pub fn flush(&mut self) {
        self.release_orphans();
        self.writer.flush();
    }

    /// Whether a notice waits, or a write that may yet bring one.
    pub fn busy(&self) -> bool {
        self.writer.busy() || self.files.notices.is_waiting()
    }

    /// A handle for a panic hook. It does not keep the store open.
    pub fn flusher(&self) -> Flusher {
        self.writer.flusher()
    }

    /// Where a crash report belongs, unless the store is in memory. It may not exist yet.
    pub fn log_folder(&self) -> Option<&Path> {
        self.files.disk.is_real().then_some(&self.files.folders.log)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
