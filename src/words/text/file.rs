//! Reading a whole file, up to a limit.

use super::encoding::{Decoding, decode_in};
use crate::disk::Disk;
use crate::words::phrase;
use encoding_rs::Encoding;
use std::io::{self, Read};
use std::path::Path;

const MAX_NON_ASCII_BYTES: usize = 8 << 20;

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

    pub fn bytes(self) -> u64 {
        u64::from(self.0) << 20
    }

    /// Reads to the end.
    pub fn read(self, source: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        source.take(self.bytes() + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64)?;
        Ok(bytes)
    }

    pub fn read_file(self, disk: &dyn Disk, path: &Path) -> io::Result<Vec<u8>> {
        let file = disk.open(path)?;
        self.check(disk.metadata(path)?.bytes)?;
        self.read(file)
    }
}

/// The text of a file of puzzles. Boards are nearly all ASCII, and junk can triple as it is decoded.
pub fn boards(bytes: Vec<u8>, chosen: Option<&'static Encoding>) -> io::Result<(String, Decoding)> {
    if bytes.iter().filter(|byte| !byte.is_ascii()).count() > MAX_NON_ASCII_BYTES {
        return Err(io::Error::other(phrase!(not_boards)));
    }
    Ok(decode_in(bytes, chosen))
}
