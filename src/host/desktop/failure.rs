//! What happens when the window cannot open, or the program panics.

use super::system;
use crate::TITLE;
use crate::host::locale;
use crate::mutex::locked;
use crate::store::Store;
use crate::words::{Phrase, phrase, verbatim};
use std::backtrace::Backtrace;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::panic::PanicHookInfo;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

const LOG_NAME: &str = "crash.log";
/// A log that has grown past this is begun again.
const LOG_LIMIT: u64 = 1 << 20;

/// While the window opens, a panic or an exit means a missing library or driver.
static IS_OPENING: AtomicBool = AtomicBool::new(false);

/// What the window has yet to say about a panic on another thread.
static NEWS: Mutex<Option<Phrase>> = Mutex::new(None);

pub fn news() -> Option<Phrase> {
    locked(&NEWS).take()
}

pub fn while_opening() {
    // SAFETY: this is the declaration of stdlib.h, and any function may be registered.
    unsafe extern "C" {
        safe fn atexit(function: extern "C" fn()) -> std::ffi::c_int;
    }
    // When a driver refuses a context, Xlib ends the program without a panic.
    extern "C" fn explain() {
        if IS_OPENING.load(Ordering::Relaxed) {
            tell(&system::why_no_window());
        }
    }
    IS_OPENING.store(true, Ordering::Relaxed);
    if cfg!(target_os = "linux") {
        atexit(explain);
    }
}

pub fn once_open() {
    IS_OPENING.store(false, Ordering::Relaxed);
}

/// From now on a panic is logged, and `store` finishes its writes. A panic on this thread also
/// ends the program.
pub fn watch(store: &Store) {
    let flusher = store.flusher();
    let folder = store.log_folder().map(Path::to_path_buf);
    let window_thread = thread::current().id();
    std::panic::set_hook(Box::new(move |panic| {
        flusher.flush();
        let folders = folder.iter().cloned().chain([std::env::temp_dir().join("bww")]);
        let details = match log(folders, panic) {
            Some(path) => phrase!(details_in_log, path = verbatim(path.display())),
            None => phrase!(no_log, panic = verbatim(panic)),
        };
        if thread::current().id() != window_thread {
            let news = phrase!(task_failed, details);
            let _ = writeln!(io::stderr(), "bww: {news}");
            *locked(&NEWS) = Some(news);
            return;
        }
        if IS_OPENING.swap(false, Ordering::Relaxed) {
            tell(&system::why_no_window());
        } else {
            tell(&phrase!(must_close, details));
        }
        // Unwinding through the system's callbacks would abort.
        std::process::exit(1);
    }));
}

/// Says `sentence` on standard error and, unless that is a terminal, in a message box in
/// the system's language.
pub fn tell(sentence: &Phrase) {
    let _ = writeln!(io::stderr(), "bww: {}", sentence.in_writing());
    if !io::stderr().is_terminal() {
        locale::language().spoken_in(|| system::message_box(sentence));
    }
}

/// Adds `panic` to the log in the first of `folders` that takes it.
fn log(mut folders: impl Iterator<Item = PathBuf>, panic: &PanicHookInfo) -> Option<PathBuf> {
    let entry = format!(
        "{} {TITLE} {} on {} {}\nThread {} {panic}\n{}\n",
        chrono::Local::now().naive_local(),
        env!("CARGO_PKG_VERSION"),
        std::env::consts::OS,
        std::env::consts::ARCH,
        thread::current().name().unwrap_or("unnamed"),
        Backtrace::force_capture(),
    );
    folders.find_map(|folder| {
        fs::create_dir_all(&folder).ok()?;
        let path = folder.join(LOG_NAME);
        if fs::metadata(&path).is_ok_and(|log| log.len() > LOG_LIMIT) {
            fs::remove_file(&path).ok()?;
        }
        let mut file = File::options().create(true).append(true).open(&path).ok()?;
        file.write_all(entry.as_bytes()).ok().map(|()| path)
    })
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use crate::host::LocalRunner;
    use crate::model::{Job, News};
    use crate::store::Settings;

    const FOLDER: &str = "BWW_PANIC_FOLDER";

    /// A hook holds for the whole process, so the test runs itself again in another.
    #[test]
    fn a_panic_is_logged_and_loses_nothing_and_only_the_windows_own_ends_the_program() {
        let changed = Settings { animations: false, ..Settings::default() };
        if let Some(folder) = std::env::var_os(FOLDER) {
            let mut store = Store::open_in(folder.as_ref());
            watch(&store);
            let job =
                Job::<()>::start(&LocalRunner::on_threads(), |_, _| panic!("planted in a job"));
            while job.poll() != Some(News::Failed) {
                thread::yield_now();
            }
            assert!(
                news().is_some_and(|news| news.to_string().ends_with(LOG_NAME)) && news().is_none()
            );
            store.save(&changed);
            panic!("planted in the window");
        }
        let folder = tempfile::tempdir().unwrap();
        let run = std::process::Command::new(std::env::current_exe().unwrap())
            .args(["--exact", thread::current().name().unwrap()])
            .env(FOLDER, folder.path())
            // So that no message box is found.
            .env("PATH", folder.path())
            .output()
            .unwrap();
        let (said, path) = (String::from_utf8(run.stderr).unwrap(), folder.path().join(LOG_NAME));
        let log = fs::read_to_string(&path).unwrap();
        assert_eq!(run.status.code(), Some(1));
        assert!(log.contains("planted in a job") && log.contains("planted in the window"), "{log}");
        assert_eq!(said.matches(path.to_str().unwrap()).count(), 2, "{said}");
        assert_eq!(Store::open_in(folder.path()).load::<Settings>(), changed);
    }
}
