//! What is kept between runs: saved games, shared documents, and what each window has open.
//!
//! The store knows no game. Nothing here fails or waits for the disk to write: trouble reaches
//! the player through [`Store::notice`].

mod annex;
mod cache;
mod conversion;
mod document;
mod files;
mod games;
mod luggage;
mod memory;
mod notices;
mod old_files;
mod profiles;
mod progress;
mod roster;
pub mod saves;
mod session;
mod session_files;
mod sets;
mod settings;
mod slots;
mod versioned;
mod writer;

pub use cache::Cache;
pub use conversion::{Conversion, OldFile, Remains};
pub use document::{Document, Shelf};
pub use files::Folders;
pub use games::Elsewhere;
pub use luggage::{Luggage, SEAT};
pub use memory::{Memory, MemoryFile};
pub use roster::{Meeting, Profile, ProfileId, Roster};
pub use session::Session;
pub use settings::Settings;
pub use versioned::{Versioned, decode, encode, text_of};
pub use writer::Flusher;

use crate::disk::Disk;
use crate::words::Phrase;
use files::Files;
use std::collections::HashMap;
use std::io;
use std::path::Path;
use std::sync::Arc;
use writer::Writer;

/// One window's access to everything that is stored.
pub struct Store {
    files: Arc<Files>,
    writer: Writer,
    flusher: Flusher,
    session_files: session_files::SessionFiles,
    /// A hash of the text of each game that this window holds.
    held: HashMap<u64, u64>,
}

impl Store {
    /// A store for a host that has no disk to use. The player is told this `cause`.
    pub fn failing(cause: Phrase) -> Self {
        let store = Self::in_memory();
        store.files.notices.cannot_save(&io::Error::other(cause));
        store
    }

    /// A store that holds the text of its files in memory, and starts no thread.
    pub fn in_memory() -> Self {
        Self::new(Arc::new(memory::Memory::default()), Folders::under(Path::new("")))
    }

    /// The store as the next start of the program would find it.
    pub fn reopen(self) -> Self {
        let (disk, folders) = (self.files.disk.clone(), self.files.root.clone());
        drop(self);
        Self::new(disk, folders)
    }

    pub fn new(disk: Arc<dyn Disk>, folders: Folders) -> Self {
        Self::over(Files::open(disk, folders), Flusher::default())
    }

    fn over(files: Files, flusher: Flusher) -> Self {
        let (files, (session_files, held)) = (Arc::new(files), Default::default());
        let writer = Writer::new(Arc::clone(&files), &flusher);
        Self { writer, flusher, files, session_files, held }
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

    /// A write that the disk took has failed since. It counts as a failure until the disk is mended.
    pub fn doubt_disk(&mut self) {
        self.writer.push(writer::Write::Sync);
    }

    /// Whether a notice waits, or a write that may yet bring one.
    pub fn busy(&self) -> bool {
        self.writer.busy() || self.files.notices.is_waiting()
    }

    /// A handle for a panic hook. It follows a change of profile, and does not keep the store open.
    pub fn flusher(&self) -> Flusher {
        self.flusher.clone()
    }

    /// Where a crash report belongs, unless the store is in memory. It may not exist yet.
    pub fn log_folder(&self) -> Option<&Path> {
        self.files.is_shared().then_some(&self.files.folders.log)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
