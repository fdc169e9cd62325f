//! What each release stored opens whole. The sample folders must never change.

use crate::common::Player;
use crate::keeping::{in_folder, open_my_games};
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, names};
use black_and_white_world::games::gomoku::rules::{Rule, Size};
use black_and_white_world::model::{Cause, Ending, Level, NodeId, Outcome, Seat, Side};
use black_and_white_world::store::Settings;
use black_and_white_world::store::saves::{self, Entry};
use black_and_white_world::ui::Key;
use black_and_white_world::words::Language;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let target = to.join(entry.file_name());
        match entry.path().is_dir() {
            true => copy_folder(&entry.path(), &target),
            false => drop(fs::copy(entry.path(), target).unwrap()),
        }
    }
}

fn sample(name: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    copy_folder(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/table").join(name),
        folder.path(),
    );
    folder
}

fn listed(player: &Player) -> Vec<Entry> {
    saves::my_games(&player.app.context().store)()
}

/// The sample's player chose Chinese.
fn speak_english(player: &mut Player) {
    player.choose("选项");
    player.click_on("English");
    player.key(Key::Escape);
}

#[test]
fn the_files_of_format_1_open_whole() {
    let folder = sample("stored-1");
    let mut player = in_folder(folder.path(), 1);
    player.wait(200);
    let settings = Settings {
        animations: false,
        legal_moves: true,
        coordinates: false,
        language: Some(Language::Chinese),
        window: Some([1280, 960]),
        ..Settings::default()
    };
    assert_eq!(*player.app.context().settings(), settings);
    assert_eq!(player.app.top().name(), "gomoku");
    let open = player.open_game::<Gomoku>();
    assert_eq!(open.game().seats, Seat::against(Level::CLUB, Side::White));
    assert_eq!((player.moves::<Gomoku>().as_str(), player.line::<Gomoku>().len()), ("j10", 3));
    assert!(
        open.as_match().unwrap().conduct.used_hints && !open.as_match().unwrap().conduct.used_undo
    );
    assert_eq!(*open.tree().start(), Gomoku::new(Size::LARGE, Rule::Renju));

    assert!(player.sees("黑白世界"));

    speak_english(&mut player);
    player.choose("HeiBaiQi");
    player.click_on("Continue at move 3");
    assert_eq!(player.moves::<Reversi>(), "f5 d6");

    // The two games on the boards are the latest.
    let games = listed(&player).split_off(2);
    assert_eq!(games.len(), 3);
    let finished = games[0].open::<Reversi>().unwrap();
    assert_eq!(finished.game().end().count(Side::Black), 13);
    let set_up = games[1].open::<Gomoku>().unwrap();
    assert_eq!(
        (set_up.game().end().stones(), set_up.game().details.name(Side::Black)),
        (3, "黑方")
    );
    assert_eq!(games[2].open::<Reversi>().unwrap().game().end().count(Side::White), 5);

    let player = player.sit::<Gomoku>(&[], COMPUTER);
    assert_eq!(player.open_game::<Gomoku>().sides()[0].level(), Some(Level::CLUB));
    assert_eq!(*player.position::<Gomoku>(), Gomoku::new(Size::LARGE, Rule::Renju));
}

#[test]
fn format_1_is_converted_and_played_on_and_loses_nothing() {
    let folder = sample("stored-1");
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let mut player = in_folder(folder.path(), 1);
    speak_english(&mut player);
    let settings = player.app.context().settings().clone();
    let before = listed(&player).split_off(2);
    assert_eq!(before[1].result, Some(Ending::unstated(Outcome::Draw)));
    assert_eq!([&before[1].details.white, &before[1].details.event], ["Zoë \"Z\"", "Club night"]);

    // The moves that were left to redo become a variation.
    player.play::<Gomoku>("a1");
    player.app.remember_window([1280, 960]);
    player.choose("WuZiQi");
    player.click(player.find_below("Club", 320).unwrap());
    player.choose("HeiBaiQi");
    player.click_on("Continue at move 3");
    let mut player = player.restart();
    for name in [
        "settings.toml",
        "gomoku.toml",
        "playing/1/table.toml",
        "playing/1/gomoku.toml",
        "playing/1/reversi.toml",
    ] {
        assert!(text(name).starts_with("version = 3\n"), "{name}");
    }
    assert_eq!(*player.app.context().settings(), settings);
    assert!(player.moves::<Reversi>() == "f5 d6" && player.played::<Reversi>().conduct.used_undo);
    player.choose("WuZiQi");
    player.click_on("Continue at move 3");
    assert_eq!(player.lines::<Gomoku>(), ["j10 a1", "j10 k11 k9"]);

    // The oldest entry has a move to redo. It grows, and is still listed once.
    open_my_games(&mut player);
    player.key(Key::End);
    player.key(Key::Enter);
    assert_eq!((player.moves::<Reversi>(), player.line::<Reversi>().len()), (String::new(), 1));
    player.play::<Reversi>("f4");
    let player = player.sit::<Reversi>(&[], FRIENDS).restart();
    let now = listed(&player);
    assert!(now.len() == 5 && now[2..4] == before[..2] && now[4].id == before[2].id);
    assert!(now[4].open::<Reversi>().unwrap().tree().has_forks());
    assert!(!folder.path().join("my-games.txt").exists());
}

#[test]
fn the_files_of_format_2_open_whole() {
    let folder = sample("stored-2");
    let mut player = in_folder(folder.path(), 1);
    player.wait(200);
    let settings = Settings { animations: false, window: Some([1280, 960]), ..Settings::default() };
    assert_eq!(*player.app.context().settings(), settings);
    assert_eq!(player.app.top().name(), "gomoku");
    assert_eq!(player.lines::<Gomoku>(), ["j11 k10 l9 m8", "j11 i12"]);
    let (open, game) = (player.open_game::<Gomoku>(), player.open_game::<Gomoku>().game());
    assert_eq!((player.moves::<Gomoku>(), game.moves().len()), ("j11 i12".into(), 3));
    assert_eq!(*game.tree.start(), Gomoku::new(Size::LARGE, Rule::Standard));
    assert_eq!(
        game.result,
        Some(Ending { outcome: Outcome::Win(Side::White), cause: Cause::Time })
    );
    assert!(
        open.as_study().is_some() && game.details.black == "黑方" && game.details.date == "2021-06"
    );
    let notes: Vec<_> = game.tree.nodes(NodeId::ROOT).map(|node| game.tree.note(node)).collect();
    assert_eq!([&notes[0].comment, &notes[2].comment], ["Two\nlines.", "好棋 \"]"]);
    assert_eq!(notes[5].properties, [("LB".into(), "aa:A".into())]);

    player.choose("HeiBaiQi");
    player.click_on("Continue at move 4");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Reversi>(), "f5 d6 c5 f4");
    assert_eq!(player.lines::<Reversi>()[0], "f5 d6 c3");

    let [grown, _on_table, resigned]: [Entry; 3] = listed(&player).try_into().unwrap();
    let grown = grown.open::<Gomoku>().unwrap();
    assert_eq!(
        [grown.tree().main_end(), grown.shown()].map(|it| names(grown.tree(), it)),
        ["h8 i9", "h8 h9"]
    );
    let resigned = resigned.open::<Reversi>().unwrap();
    assert_eq!(resigned.game().seats, Seat::against(Level::NOVICE, Side::Black));
    assert_eq!(resigned.ending().map(|ending| ending.cause), Some(Cause::Resignation));

    let player = player.sit::<Gomoku>(&[], COMPUTER);
    assert_eq!(player.open_game::<Gomoku>().game().seats, Seat::against(Level::CLUB, Side::White));
    assert_eq!(player.position::<Gomoku>().rule(), Rule::Renju);
}

/// Each game's start, main line and marks.
fn contents(folder: &Path) -> Vec<String> {
    let mut player = in_folder(folder, 1);
    player.app.finish();
    player.wait(20);
    assert_ne!(player.app.top().name(), "message");
    let content = |entry: &Entry| {
        let open = entry.open::<Gomoku>().unwrap();
        let (tree, end) = (open.tree(), open.tree().main_end());
        let marks: Vec<_> = tree.note(end).properties.iter().map(|mark| &mark.1).collect();
        format!("{}+{} {marks:?}", tree.start().stones(), names(tree, end))
    };
    let mut contents: Vec<_> = listed(&player).iter().map(content).collect();
    contents.sort();
    contents
}

const HIDDEN: [&str; 5] =
    ["0+a1 c3 e5 [\"md\"]", "0+a1 c3 e5 [\"nc\"]", "0+h8 i9 []", "0+k11 l12 []", "2+ []"];

/// In the sample a study lost its last move, one was marked twice, and stones were set up. A game
/// of each kind was deleted, and that of Reversi was still on the table.
#[test]
fn what_format_2_hid_comes_back_and_what_was_deleted_does_not() {
    let folder = sample("stored-2-hidden");
    assert_eq!(contents(folder.path()), HIDDEN);
    assert!(in_folder(folder.path(), 1).app.game().is_none());
    let stored = files(folder.path()).into_values().map(|it| String::from_utf8(it).unwrap());
    assert!(stored.into_iter().all(|text| !text.contains("h8 g7") && !text.contains("f5 d6")));
}

fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => files(&path),
    };
    paths.flat_map(read).collect()
}

/// A folder in a draft's place stops the conversion at that file, as a kill or a full disk would.
#[test]
fn a_conversion_that_stops_at_any_file_shows_every_game_and_is_finished_by_the_next_start() {
    let whole = sample("stored-2-hidden");
    contents(whole.path());
    let written = files(whole.path()).into_keys().filter(|path| path.extension().is_some());
    let written = written.map(|path| path.strip_prefix(whole.path()).unwrap().to_owned());
    let steps: Vec<_> =
        written.chain(["my-games.txt", "playing/1/reversi.toml"].map(Into::into)).collect();
    assert!(steps.len() >= HIDDEN.len() + 4);
    for step in steps {
        let folder = sample("stored-2-hidden");
        let obstacle = folder.path().join(&step).with_extension("tmp");
        fs::create_dir_all(&obstacle).unwrap();
        let mut player = in_folder(folder.path(), 1);
        player.app.finish();
        assert_eq!(listed(&player).len(), HIDDEN.len(), "{step:?}");
        drop(player);
        fs::remove_dir(obstacle).unwrap();
        assert_eq!(contents(folder.path()), HIDDEN, "{step:?}");
    }
}

#[test]
fn a_game_that_two_closed_windows_had_becomes_one_document_with_its_result() {
    let folder = sample("stored-2-hidden");
    let archive = folder.path().join("my-games.txt");
    let text = fs::read_to_string(&archive).unwrap();
    // The last line is the one that deleted the game of Reversi.
    fs::write(&archive, text.trim_end().rsplit_once('\n').unwrap().0).unwrap();
    copy_folder(&folder.path().join("playing/1"), &folder.path().join("playing/2"));
    let mut player = in_folder(folder.path(), 1);
    assert_eq!(player.moves::<Reversi>(), "f5 d6");
    open_my_games(&mut player);
    assert!(player.sees("6 games") && player.sees("0-1"));
    drop(player);
    let mut boards = files(&folder.path().join("playing/2")).into_values();
    assert!(boards.all(|bytes| !String::from_utf8(bytes).unwrap().contains("moves")));
}

#[test]
fn an_old_entry_that_is_damaged_is_set_aside_and_costs_only_itself() {
    let folder = sample("stored-2");
    let archive = folder.path().join("my-games.txt");
    let damage = b"{ version = 2, id = \"4\", game = { moves = \"cut \xff";
    fs::write(&archive, [&fs::read(&archive).unwrap()[..], damage].concat()).unwrap();
    let mut player = in_folder(folder.path(), 1);
    player.app.finish();
    player.wait(20);
    assert!(player.sees("1 game is damaged") && listed(&player).len() == 3);
    assert_eq!(fs::read(folder.path().join("my-games.damaged-1.txt")).unwrap(), damage);
}

#[test]
#[cfg(target_os = "linux")]
fn the_console_prints_what_is_stored_and_changes_none_of_it() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("black-and-white-world");
    copy_folder(sample("stored-2-hidden").path(), &data);
    let run = |arguments: &[&str]| {
        let before = files(home.path());
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_bww-cli"));
        let output = command.args(arguments).env("XDG_DATA_HOME", home.path()).output().unwrap();
        assert!(output.status.success() && files(home.path()) == before, "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    let sgf = run(&["my-games"]);
    assert_eq!(black_and_white_world::records::read(sgf.as_bytes()).unwrap().count(), HIDDEN.len());
    assert!(sgf.contains("TR[md]") && sgf.contains("TR[nc]") && sgf.contains("AB["), "{sgf}");
    contents(&data);
    assert_eq!(run(&["my-games"]), sgf);

    let progress =
        |game| serde_json::from_str::<serde_json::Value>(&run(&["progress", game])).unwrap();
    let (gomoku, reversi) = (progress("gomoku"), progress("reversi"));
    assert!(gomoku["rating"].is_null() && gomoku["games"] == 0 && gomoku["lessons"] == 0);
    assert!((0..1140).contains(&reversi["rating"].as_i64().unwrap()), "{reversi}");
    assert!(
        reversi["games"] == 1 && reversi["tries"] == 0 && reversi["next_level"].as_u64() < Some(5)
    );
}
