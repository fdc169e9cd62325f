//! All of one profile in one file, to take to another computer or a browser.

use super::files::PROFILES;
use super::roster::{Profile, ProfileId, Roster};
use super::versioned::{Unreadable, Versioned, decode, text_of};
use super::{Document, Settings, Store, slots};
use crate::disk::Disk;
use crate::words::{Phrase, phrase, verbatim};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::path::{Path, PathBuf};

/// No file of the store's lies in more folders than this.
const DEEPEST: usize = 2;
/// The folder in which a profile was played last becomes this one.
const FIRST_SLOT: &str = "playing/1/";

#[derive(Serialize, Deserialize)]
pub struct Luggage {
    pub player: String,
    pub picture: u8,
    /// The text of each file, by its path within the profile. Each has its own version.
    files: BTreeMap<String, String>,
}

impl Versioned for Luggage {}

/// The session that holds the secret of a seat in a room. It never travels with a player.
pub const SEAT: &str = "seat";

impl Luggage {
    pub const EXTENSION: &str = "bww";

    /// Whether a file that begins with this text is one, whatever its name.
    pub fn begins(text: &str) -> bool {
        let keys = text.lines().filter_map(|line| Some(line.split_once('=')?.0.trim()));
        keys.take(3).eq(["version", "player", "picture"])
    }

    pub fn read(bytes: Vec<u8>) -> Result<Self, Phrase> {
        let luggage: Self = decode(&text_of(bytes)).map_err(|why| match why {
            Unreadable::Newer => phrase!(player_file_newer),
            Unreadable::Damaged(reason) => phrase!(player_file_damaged, reason),
        })?;
        match luggage.files.keys().find(|name| !is_profiles_own(name)) {
            Some(name) => {
                Err(phrase!(player_file_stray, name = verbatim(format_args!("{name:.40}"))))
            }
            None => Ok(luggage),
        }
    }
}

/// Whether a profile can have a file of this name. No such name leads out of its folder.
fn is_profiles_own(name: &str) -> bool {
    let Some(stem) = name.strip_suffix(".toml") else { return false };
    let is_plain = |part: &str| {
        part.starts_with(|c: char| c.is_ascii_alphanumeric())
            && part.len() <= 64
            && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
    };
    let parts: Vec<_> = stem.split('/').collect();
    parts.len() <= DEEPEST + 1
        && parts.iter().all(|part| is_plain(part))
        && parts.last() != Some(&SEAT)
        && ![PROFILES, Roster::NAME, Settings::NAME].contains(&parts[0])
}

/// Adds each file under `folder`, with its path from where the search began.
fn find(disk: &dyn Disk, folder: &Path, prefix: &str, found: &mut Vec<(String, PathBuf)>) {
    for path in disk.list(folder).unwrap_or_default() {
        let name = format!("{prefix}{}", path.file_name().unwrap_or_default().display());
        if is_profiles_own(&name) {
            found.push((name, path));
        } else if is_profiles_own(&format!("{name}/any.toml")) && disk.is_folder(&path) {
            find(disk, &path, &format!("{name}/"), found);
        }
    }
}

impl Store {
    /// A job for any thread, which packs the files of this profile, the one that is open.
    pub fn pack(
        &mut self,
        Profile { name: player, picture, .. }: Profile,
    ) -> impl FnOnce() -> io::Result<Luggage> + Send + use<> {
        self.flush();
        // A browser has in memory whatever it has refused to store.
        let is_whole = self.writer.pending().iter().all(|write| write.is_sync());
        let (files, failure) = (self.files.clone(), self.failure().filter(|_| !is_whole));
        move || {
            failure.map_or(Ok(()), |cause| Err(io::Error::other(cause)))?;
            let mut found = Vec::new();
            for folder in [&files.folders.config, &files.folders.data] {
                find(&*files.disk, folder, "", &mut found);
            }
            let own = files.slot().and_then(|slot| slots::name(&slot)).unwrap_or(FIRST_SLOT.into());
            let mut texts = BTreeMap::new();
            for (name, path) in found {
                let name = match (name.strip_prefix(&own), name.strip_prefix(FIRST_SLOT)) {
                    (Some(file), _) => format!("{FIRST_SLOT}{file}"),
                    (_, Some(file)) => format!("{own}{file}"),
                    _ => name,
                };
                texts.extend(files.read(&path)?.map(|bytes| (name, text_of(bytes))));
            }
            Ok(Luggage { player, picture, files: texts })
        }
    }

    /// A job for any thread, which writes the files of a new profile. It is for the caller to list it.
    pub fn unpack(
        &self,
        luggage: Luggage,
        id: ProfileId,
    ) -> impl FnOnce() -> io::Result<Profile> + Send + use<> {
        let (disk, root) = (self.files.disk.clone(), self.files.root.of_profile(id).data);
        move || {
            let mut folders: BTreeMap<_, HashMap<_, _>> = BTreeMap::new();
            for (name, text) in &luggage.files {
                // The first slot is written last, so that it counts as the one played in last.
                let key = (name.starts_with(FIRST_SLOT), name.rsplit_once('/').map(|it| it.0));
                folders.entry(key).or_default().insert(root.join(name), text.as_str());
            }
            folders.values().try_for_each(|files| disk.create_all(files)).inspect_err(|_| {
                folders.values().flat_map(HashMap::keys).for_each(|path| _ = disk.erase(path));
            })?;
            Ok(Profile { id, name: luggage.player, picture: luggage.picture, hidden: false })
        }
    }
}
