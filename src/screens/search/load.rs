//! Reading many games into a database, on all cores.

use super::memory::Memory;
use crate::disk::Disk;
use crate::model::{Stop, cores};
use crate::records::index::Index;
use crate::records::{self, Collection, EXTENSIONS, Fault};
use crate::screens::board::Look;
use crate::screens::files::exchange::file_name;
use crate::screens::files::export::signed;
use crate::screens::files::picker::refusal;
use crate::screens::study::{Database, Source};
use crate::store::Cache;
use crate::store::saves::Entry;
use crate::words::{Phrase, phrase};
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread::{self, ScopedJoinHandle};

/// The games between two reports of progress, and two looks at Cancel.
const BATCH: usize = 250;
/// A folder's own folders are read too, since archives often unpack into one each.
const FOLDERS_DEEP: u32 = 2;

pub struct Loaded<R: Look> {
    pub database: Database<R>,
    /// How many games or whole files could not be read, and why the first could not.
    pub refused: Option<(usize, Phrase)>,
}

impl<R: Look> Loaded<R> {
    fn new(name: Phrase) -> Self {
        Self {
            database: Database { name, path: None, index: Index::default(), sources: Vec::new() },
            refused: None,
        }
    }

    fn refuse(&mut self, count: usize, why: Phrase) {
        self.refused.get_or_insert((0, why)).0 += count;
    }
}

/// The games of `R` in a file or a folder. `report` hears the share that has been read.
pub fn from_path<R: Look>(
    disk: &dyn Disk,
    path: &Path,
    cache: Option<&Cache>,
    stop: &Stop,
    report: &dyn Fn(f32),
) -> Result<Loaded<R>, Phrase> {
    let (name, mut files) = (file_name(path), Vec::new());
    list(disk, path, FOLDERS_DEEP, &mut files).map_err(|error| refusal(&name, (&error).into()))?;
    // Links may lead to one file by several paths.
    let mut known = HashSet::new();
    files.retain(|(path, _)| known.insert(disk.real_path(path)));
    let total = files.iter().map(|file| file.1).sum::<u64>().max(1) as f32;
    let (mut loaded, mut done) = (Loaded::new(name.clone()), 0);
    loaded.database.path = Some(path.into());
    let memory = cache.and_then(|cache| Memory::of::<R>(cache, disk, path, &files));
    if let Some(kept) = memory.as_ref().and_then(Memory::recall) {
        (loaded.database.index, loaded.refused) = kept;
        loaded.database.sources = files.into_iter().map(|file| Source::File(file.0)).collect();
        return Ok(loaded);
    }
    // A file that the disk would not give may well open next time.
    let mut is_final = true;
    read_ahead(disk, files, stop, |path, bytes, games| {
        let (source, name) = (loaded.database.sources.len() as u32, file_name(&path));
        match games {
            Ok(games) => {
                let report = |share: f32| report((done as f32 + share * bytes as f32) / total);
                for (index, refused) in read_games::<R>(&games, source, stop, &report) {
                    loaded.database.index.append(index);
                    refused.into_iter().for_each(|(count, why)| {
                        loaded.refuse(count, refusal(&name, (&why).into()))
                    });
                }
            }
            Err(why) => {
                is_final &= !matches!(why.fault, Fault::Unreadable(_));
                loaded.refuse(1, refusal(&name, (&why).into()));
            }
        }
        loaded.database.sources.push(Source::File(path));
        done += bytes;
    });
    if let Some(memory) = memory.filter(|_| is_final && !stop.is_raised()) {
        memory.keep(&loaded.database.index, &loaded.refused);
    }
    match (loaded.database.index.count(), &loaded.refused) {
        (0, Some((_, why))) => Err(why.clone()),
        (0, None) => Err(refusal(&name, phrase!(no_games_of_kind, game = R::TITLE))),
        _ => Ok(loaded),
    }
}

pub fn from_my_games<R: Look>(
    entries: Vec<Entry>,
    stop: &Stop,
    report: &dyn Fn(f32),
) -> Result<Loaded<R>, Phrase> {
    let (mut loaded, total) = (Loaded::new(phrase!(my_games)), entries.len());
    let own = entries.into_iter().enumerate().filter(|(_, entry)| entry.game == R::NAME);
    for (number, entry) in own.take_while(|_| !stop.is_raised()) {
        match entry.open::<R>() {
            Ok(game) => {
                let Database { index, sources, .. } = &mut loaded.database;
                index.add(&signed(&game), [sources.len() as u32, 0]);
                sources.push(Source::MyGame(entry.id));
            }
            Err(why) => loaded.refuse(1, phrase!(cannot_open_entry, why)),
        }
        if number % BATCH == 0 {
            report(number as f32 / total as f32);
        }
    }
    (loaded.database.index.count() > 0)
        .then_some(loaded)
        .ok_or(phrase!(none_of_my_games, game = R::TITLE))
}

/// To find a file's games takes one core, so it is done while those of the last are read.
fn read_ahead(
    disk: &dyn Disk,
    files: Vec<(PathBuf, u64)>,
    stop: &Stop,
    mut take: impl FnMut(PathBuf, u64, Result<Collection, records::Error>),
) {
    let read = |path: &Path| records::read_path(disk, path, None);
    thread::scope(|scope| {
        let start = |(path, bytes): (PathBuf, u64)| {
            let own = path.clone();
            (path, bytes, thread::Builder::new().spawn_scoped(scope, move || read(&own)))
        };
        let mut started = files.into_iter().take_while(|_| !stop.is_raised()).map(start).peekable();
        while let Some((path, bytes, thread)) = started.next() {
            let games = thread.map_or_else(|_| read(&path), joined);
            started.peek();
            take(path, bytes, games);
        }
    });
}

fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|why| std::panic::resume_unwind(why))
}

/// Adds `path` with its size if it is a file, and else the records in it, by name.
fn list(
    disk: &dyn Disk,
    path: &Path,
    depth: u32,
    files: &mut Vec<(PathBuf, u64)>,
) -> io::Result<()> {
    let about = disk.metadata(path)?;
    if !about.is_folder {
        files.push((path.into(), about.bytes));
    } else if depth > 0 {
        let mut paths = disk.list(path)?;
        paths.sort();
        paths.retain(|path| {
            let is_named = |it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it));
            disk.metadata(path)
                .is_ok_and(|it| it.is_folder || it.is_file && EXTENSIONS.iter().any(is_named))
        });
        // A folder within that cannot be listed hides no other.
        paths.iter().for_each(|it| _ = list(disk, it, depth - 1, files));
    }
    Ok(())
}

type Batch<R> = (Index<R, [u32; 2]>, Option<(usize, records::Error)>);

/// The batches of `games`, in order. This thread reads some too, and reports for all.
fn read_games<R: Look>(
    games: &Collection,
    source: u32,
    stop: &Stop,
    report: &dyn Fn(f32),
) -> Vec<Batch<R>> {
    let next = AtomicUsize::new(0);
    let work = |report: &dyn Fn(f32)| {
        let firsts = std::iter::repeat_with(|| next.fetch_add(BATCH, Relaxed));
        let firsts = firsts.take_while(|&first| first < games.count() && !stop.is_raised());
        let read = |first: usize| {
            report(first as f32 / games.count() as f32);
            (first, read_batch(games, source, first))
        };
        firsts.map(read).collect::<Vec<_>>()
    };
    let mut batches = thread::scope(|scope| {
        let help = |_| thread::Builder::new().spawn_scoped(scope, || work(&|_| {}));
        // Without another thread the reading is only slower.
        let helpers: Vec<_> =
            (1..cores().min(games.count().div_ceil(BATCH))).flat_map(help).collect();
        let mut batches = work(report);
        batches.extend(helpers.into_iter().flat_map(joined));
        batches
    });
    batches.sort_by_key(|batch| batch.0);
    batches.into_iter().map(|batch| batch.1).collect()
}

fn read_batch<R: Look>(games: &Collection, source: u32, first: usize) -> Batch<R> {
    let (mut index, mut refused) = (Index::default(), None);
    for number in first..games.count().min(first + BATCH) {
        match games.game_of::<R>(number) {
            Ok(Some(game)) => index.add(&game, [source, number as u32]),
            Ok(None) => {}
            Err(why) => refused.get_or_insert((0, why)).0 += 1,
        }
    }
    (index, refused)
}
