//! The index of a large database, kept from one opening to the next.

use crate::disk::Disk;
use crate::hash::fnv;
use crate::model::Rules;
use crate::records::index::Index;
use crate::store::Cache;
use crate::words::Phrase;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Raise it when an index comes to hold something else, or a file is read otherwise.
const FORMAT: u8 = 1;
/// Fewer games are read at once anyway.
const FEWEST_GAMES: usize = 5_000;
/// WTHOR's names lie in these files beside its games.
const TABLES: [&str; 2] = ["jou", "trn"];

/// An index, and how many games were left out of it, with the first reason.
type Kept<R> = (Index<R, [u32; 2]>, Option<(usize, Phrase)>);

pub struct Memory<'a> {
    cache: &'a Cache,
    name: u64,
    /// Of all that the index is made from, before that is read.
    stamp: u64,
}

impl<'a> Memory<'a> {
    /// For the `files` of the database at `path`. `None` if a change to one could go unnoticed.
    pub fn of<R: Rules>(
        cache: &'a Cache,
        disk: &dyn Disk,
        path: &Path,
        files: &[(PathBuf, u64)],
    ) -> Option<Self> {
        let folders: BTreeSet<_> = files.iter().map(|file| file.0.with_file_name(".")).collect();
        let beside = folders.iter().flat_map(|folder| disk.list(folder).unwrap_or_default());
        let is_table = |path: &PathBuf| {
            path.extension().is_some_and(|own| TABLES.iter().any(|it| own.eq_ignore_ascii_case(it)))
        };
        let tables: BTreeSet<_> = beside.filter(is_table).collect();
        let mut facts = format!("{FORMAT}/{}", env!("CARGO_PKG_VERSION"));
        for path in files.iter().map(|file| &file.0).chain(&tables) {
            let about = disk.metadata(path).ok()?;
            facts += &format!("/{path:?}/{}/{:?}", about.bytes, about.changed?.to_utc());
        }
        let name = fnv(format!("{}/{path:?}", R::NAME).bytes());
        Some(Self { cache, name, stamp: fnv(facts.bytes()) })
    }

    pub fn recall<R: Rules>(&self) -> Option<Kept<R>> {
        postcard::from_bytes(&self.cache.get(self.name, self.stamp)?).ok()
    }

    pub fn keep<R: Rules>(&self, index: &Index<R, [u32; 2]>, refused: &Option<(usize, Phrase)>) {
        if index.count() >= FEWEST_GAMES
            && let Ok(bytes) = postcard::to_allocvec(&(index, refused))
        {
            self.cache.put(self.name, self.stamp, &bytes);
        }
    }
}
