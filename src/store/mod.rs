//! What is kept between runs: saved games, shared documents, and what each window has open.
//!
//! The store knows no game. Nothing here fails or waits for the disk to write: trouble reaches
//! the player through [`Store::notice`].

mod conversion;
mod disk;
mod document;
mod files;
mod games;
mod notices;
mod old_files;
pub mod saves;
mod session;
mod session_files;
mod settings;
mod slots;
mod versioned;
mod writer;

pub use conversion::{Conversion, OldFile, Remains};
pub use document::Document;
pub use games::Elsewhere;
pub use session::Session;
pub use settings::Settings;
pub use versioned::{Versioned, decode, encode, text_of};
pub use writer::Flusher;

use crate::words::{Phrase, phrase};
use disk::Disk;
use files::{Files, Folders};
use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use writer::Writer;

/// One window's access to everything that is stored.
pub struct Store {
    files: Arc<Files>,
    writer: Writer,
    session_files: session_files::SessionFiles,
    /// A hash of the text of each game that this window holds.
    held: HashMap<u64, u64>,
}

impl Store {
    /// The store in the platform's usual folders.
    pub fn open() -> Self {
        Self::open_usual(Disk::Real)
    }

    /// The same for a program that only looks, beside any windows. It changes nothing on the disk.
    pub fn open_to_read() -> Self {
        Self::open_usual(Disk::ReadOnly)
    }

    fn open_usual(disk: Disk) -> Self {
        match Folders::usual() {
            Some(folders) => Self::new(disk, folders),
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
        let (session_files, held) = Default::default();
        Self { writer: Writer::new(Arc::clone(&files)), files, session_files, held }
    }

    /// The next thing that the player should be told.
    pub fn notice(&mut self) -> Option<Phrase> {
        self.release_orphans();
        self.files.notices.take()
    }

    /// Waits until everything that is queued has been written, or has failed once more.
    pub fn flush(&mut self) {
        self.release_orphans();
        self.writer.flush();
    }

    /// Why something is not on the disk, although it was tried.
    pub fn failure(&self) -> Option<Phrase> {
        self.files.notices.failure().filter(|_| !self.writer.pending().is_empty())
    }

    /// Tries again whatever has failed, without waiting.
    pub fn retry(&mut self) {
        self.writer.retry();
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
