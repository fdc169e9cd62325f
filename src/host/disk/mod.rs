//! The system's own disk, and the store's place on it.

mod held;

use crate::disk::{Access, Disk, Lock, Metadata, is_absent};
use crate::store::{Folders, Store};
use crate::words::phrase;
use chrono::{DateTime, Local};
use directories::ProjectDirs;
use held::{put_in_place, retry_while_held};
use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};
use tempfile::{NamedTempFile, TempPath};

const LOCK_RETRY: Duration = Duration::from_millis(2);

pub struct SystemDisk(Access);

pub const DISK: &SystemDisk = &SystemDisk(Access::Shared);

pub fn usual_folders() -> Option<Folders> {
    let usual = ProjectDirs::from("", "", "black-and-white-world")?;
    let log = usual.state_dir().unwrap_or(usual.data_local_dir()).into();
    Some(Folders { config: usual.config_dir().into(), data: usual.data_dir().into(), log })
}

impl Store {
    /// The store in the platform's usual folders.
    pub fn open(access: Access) -> Self {
        match usual_folders() {
            Some(folders) => Self::new(Arc::new(SystemDisk(access)), folders),
            None => Self::failing(phrase!(no_home_folder)),
        }
    }

    /// A store with all of its files under `folder`.
    pub fn open_in(folder: &Path) -> Self {
        Self::new(Arc::new(SystemDisk(Access::Shared)), Folders::under(folder))
    }
}

/// A lock on a file. The system releases it even if the program is killed.
struct LockedFile(File);

impl Drop for LockedFile {
    fn drop(&mut self) {
        // Closing is not enough while a child process that is just starting shares the handle.
        let _ = self.0.unlock();
    }
}

impl SystemDisk {
    fn may_write(&self) -> io::Result<()> {
        if self.0 == Access::ReadOnly { Err(ErrorKind::PermissionDenied.into()) } else { Ok(()) }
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
}

impl Disk for SystemDisk {
    fn access(&self) -> Access {
        self.0
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        let facts = path.metadata()?;
        // The attribute 2 is FILE_ATTRIBUTE_HIDDEN.
        #[cfg(windows)]
        let is_hidden = std::os::windows::fs::MetadataExt::file_attributes(&facts) & 2 != 0;
        #[cfg(not(windows))]
        let is_hidden = path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."));
        let age = facts.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        let changed =
            age.and_then(|it| DateTime::from_timestamp(it.as_secs() as i64, it.subsec_nanos()));
        let changed = changed.map(|time| time.with_timezone(&Local).fixed_offset());
        let (is_file, is_folder) = (facts.is_file(), facts.is_dir());
        Ok(Metadata { is_file, is_folder, is_hidden, bytes: facts.len(), changed })
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(fs::read_dir(folder)?.flatten().map(|entry| entry.path()).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(retry_while_held(|| File::open(path))?))
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        // A file that the user has linked to elsewhere stays linked.
        let path = fs::read_link(path).and_then(|_| path.canonicalize()).unwrap_or(path.into());
        put_in_place(self.draft(&path, content)?, &path)?;
        sync_folder_of(&path);
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.may_write()?;
        retry_while_held(|| fs::remove_file(path))
            .or_else(|it| if is_absent(&it) { Ok(()) } else { Err(it) })
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.may_write()?;
        retry_while_held(|| fs::rename(from, to))
    }

    fn write(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        let path = self.real_path(path);
        let permissions = match path.metadata() {
            // A pipe or a device must be written to, not replaced.
            Ok(existing) if !existing.is_file() => return fs::write(path, content),
            Ok(existing) if existing.permissions().readonly() => {
                return Err(ErrorKind::PermissionDenied.into());
            }
            existing => existing.ok().map(|existing| existing.permissions()),
        };
        let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
        // The file is created here, since those that `tempfile` creates are private to their owner.
        let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        if let Some(permissions) = permissions {
            draft.as_file().set_permissions(permissions)?;
        }
        draft.as_file_mut().write_all(content)?;
        put_in_place(draft, &path)
    }

    /// To sync them only after all are written lets the system gather their writes.
    fn create_all(&self, files: &HashMap<PathBuf, &str>) -> io::Result<()> {
        let draft = |(path, text): (&PathBuf, &&str)| {
            Ok(self.draft(path, text.as_bytes())?.into_temp_path())
        };
        let drafts = files.iter().map(draft).collect::<io::Result<Vec<_>>>()?;
        for draft in &drafts {
            retry_while_held(|| File::options().write(true).open(draft))?.sync_all()?;
        }
        for (mut draft, path) in drafts.into_iter().zip(files.keys()) {
            self.rename(&draft, path)?;
            draft.disable_cleanup(true);
        }
        files.keys().take(1).for_each(|path| sync_folder_of(path));
        Ok(())
    }

    fn erase(&self, path: &Path) -> io::Result<()> {
        self.remove(&draft_of(path))?;
        self.remove(path).map(|()| sync_folder_of(path))
    }

    fn lock(&self, folder: &Path, patience: Duration) -> io::Result<Option<Lock>> {
        if self.0 == Access::ReadOnly {
            return Ok(Some(Box::new(())));
        }
        let (path, start) = (folder.join("lock"), Instant::now());
        fs::create_dir_all(folder)?;
        // In a read-only folder the lock of an earlier run still serves.
        let file = (File::options().write(true).create(true).truncate(false).open(&path))
            .or_else(|error| File::open(&path).map_err(|_| error))?;
        // Some network drives have no locks. To save without one is better than not to save.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if start.elapsed() >= patience {
                return Ok(None);
            }
            std::thread::sleep(LOCK_RETRY);
        }
        Ok(Some(Box::new(LockedFile(file))))
    }

    fn touch(&self, path: &Path) -> bool {
        let file = File::options().write(true).open(path);
        file.and_then(|file| file.set_modified(SystemTime::now())).is_ok()
    }

    fn real_path(&self, path: &Path) -> PathBuf {
        path.canonicalize().unwrap_or(path.into())
    }
}

/// The name is fixed, so that kills leave at most one of these behind.
fn draft_of(path: &Path) -> PathBuf {
    path.with_extension("tmp")
}

/// Makes a change of names survive a power cut, on the systems that can open a folder.
pub fn sync_folder_of(path: &Path) {
    let _ = path.parent().map(|folder| File::open(folder)?.sync_all());
}
