//! The file in which a server keeps its rooms.
//!
//! After its heading, each line is a code, a tab and the whole of that room, or only the code once
//! the room has closed. The last line for a code counts. To add to one file lets a single wait for
//! the disk serve every move that came in meanwhile.

use crate::disk::{Disk, Lock, is_absent};
use crate::host::disk::{DISK, sync_folder_of};
use crate::words::phrase;
use serde::de::IgnoredAny;
use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

const FORMAT: u32 = 3;
const NAME: &str = "rooms.log";
/// The file is written afresh when it has grown by so many times its size, and by so many bytes.
const GROWTH: usize = 16;
const LEAST_GROWTH: usize = 32 << 20;
/// A server that was killed a moment ago may still hold the folder.
const PATIENCE: Duration = Duration::from_secs(1);

type Rooms = HashMap<String, String>;

pub struct Journal {
    path: PathBuf,
    file: File,
    rooms: Rooms,
    /// How many more bytes may be added.
    spare: usize,
    _lock: Lock,
}

impl Journal {
    /// Hands each room to `restore`, which says whether it made sense. If any did not, the file as
    /// it was is kept at the path that is given.
    pub fn open(
        folder: &Path,
        mut restore: impl FnMut(&str) -> bool,
    ) -> io::Result<(Self, Option<PathBuf>)> {
        let lock = DISK.lock(folder, PATIENCE)?.ok_or(io::Error::other(phrase!(rooms_in_use)))?;
        let path = folder.join(NAME);
        let bytes = match fs::read(&path) {
            Err(error) if is_absent(&error) => Vec::new(),
            read => read?,
        };
        let (mut rooms, is_whole) = read(&String::from_utf8_lossy(&bytes))?;
        let count = rooms.len();
        rooms.retain(|_, room| restore(room));
        let copy = (!is_whole || rooms.len() < count)
            .then(|| folder.join(format!("damaged-{:016x}.log", crate::hash::fnv(bytes))));
        copy.iter().try_for_each(|copy| fs::copy(&path, copy).map(drop))?;
        let (file, spare) = write_afresh(&path, &rooms)?;
        Ok((Self { path, file, rooms, spare, _lock: lock }, copy))
    }

    /// Returns once the changes are on the disk.
    pub fn keep(&mut self, changes: Vec<(String, Option<String>)>) -> io::Result<()> {
        let mut lines = Vec::new();
        for (code, room) in changes {
            write_line(&mut lines, &code, room.as_deref())?;
            note(&mut self.rooms, code, room);
        }
        match self.spare.checked_sub(lines.len()) {
            _ if lines.is_empty() => {}
            Some(spare) => {
                self.file.write_all(&lines)?;
                self.file.sync_data()?;
                self.spare = spare;
            }
            None => (self.file, self.spare) = write_afresh(&self.path, &self.rooms)?,
        }
        Ok(())
    }
}

fn note(rooms: &mut Rooms, code: String, room: Option<String>) {
    match room {
        Some(room) => rooms.insert(code, room),
        None => rooms.remove(&code),
    };
}

fn write_line(to: &mut impl Write, code: &str, room: Option<&str>) -> io::Result<()> {
    match room {
        Some(room) => writeln!(to, "{code}\t{room}"),
        None => writeln!(to, "{code}"),
    }
}

/// With whether every line made sense.
fn read(text: &str) -> io::Result<(Rooms, bool)> {
    // A kill may cut the last line short. Nobody had been told of it.
    let mut lines = text[..text.rfind('\n').map_or(0, |end| end + 1)].lines().peekable();
    let format =
        |line: &str| line.trim_start_matches('\u{feff}').strip_prefix("version = ")?.parse().ok();
    let heading: Option<u32> = lines.next_if(|line| format(line).is_some()).and_then(format);
    if heading > Some(FORMAT) {
        return Err(io::Error::other(phrase!(rooms_newer)));
    }
    let (mut rooms, mut is_whole) = (Rooms::new(), heading.is_some() || text.is_empty());
    for line in lines {
        let (code, room) = line.split_once('\t').map_or((line, None), |it| (it.0, Some(it.1)));
        let is_sound = code.bytes().all(|it| it.is_ascii_alphanumeric())
            && room.is_none_or(|room| serde_json::from_str::<IgnoredAny>(room).is_ok());
        is_sound.then(|| note(&mut rooms, code.into(), room.map(String::from)));
        is_whole &= is_sound;
    }
    Ok((rooms, is_whole))
}

/// Gives the file, and how much may be added to it.
fn write_afresh(path: &Path, rooms: &Rooms) -> io::Result<(File, usize)> {
    // Only its owner can read what `tempfile` makes, which suits a file of secrets. The name is
    // fixed, so that kills leave at most one behind.
    let (folder, name) = (path.parent().ok_or(io::ErrorKind::InvalidInput)?, "rooms.tmp");
    DISK.remove(&folder.join(name))?;
    let mut draft = tempfile::Builder::new().prefix(name).rand_bytes(0).tempfile_in(folder)?;
    let mut lines = BufWriter::new(draft.as_file_mut());
    writeln!(lines, "version = {FORMAT}")?;
    rooms.iter().try_for_each(|(code, room)| write_line(&mut lines, code, Some(room)))?;
    lines.into_inner()?.sync_all()?;
    let file = draft.persist(path)?;
    sync_folder_of(path);
    Ok((file, LEAST_GROWTH.max(GROWTH * rooms.values().map(String::len).sum::<usize>())))
}

#[test]
fn a_journal_that_is_written_afresh_keeps_the_last_of_each_room_and_stays_small() {
    let folder = tempfile::tempdir().unwrap();
    let (mut journal, _) = Journal::open(folder.path(), |_| true).unwrap();
    let room = |number| format!("[{number},\"{}\"]", "x".repeat(LEAST_GROWTH / 40));
    journal.keep(vec![("A".into(), Some("1".into())), ("B".into(), Some("2".into()))]).unwrap();
    (0..45).for_each(|number| journal.keep(vec![("C".into(), Some(room(number)))]).unwrap());
    journal.keep(vec![("B".into(), None)]).unwrap();
    assert!(fs::metadata(&journal.path).unwrap().len() < LEAST_GROWTH as u64 / 4);
    drop(journal);
    let (journal, copy) = Journal::open(folder.path(), |_| true).unwrap();
    assert!(journal.rooms == [("A".into(), "1".into()), ("C".into(), room(44))].into());
    assert_eq!(copy, None);
}
