//! One window's documents and games, on a sound disk and on a troubled one.

use crate::kept::*;
use black_and_white_world::store::Store;
use std::fs;
use tempfile::tempdir;

#[test]
fn everything_comes_back_after_a_restart() {
    let folder = tempdir().unwrap();
    for mut store in [Store::open_in(folder.path()), Store::in_memory()] {
        assert_eq!(store.load::<Progress>(), progress([]));
        assert_eq!(store.session::<Game>(), None);
        let playing = game(u64::MAX, "f5 \"d6\"\r\nversion = 9\n黑白");
        store.save(&progress([1, 2]));
        store.keep(&game(1, "f5"));
        store.keep(&playing);
        file_away(&mut store, &playing);
        for _ in 0..2 {
            assert_eq!(store.load::<Progress>(), progress([1, 2]));
            assert_eq!(store.session(), Some(playing.clone()));
            assert_eq!(filed(&store), std::slice::from_ref(&playing));
            assert_eq!(notices(&mut store), [""; 0]);
            assert!(!store.busy());
            store = store.reopen();
        }
        store.forget::<Game>();
        assert_eq!(store.session::<Game>(), None);
        assert_eq!(store.reopen().session::<Game>(), None);
    }
}

#[test]
fn files_are_readable_text_with_a_version() {
    let folder = tempdir().unwrap();
    let mut store = Store::open_in(folder.path());
    store.save(&progress([3]));
    store.keep(&game(7, "f5 d6"));
    file_away(&mut store, &game(26, "h8"));
    store.flush();
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(text("progress.toml"), "version = 2\nsolved = [3]\n");
    assert_eq!(text("playing/1/game.toml"), "version = 1\nseed = 7\nmoves = \"f5 d6\"\n");
    assert_eq!(
        text("games/000000000000001a.toml"),
        "version = 1\nrevision = 1\nseed = 26\nmoves = \"h8\"\n"
    );
}

#[test]
fn an_older_file_saved_by_notepad_opens() {
    let folder = tempdir().unwrap();
    plant(&folder.path().join("progress.toml"), "\u{feff}version = 1\r\nsolved = [4]\r\n");
    assert_eq!(Store::open_in(folder.path()).load::<Progress>(), progress([4]));
}

#[test]
fn a_damaged_file_is_set_aside_whether_it_is_read_or_written_first() {
    let damage: [&[u8]; 5] =
        [b"", b"\0\0\xff\0", b"solved = []", b"version = 1\nsolved = [1,", b"version = 1\nx = 1"];
    type Touch = fn(&mut Store);
    let uses: [(&str, Touch); 4] = [
        ("progress", |store| assert_eq!(store.load::<Progress>(), progress([]))),
        ("progress", |store| store.save(&progress([1]))),
        ("playing/1/game", |store| assert_eq!(store.session::<Game>(), None)),
        ("playing/1/game", |store| store.keep(&game(1, "f5"))),
    ];
    for (name, touch) in uses {
        let folder = tempdir().unwrap();
        for (number, bytes) in (1..).zip(damage) {
            plant(&folder.path().join(format!("{name}.toml")), bytes);
            let mut store = Store::open_in(folder.path());
            touch(&mut store);
            assert_says_only(&mut store, &format!("damaged-{number}.txt"));
        }
        for (number, bytes) in (1..).zip(damage) {
            let aside = folder.path().join(format!("{name}.damaged-{number}.txt"));
            assert_eq!(fs::read(aside).unwrap(), bytes);
        }
    }
}

#[test]
fn a_game_that_makes_no_sense_is_set_aside() {
    let folder = tempdir().unwrap();
    for mut store in [Store::open_in(folder.path()), Store::in_memory()] {
        store.keep(&game(1, "nonsense"));
        store = store.reopen();
        assert_eq!(store.session::<Game>(), None);
        assert_says_only(&mut store, "game.toml is damaged (move 1 is illegal)");
        assert_eq!(store.reopen().session::<Game>(), None);
    }
}

#[test]
fn newer_files_are_left_untouched_and_play_is_still_saved() {
    let folder = tempdir().unwrap();
    let paths = ["progress.toml", "playing/1/game.toml"].map(|name| folder.path().join(name));
    let newer = "version = 3\nsyntax <- of the future\n";
    paths.iter().for_each(|path| plant(path, newer));
    let mut store = Store::open_in(folder.path());
    store.forget::<Game>();
    store.save(&progress([5]));
    store.keep(&game(1, "f5"));
    assert_says_only(&mut store, "newer version");

    let mut store = store.reopen();
    assert_eq!(store.load::<Progress>(), progress([5]));
    assert_eq!(store.session(), Some(game(1, "f5")));
    store.forget::<Game>();
    drop(store);
    paths.iter().for_each(|path| assert_eq!(fs::read_to_string(path).unwrap(), newer));
}

#[test]
fn with_nowhere_to_write_it_says_so_once_and_catches_up_later() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("home");
    plant(&obstacle, "a file where the folder should be");
    let mut store = Store::open_in(&obstacle.join("data"));
    for number in 1..=3 {
        store.save(&progress(1..=number));
        file_away(&mut store, &game(number.into(), "over"));
        store.keep(&game(number.into(), "f5"));
    }
    assert_says_only(&mut store, "Cannot save");
    assert!(!store.busy());
    for is_mended in [false, true] {
        if is_mended {
            fs::remove_file(&obstacle).unwrap();
            store = store.reopen();
        }
        assert_eq!(store.load::<Progress>(), progress(1..=3));
        assert_eq!(store.session(), Some(game(3, "f5")));
        assert_eq!(filed(&store).len(), 3);
    }
}

#[test]
fn a_game_that_cannot_be_written_holds_up_no_other_and_each_new_failure_is_told() {
    let folder = tempdir().unwrap();
    let obstacle = folder.path().join("games/0000000000000001.tmp");
    let mut store = Store::open_in(folder.path());
    for moves in ["f5", "f5 d6", "f5 d6 c3"] {
        fs::create_dir_all(&obstacle).unwrap();
        file_away(&mut store, &game(1, moves));
        file_away(&mut store, &game(2, moves));
        store.save(&progress([moves.len() as u32]));
        assert_says_only(&mut store, "Cannot save");
        let mut other = Store::open_in(folder.path());
        assert!(store.failure().is_some() && other.game(1) != Some(game(1, moves)));
        assert_eq!(other.game(2), Some(game(2, moves)));
        assert!(other.load::<Progress>().solved.contains(&(moves.len() as u32)));

        fs::remove_dir(&obstacle).unwrap();
        assert_eq!(notices(&mut store), [""; 0]);
        assert!(store.failure().is_none() && other.game(1) == Some(game(1, moves)));
    }
}

#[test]
fn a_document_that_cannot_be_written_holds_up_no_game() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("progress.tmp")).unwrap();
    let mut store = Store::open_in(folder.path());
    store.save(&progress([1]));
    store.keep(&game(1, "f5"));
    assert_says_only(&mut store, "Cannot save");
    assert_eq!(store.reopen().session(), Some(game(1, "f5")));
}

#[test]
fn a_flusher_works_from_another_thread_and_outlives_its_store() {
    let folder = tempdir().unwrap();
    let mut store = Store::open_in(folder.path());
    let flusher = store.flusher();
    store.keep(&game(1, "f5"));
    while store.busy() {
        std::thread::scope(|scope| drop(scope.spawn(|| flusher.flush())));
    }
    assert!(folder.path().join("playing/1/game.toml").exists());
    assert_eq!(store.reopen().session(), Some(game(1, "f5")), "the slot was let go");
    flusher.flush();
}

#[test]
#[cfg(windows)]
fn a_file_that_another_program_holds_for_a_moment_is_still_read_and_written() {
    use std::os::windows::fs::OpenOptionsExt;
    let folder = tempdir().unwrap();
    let mut store = Store::open_in(folder.path());
    store.save(&progress([1]));
    file_away(&mut store, &game(1, "f5"));
    store.flush();
    let own = folder.path().join("game.sgf");
    fs::write(&own, "old").unwrap();
    let hold_all = || {
        let files = [folder.path().into(), folder.path().join("games")].map(fs::read_dir);
        let files = files.into_iter().flat_map(Result::unwrap).map(|entry| entry.unwrap().path());
        let files = files.filter(|path| path.extension().is_some());
        let held: Vec<_> = files
            .map(|path| fs::File::options().read(true).share_mode(0).open(path).unwrap())
            .collect();
        std::thread::spawn(move || {
            std::thread::sleep(std::time::Duration::from_millis(200));
            drop(held);
        })
    };
    let works: [&dyn Fn(&mut Store); 3] =
        [&|store| store.save(&progress([2])), &|store| file_away(store, &game(1, "d3")), &|_| {
            use black_and_white_world::{disk::Disk, host::DISK};
            DISK.write(&own, "new".as_ref()).unwrap()
        }];
    for work in works {
        let holder = hold_all();
        work(&mut store);
        store.flush();
        holder.join().unwrap();
    }
    assert_eq!(notices(&mut store), [""; 0]);
    let mut store = store.reopen();
    assert_eq!((store.load(), filed(&store)), (progress([1, 2]), vec![game(1, "d3")]));
    assert_eq!(fs::read_to_string(own).unwrap(), "new");
}
