//! Replacing the files of an older format, whole, whenever the program may be killed.
//!
//! All that is read shows the new files from the start, so a full disk hides no game. On the disk
//! the new files come first, and the old ones go in their order only once all of those are safe.

use super::files::Files;
use super::slots::Slot;
use crate::mutex::locked;
use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;

/// A file that may be of an older format.
pub struct OldFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// No window may begin to use the file's folder before it is converted.
    pub(super) _slot: Option<Arc<Slot>>,
}

/// What becomes of one old file. To convert it again must give the same ids.
pub struct Conversion {
    pub old: OldFile,
    pub games: Vec<(u64, String)>,
    pub remains: Remains,
}

pub enum Remains {
    Nothing,
    /// This takes the old file's place.
    Text(String),
    /// So many entries could not be read, and their bytes are set aside.
    Damaged(usize, Vec<u8>),
}

impl Files {
    /// A game that is there already comes from an earlier try, and may have been played on since.
    pub(super) fn new_games<'a>(
        &self,
        conversions: impl Iterator<Item = &'a Conversion>,
    ) -> HashMap<PathBuf, &'a str> {
        let games = conversions.flat_map(|conversion| &conversion.games);
        let games = games.map(|(id, text)| (self.game_path(*id), text.as_str()));
        games.filter(|(path, _)| !self.disk.exists(path)).collect()
    }

    pub(super) fn convert(&self, conversions: &[Conversion]) -> io::Result<()> {
        let _lock = self.lock(&self.folders.data)?;
        // Another window may have converted a file first, and since deleted some of its games.
        let mut due = Vec::new();
        for conversion @ Conversion { old, .. } in conversions {
            if self.read_disk(&old.path, u64::MAX)?.as_ref() == Some(&old.bytes) {
                due.push(conversion);
            }
        }
        self.disk.create_all(&self.new_games(due.iter().copied()))?;
        for Conversion { old, remains, .. } in due {
            match remains {
                Remains::Nothing => self.disk.erase(&old.path)?,
                Remains::Text(text) => self.disk.replace(&old.path, text.as_ref())?,
                Remains::Damaged(count, bytes) => {
                    let aside = self.free_name(&old.path);
                    self.disk.replace(&aside, bytes.as_ref())?;
                    self.disk.erase(&old.path)?;
                    self.notices.skipped_games(&aside, *count, 0);
                }
            }
        }
        *locked(&self.converted) = HashMap::new();
        Ok(())
    }
}
