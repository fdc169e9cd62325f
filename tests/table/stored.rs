//! What each release stored opens whole. The sample folders must never change.

use crate::common::Player;
use crate::duel::{COMPUTER, FRIENDS, Gomoku, Reversi, names};
use crate::keeping::{in_folder, open_my_games};
use black_and_white_world::games::gomoku::rules::{Rule, Size};
use black_and_white_world::model::{Cause, Ending, Level, NodeId, Outcome, Seat, Side};
use black_and_white_world::saves::{self, Entry};
use black_and_white_world::ui::{Key, Settings};
use black_and_white_world::words::Language;
use std::fs;
use std::path::Path;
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
    let sitting = player.sitting::<Gomoku>();
    assert_eq!(sitting.game().seats, Seat::against(Level::CLUB, Side::White));
    assert_eq!((player.moves::<Gomoku>().as_str(), player.line::<Gomoku>().len()), ("j10", 3));
    assert!(sitting.filing.used_hints && !sitting.filing.used_undo);
    assert_eq!(*sitting.tree().start(), Gomoku::new(Size::LARGE, Rule::Renju));

    assert!(player.sees("黑白世界"));

    speak_english(&mut player);
    player.choose("HeiBaiQi");
    player.click_on("Continue at move 3");
    assert_eq!(player.moves::<Reversi>(), "f5 d6");

    let games = saves::my_games(&player.app.context().store)();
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
    assert_eq!(player.sitting::<Gomoku>().sides()[0].level(), Some(Level::CLUB));
    assert_eq!(*player.position::<Gomoku>(), Gomoku::new(Size::LARGE, Rule::Renju));
}

#[test]
fn format_1_becomes_format_2_as_it_is_played_on_and_loses_nothing() {
    let folder = sample("stored-1");
    let text = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let (archive, mut player) = (text("my-games.txt"), in_folder(folder.path(), 1));
    speak_english(&mut player);
    let (settings, listed) =
        (player.app.context().settings().clone(), saves::my_games(&player.app.context().store)());
    assert_eq!(listed[1].result, Some(Ending::unstated(Outcome::Draw)));
    assert_eq!([&listed[1].details.white, &listed[1].details.event], ["Zoë \"Z\"", "Club night"]);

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
        assert!(text(name).starts_with("version = 2\n"), "{name}");
    }
    assert_eq!(*player.app.context().settings(), settings);
    assert!(player.moves::<Reversi>() == "f5 d6" && player.sitting::<Reversi>().filing.used_undo);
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
    let now = saves::my_games(&player.app.context().store)();
    assert!(now.len() == 4 && now[1..3] == listed[..2] && now[3].id == listed[2].id);
    assert!(now[3].open::<Reversi>().unwrap().tree().has_forks());
    assert!(text("my-games.txt").starts_with(&archive));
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
    let (sitting, game) = (player.sitting::<Gomoku>(), player.sitting::<Gomoku>().game());
    assert_eq!((player.moves::<Gomoku>(), game.moves().len()), ("j11 i12".into(), 3));
    assert_eq!(*game.tree.start(), Gomoku::new(Size::LARGE, Rule::Standard));
    assert_eq!(
        game.result,
        Some(Ending { outcome: Outcome::Win(Side::White), cause: Cause::Time })
    );
    assert!(
        sitting.filing.is_record && game.details.black == "黑方" && game.details.date == "2021-06"
    );
    let notes: Vec<_> = game.tree.nodes(NodeId::ROOT).map(|node| game.tree.note(node)).collect();
    assert_eq!([&notes[0].comment, &notes[2].comment], ["Two\nlines.", "好棋 \"]"]);
    assert_eq!(notes[5].properties, [("LB".into(), "aa:A".into())]);

    player.choose("HeiBaiQi");
    player.click_on("Continue at move 4");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Reversi>(), "f5 d6 c5 f4");
    assert_eq!(player.lines::<Reversi>()[0], "f5 d6 c3");

    let [grown, resigned]: [Entry; 2] =
        saves::my_games(&player.app.context().store)().try_into().unwrap();
    let grown = grown.open::<Gomoku>().unwrap();
    assert_eq!(
        [grown.tree().main_end(), grown.shown()].map(|it| names(grown.tree(), it)),
        ["h8 i9", "h8 h9"]
    );
    let resigned = resigned.open::<Reversi>().unwrap();
    assert_eq!(resigned.game().seats, Seat::against(Level::NOVICE, Side::Black));
    assert_eq!(resigned.ending().map(|ending| ending.cause), Some(Cause::Resignation));

    let player = player.sit::<Gomoku>(&[], COMPUTER);
    assert_eq!(player.sitting::<Gomoku>().game().seats, Seat::against(Level::CLUB, Side::White));
    assert_eq!(player.position::<Gomoku>().rule(), Rule::Renju);
}
