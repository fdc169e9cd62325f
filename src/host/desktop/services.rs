//! The clipboard, and the player's usual folders.

use super::system;
use crate::disk::Disk;
use crate::host::disk::DISK;
use crate::mutex::locked;
use crate::screens::{Desktop, Place, PlaceKind};
use crate::words::{Phrase, phrase};
use arboard::Clipboard;
use directories::UserDirs;
use std::path::Path;
use std::sync::Mutex;

#[derive(Default)]
pub struct RealDesktop {
    /// It is kept after its first use, because under X11 copied text dies with it.
    clipboard: Mutex<Option<Clipboard>>,
}

impl RealDesktop {
    fn with_clipboard<T>(
        &self,
        work: impl FnOnce(&mut Clipboard) -> Result<T, arboard::Error>,
    ) -> Result<T, Phrase> {
        let mut kept = locked(&self.clipboard);
        let clipboard = kept.take().map_or_else(Clipboard::new, Ok);
        clipboard.and_then(|clipboard| work(kept.insert(clipboard))).map_err(|error| match error {
            arboard::Error::ContentNotAvailable | arboard::Error::ConversionFailure => {
                phrase!(clipboard_empty)
            }
            _ => phrase!(clipboard_silent),
        })
    }
}

impl Desktop for RealDesktop {
    fn copy(&self, text: &str) -> Result<(), Phrase> {
        self.with_clipboard(|clipboard| clipboard.set_text(text))
    }

    fn paste(&self) -> Result<String, Phrase> {
        self.with_clipboard(Clipboard::get_text)
    }

    fn disk(&self) -> &dyn Disk {
        DISK
    }

    fn places(&self) -> Vec<Place> {
        let usual = UserDirs::new();
        let folders = usual.iter().flat_map(|usual| {
            // Linux names the home folder for any of these that the player has done away with.
            let own = |folder: &&Path| *folder != usual.home_dir();
            [
                (PlaceKind::Documents, usual.document_dir().filter(own)),
                (PlaceKind::Desktop, usual.desktop_dir().filter(own)),
                (PlaceKind::Downloads, usual.download_dir().filter(own)),
                (PlaceKind::Home, Some(usual.home_dir())),
            ]
        });
        let folders = folders.filter_map(|(kind, path)| Some(Place { kind, path: path?.into() }));
        let drives =
            system::drives().into_iter().map(|path| Place { kind: PlaceKind::Drive, path });
        folders.chain(drives).collect()
    }
}
