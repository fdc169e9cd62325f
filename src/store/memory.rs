//! A disk in memory. It has files only, and so no other windows' folders.

use crate::disk::{Access, Disk, Metadata};
use crate::mutex::locked;
use std::collections::HashMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

#[derive(Default)]
pub struct Memory(Mutex<HashMap<PathBuf, Vec<u8>>>);

impl Disk for Memory {
    fn access(&self) -> Access {
        Access::Private
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let bytes = locked(&self.0).get(path).ok_or(ErrorKind::NotFound)?.len() as u64;
        Ok(Metadata { is_file: true, bytes, ..Metadata::default() })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(locked(&self.0).keys().filter(|it| it.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(locked(&self.0).get(path).ok_or(ErrorKind::NotFound)?.clone())))
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        locked(&self.0).insert(path.into(), content.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        locked(&self.0).remove(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = locked(&self.0).remove(from).ok_or(ErrorKind::NotFound)?;
        self.replace(to, &bytes)
    }
}
