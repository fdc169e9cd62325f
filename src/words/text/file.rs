//! Reading and writing a whole file.

use super::encoding::{Decoding, decode_in};
use super::held::{once_let_go, put_in_place};
use crate::words::phrase;
use encoding_rs::Encoding;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

const MOST_BEYOND_ASCII: usize = 8 << 20;

/// The most that is read of a file, in megabytes.
#[derive(Clone, Copy)]
pub struct Limit(u32);

impl Limit {
    /// The renju federation's whole database is about half of this.
    pub const RECORDS: Self = Self(128);
    pub const BOARDS: Self = Self(64);

    pub fn check(self, bytes: u64) -> io::Result<()> {
        if bytes > self.bytes() {
            return Err(io::Error::other(phrase!(file_too_large, megabytes = self.0)));
        }
        Ok(())
    }

    fn bytes(self) -> u64 {
        u64::from(self.0) << 20
    }

    /// Reads to the end.
    pub fn read(self, source: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        source.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64)?;
        Ok(bytes)
    }

    pub fn read_file(self, path: &Path) -> io::Result<Vec<u8>> {
        let file = open(path)?;
        self.check(file.metadata()?.len())?;
        self.read(file)
    }
}

/// The text of a file of puzzles. Boards are nearly all ASCII, and junk can triple as it is decoded.
pub fn boards(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> io::Result<(String, Decoding)> {
    if bytes.iter().filter(|byte| !byte.is_ascii()).count() > MOST_BEYOND_ASCII {
        return Err(io::Error::other(phrase!(not_boards)));
    }
    Ok(decode_in(bytes, chosen))
}

pub fn open(path: &Path) -> io::Result<File> {
    once_let_go(|| File::open(path))
}

/// Writes a user's file whole or not at all, so that a full disk spares what was there.
pub fn write_file(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or(path.into());
    let permissions = match path.metadata() {
        // A pipe or a device must be written to, not replaced.
        Ok(existing) if !existing.is_file() => return fs::write(path, contents),
        Ok(existing) if existing.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        existing => existing.ok().map(|existing| existing.permissions()),
    };
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    // Made by hand, since the crate's own files are private to their owner.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(contents.as_ref())?;
    put_in_place(draft, &path)
}
