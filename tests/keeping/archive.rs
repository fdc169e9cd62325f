//! The files behind My games.

use crate::kept::*;
use black_and_white_world::store::{Elsewhere, Store};
use std::fs;
use tempfile::tempdir;

#[test]
fn a_game_is_saved_in_place() {
    let mut store = Store::in_memory();
    for game in [game(1, "lost"), game(2, "drawn"), game(1, "undone and won")] {
        file_away(&mut store, &game);
    }
    assert_eq!(filed(&store), [game(1, "undone and won"), game(2, "drawn")]);
}

#[test]
fn any_text_stays_text() {
    let forged = "\nversion = 9\nrevision = 9\nseed = 0";
    let pieces = ["\n", "\t", "\r", "\"", "'''", "\\", "}", " ", "\0", "黑", forged];
    let mut random = fastrand::Rng::with_seed(1);
    let mut text = || (0..6).map(|_| pieces[random.usize(..pieces.len())]).collect::<String>();
    let games: Vec<Game> = (0..500).map(|seed| game(seed, &text())).collect();
    let mut store = Store::in_memory();
    games.iter().for_each(|game| file_away(&mut store, game));
    assert_eq!(filed(&store), games);
}

#[test]
fn damaged_and_newer_games_cost_only_themselves_and_stay() {
    let folder = tempdir().unwrap();
    let path = |id: usize| folder.path().join(format!("games/{id:016x}.toml"));
    let before: [&[u8]; 4] = [
        b"\xef\xbb\xbfversion = 1\r\nseed = 0\r\nmoves = \"a\"\r\n",
        b"\xff\xfe\0\0\n",
        b"version = 2\nanother <- shape",
        b"version = 1\nseed = 3\nmoves = \"cut sh",
    ];
    before.iter().enumerate().for_each(|(id, bytes)| plant(&path(id), bytes));
    let mut store = Store::open_in(folder.path());
    file_away(&mut store, &game(5, "c"));
    store.flush();
    for _ in 0..2 {
        assert_eq!(filed(&store), [game(0, "a"), game(5, "c")]);
    }
    let notices = notices(&mut store);
    assert_eq!(notices.len(), 2);
    assert!(notices[0].starts_with("2 games are damaged"));
    assert!(notices[1].starts_with("1 game is from a newer version"));
    before.iter().enumerate().for_each(|(id, it)| assert_eq!(fs::read(path(id)).unwrap(), *it));
}

/// Two windows that both hold game 1.
fn sharing(folder: &std::path::Path) -> [Store; 2] {
    let mut windows = [(); 2].map(|()| Store::open_in(folder));
    file_away(&mut windows[0], &game(1, "h8"));
    windows[0].flush();
    assert_eq!(windows[1].hold_game(1), Some(game(1, "h8")));
    windows
}

#[test]
fn changes_that_two_windows_make_at_once_are_both_kept() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = sharing(folder.path());
    file_away(&mut first, &game(1, "h8 a1"));
    first.flush();
    assert_eq!([&first, &second].map(|it| it.game_elsewhere(1)), [None, Some(Elsewhere::Changed)]);
    for moves in ["h8 b2", "h8 b2 c3"] {
        file_away(&mut second, &game(1, moves));
        second.flush();
    }
    assert_says_only(&mut second, "both versions");
    assert_eq!(filed(&first), [game(1, "h8 a1"), game(1, "h8 b2 c3")]);
}

#[test]
fn a_deleted_game_leaves_no_text_and_another_window_cannot_bring_it_back() {
    let folder = tempdir().unwrap();
    let [mut first, mut second] = sharing(folder.path());
    plant(&folder.path().join("games/0000000000000001.tmp"), "what a kill left");
    first.delete_game(1);
    first.flush();
    assert_eq!(second.game_elsewhere(1), Some(Elsewhere::Deleted));
    file_away(&mut second, &game(1, "h8 b2"));
    second.flush();
    assert_eq!(fs::read_dir(folder.path().join("games")).unwrap().count(), 0);
}

#[test]
fn a_game_that_is_held_outlasts_its_folder() {
    let folder = tempdir().unwrap();
    let [mut store, _] = sharing(folder.path());
    fs::remove_dir_all(folder.path().join("games")).unwrap();
    assert_eq!(store.game_elsewhere(1), None);
    file_away(&mut store, &game(1, "h8 b2"));
    assert_eq!(filed(&store.reopen()), [game(1, "h8 b2")]);
}
