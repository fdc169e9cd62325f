//! A disk in memory. A folder is there for as long as it holds a file.

use crate::disk::{Access, Disk, Metadata};
use crate::mutex::locked;
use chrono::{DateTime, FixedOffset};
use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

#[derive(Clone)]
pub struct MemoryFile {
    pub content: Arc<[u8]>,
    pub changed: Option<DateTime<FixedOffset>>,
}

#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<PathBuf, MemoryFile>>);

impl Memory {
    pub fn get(&self, path: &Path) -> Option<MemoryFile> {
        locked(&self.0).get(path).cloned()
    }

    pub fn put(&self, path: &Path, file: MemoryFile) {
        locked(&self.0).insert(path.into(), file);
    }
}

impl Disk for Memory {
    fn access(&self) -> Access {
        Access::Private
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let files = locked(&self.0);
        let first = files.range(path.to_owned()..).next().filter(|it| it.0.starts_with(path));
        let (found, MemoryFile { content, changed }) = first.ok_or(ErrorKind::NotFound)?;
        Ok(if found == path {
            let (bytes, changed) = (content.len() as u64, *changed);
            Metadata { is_file: true, bytes, changed, ..Metadata::default() }
        } else {
            Metadata { is_folder: true, ..Metadata::default() }
        })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let files = locked(&self.0);
        let within =
            files.range(folder.to_owned()..).map_while(|it| it.0.strip_prefix(folder).ok());
        let mut paths: Vec<_> =
            within.filter_map(|it| Some(folder.join(it.iter().next()?))).collect();
        paths.dedup();
        Ok(paths)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.get(path).ok_or(ErrorKind::NotFound)?.content)))
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        self.put(path, MemoryFile { content: content.into(), changed: None });
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        locked(&self.0).remove(path);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let file = locked(&self.0).remove(from).ok_or(ErrorKind::NotFound)?;
        self.put(to, file);
        Ok(())
    }
}
