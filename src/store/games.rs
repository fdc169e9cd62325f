//! Saved games: a file each, named by an id that the game keeps for life.
//!
//! Every write counts up the file's `revision`. So a window can tell that another has changed the
//! game that it holds, and never writes over a change that it has not seen.

use super::annex::{self, Annex};
use super::files::Files;
use super::versioned::{Unreadable, Versioned, decode, encode, text_of};
use super::writer::Write;
use super::{Store, slots};
use crate::disk::Access;
use crate::hash::fnv;
use crate::mutex::locked;
use crate::words::Phrase;
use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::io;
use std::panic::resume_unwind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread::{self, ScopedJoinHandle};

const FOLDER: &str = "games";
/// The version and the revision lie within so many bytes of a file's start.
pub(super) const HEAD: u64 = 64;
/// The most threads that read all games, and the fewest games that are worth one.
const MAX_READERS: usize = 8;
const MIN_GAMES_PER_READER: usize = 100;

/// What another window has done to a game that this one holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Elsewhere {
    Changed,
    Deleted,
}

impl Store {
    /// The game as it was saved last, by any window.
    pub fn game<T: Versioned>(&self, id: u64) -> Option<T> {
        self.decode_game(id, self.read_game(id)?.0)
    }

    /// Reads the game, for this window to change from here on.
    pub fn hold_game<T: Versioned>(&mut self, id: u64) -> Option<T> {
        let Some((bytes, revision)) = self.read_game(id) else {
            self.held.remove(&id);
            return None;
        };
        let game = self.decode_game(id, bytes)?;
        locked(&self.files.revisions).extend(revision.map(|revision| (id, revision)));
        self.held.insert(id, fnv(encode(&game).unwrap_or_default().bytes()));
        Some(game)
    }

    /// Whether this window has saved or held the game, and not deleted it.
    pub fn holds_game(&self, id: u64) -> bool {
        self.held.contains_key(&id)
    }

    pub fn has_game(&self, id: u64) -> bool {
        self.holds_game(id)
            || self.files.read_start(&self.files.game_path(id), 0).is_ok_and(|it| it.is_some())
    }

    /// Queues a new game or one that is held, unless it is as it was.
    pub fn save_game<T: Versioned>(&mut self, id: u64, game: &T) {
        self.save_game_with(id, game, None);
    }

    pub(super) fn save_game_with<T: Versioned>(&mut self, id: u64, game: &T, annex: Option<Annex>) {
        let text = match encode(game) {
            Ok(text) => text,
            Err(error) => return self.files.notices.cannot_save(&error),
        };
        let hash = fnv(text.bytes());
        if self.held.insert(id, hash) != Some(hash) {
            self.writer.push(Write::SaveGame { id, text, annex });
        }
    }

    /// The game's next save is written even if it is as it was, so that other windows let go of it.
    pub fn claim_game(&mut self, id: u64) {
        self.held.remove(&id);
    }

    pub fn delete_game(&mut self, id: u64) {
        self.held.remove(&id);
        self.writer.push(Write::DeleteGame { id });
    }

    /// Tells the player that a game's file parses, but makes no sense.
    pub fn report_game(&self, id: u64, reason: &Phrase) {
        self.files.notices.left_damaged(&self.files.game_path(id), reason);
    }

    /// Whether a game that this window holds is no longer as it left it.
    pub fn game_elsewhere(&self, id: u64) -> Option<Elsewhere> {
        if !self.holds_game(id) || self.queued_games().contains_key(&id) {
            return None;
        }
        let seen = locked(&self.files.revisions).get(&id).copied();
        match self.files.revision(id).ok()? {
            None => self.files.has_games_folder().then_some(Elsewhere::Deleted),
            stored => (stored != seen).then_some(Elsewhere::Changed),
        }
    }

    /// A job for any thread, which reads every game, in no order. It includes all that were
    /// queued before this call, and other windows' too.
    pub fn games<T: Versioned + Send>(&self) -> impl FnOnce() -> Vec<(u64, T)> + Send + use<T> {
        let (queued, files) = (self.queued_games(), Arc::clone(&self.files));
        move || read_all(&files, &queued)
    }

    /// Finds a game's annex by its id and the digest, on any thread.
    pub(super) fn annexes(&self) -> impl Fn(u64, u64) -> Annex + Send + use<> {
        let (queued, files) = (self.queued_games(), Arc::clone(&self.files));
        move |id, digest| match queued.get(&id).map(|write| &**write) {
            Some(Write::SaveGame { annex: Some(annex), .. }) => annex.clone(),
            _ => Annex::in_file(digest, &files, files.annex_path(id, digest)),
        }
    }

    /// Queues the annex of the draft on the board of this name, or its removal.
    pub(super) fn keep_draft_annex(&mut self, board: &str, annex: Option<&Annex>) {
        let file = draft_annex_file(board);
        match annex.map(Annex::file_text) {
            Some(Ok(text)) => self.writer.push(Write::Keep { file, text }),
            Some(Err(error)) => self.files.notices.cannot_save(&error),
            None => self.writer.push(Write::Forget { file }),
        }
    }

    pub(super) fn draft_annex(&self, board: &str, digest: u64) -> Annex {
        let name = draft_annex_file(board);
        let queued = self.writer.pending().into_iter().rev().find_map(|write| match &*write {
            Write::Keep { file, text } if *file == name => Some(annex::content(text.clone())),
            _ => None,
        });
        match queued {
            Some(text) => Annex::new(digest, move || text.clone()),
            None => Annex::in_file(
                digest,
                &self.files,
                self.files.slot().unwrap_or_default().join(name),
            ),
        }
    }

    /// The last write that waits for each game.
    fn queued_games(&self) -> HashMap<u64, Arc<Write>> {
        self.writer.pending().into_iter().filter_map(|write| Some((write.game()?, write))).collect()
    }

    /// The game's text, with its revision if it comes from the file.
    fn read_game(&self, id: u64) -> Option<(Vec<u8>, Option<u64>)> {
        if let Some(write) = self.queued_games().get(&id) {
            return Some((queued_text(write)?, None));
        }
        let read = self.files.read(&self.files.game_path(id));
        let bytes = read.inspect_err(|error| self.report_game(id, &error.into())).ok()??;
        let revision = revision(&bytes);
        Some((bytes, Some(revision)))
    }

    fn decode_game<T: Versioned>(&self, id: u64, bytes: Vec<u8>) -> Option<T> {
        let report = |why: &Unreadable| match why {
            Unreadable::Newer => self.files.notices.newer(&self.files.game_path(id)),
            Unreadable::Damaged(reason) => self.report_game(id, reason),
        };
        decode(&text_of(bytes)).inspect_err(report).ok()
    }
}

fn draft_annex_file(board: &str) -> OsString {
    format!("{board}-library.toml").into()
}

fn queued_text(write: &Write) -> Option<Vec<u8>> {
    if let Write::SaveGame { text, .. } = write { Some(text.as_bytes().into()) } else { None }
}

fn read_all<T: Versioned + Send>(
    files: &Files,
    queued: &HashMap<u64, Arc<Write>>,
) -> Vec<(u64, T)> {
    let folder = files.folders.data.join(FOLDER);
    let mut ids: HashSet<_> = files.list(&folder).iter().filter_map(|path| id_of(path)).collect();
    ids.extend(queued.keys());
    let read = |&id: &u64| {
        let bytes = match queued.get(&id) {
            Some(write) => Ok(queued_text(write)?),
            None => files.read(&files.game_path(id)).transpose()?,
        };
        Some((id, bytes.map(|bytes| decode::<T>(&text_of(bytes)))))
    };

    let readers = if files.disk.access() == Access::Private { 1 } else { MAX_READERS };
    let mut games = Vec::new();
    let (mut damaged, mut newer) = (0, 0);
    for (id, game) in in_parallel(&Vec::from_iter(ids), readers, read) {
        match game {
            Ok(Ok(game)) => games.push((id, game)),
            Ok(Err(Unreadable::Newer)) => newer += 1,
            _ => damaged += 1,
        }
    }
    files.notices.skipped_games(&folder, damaged, newer);
    games
}

/// A disk answers several readers at once much sooner than one after another.
fn in_parallel<T: Send>(
    ids: &[u64],
    readers: usize,
    read: impl Fn(&u64) -> Option<T> + Sync,
) -> Vec<T> {
    let read = |share: &[u64]| share.iter().filter_map(&read).collect::<Vec<_>>();
    let mut shares = ids.chunks(ids.len().div_ceil(readers).max(MIN_GAMES_PER_READER));
    let own = shares.next().unwrap_or_default();
    thread::scope(|scope| {
        let helpers: Vec<_> = shares.map(|share| scope.spawn(|| read(share))).collect();
        let join =
            |helper: ScopedJoinHandle<_>| helper.join().unwrap_or_else(|it| resume_unwind(it));
        read(own).into_iter().chain(helpers.into_iter().flat_map(join)).collect()
    })
}

fn id_of(path: &Path) -> Option<u64> {
    let name = path.file_name()?.to_str()?.strip_suffix(".toml")?;
    u64::from_str_radix(name, 16).ok().filter(|id| format!("{id:016x}") == name)
}

/// A file that states no revision has not been written since it was converted.
fn revision(bytes: &[u8]) -> u64 {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(HEAD as usize)]);
    let stated = head.lines().find_map(|line| line.strip_prefix("revision = ")?.parse().ok());
    stated.unwrap_or(0)
}

impl Files {
    pub(super) fn game_path(&self, id: u64) -> PathBuf {
        self.folders.data.join(FOLDER).join(format!("{id:016x}.toml"))
    }

    /// No window deletes the folder. If it has gone with its drive, a held game must not go too.
    fn has_games_folder(&self) -> bool {
        self.disk.is_folder(&self.folders.data.join(FOLDER))
    }

    fn revision(&self, id: u64) -> io::Result<Option<u64>> {
        Ok(self.read_start(&self.game_path(id), HEAD)?.as_deref().map(revision))
    }

    pub(super) fn save_game(&self, id: u64, text: &str, annex: Option<&Annex>) -> io::Result<()> {
        let _lock = self.lock(&self.folders.data)?;
        let seen = locked(&self.revisions).get(&id).copied();
        let stored = self.revision(id)?;
        let next = stored.unwrap_or(0) + 1;
        let text = text.replacen('\n', &format!("\nrevision = {next}\n"), 1);
        let write = |id| {
            annex.map_or(Ok(()), |annex| self.save_annex(id, annex))?;
            self.disk.replace(&self.game_path(id), text.as_ref())?;
            // One that is left behind only takes room, and goes with the next save.
            annex.inspect(|_| _ = self.remove_annexes(id, annex));
            io::Result::Ok(())
        };
        if stored == seen || stored.is_none() && !self.has_games_folder() {
            write(id)?;
            locked(&self.revisions).insert(id, next);
            self.slot().inspect(|slot| slots::mark_played(&*self.disk, slot));
        } else if stored.is_some() {
            // Both windows changed it at once. Until this one lets go, it writes the same copy.
            let window = format!("{id} {seen:?} {:?}", self.slot());
            write(fnv(window.bytes()))?;
            self.notices.changed_twice();
        }
        // What another window has deleted stays deleted.
        Ok(())
    }

    pub(super) fn delete_game(&self, id: u64) -> io::Result<()> {
        let _lock = self.lock(&self.folders.data)?;
        self.disk.erase(&self.game_path(id))?;
        locked(&self.revisions).remove(&id);
        self.remove_annexes(id, None)
    }
}
