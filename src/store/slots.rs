//! Each open window locks a numbered folder, so that no two write the same game's file.

use crate::disk::{Disk, Lock};
use chrono::{DateTime, FixedOffset};
use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

const FOLDER: &str = "playing";
/// A window that was just closed or killed holds its lock for a moment longer.
const LOCK_TIMEOUT: Duration = Duration::from_millis(200);

pub struct Slot {
    pub folder: PathBuf,
    _lock: Lock,
}

impl Slot {
    /// Takes `folder`, unless a window holds it.
    pub fn claim(disk: &dyn Disk, folder: PathBuf) -> io::Result<Option<Self>> {
        Ok(disk.lock(&folder, Duration::ZERO)?.map(|lock| Self { folder, _lock: lock }))
    }

    /// Takes the free slot that was played in last, or else a new one.
    pub fn claim_latest(disk: &dyn Disk, data: &Path) -> io::Result<Self> {
        let folders = all(disk, data);
        if let Some(folder) = folders.first().cloned()
            && let Ok(Some(lock)) = disk.lock(&folder, LOCK_TIMEOUT)
        {
            return Ok(Self { folder, _lock: lock });
        }
        let mut free = folders.into_iter().map(|folder| Self::claim(disk, folder));
        free.find_map(|slot| slot.ok()?).map_or_else(|| Self::claim_new(disk, data), Ok)
    }

    /// Takes a slot that holds no games.
    pub fn claim_new(disk: &dyn Disk, data: &Path) -> io::Result<Self> {
        let mut number = 0;
        loop {
            number += 1;
            let folder = data.join(FOLDER).join(number.to_string());
            if let Some(slot) = Self::claim(disk, folder)?
                && last_played(disk, &slot.folder).is_none()
            {
                return Ok(slot);
            }
        }
    }
}

/// The folder of every slot, the one that was played in last coming first.
pub fn all(disk: &dyn Disk, data: &Path) -> Vec<PathBuf> {
    let mut folders = disk.list(&data.join(FOLDER)).unwrap_or_default();
    folders.retain(|folder| number(folder).is_some());
    folders.sort_by_cached_key(|folder| (Reverse(last_played(disk, folder)), number(folder)));
    folders
}

/// The path of a slot within its profile, as [`Luggage`](super::Luggage) spells it.
pub fn name(folder: &Path) -> Option<String> {
    Some(format!("{FOLDER}/{}/", number(folder)?))
}

fn number(folder: &Path) -> Option<u32> {
    folder.file_name()?.to_str()?.parse().ok()
}

/// Saved games lie elsewhere, so a move must leave a trace here for the next start to go by.
pub fn mark_played(disk: &dyn Disk, folder: &Path) {
    games(disk, folder).any(|path| disk.touch(&path));
}

fn last_played(disk: &dyn Disk, folder: &Path) -> Option<DateTime<FixedOffset>> {
    games(disk, folder).filter_map(|path| disk.metadata(&path).ok()?.changed).max()
}

fn games(disk: &dyn Disk, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = disk.list(folder).unwrap_or_default();
    paths.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
}
