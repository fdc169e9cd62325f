//! Where the files are, and what becomes of one that cannot be read.

use super::notices::Notices;
use super::roster::{ProfileId, Roster};
use super::slots::Slot;
use super::versioned::{Unreadable, Versioned, decode, text_of};
use crate::disk::{Access, Disk, Lock, is_absent};
use crate::mutex::locked;
use crate::words::{Phrase, phrase};
use std::collections::{HashMap, HashSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// Another window holds a shared folder's lock for one write, unless it has been suspended.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);

/// It holds a folder for each profile but the first.
pub const PROFILES: &str = "profiles";

#[derive(Clone)]
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    pub log: PathBuf,
}

impl Folders {
    pub fn under(folder: &Path) -> Self {
        Self { config: folder.into(), data: folder.into(), log: folder.into() }
    }

    pub(super) fn of_profile(&self, profile: ProfileId) -> Self {
        if profile == ProfileId::FIRST {
            return self.clone();
        }
        Self {
            log: self.log.clone(),
            ..Self::under(&self.data.join(PROFILES).join(profile.0.to_string()))
        }
    }
}

/// What the window's thread and the writer's thread share.
pub struct Files {
    pub disk: Arc<dyn Disk>,
    /// Those that everyone shares.
    pub root: Folders,
    pub profile: ProfileId,
    /// That profile's.
    pub folders: Folders,
    pub notices: Notices,
    /// The revision of each game as this window last read or wrote it.
    pub revisions: Mutex<HashMap<u64, u64>>,
    /// What a conversion that has not yet landed makes of each file. `None` is one that it removes.
    pub converted: Mutex<HashMap<PathBuf, Option<String>>>,
    slot: Mutex<Option<Slot>>,
}

/// The file that holds a name for this release.
pub struct Found<T> {
    pub path: PathBuf,
    /// `None` if there is no file yet, or the reason if it is damaged.
    pub content: Result<Option<T>, Phrase>,
}

impl Files {
    /// Those of the profile that was used last.
    pub fn open(disk: Arc<dyn Disk>, root: Folders) -> Self {
        let files = Self::unclaimed(disk, root, ProfileId::FIRST);
        let roster = files.find(&files.root.data, Roster::FILE, Roster::VERSION, decode::<Roster>);
        files.of_profile(roster.content.ok().flatten().unwrap_or_default().last)
    }

    pub fn of_profile(&self, profile: ProfileId) -> Self {
        let files = Self::unclaimed(self.disk.clone(), self.root.clone(), profile);
        let slot = Slot::claim_latest(&*files.disk, &files.folders.data);
        *locked(&files.slot) = slot.inspect_err(|error| files.notices.cannot_save(error)).ok();
        files
    }

    fn unclaimed(disk: Arc<dyn Disk>, root: Folders, profile: ProfileId) -> Self {
        let (notices, revisions, converted, slot) = Default::default();
        Self {
            disk,
            folders: root.of_profile(profile),
            root,
            profile,
            notices,
            revisions,
            converted,
            slot,
        }
    }

    pub fn read(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        self.read_start(path, u64::MAX)
    }

    pub fn read_start(&self, path: &Path, length: u64) -> io::Result<Option<Vec<u8>>> {
        if let Some(text) = locked(&self.converted).get(path) {
            return text.as_ref().map(|text| start_of(text.as_bytes(), length)).transpose();
        }
        self.read_disk(path, length)
    }

    /// The first bytes of a file as the disk has it, or `None` if there is no such file.
    pub fn read_disk(&self, path: &Path, length: u64) -> io::Result<Option<Vec<u8>>> {
        match self.disk.open(path).and_then(|file| start_of(file, length)) {
            Err(error) if is_absent(&error) => Ok(None),
            result => result.map(Some),
        }
    }

    pub fn is_shared(&self) -> bool {
        self.disk.access() == Access::Shared
    }

    /// Waits for the lock of a folder that all windows write to.
    pub fn lock(&self, folder: &Path) -> io::Result<Lock> {
        self.disk.lock(folder, LOCK_TIMEOUT)?.ok_or(io::Error::other(phrase!(folder_held)))
    }

    pub fn list(&self, folder: &Path) -> HashSet<PathBuf> {
        // The disk is listed last, so a conversion that lands in between is not missed.
        let mut paths: HashSet<_> = locked(&self.converted).keys().cloned().collect();
        paths.retain(|path| path.parent() == Some(folder));
        paths.extend(self.disk.list(folder).unwrap_or_default());
        paths
    }

    /// The folder of this window's games, if it has one.
    pub fn slot(&self) -> Option<PathBuf> {
        locked(&self.slot).as_ref().map(|slot| slot.folder.clone())
    }

    /// The folder of this window's games. A window that started on a full disk claims one now.
    pub fn make_slot(&self) -> io::Result<PathBuf> {
        if let Some(folder) = self.slot() {
            return Ok(folder);
        }
        let slot = Slot::claim_new(&*self.disk, &self.folders.data)?;
        Ok(locked(&self.slot).insert(slot).folder.clone())
    }

    /// Reads `NAME.toml`. If that is a newer release's, this one keeps `NAME.v1.toml` beside it.
    pub fn find<T>(
        &self,
        folder: &Path,
        name: &str,
        version: u32,
        decode: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Found<T> {
        let mut path = folder.join(format!("{name}.toml"));
        loop {
            let content = match self.read(&path) {
                Ok(bytes) => bytes.map(|bytes| decode(&text_of(bytes))).transpose(),
                Err(error) => Err(Unreadable::Damaged((&error).into())),
            };
            match content {
                Ok(value) => return Found { path, content: Ok(value) },
                Err(Unreadable::Damaged(reason)) => return Found { path, content: Err(reason) },
                Err(Unreadable::Newer) => self.notices.newer(&path),
            }
            path.set_extension(format!("v{version}.toml"));
        }
    }

    /// Moves a damaged file to a name that is free. Unless this succeeds, `path` must not be
    /// written to.
    pub fn set_aside(&self, path: &Path, reason: &Phrase) -> io::Result<()> {
        let aside = self.free_name(path);
        (self.disk.rename(path, &aside))
            .inspect(|()| self.notices.set_aside(path, reason, &aside))
            .inspect_err(|_| self.notices.left_damaged(path, reason))
    }

    /// A name under which what is damaged in `path` can be set aside.
    pub fn free_name(&self, path: &Path) -> PathBuf {
        let mut names = (1..).map(|number| path.with_extension(format!("damaged-{number}.txt")));
        names.find(|name| !self.disk.exists(name)).unwrap_or_default()
    }
}

fn start_of(source: impl Read, length: u64) -> io::Result<Vec<u8>> {
    // Most files fit in this, and then one call reads them.
    let mut bytes = Vec::with_capacity(length.min(4096) as usize);
    source.take(length).read_to_end(&mut bytes)?;
    Ok(bytes)
}
