//! The store's disk in a browser: a copy in memory, whose changes the script writes behind it.
//!
//! A browser stores only in its own time, and the store reads at once. So each tab has all of the
//! files, and hears of those that another tab writes.

use super::messages::{Order, Refusal, StoredFile, Time};
use crate::disk::{Access, Disk, Lock, Metadata};
use crate::mutex::locked;
use crate::store::{Memory, MemoryFile};
use crate::words::phrase;
use std::collections::{BTreeSet, VecDeque};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// It is written at each start, so that a browser that will not store is found out before a game.
const PROBE: &str = "lock";

type Paths = BTreeSet<PathBuf>;

#[derive(Default)]
pub struct Storage {
    files: Memory,
    ledger: Arc<Mutex<Ledger>>,
}

#[derive(Default)]
struct Ledger {
    time: Time,
    /// The files whose changes are yet to be ordered, have been ordered, and were refused.
    changed: Paths,
    ordered: VecDeque<Paths>,
    refused: Paths,
    refusal: Option<Refusal>,
    /// The folders that this tab holds, that the script was last told of, and that others hold.
    held: Paths,
    announced: Paths,
    taken: Paths,
}

struct Held(PathBuf, Arc<Mutex<Ledger>>);

impl Drop for Held {
    fn drop(&mut self) {
        locked(&self.1).held.remove(&self.0);
    }
}

fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

impl Storage {
    pub fn new(time: Time, files: Vec<StoredFile>, taken: Vec<String>) -> Self {
        let storage = Self::default();
        storage.set_time(time);
        storage.take_in(files);
        storage.set_taken(taken);
        storage.write_now(Path::new(PROBE), Arc::default());
        storage
    }

    pub fn set_time(&self, time: Time) {
        locked(&self.ledger).time = time;
    }

    pub fn set_taken(&self, folders: Vec<String>) {
        locked(&self.ledger).taken = folders.into_iter().map(PathBuf::from).collect();
    }

    /// A file that this tab is still writing stays as it is, since that write lands later.
    pub fn take_in(&self, files: Vec<StoredFile>) {
        let Ledger { time, changed: unsent, ordered, refused, .. } = &*locked(&self.ledger);
        for StoredFile { name, text, changed } in files {
            let path = Path::new(&name);
            match text {
                _ if ordered.iter().chain([unsent, refused]).any(|it| it.contains(path)) => {}
                Some(text) => {
                    let content = text.into_bytes().into();
                    self.files
                        .put(path, MemoryFile { content, changed: Some(time.local(changed)) });
                }
                None => _ = self.files.remove(path),
            }
        }
    }

    /// The oldest order is over.
    pub fn settle(&self, refusal: Option<Refusal>) {
        let ledger = &mut *locked(&self.ledger);
        let paths = ledger.ordered.pop_front().unwrap_or_default();
        match refusal {
            Some(_) => ledger.refused.extend(paths),
            None => ledger.refused.retain(|path| !paths.contains(path)),
        }
        ledger.refusal = refusal.or(ledger.refusal).filter(|_| !ledger.refused.is_empty());
    }

    /// A lock that does not outlast its event is never ordered, since nothing can come between.
    pub fn take_orders(&self) -> Vec<Order> {
        let (ledger, mut orders) = (&mut *locked(&self.ledger), Vec::new());
        if ledger.held != ledger.announced {
            ledger.announced = ledger.held.clone();
            orders
                .push(Order::Hold { folders: ledger.held.iter().map(|it| name_of(it)).collect() });
        }
        if !ledger.changed.is_empty() {
            // What was refused goes with it, so that a file never lands before one that it replaces.
            let paths = &std::mem::take(&mut ledger.changed) | &ledger.refused;
            orders.push(Order::Store { files: paths.iter().map(|it| self.stored(it)).collect() });
            ledger.ordered.push_back(paths);
        }
        orders
    }

    fn stored(&self, path: &Path) -> StoredFile {
        let file = self.files.get(path);
        let changed = file.as_ref().and_then(|it| it.changed).map_or(0, |it| it.timestamp_millis());
        let text = file.map(|it| String::from_utf8_lossy(&it.content).into());
        StoredFile { name: name_of(path), text, changed }
    }

    fn write_now(&self, path: &Path, content: Arc<[u8]>) {
        let Ledger { time, changed, .. } = &mut *locked(&self.ledger);
        self.files.put(path, MemoryFile { content, changed: Some(time.local(time.date)) });
        changed.insert(path.into());
    }
}

impl Disk for Storage {
    fn access(&self) -> Access {
        Access::Private
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        self.files.metadata(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.files.open(path)
    }

    fn replace(&self, path: &Path, content: &[u8]) -> io::Result<()> {
        self.write_now(path, content.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        locked(&self.ledger).changed.insert(path.into());
        self.files.remove(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        locked(&self.ledger).changed.extend([from, to].map(PathBuf::from));
        self.files.rename(from, to)
    }

    fn sync(&self) -> io::Result<()> {
        let ledger = &mut *locked(&self.ledger);
        let Some(refusal) = ledger.refusal else { return Ok(()) };
        if ledger.ordered.is_empty() {
            ledger.changed.extend(ledger.refused.iter().cloned());
        }
        Err(io::Error::other(match refusal {
            Refusal::Full => phrase!(browser_full),
            Refusal::Denied => phrase!(browser_denies),
        }))
    }

    fn lock(&self, folder: &Path, _: Duration) -> io::Result<Option<Lock>> {
        let ledger = &mut *locked(&self.ledger);
        let is_ours = !ledger.taken.contains(folder) && ledger.held.insert(folder.into());
        Ok(is_ours.then(|| Box::new(Held(folder.into(), Arc::clone(&self.ledger))) as Lock))
    }

    fn touch(&self, path: &Path) -> bool {
        self.files.get(path).map(|file| self.write_now(path, file.content)).is_some()
    }

    /// A folder outlasts its last file, as on a real disk.
    fn is_folder(&self, path: &Path) -> bool {
        self.files.get(path).is_none()
    }
}
