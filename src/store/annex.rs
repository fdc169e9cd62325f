//! The bulk of a large game, in a file of its own that is written once.
//!
//! A document's is named by the game and by a digest of its text. So a kill between the two writes
//! leaves the old document with the old annex.

use super::files::Files;
use super::versioned::text_of;
use std::fmt::{self, Debug};
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;

const FOLDER: &str = "libraries";
/// The file is TOML, but too large for a parser to be worth its time.
const HEAD: &str = "version = 4\nlines = '''\n";
const TAIL: &str = "\n'''\n";

#[derive(Clone)]
pub struct Annex {
    pub digest: u64,
    text: Arc<dyn Fn() -> io::Result<String> + Send + Sync>,
}

impl Annex {
    /// `text` is asked only when the file is missing, and may not hold `'''`.
    pub fn new(digest: u64, text: impl Fn() -> String + Send + Sync + 'static) -> Self {
        Self { digest, text: Arc::new(move || Ok(text())) }
    }

    pub(super) fn in_file(digest: u64, files: &Arc<Files>, path: PathBuf) -> Self {
        let files = Arc::clone(files);
        let read = move || Ok(content(text_of(files.read(&path)?.ok_or(ErrorKind::NotFound)?)));
        Self { digest, text: Arc::new(read) }
    }

    pub fn text(&self) -> io::Result<String> {
        (self.text)()
    }

    pub(super) fn file_text(&self) -> io::Result<String> {
        let mut text = self.text()?;
        text.insert_str(0, HEAD);
        Ok(text + TAIL)
    }
}

/// Whoever reads it checks the digest, so a damaged file needs no check here.
pub(super) fn content(mut file: String) -> String {
    file.truncate(file.strip_suffix(TAIL).map_or(0, str::len));
    file.drain(..if file.starts_with(HEAD) { HEAD.len() } else { 0 });
    file
}

impl PartialEq for Annex {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

impl Eq for Annex {}

impl Debug for Annex {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Annex({:016x})", self.digest)
    }
}

impl Files {
    pub(super) fn annex_path(&self, id: u64, digest: u64) -> PathBuf {
        self.folders.data.join(FOLDER).join(format!("{id:016x}-{digest:016x}.toml"))
    }

    /// Writes the annex of the game `id`, unless it is there.
    pub(super) fn save_annex(&self, id: u64, annex: &Annex) -> io::Result<()> {
        let path = self.annex_path(id, annex.digest);
        if self.disk.exists(&path) {
            return Ok(());
        }
        self.disk.replace(&path, annex.file_text()?.as_ref())
    }

    /// Removes each annex of the game `id`, but the one that is `kept`.
    pub(super) fn remove_annexes(&self, id: u64, kept: Option<&Annex>) -> io::Result<()> {
        let (start, kept) = (format!("{id:016x}-"), kept.map(|it| self.annex_path(id, it.digest)));
        let mut paths = self.disk.list(&self.folders.data.join(FOLDER)).unwrap_or_default();
        paths.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            name.starts_with(&start) && Some(path) != kept.as_ref()
        });
        paths.iter().try_for_each(|path| self.disk.erase(path))
    }
}
