//! The queue of writes, and the thread that works through it.
//!
//! A write leaves the queue only once it has succeeded. After a failure those that depend on it
//! wait too, and all are tried again in the next round, so their order always holds.

use super::annex::Annex;
use super::conversion::Conversion;
use super::files::Files;
use super::slots::Slot;
use crate::mutex::locked;
use crate::words::phrase;
use std::ffi::OsString;
use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::{Arc, Condvar, Mutex, PoisonError, Weak};
use std::thread::{self, JoinHandle};
use std::time::Duration;

/// How long a panic hook waits for the disk.
const PANIC_TIMEOUT: Duration = Duration::from_secs(2);

/// Turns a document's text into the text that it should have.
pub type Edit = dyn Fn(&str) -> io::Result<String> + Send + Sync;

pub enum Write {
    /// Changes a document in its file. It depends only on earlier edits of the same one.
    Edit {
        name: &'static str,
        edit: Box<Edit>,
        apply: fn(&Files, &Edit) -> io::Result<()>,
    },
    /// Replaces a file of this window's slot.
    Keep {
        file: OsString,
        text: String,
    },
    /// Removes a file of this window's slot.
    Forget {
        file: OsString,
    },
    SaveGame {
        id: u64,
        text: String,
        annex: Option<Annex>,
    },
    DeleteGame {
        id: u64,
    },
    Convert(Vec<Conversion>),
    /// Removes a file of another slot, which stays locked until then.
    Release {
        path: PathBuf,
        _slot: Arc<Slot>,
    },
}

impl Write {
    fn run(&self, files: &Files) -> io::Result<()> {
        match self {
            Self::Edit { edit, apply, .. } => apply(files, edit),
            Self::Keep { file, text } => {
                files.disk.replace(&files.make_slot()?.join(file), text.as_ref())
            }
            Self::Forget { file } => files.disk.remove(&files.make_slot()?.join(file)),
            Self::SaveGame { id, text, annex } => files.save_game(*id, text, annex.as_ref()),
            Self::DeleteGame { id } => files.delete_game(*id),
            Self::Convert(conversions) => files.convert(conversions),
            Self::Release { path, .. } => files.disk.remove(path),
        }
    }

    pub fn game(&self) -> Option<u64> {
        let (Self::SaveGame { id, .. } | Self::DeleteGame { id }) = self else { return None };
        Some(*id)
    }

    /// Whether this must not land before `earlier` has.
    fn depends_on(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Edit { name, .. }, Self::Edit { name: same, .. }) => name == same,
            (Self::Edit { .. }, _) | (_, Self::Edit { .. }) => false,
            (_, Self::Convert(_)) => true,
            // Each game is on its own, and the files of slots keep their order.
            _ => self.game() == earlier.game(),
        }
    }

    /// The place in `writes` of a write that this one makes needless.
    fn supersedes(&self, writes: &[Arc<Self>]) -> Option<usize> {
        let place = writes.iter().rposition(|earlier| match (self, &**earlier) {
            (Self::Keep { file, .. }, Self::Keep { file: other, .. }) => file == other,
            _ => self.depends_on(earlier),
        })?;
        let is_needless = matches!(
            (self, &*writes[place]),
            (Self::Keep { .. }, Self::Keep { .. })
                | (Self::SaveGame { .. } | Self::DeleteGame { .. }, Self::SaveGame { .. })
        );
        is_needless.then_some(place)
    }
}

#[derive(Default)]
struct Queue {
    writes: Vec<Arc<Write>>,
    /// Rounds of writing that were asked for, and the latest of them that is over.
    asked: u64,
    served: u64,
    closing: bool,
}

struct Shared {
    files: Arc<Files>,
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Shared {
    fn serve_until_closed(&self) {
        loop {
            let is_idle = |queue: &mut Queue| queue.served == queue.asked && !queue.closing;
            let queue = self.changed.wait_while(locked(&self.queue), is_idle);
            if queue.unwrap_or_else(PoisonError::into_inner).closing {
                return;
            }
            self.serve();
        }
    }

    fn serve(&self) {
        let (writes, round) = {
            let queue = locked(&self.queue);
            (queue.writes.clone(), queue.asked)
        };
        let mut stuck: Vec<Arc<Write>> = Vec::new();
        for write in writes {
            if stuck.iter().any(|earlier| write.depends_on(earlier)) {
                continue;
            }
            let result = panic::catch_unwind(AssertUnwindSafe(|| write.run(&self.files)));
            match result.unwrap_or_else(|_| Err(io::Error::other(phrase!(program_fault)))) {
                Ok(()) => locked(&self.queue).writes.retain(|other| !Arc::ptr_eq(other, &write)),
                Err(error) => {
                    stuck.push(write);
                    self.files.notices.cannot_save(&error);
                }
            }
        }
        if stuck.is_empty() {
            self.files.notices.all_saved();
        }
        locked(&self.queue).served = round;
        self.changed.notify_all();
    }

    fn wait(&self, timeout: Duration) {
        let queue = locked(&self.queue);
        let round = queue.asked;
        drop(self.changed.wait_timeout_while(queue, timeout, |queue| queue.served < round));
    }
}

pub struct Writer {
    shared: Arc<Shared>,
    /// The first write to a real disk starts it.
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// From now on `flusher` waits for this one.
    pub fn new(files: Arc<Files>, flusher: &Flusher) -> Self {
        let shared = Arc::new(Shared { files, queue: Mutex::default(), changed: Condvar::new() });
        *locked(&flusher.0) = Arc::downgrade(&shared);
        Self { shared, thread: None }
    }

    pub fn push(&mut self, write: Write) {
        let mut queue = locked(&self.shared.queue);
        if let Some(place) = write.supersedes(&queue.writes) {
            queue.writes.remove(place);
        }
        queue.writes.push(Arc::new(write));
        drop(queue);
        self.start_round();
    }

    fn start_round(&mut self) {
        locked(&self.shared.queue).asked += 1;
        if self.thread.is_none() && self.shared.files.is_shared() {
            let shared = Arc::clone(&self.shared);
            let builder = thread::Builder::new().name("store".into());
            self.thread = builder.spawn(move || shared.serve_until_closed()).ok();
        }
        match self.thread {
            Some(_) => self.shared.changed.notify_all(),
            None => self.shared.serve(),
        }
    }

    /// The writes that have not succeeded yet, in order.
    pub fn pending(&self) -> Vec<Arc<Write>> {
        locked(&self.shared.queue).writes.clone()
    }

    pub fn retry(&mut self) {
        if !self.pending().is_empty() {
            self.start_round();
        }
    }

    pub fn flush(&mut self) {
        self.retry();
        self.shared.wait(Duration::MAX);
    }

    pub fn busy(&self) -> bool {
        let queue = locked(&self.shared.queue);
        queue.served < queue.asked
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        locked(&self.shared.queue).closing = true;
        self.shared.changed.notify_all();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// Lets any thread wait for a store's writes.
#[derive(Clone, Default)]
pub struct Flusher(Arc<Mutex<Weak<Shared>>>);

impl Flusher {
    /// Waits for the writes that are under way, but for two seconds at most.
    pub fn flush(&self) {
        let shared = locked(&self.0).upgrade();
        if let Some(shared) = shared {
            shared.wait(PANIC_TIMEOUT);
        }
    }
}
