//! The few operations on files that the store needs, on a real disk or in memory.

use crate::mutex::locked;
use crate::words::phrase;
use crate::words::text::{once_let_go, put_in_place};
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use tempfile::{NamedTempFile, TempPath};

/// Another window holds a shared folder's lock for one write, unless it has been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(10);
const LOCK_RETRY: Duration = Duration::from_millis(2);

#[derive(Clone)]
pub enum Disk {
    Real,
    /// The real files, for a program that only looks. It takes no lock.
    ReadOnly,
    Memory(Arc<Mutex<HashMap<PathBuf, Vec<u8>>>>),
}

/// The sole use of a folder. The system lets go of it even if the program is killed.
pub struct Lock(Option<File>);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the handle.
        if let Some(file) = &self.0 {
            let _ = file.unlock();
        }
    }
}

impl Disk {
    pub fn is_real(&self) -> bool {
        matches!(self, Self::Real)
    }

    pub fn is_read_only(&self) -> bool {
        matches!(self, Self::ReadOnly)
    }

    pub fn exists(&self, path: &Path) -> bool {
        match self {
            Self::Memory(files) => locked(files).contains_key(path),
            _ => path.exists(),
        }
    }

    /// The paths in a folder. Memory has files only, and so no other windows' folders.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        if let Self::Memory(files) = self {
            return locked(files)
                .keys()
                .filter(|it| it.parent() == Some(folder))
                .cloned()
                .collect();
        }
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    /// The bytes of a file, or `None` if there is no such file.
    pub fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.read_start(path, u64::MAX)
    }

    /// The same, up to `length` of them.
    pub fn read_start(&self, path: &Path, length: u64) -> io::Result<Option<Vec<u8>>> {
        if let Self::Memory(files) = self {
            return locked(files).get(path).map(|bytes| start_of(&bytes[..], length)).transpose();
        }
        match once_let_go(|| start_of(File::open(path)?, length)) {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Replaces a file whole or not at all. The caller holds the folder's lock.
    pub fn replace(&self, path: &Path, content: impl AsRef<[u8]>) -> io::Result<()> {
        if let Self::Memory(files) = self {
            locked(files).insert(path.into(), content.as_ref().into());
            return Ok(());
        }
        // A file that the user has linked to elsewhere stays linked.
        let path = fs::read_link(path).and_then(|_| path.canonicalize()).unwrap_or(path.into());
        put_in_place(self.draft(&path, content.as_ref())?, &path)?;
        sync_folder_of(&path);
        Ok(())
    }

    /// Makes many files in one folder, each whole or not at all. To sync them only after all
    /// are written lets the system gather their writes.
    pub fn create_all(&self, files: &HashMap<PathBuf, &str>) -> io::Result<()> {
        if !self.is_real() {
            return files.iter().try_for_each(|(path, text)| self.replace(path, text));
        }
        let draft = |(path, text): (&PathBuf, &&str)| {
            Ok(self.draft(path, text.as_bytes())?.into_temp_path())
        };
        let drafts = files.iter().map(draft).collect::<io::Result<Vec<_>>>()?;
        for draft in &drafts {
            once_let_go(|| File::options().write(true).open(draft))?.sync_all()?;
        }
        for (mut draft, path) in drafts.into_iter().zip(files.keys()) {
            self.rename(&draft, path)?;
            draft.disable_cleanup(true);
        }
        files.keys().take(1).for_each(|path| sync_folder_of(path));
        Ok(())
    }

    fn draft(&self, path: &Path, content: &[u8]) -> io::Result<NamedTempFile> {
        let draft = draft_of(path);
        self.remove(&draft)?;
        fs::create_dir_all(path.parent().ok_or(ErrorKind::InvalidInput)?)?;
        let file = File::create_new(&draft)?;
        let mut draft = NamedTempFile::from_parts(file, TempPath::try_from_path(draft)?);
        draft.as_file_mut().write_all(content)?;
        Ok(draft)
    }

    pub fn remove(&self, path: &Path) -> io::Result<()> {
        match self {
            Self::Real => match once_let_go(|| fs::remove_file(path)) {
                Err(error) if !is_absent(&error) => return Err(error),
                _ => {}
            },
            Self::ReadOnly => return Err(ErrorKind::PermissionDenied.into()),
            Self::Memory(files) => drop(locked(files).remove(path)),
        }
        Ok(())
    }

    /// Removes a file for good, with any draft of it that a kill has left.
    pub fn erase(&self, path: &Path) -> io::Result<()> {
        self.remove(&draft_of(path))?;
        self.remove(path)?;
        if self.is_real() {
            sync_folder_of(path);
        }
        Ok(())
    }

    pub fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        match self {
            Self::Real => once_let_go(|| fs::rename(from, to)),
            Self::ReadOnly => Err(ErrorKind::PermissionDenied.into()),
            Self::Memory(files) => {
                let mut files = locked(files);
                let bytes = files.remove(from).ok_or(ErrorKind::NotFound)?;
                files.insert(to.into(), bytes);
                Ok(())
            }
        }
    }

    /// Makes and locks a folder, or gives `None` if somebody holds it.
    pub fn try_lock(&self, folder: &Path) -> io::Result<Option<Lock>> {
        if !self.is_real() {
            return Ok(Some(Lock(None)));
        }
        let path = folder.join("lock");
        fs::create_dir_all(folder)?;
        // In a read-only folder the lock of an earlier run still serves.
        let file = (File::options().write(true).create(true).truncate(false).open(&path))
            .or_else(|error| File::open(&path).map_err(|_| error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some network drives have no locks. To save without one is better than not to save.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Some(Lock(Some(file)))),
        }
    }

    /// Waits for the lock of a folder that all windows write to.
    pub fn lock(&self, folder: &Path) -> io::Result<Lock> {
        let start = Instant::now();
        loop {
            match self.try_lock(folder)? {
                Some(lock) => return Ok(lock),
                None if start.elapsed() < LOCK_PATIENCE => std::thread::sleep(LOCK_RETRY),
                None => return Err(io::Error::other(phrase!(folder_held))),
            }
        }
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

pub fn start_of(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    // Most files fit in this, and then one call reads them.
    let mut bytes = Vec::with_capacity(length.min(4096) as usize);
    source.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// The name is fixed, so that kills leave at most one of these behind.
fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("tmp")
}

/// Makes a change of names survive a power cut, on the systems that can open a folder.
fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}
