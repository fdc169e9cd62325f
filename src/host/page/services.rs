//! The clipboard and the player's files, in a browser.
//!
//! A page sees no folders. The files that it is handed or has saved are kept for the visit, and to
//! write one is to download it.

use super::messages::Order;
use crate::disk::{Access, Disk, Metadata};
use crate::mutex::locked;
use crate::screens::{Browser, Desktop, Place, PlaceKind};
use crate::store::Memory;
use crate::words::{Phrase, phrase};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const ROOT: &str = "/";

#[derive(Default)]
pub struct Services {
    pub files: Memory,
    pub orders: Mutex<Vec<Order>>,
    /// The text that the browser handed over last.
    pub clipboard: Mutex<String>,
}

impl Services {
    fn order(&self, order: Order) {
        locked(&self.orders).push(order);
    }

    /// Puts files on the disk. Several get a folder of their own, named after the first.
    pub fn receive(&self, files: Vec<(String, Vec<u8>)>) -> Vec<PathBuf> {
        let plain = |name: &str| name.replace(['/', '\\'], "-");
        let folder = match &files[..] {
            [(first, _), rest @ ..] if !rest.is_empty() => {
                format!("{} +{}", plain(first), rest.len())
            }
            _ => String::new(),
        };
        let put = |(name, content): (String, Vec<u8>)| {
            let path = Path::new(ROOT).join(&folder).join(plain(&name));
            self.files.replace(&path, &content).ok().map(|()| path)
        };
        files.into_iter().filter_map(put).collect()
    }
}

impl Desktop for Services {
    fn copy(&self, text: &str) -> Result<(), Phrase> {
        self.order(Order::Copy { text: text.into() });
        Ok(())
    }

    fn paste(&self) -> Result<String, Phrase> {
        let text = std::mem::take(&mut *locked(&self.clipboard));
        if text.is_empty() { Err(phrase!(clipboard_empty)) } else { Ok(text) }
    }

    fn disk(&self) -> &dyn Disk {
        self
    }

    fn places(&self) -> Vec<Place> {
        vec![Place { kind: PlaceKind::Visit, path: ROOT.into() }]
    }

    fn browser(&self) -> Option<&dyn Browser> {
        Some(self)
    }
}

impl Browser for Services {
    fn pick_files(&self) {
        self.order(Order::PickFiles);
    }

    fn ask_for_paste(&self) {
        self.order(Order::AskForPaste);
    }

    fn copy_link(&self, moves: &str) {
        self.order(Order::CopyLink { text: moves.into() });
    }
}

impl Disk for Services {
    fn access(&self) -> Access {
        Access::Private
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        match path == Path::new(ROOT) {
            true => Ok(Metadata { is_folder: true, ..Metadata::default() }),
            false => self.files.metadata(path),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if self.is_folder(folder) {
            self.files.list(folder)
        } else {
            Err(ErrorKind::NotFound.into())
        }
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.files.open(path)
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let name = path.file_name().ok_or(ErrorKind::InvalidInput)?.to_string_lossy().into();
        self.order(Order::Download { path: path.to_string_lossy().into(), name });
        self.files.replace(path, content)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.remove(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.files.rename(from, to)
    }
}
