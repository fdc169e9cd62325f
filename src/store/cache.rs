//! Bytes that are slow to work out, and can always be worked out again. Any failure is a miss.

use super::Store;
use crate::disk::Disk;
use crate::hash::fnv;
use std::io::Read;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// The format's version. The stamp and a checksum follow it, and then the content.
const SIGNATURE: &[u8] = b"bww-cache-1\n";
const MOST_FILES: usize = 8;
const MOST_BYTES: u64 = 256 << 20;
const LOCK_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Cache {
    disk: Arc<dyn Disk>,
    folder: PathBuf,
}

impl Store {
    /// It serves every profile. A store that is not on a real disk has no room for one.
    pub fn cache(&self) -> Option<Cache> {
        Some(Cache { folder: self.log_folder()?.join("cache"), disk: self.files.disk.clone() })
    }
}

impl Cache {
    /// What was put under `name`, if that was with this `stamp` and is undamaged.
    pub fn get(&self, name: u64, stamp: u64) -> Option<Vec<u8>> {
        let (path, mut bytes) = (self.path(name), Vec::new());
        self.disk.open(&path).ok()?.take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        let (written, content) = bytes.split_at_checked(header(0, &[]).len())?;
        if written != header(stamp, content) {
            return None;
        }
        self.disk.touch(&path);
        bytes.drain(..written.len());
        Some(bytes)
    }

    /// Makes room by removing what has gone unused the longest.
    pub fn put(&self, name: u64, stamp: u64, content: &[u8]) {
        let (path, bytes) = (self.path(name), [&header(stamp, content), content].concat());
        let Some(mut room) = MOST_BYTES.checked_sub(bytes.len() as u64) else { return };
        let Ok(Some(_lock)) = self.disk.lock(&self.folder, LOCK_TIMEOUT) else { return };
        let others = self.disk.list(&self.folder).unwrap_or_default().into_iter();
        let others = others.filter(|other| *other != path && other.extension().is_some());
        let mut others: Vec<_> =
            others.filter_map(|other| Some((self.disk.metadata(&other).ok()?, other))).collect();
        others.sort_by_key(|(about, _)| std::cmp::Reverse(about.changed));
        for (count, (about, other)) in (2..).zip(others) {
            match room.checked_sub(about.bytes).filter(|_| count <= MOST_FILES) {
                Some(left) => room = left,
                None => _ = self.disk.remove(&other),
            }
        }
        _ = self.disk.replace(&path, &bytes);
    }

    fn path(&self, name: u64) -> PathBuf {
        self.folder.join(format!("{name:016x}.bin"))
    }
}

fn header(stamp: u64, content: &[u8]) -> Vec<u8> {
    [SIGNATURE, &stamp.to_le_bytes(), &fnv(content.iter().copied()).to_le_bytes()].concat()
}
