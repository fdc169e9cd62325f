//! What a folder holds.

use crate::disk::Disk;
use crate::words::text::legible;
use chrono::NaiveDate;
use std::io;
use std::path::{Component, Path, PathBuf};

#[derive(Default)]
pub struct Folder {
    pub path: PathBuf,
    /// Folders first, and each kind by name.
    pub items: Vec<Item>,
}

pub struct Item {
    pub path: PathBuf,
    pub name: String,
    pub kind: Kind,
    pub is_hidden: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The folder above.
    Parent,
    Folder,
    File {
        bytes: u64,
        changed: Option<NaiveDate>,
    },
}

impl Folder {
    pub fn read(disk: &dyn Disk, path: PathBuf) -> io::Result<Self> {
        let items = disk.list(&path)?.into_iter().filter_map(|path| Item::of(disk, path));
        let mut items: Vec<_> = items.collect();
        items.sort_by_cached_key(|item| (item.is_file(), natural_order(&item.name)));
        Ok(Self { path, items })
    }

    pub fn add_parent(&mut self) {
        if let Some(parent) = self.path.parent() {
            let (path, name) = (parent.into(), "..".into());
            self.items.insert(0, Item { path, name, kind: Kind::Parent, is_hidden: false });
        }
    }
}

impl Item {
    /// `None` for what cannot be opened: a broken link, a pipe or a device.
    fn of(disk: &dyn Disk, path: PathBuf) -> Option<Self> {
        let facts = disk.metadata(&path).ok().filter(|facts| facts.is_folder || facts.is_file)?;
        let file =
            Kind::File { bytes: facts.bytes, changed: facts.changed.map(|it| it.date_naive()) };
        let kind = if facts.is_folder { Kind::Folder } else { file };
        Some(Self { is_hidden: facts.is_hidden, name: legible(path.file_name()?), path, kind })
    }

    pub fn is_file(&self) -> bool {
        matches!(self.kind, Kind::File { .. })
    }

    pub fn has_extension(&self, extension: &str) -> bool {
        self.path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
    }

    /// Whether its name holds `pattern` in either case, with anything in the place of a `*`.
    pub fn matches(&self, pattern: &str) -> bool {
        let name = self.name.to_lowercase();
        let mut parts = pattern.split('*').map(str::to_lowercase);
        parts.try_fold(name.as_str(), |rest, part| Some(rest.split_once(&part)?.1)).is_some()
    }
}

/// A key by which `game 2` comes before `Game 10`.
fn natural_order(name: &str) -> Vec<u8> {
    let name = name.to_lowercase();
    let runs = name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
    let padding =
        |run: &[u8]| if run[0].is_ascii_digit() { 20usize.saturating_sub(run.len()) } else { 0 };
    runs.flat_map(|run| std::iter::repeat_n(b'0', padding(run)).chain(run.iter().copied()))
        .collect()
}

/// Where `typed` leads from `folder`. Explorer puts quotes round a path that it copies.
pub fn resolve(folder: &Path, typed: &str, home: Option<&Path>) -> PathBuf {
    let typed = Path::new(typed.trim().trim_matches('"'));
    let (mut path, rest) = match (typed.strip_prefix("~"), home) {
        (Ok(rest), Some(home)) => (home.to_path_buf(), rest),
        _ => (folder.to_path_buf(), typed),
    };
    for part in rest.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir => _ = path.pop(),
            part => path.push(part),
        }
    }
    path
}
