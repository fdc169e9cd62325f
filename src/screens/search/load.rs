//! Reading many games into a database, on all cores.

use crate::model::job::Stop;
use crate::records::index::Index;
use crate::records::{self, Collection, EXTENSIONS};
use crate::screens::duels::Kind;
use crate::screens::files::exchange::file_name;
use crate::screens::files::picker::refusal;
use crate::screens::study::{Database, Source};
use crate::store::saves::Entry;
use crate::words::{Phrase, phrase};
use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The games between two reports of progress, and two looks at Cancel.
const BATCH: usize = 250;
/// A folder's own folders are read too, since archives often unpack into one each.
const FOLDERS_DEEP: u32 = 2;

pub struct Loaded<R: Kind> {
    pub database: Database<R>,
    /// How many games or whole files could not be read, and why the first could not.
    pub refused: Option<(usize, Phrase)>,
}

impl<R: Kind> Loaded<R> {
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
pub fn from_path<R: Kind>(
    path: &Path,
    stop: &Stop,
    report: &dyn Fn(f32),
) -> Result<Loaded<R>, Phrase> {
    let (name, mut files) = (file_name(path), Vec::new());
    list(path, FOLDERS_DEEP, &mut files).map_err(|error| refusal(&name, (&error).into()))?;
    // Links may lead to one file by several paths.
    let mut known = HashSet::new();
    files.retain(|(path, _)| known.insert(path.canonicalize().unwrap_or_else(|_| path.clone())));
    let total = files.iter().map(|file| file.1).sum::<u64>().max(1) as f32;
    let (mut loaded, mut done) = (Loaded::new(name.clone()), 0);
    loaded.database.path = Some(path.into());
    for (path, bytes, games) in read_ahead(files).take_while(|_| !stop.is_raised()) {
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
            Err(why) => loaded.refuse(1, refusal(&name, (&why).into())),
        }
        loaded.database.sources.push(Source::File(path));
        done += bytes;
    }
    match (loaded.database.index.count(), &loaded.refused) {
        (0, Some((_, why))) => Err(why.clone()),
        (0, None) => Err(refusal(&name, phrase!(no_games_of_kind, game = R::TITLE))),
        _ => Ok(loaded),
    }
}

pub fn from_my_games<R: Kind>(
    entries: Vec<Entry>,
    stop: &Stop,
    report: &dyn Fn(f32),
) -> Result<Loaded<R>, Phrase> {
    let (mut loaded, total) = (Loaded::new(phrase!(my_games)), entries.len());
    let own = entries.into_iter().enumerate().filter(|(_, entry)| entry.game == R::NAME);
    for (number, entry) in own.take_while(|_| !stop.is_raised()) {
        match entry.open::<R>() {
            Ok(sitting) => {
                let Database { index, sources, .. } = &mut loaded.database;
                index.add(
                    &crate::screens::duels::signed(sitting.game().clone(), &sitting.filing),
                    [sources.len() as u32, 0],
                );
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

type File = (PathBuf, u64, Result<Collection, records::Error>);

/// To find a file's games takes one core, so it is done while those of the last are read.
fn read_ahead(files: Vec<(PathBuf, u64)>) -> impl Iterator<Item = File> {
    let start = |(path, bytes): (PathBuf, u64)| {
        let own = path.clone();
        (path, bytes, std::thread::Builder::new().spawn(move || records::read_path(&own)))
    };
    let mut started = files.into_iter().map(start).peekable();
    std::iter::from_fn(move || {
        let (path, bytes, thread) = started.next()?;
        let games = match thread {
            Ok(thread) => thread.join().unwrap_or_else(|why| std::panic::resume_unwind(why)),
            Err(_) => records::read_path(&path),
        };
        started.peek();
        Some((path, bytes, games))
    })
}

/// Adds `path` with its size if it is a file, and else the records in it, by name.
fn list(path: &Path, depth: u32, files: &mut Vec<(PathBuf, u64)>) -> io::Result<()> {
    let about = path.metadata()?;
    if !about.is_dir() {
        files.push((path.into(), about.len()));
    } else if depth > 0 {
        let mut paths: Vec<_> = path.read_dir()?.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        let is_record = |path: &Path| {
            path.is_file()
                && EXTENSIONS
                    .iter()
                    .any(|it| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(it)))
        };
        // A folder within that cannot be listed hides no other.
        paths
            .iter()
            .filter(|it| it.is_dir() || is_record(it))
            .for_each(|it| _ = list(it, depth - 1, files));
    }
    Ok(())
}

type Batch<R> = (Index<R, [u32; 2]>, Option<(usize, records::Error)>);

/// The batches of `games`, in order. This thread reads some too, and reports for all.
fn read_games<R: Kind>(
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
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let mut batches = std::thread::scope(|scope| {
        let help = |_| std::thread::Builder::new().spawn_scoped(scope, || work(&|_| {}));
        // Without another thread the reading is only slower.
        let helpers: Vec<_> =
            (1..cores.min(games.count().div_ceil(BATCH))).flat_map(help).collect();
        let mut batches = work(report);
        batches.extend(
            helpers
                .into_iter()
                .flat_map(|it| it.join().unwrap_or_else(|why| std::panic::resume_unwind(why))),
        );
        batches
    });
    batches.sort_by_key(|batch| batch.0);
    batches.into_iter().map(|batch| batch.1).collect()
}

fn read_batch<R: Kind>(games: &Collection, source: u32, first: usize) -> Batch<R> {
    let (mut index, mut refused) = (Index::default(), None);
    for number in first..games.count().min(first + BATCH) {
        match games.main_line_of(number, R::KIND).map(R::game) {
            Ok(Some(game)) => index.add(&game, [source, number as u32]),
            Ok(None) => {}
            Err(why) => refused.get_or_insert((0, why)).0 += 1,
        }
    }
    (index, refused)
}
