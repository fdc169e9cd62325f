//! A player goes from the desktop to a browser, and back.

use crate::common::{Pace, Player};
use crate::script::{Database, Tab};
use crate::{FRIENDS, gomoku, points};
use black_and_white_world::host::page::Refusal;
use black_and_white_world::store::{Store, saves};
use black_and_white_world::ui::Key;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

fn export_from(tab: &mut Tab) -> Vec<u8> {
    tab.choose("Players...");
    tab.click_on("Export");
    tab.wait(20);
    tab.key("Enter");
    tab.download().1
}

fn import_to(player: &mut Player, content: &[u8]) {
    let path = player.desktop.folder().join("someone.txt");
    fs::write(&path, content).unwrap();
    player.app.open_file(path);
    player.wait(100);
}

/// The text of each file under `folder`, but for the locks.
fn contents(folder: &Path) -> BTreeMap<String, String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: std::path::PathBuf| {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        match path.is_dir() {
            true => contents(&path)
                .into_iter()
                .map(|(inner, text)| (format!("{name}/{inner}"), text))
                .collect(),
            false => vec![(name, fs::read_to_string(path).unwrap())],
        }
    };
    paths.flat_map(within).filter(|(name, _)| !name.ends_with("lock")).collect()
}

#[test]
fn every_file_arrives_in_both_directions_and_nothing_is_written_over() {
    let home = tempfile::tempdir().unwrap();
    let mut player = Player::new(Store::open_in(home.path()), 1, Pace::Instant);
    player.key(Key::Ctrl('m'));
    player.choose("Curling");
    player.key(Key::Right);
    player.choose("WuZiQi");
    player.click(FRIENDS);
    points("h8 a1 i8 a2 j8 a3 k8 a4 l8").for_each(|at| player.click(at));
    player.choose("Players...");
    player.shoot("players-transfer");
    player.click_on("Export");
    player.wait(100);
    player.shoot("players-export");
    player.key(Key::Enter);
    player.wait(100);
    let file = fs::read(player.desktop.folder().join("Player 1 2026-12-25.bww")).unwrap();
    player.app.finish();
    let mut own = contents(home.path());
    own.remove("settings.toml");

    let mut tab = Tab::open(Database::default());
    tab.drop_files(&[("any name", &file)]);
    assert!(tab.find("Player 2").is_some());
    let arrived = tab.database.files.values().filter_map(|file| {
        Some((
            file.name.strip_prefix("profiles/")?.split_once('/')?.1.to_owned(),
            file.text.clone()?,
        ))
    });
    assert_eq!(arrived.collect::<BTreeMap<_, _>>(), own);
    let mut tab = tab.reload();
    assert_eq!(tab.page.app.snapshot(), player.app.snapshot());

    tab.choose("WuZiQi");
    tab.click(FRIENDS);
    tab.play("c3");
    import_to(&mut player, &export_from(&mut tab));
    player.shoot("players-imported");
    assert_eq!(player.app.snapshot(), tab.page.app.snapshot());
    assert_eq!(saves::my_games(&player.app.context().store)().len(), 2);
    drop(player);
    let now = contents(home.path());
    assert!(own.iter().all(|(name, text)| now.get(name) == Some(text)));
}

#[test]
fn a_browser_that_will_not_store_still_exports_every_move() {
    let mut tab = gomoku(FRIENDS, "h8");
    tab.database.refusal = Some(Refusal::Full);
    tab.play("i9");
    tab.key("Enter");
    tab.play("j10");
    let mut player = Player::default();
    import_to(&mut player, &export_from(&mut tab));
    assert_eq!(player.app.snapshot(), tab.page.app.snapshot());
}

#[test]
fn a_file_as_windows_saves_it_is_read_and_a_bad_one_is_refused_with_the_cause() {
    let good = String::from_utf8(export_from(&mut gomoku(FRIENDS, "h8"))).unwrap();
    let windows = format!("\u{feff}{}", good.replace('\n', "\r\n"));
    let wide: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for content in [windows.as_bytes(), &wide] {
        let mut player = Player::default();
        import_to(&mut player, content);
        assert!(player.sees("Player 2") && player.app.snapshot().is_some());
    }
    let with = |name: &str| format!("{good}'{name}' = 'version = 3'\n");
    for (content, cause) in [
        (with("../outside.toml"), "no player has a file"),
        (with("/games/a.toml"), "no player has a file"),
        (with(r"games\..\..\a.toml"), "no player has a file"),
        (with("profiles/1/gomoku.toml"), "no player has a file"),
        (with("run.exe"), "no player has a file"),
        (good[..good.len() - 9].into(), "is damaged"),
        (good.replacen("version = 3", "version = 99", 1), "newer version"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let mut player = Player::new(Store::open_in(home.path()), 1, Pace::Instant);
        import_to(&mut player, content.as_bytes());
        assert!(player.sees(cause), "{cause}");
        drop(player);
        assert_eq!(contents(home.path()), BTreeMap::new());
    }
}

#[test]
fn a_name_that_is_taken_gets_a_number() {
    let mut tab = Tab::open(Database::default());
    for (given, arrives) in [("Mei", "Mei"), (" mei ", "mei (2)"), ("Mei (2)", "Mei (3)")] {
        let file = format!("version = 3\nplayer = '{given}'\npicture = 200\n[files]\n");
        tab.drop_files(&[("mei.bww", file.as_bytes())]);
        tab.key("Enter");
        assert_eq!(tab.find(arrives).map(|at| at.y), Some(33), "{arrives}");
    }
}
