//! The dialog of Open and Save As.

use crate::common::Player;
use crate::seating::{Gomoku, Reversi, friends};
use black_and_white_world::ui::Key;
use encoding_rs::{BIG5, GBK};
use std::fs;
use std::path::{Path, PathBuf};

const GAME: &str = "(;GM[4]SZ[15];B[hh];W[ig])";

impl Player {
    fn press(&mut self, key: Key) {
        self.key(key);
        self.wait(20);
    }

    fn enter(&mut self, text: &str) {
        self.type_text(text);
        self.press(Key::Enter);
    }

    fn double_click(&mut self, text: &str) {
        let at = self.find(text).unwrap();
        (0..2).for_each(|_| self.click(at));
        self.wait(600);
    }

    fn put(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.desktop.folder().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Opens the game of a file that is so many rows down its list.
    fn open_row(&mut self, path: &Path, row: usize) {
        self.app.open_file(path.into());
        self.wait(20);
        (0..row).for_each(|_| self.key(Key::Down));
        self.press(Key::Enter);
    }

    /// Save As, under the name that it offers.
    fn save_as_offered(&mut self) {
        self.press(Key::Ctrl('s'));
        self.press(Key::Enter);
    }

    fn answer(&mut self, button: &str) {
        self.click_on(button);
        self.wait(20);
    }

    fn put_files(&self, names: &[&str]) {
        for name in names {
            self.put(name, GAME);
        }
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.desktop.folder().join(name)).unwrap()
    }
}

#[test]
fn a_game_is_found_through_folders_and_the_folder_is_remembered() {
    let mut player = Player::default();
    player.put_files(&[
        "棋谱/決賽 林書玄.SGF",
        "round 10.sgf",
        "Round 9.psq",
        "photo.jpg",
        ".hidden.sgf",
    ]);
    player.press(Key::Ctrl('o'));
    player.shoot("open");
    let rows = ["棋谱", "Round 9.psq", "round 10.sgf"].map(|name| player.find(name).unwrap().y);
    assert!(rows.is_sorted() && !player.sees("photo") && player.sees("hidden") == cfg!(windows));
    assert!(!player.sees("the folder above"));
    player.click_on("All files");
    assert!(player.sees("photo.jpg"));

    player.double_click("棋谱");
    player.double_click("the folder above");
    player.double_click("棋谱");
    player.double_click("決賽 林書玄.SGF");
    assert_eq!((player.app.top().name(), player.moves::<Gomoku>()), ("gomoku", "h8 i9".into()));

    let mut player = player.restart();
    player.press(Key::Ctrl('o'));
    assert!(player.sees("林書玄"));
    player.press(Key::Escape);
    fs::remove_dir_all(player.desktop.folder().join("棋谱")).unwrap();
    player.press(Key::Ctrl('o'));
    assert!(player.sees("round 10.sgf"));
}

#[test]
fn typing_narrows_the_list_and_a_path_may_be_typed_or_pasted() {
    let mut player = Player::default();
    player.put_files(&["final.sgf", "final.txt", "semi.sgf", "old/a.sgf"]);
    player.press(Key::Ctrl('o'));
    player.type_text("*.S");
    assert!(player.sees("semi.sgf") && player.sees("final.sgf") && !player.sees("final.txt"));
    player.press(Key::Enter);
    assert!(player.sees("Choose a file"));
    player.key(Key::Ctrl('a'));
    player.enter("em");
    assert_eq!(player.app.top().name(), "gomoku");

    for path in ["~/old/a.sgf", " \"../old/./a.sgf\"\r\n"] {
        player.press(Key::Ctrl('o'));
        player.paste(path);
        player.press(Key::Enter);
        assert_eq!(player.app.top().name(), "gomoku", "{path}");
    }
    player.press(Key::Ctrl('o'));
    player.press(Key::Backspace);
    assert!(player.sees("semi.sgf"));
}

#[test]
fn after_a_failure_the_dialog_is_as_it_was() {
    let mut player = friends::<Gomoku>("h8");
    for (key, screen) in [('o', "open"), ('s', "save")] {
        player.press(Key::Ctrl(key));
        player.enter("nowhere/a.sgf");
        player.shoot(&format!("{screen}-failed"));
        assert!(player.sees(&format!("Cannot {screen} a.sgf:")));
        player.press(Key::Enter);
        assert!(player.app.top().name() == screen && player.sees("nowhere/a.sgf"));
        player.press(Key::Escape);
    }
}

#[test]
fn a_game_is_saved_in_the_format_that_is_chosen_or_typed() {
    let mut player = friends::<Reversi>("f5 d6");
    player.put_files(&["club/a.sgf"]);
    player.press(Key::Ctrl('s'));
    player.shoot("save");
    assert!(!player.sees("*.psq"));
    player.click_on("*.ggf");
    player.press(Key::Enter);
    assert!(player.read("reversi-2026-12-25.ggf").contains("GM[Othello]"));

    for (typed, name, content) in
        [("对局 1.5", "对局 1.5.sgf", "GM[2]"), ("b.TXT", "b.TXT", "f5d6")]
    {
        player.press(Key::Ctrl('s'));
        player.enter(typed);
        assert!(player.read(name).contains(content) && player.app.status().contains(name));
    }
    player.press(Key::Ctrl('s'));
    player.type_text("kept");
    player.double_click("club");
    player.press(Key::Enter);
    assert!(player.read("club/kept.sgf").contains("GM[2]"));
}

#[test]
fn a_file_is_replaced_only_after_a_yes() {
    let mut player = friends::<Reversi>("f5");
    player.put_files(&["old.sgf"]);
    player.press(Key::Ctrl('s'));
    player.enter("old");
    player.shoot("replace");
    assert!(player.sees("already a file called old.sgf"));
    player.press(Key::Enter);
    assert_eq!(player.read("old.sgf"), GAME);
    player.double_click("old.sgf");
    player.key(Key::Left);
    player.press(Key::Enter);
    assert!(player.read("old.sgf").contains("GM[2]"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_name_from_a_chinese_archive_is_readable_and_opens() {
    use std::os::unix::ffi::OsStrExt;
    let mut player = Player::default();
    let name = encoding_rs::GBK.encode("五子棋决赛.sgf").0;
    fs::write(player.desktop.folder().join(std::ffi::OsStr::from_bytes(&name)), GAME).unwrap();
    player.press(Key::Ctrl('o'));
    player.double_click("五子棋决赛.sgf");
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
}

fn collection() -> Vec<String> {
    (1..=320).map(|round| format!("(;GM[4]RU[0]PB[Ann {round}]PW[Bo];B[hh];W[ig])\n")).collect()
}

/// The game at `index` of the file, if every other is as in `games`.
#[track_caller]
fn changed_game(file: &str, games: &[String], index: usize) -> String {
    let rest = file.strip_prefix(&games[..index].concat()).unwrap();
    rest.strip_suffix(&games[index + 1..].concat()).unwrap().into()
}

#[test]
fn one_game_of_a_collection_is_updated_wherever_it_has_gone() {
    let (mut player, mut games) = (Player::default(), collection());
    player.open_row(&player.put("club/all.sgf", games.concat()), 16);
    player.play::<Gomoku>("a1");
    player.save_as_offered();
    player.shoot("update");
    assert!(player.sees("This is game 17 of the 320 in all.sgf."));
    player.press(Key::Enter);
    assert_eq!(player.app.status(), "Saved as game 17 of all.sgf.");
    games[16] = changed_game(&player.read("club/all.sgf"), &games, 16);
    assert!(games[16].contains("PB[Ann 17]") && games[16].ends_with(";B[ao])\n"));

    games.reverse();
    player.put("club/all.sgf", games.concat());
    let mut player = player.restart();
    player.play::<Gomoku>("b1");
    player.save_as_offered();
    player.press(Key::Enter);
    let game = changed_game(&player.read("club/all.sgf"), &games, 303);
    assert!(game.contains("PB[Ann 17]") && game.ends_with(";B[ao];W[bo])\n"));
}

#[test]
fn a_game_that_changes_in_its_file_even_during_the_question_is_not_written_over() {
    let (mut player, mut games) = (Player::default(), collection());
    player.open_row(&player.put("all.sgf", games.concat()), 1);
    player.save_as_offered();
    games[1] = games[1].replace(')', "C[theirs])");
    player.put("all.sgf", games.concat());
    player.press(Key::Enter);
    player.shoot("changed-in-file");
    assert!(player.sees("no longer holds this game") && !player.sees("Update"));
    assert_eq!(player.read("all.sgf"), games.concat());
    player.press(Key::Enter);
    assert!(player.read("all.sgf").strip_prefix(&games.concat()).unwrap().contains("PB[Ann 2]"));
}

#[test]
fn a_game_from_elsewhere_is_added_to_a_collection_once() {
    let (mut player, games) = (friends::<Gomoku>("a1"), collection().concat());
    player.put("all.sgf", &games);
    player.press(Key::Ctrl('s'));
    player.enter("all");
    player.shoot("add");
    assert!(player.sees("all.sgf holds 320 games.") && !player.sees("Replace"));
    player.answer("Add to it");
    player.play::<Gomoku>("b1");
    player.save_as_offered();
    player.press(Key::Enter);
    let added = player.read("all.sgf").strip_prefix(&games).unwrap().to_owned();
    assert!(added.matches("GM[4]").count() == 1 && added.ends_with(";B[ao];W[bo])\n"));

    let ggf = "(;GM[Othello]B[f5];)(;GM[Othello]B[d3];)";
    player.put("reversi.txt", ggf);
    player.press(Key::Ctrl('s'));
    player.enter("reversi.txt");
    player.shoot("takes-no-more");
    assert!(player.sees("Cannot save reversi.txt") && player.read("reversi.txt") == ggf);
}

#[test]
fn a_collection_of_single_lines_warns_before_a_variation_takes_a_games_place() {
    let mut player = Player::default();
    let games = "(;GM[Othello]B[d3];)\n(;GM[Othello]B[f5]W[d6];)\n";
    player.open_row(&player.put("all.ggf", games), 1);
    player.right_click();
    player.play::<Reversi>("f6");
    player.save_as_offered();
    player.shoot("update-one-line");
    assert!(player.sees("A .ggf file holds only the line on the board"));
    player.press(Key::Enter);
    assert_eq!(player.read("all.ggf"), games);
    player.press(Key::Enter);
    player.key(Key::Tab);
    player.press(Key::Enter);
    let file = player.read("all.ggf");
    assert!(file.starts_with("(;GM[Othello]B[d3];)\n(") && file.ends_with("B[F5]W[F6];)\n"));
}

#[test]
fn a_file_that_is_only_read_here_is_offered_as_sgf_and_a_broken_one_is_asked_about() {
    let mut player = Player::default();
    player
        .open_row(&player.put("cup.pgn", "[Black \"A\"]\n1. f5 d6\n\n[Black \"B\"]\n1. d3 c5"), 1);
    player.put("cup.sgf", format!("{GAME}(;GM[4]{}", "(;".repeat(1000)));
    player.save_as_offered();
    player.shoot("unread");
    assert!(player.sees("cup.sgf cannot be read") && player.sees("lose any games"));
}

#[test]
fn a_guess_is_named_and_another_encoding_can_be_chosen() {
    let mut player = Player::default();
    let game = "(;GM[4]RU[0]PB[王志明]C[黑棋在這裡的進攻沒有成功];B[hh])";
    player.put("one.sgf", BIG5.encode(game).0);
    player.put("two.sgf", BIG5.encode(&game.repeat(2)).0);
    // In GBK these two characters pass for UTF-8.
    player.put("short.sgf", GBK.encode("(;GM[4]RU[0]PB[谢伟];B[hh])").0);
    player.press(Key::Ctrl('o'));
    player.enter("two.sgf");
    player.shoot("guess-in-list");
    assert!(player.sees("2 games, guessed to be in Big5"));
    player.press(Key::Ctrl('o'));
    player.enter("one.sgf");
    player.shoot("guess");
    assert!(player.sees("guessed as Big5"));
    player.press(Key::Enter);
    assert!(player.sees("王志明"));

    player.press(Key::Ctrl('o'));
    player.click_on("Encoding...");
    player.shoot("encodings");
    player.double_click("Western European");
    player.shoot("encoding-chosen");
    player.press(Key::Ctrl('e'));
    player.double_click("Simplified Chinese");
    player.enter("short.sgf");
    assert!(player.sees("谢伟") && player.app.top().name() == "gomoku");
}

#[test]
fn the_player_is_told_when_a_collection_becomes_utf_8() {
    let mut player = Player::default();
    player.put("all.sgf", b"(;GM[4]CA[latin1]PB[Jos\xe9];B[aa])(;GM[4];B[bb])");
    // Pasted text is Unicode, whatever it declares.
    player.paste("(;GM[4]RU[0]CA[gbk]PB[黑方];B[hh])");
    player.press(Key::Ctrl('s'));
    player.enter("all");
    player.press(Key::Enter);
    player.shoot("recoded");
    let file = player.read("all.sgf");
    assert!(
        player.sees("all.sgf is now in UTF-8") && file.contains("José") && file.contains("黑方")
    );
}

#[test]
fn a_game_of_a_collection_is_annotated_on_the_study_board_and_saved_in_its_place() {
    let (mut player, games) = (Player::default(), collection());
    player.open_row(&player.put("all.sgf", games.concat()), 4);
    player.key(Key::Ctrl('t'));
    player.type_text("!");
    player.save_as_offered();
    player.press(Key::Enter);
    assert!(changed_game(&player.read("all.sgf"), &games, 4).contains("TE[1]"));
    assert_eq!(player.app.top().name(), "gomoku-study");
}
