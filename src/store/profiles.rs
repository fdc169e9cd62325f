//! Going from one profile's files to another's.

use super::Store;
use super::document::{Document, Shelf};
use super::files::PROFILES;
use super::roster::{Profile, ProfileId, Roster};
use crate::words::Phrase;
use std::path::PathBuf;

impl Document for Roster {
    const NAME: &str = Self::FILE;
    const SHELF: Shelf = Shelf::Everyone;
}

impl Store {
    /// Whose files these are.
    pub fn profile(&self) -> ProfileId {
        self.files.profile
    }

    /// It lists every profile that has files, so none is out of reach if the list was damaged.
    pub fn roster(&mut self) -> Roster {
        let mut roster = self.load::<Roster>();
        let folders = self.files.list(&self.files.root.data.join(PROFILES));
        let number = |folder: PathBuf| folder.file_name()?.to_str()?.parse().ok();
        let mut numbers: Vec<u32> = folders.into_iter().filter_map(number).collect();
        numbers.sort_unstable();
        for id in numbers.into_iter().map(ProfileId).chain([ProfileId::FIRST, self.profile()]) {
            if roster.get(id).is_none() {
                roster.put(Profile { id, ..Profile::default() });
            }
        }
        roster.profiles.sort_by_key(|it| it.id != ProfileId::FIRST);
        roster
    }

    /// It refuses, with the cause, while work of this profile's cannot be written.
    pub fn switch_to(&mut self, profile: ProfileId) -> Result<(), Phrase> {
        if profile == self.profile() {
            return Ok(());
        }
        self.flush();
        self.failure().map_or(Ok(()), Err)?;
        let files = self.files.of_profile(profile);
        *self = Self::over(files, self.flusher());
        Ok(())
    }
}
