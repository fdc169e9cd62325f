//! What the program asks of the system around its window.

use crate::disk::Disk;
use crate::words::{Phrase, phrase, verbatim};
use std::path::PathBuf;

pub trait Desktop: Send + Sync {
    /// Called from a worker thread, so it may block. An error is a sentence for the player.
    fn copy(&self, text: &str) -> Result<(), Phrase>;

    fn paste(&self) -> Result<String, Phrase>;

    fn disk(&self) -> &dyn Disk;

    /// The folders that the file dialog offers. It starts in the first.
    fn places(&self) -> Vec<Place>;

    fn browser(&self) -> Option<&dyn Browser> {
        None
    }
}

/// What a page must ask a browser for. The host brings any answer to the `App`.
pub trait Browser {
    /// The files that the player picks are put on the desktop's disk.
    fn pick_files(&self);

    fn ask_for_paste(&self);

    /// Copies the page's address, with this move text as its fragment.
    fn copy_link(&self, moves: &str);
}

#[derive(Clone)]
pub struct Place {
    pub kind: PlaceKind,
    pub path: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum PlaceKind {
    Documents,
    Desktop,
    Downloads,
    Home,
    /// There is no folder above it.
    Drive,
    /// A page's only folder, with the files that were opened or saved since it was loaded.
    Visit,
}

impl Place {
    pub fn label(&self) -> Phrase {
        match self.kind {
            PlaceKind::Documents => phrase!(place_documents),
            PlaceKind::Desktop => phrase!(place_desktop),
            PlaceKind::Downloads => phrase!(place_downloads),
            PlaceKind::Home => phrase!(place_home),
            PlaceKind::Visit => phrase!(place_visit),
            PlaceKind::Drive if cfg!(windows) => {
                verbatim(self.path.iter().next().unwrap_or_default().display())
            }
            PlaceKind::Drive => phrase!(place_computer),
        }
    }
}
