//! Each open window locks a numbered folder, so that no two write the same game's file.

use super::disk::{Disk, Lock};
use std::cmp::Reverse;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const FOLDER: &str = "playing";
const PATIENCE: Duration = Duration::from_millis(200);
const RETRY: Duration = Duration::from_millis(10);

pub struct Slot {
    pub folder: PathBuf,
    _lock: Lock,
}

impl Slot {
    /// Takes `folder`, unless a window holds it.
    pub fn claim(disk: &Disk, folder: PathBuf) -> io::Result<Option<Self>> {
        Ok(disk.try_lock(&folder)?.map(|lock| Self { folder, _lock: lock }))
    }

    /// Takes the free slot that was played in last, or else a new one.
    pub fn claim_latest(disk: &Disk, data: &Path) -> io::Result<Self> {
        let folders = all(disk, data);
        // A window that was just closed or killed holds its lock for a moment longer.
        for _ in 0..PATIENCE.as_millis() / RETRY.as_millis() {
            match folders.first().map(|latest| Self::claim(disk, latest.clone())) {
                Some(Ok(Some(slot))) => return Ok(slot),
                Some(Ok(None)) if disk.is_real() => std::thread::sleep(RETRY),
                _ => break,
            }
        }
        let mut free = folders.into_iter().map(|folder| Self::claim(disk, folder));
        free.find_map(|slot| slot.ok()?).map_or_else(|| Self::claim_new(disk, data), Ok)
    }

    /// Takes a slot that holds no games.
    pub fn claim_new(disk: &Disk, data: &Path) -> io::Result<Self> {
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
pub fn all(disk: &Disk, data: &Path) -> Vec<PathBuf> {
    let mut folders = disk.list(&data.join(FOLDER));
    folders.retain(|folder| number(folder).is_some());
    folders.sort_by_cached_key(|folder| (Reverse(last_played(disk, folder)), number(folder)));
    folders
}

fn number(folder: &Path) -> Option<u32> {
    folder.file_name()?.to_str()?.parse().ok()
}

/// Saved games lie elsewhere, so a move must leave a trace here for the next start to go by.
pub fn mark_played(disk: &Disk, folder: &Path) {
    let file = games(disk, folder).find_map(|path| File::options().write(true).open(path).ok());
    let _ = file.map(|file| file.set_modified(SystemTime::now()));
}

fn last_played(disk: &Disk, folder: &Path) -> Option<SystemTime> {
    games(disk, folder).filter_map(|path| path.metadata().ok()?.modified().ok()).max()
}

/// Memory has only one slot, and no times.
fn games(disk: &Disk, folder: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = if matches!(disk, Disk::Memory(_)) { Vec::new() } else { disk.list(folder) };
    paths.into_iter().filter(|path| path.extension().is_some_and(|extension| extension == "toml"))
}
