//! Two windows at once, and a window that is killed.

use crate::kept::*;
use black_and_white_world::store::Store;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, SystemTime};
use std::{env, fs, thread};
use tempfile::tempdir;

/// Leaves a game in each of the slots 1 to `count`, played in that order.
fn leave_games(folder: &Path, count: u64) {
    let mut windows: Vec<Store> = (0..count).map(|_| Store::open_in(folder)).collect();
    for (number, window) in (1..).zip(&mut windows) {
        window.keep(&game(number, "left"));
        window.flush();
        let path = folder.join(format!("playing/{number}/game.toml"));
        let time = SystemTime::now() - Duration::from_secs(1000 - 10 * number);
        fs::File::options().write(true).open(path).unwrap().set_modified(time).unwrap();
    }
}

#[test]
fn two_windows_lose_nothing_of_each_other() {
    let folder = tempdir().unwrap();
    let windows = [0, 1].map(|parity| (parity, Store::open_in(folder.path())));
    let threads = windows.map(|(parity, mut store)| {
        thread::spawn(move || {
            let mut solved = progress([]);
            for number in (parity..20).step_by(2) {
                solved.solved.insert(number);
                store.save(&solved);
                file_away(&mut store, &game(number.into(), "over"));
                store.keep(&game(number.into(), "playing"));
                assert_eq!(notices(&mut store), [""; 0]);
            }
        })
    });
    threads.into_iter().for_each(|thread| thread.join().unwrap());

    let mut store = Store::open_in(folder.path());
    assert_eq!(store.load::<Progress>(), progress(0..20));
    assert_eq!(filed(&store).len(), 20);
    let mut playing = store.take_orphans::<Game>();
    playing.extend(store.session());
    playing.sort_by_key(|game| game.seed);
    assert_eq!(playing, [game(18, "playing"), game(19, "playing")]);
}

#[test]
fn the_next_start_opens_the_game_played_last_and_is_handed_the_others() {
    let folder = tempdir().unwrap();
    leave_games(folder.path(), 3);
    let mut store = Store::open_in(folder.path());
    assert_eq!(store.session(), Some(game(3, "left")));
    let orphans = store.take_orphans::<Game>();
    assert_eq!(orphans, [game(2, "left"), game(1, "left")]);
    assert_eq!(store.take_orphans::<Game>(), []);
    assert_eq!(Store::open_in(folder.path()).take_orphans::<Game>(), []);
    store.keep(&game(3, "left, and two more"));

    let mut store = store.reopen();
    assert_eq!(store.session(), Some(game(3, "left, and two more")));
    assert_eq!(store.take_orphans::<Game>(), []);
}

#[test]
fn to_save_a_game_is_to_have_played_last() {
    let folder = tempdir().unwrap();
    leave_games(folder.path(), 2);
    let [latest, mut earlier] = [(); 2].map(|()| Store::open_in(folder.path()));
    file_away(&mut earlier, &game(9, "h8"));
    drop([latest, earlier]);
    assert_eq!(Store::open_in(folder.path()).session(), Some(game(1, "left")));
}

#[test]
fn an_open_window_has_no_orphans() {
    let folder = tempdir().unwrap();
    let mut first = Store::open_in(folder.path());
    first.keep(&game(1, "f5"));
    first.flush();
    let mut second = Store::open_in(folder.path());
    assert_eq!(second.session::<Game>(), None);
    assert_eq!(second.take_orphans::<Game>(), []);
    drop(first);
    assert_eq!(second.take_orphans::<Game>(), [game(1, "f5")]);
}

#[test]
fn an_orphan_stays_until_it_is_safe_elsewhere() {
    let folder = tempdir().unwrap();
    leave_games(folder.path(), 2);
    fs::create_dir(folder.path().join("playing/2/game.tmp")).unwrap();
    let mut store = Store::open_in(folder.path());
    assert_eq!(store.take_orphans::<Game>(), [game(1, "left")]);

    let mut store = store.reopen();
    assert_eq!(store.take_orphans::<Game>(), [game(1, "left")], "nothing was written");
    store.keep(&game(1, "taken over"));

    let mut store = store.reopen();
    assert_eq!(store.take_orphans::<Game>(), [game(1, "left")], "the write failed");
}

const VICTIM_FOLDER: &str = "BWW_TEST_VICTIM_FOLDER";

/// Replaces game after game until it is killed, and prints each number that is safe.
fn play_until_killed(folder: &Path) {
    let mut store = Store::open_in(folder);
    let mut playing = store.session().unwrap_or(game(0, ""));
    let mut out = std::io::stdout();
    for _ in 0..100_000 {
        store.hold_game::<Game>(playing.seed);
        file_away(&mut store, &playing);
        playing = game(playing.seed + 1, &"f5 ".repeat(2000));
        store.keep(&playing);
        store.save(&progress([playing.seed as u32]));
        store.flush();
        writeln!(out, "safe {}", playing.seed).unwrap();
    }
}

#[test]
fn a_kill_at_any_moment_loses_no_game() {
    // The test runs itself in a second process, to have something to kill.
    if let Some(folder) = env::var_os(VICTIM_FOLDER) {
        return play_until_killed(Path::new(&folder));
    }
    let folder = tempdir().unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..12 {
        let mut victim = Command::new(env::current_exe().unwrap())
            .args(["--exact", "windows::a_kill_at_any_moment_loses_no_game", "--nocapture"])
            .env(VICTIM_FOLDER, folder.path())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(victim.stdout.take().unwrap()).lines();
        let safe = lines.find_map(|line| line.unwrap().split_once("safe ")?.1.parse().ok());
        thread::sleep(Duration::from_micros(random.u64(..8000)));
        victim.kill().unwrap();
        victim.wait().unwrap();

        let mut store = Store::open_in(folder.path());
        let playing = store.session::<Game>().unwrap().seed;
        assert!(playing >= safe.unwrap());
        assert!(store.load::<Progress>().solved.contains(&(safe.unwrap() as u32)));
        assert_eq!(notices(&mut store), [""; 0]);
        let seeds = filed(&store).into_iter().map(|game| game.seed);
        assert!(seeds.take(playing as usize).eq(0..playing));
    }
}
