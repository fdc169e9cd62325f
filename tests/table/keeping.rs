//! Games survive a restart, QUIT, a new game and a second window.

use crate::common::{Pace, Player};
use crate::reversi::WIPE_OUT;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends};
use black_and_white_world::games::gomoku::rules::{Rule, Size};
use black_and_white_world::model::{Level, Seat, Side};
use black_and_white_world::store::{Settings, Store};
use black_and_white_world::ui::Key;
use std::path::Path;

pub fn in_folder(folder: &Path, seed: u64) -> Player {
    Player::new(Store::open_in(folder), seed, Pace::Instant)
}

pub fn open_my_games(player: &mut Player) {
    player.choose("My games...");
    player.wait(20);
}

#[test]
fn a_restart_opens_on_the_same_game_with_its_undo_and_redo() {
    let mut player = friends::<Gomoku>("h8 i9 j10");
    player.right_click();
    let mut player = player.restart();
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
    player.key(Key::Ctrl('y'));
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 j10");
}

#[test]
fn the_computer_still_answers_after_a_restart() {
    let mut player = Player::default().sit::<Reversi>(&[], COMPUTER);
    player.play::<Reversi>("f5");
    let mut player = player.restart();
    player.wait(500);
    assert_eq!(player.open_game::<Reversi>().number(), 2);
}

#[test]
fn quit_keeps_the_game_and_the_dialog_offers_it() {
    let mut player = friends::<Reversi>("f5 d6");
    player.click_on("QUIT");
    let mut player = player.restart();
    assert_eq!(player.app.top().name(), "home");
    player.choose("HeiBaiQi");
    player.shoot("continue");
    player.click_on("Continue at move 3");
    assert_eq!(player.moves::<Reversi>(), "f5 d6");
}

#[test]
fn the_choices_are_remembered() {
    let player = Player::default().sit::<Gomoku>(&["Club", "White", "Renju", "20x20"], COMPUTER);
    let player = player.restart().sit::<Gomoku>(&[], COMPUTER);
    let seats = Seat::against(Level::CLUB, Side::White);
    assert_eq!(player.open_game::<Gomoku>().game().seats, seats);
    assert_eq!(*player.position::<Gomoku>(), Gomoku::new(Size::LARGE, Rule::Renju));
}

#[test]
fn finished_and_replaced_games_are_listed_once_and_open_again() {
    let mut player = friends::<Reversi>(WIPE_OUT).sit::<Reversi>(&[], FRIENDS);
    player.wait(1000);
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    player.play::<Gomoku>("h8 i9");
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    open_my_games(&mut player);
    assert!(player.sees("2 games") && player.sees("Unfinished") && player.sees("64-0"));
    player.key(Key::Enter);
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");

    player.play::<Gomoku>("j10");
    let mut player = player.sit::<Gomoku>(&[], FRIENDS);
    open_my_games(&mut player);
    assert!(player.sees("2 games"));
    player.key(Key::End);
    player.click_on("Open");
    assert_eq!(player.moves::<Reversi>(), WIPE_OUT);
}

#[test]
fn results_count_by_level_and_show_hints_and_undo() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8");
    player.right_click();
    player.key(Key::Char('h'));
    player.wait(100);
    crate::computer::play_out::<Gomoku>(&mut player);
    open_my_games(&mut player);
    player.shoot("my-games");
    assert!(player.sees("0-1") && player.sees("You lost") && player.sees("both"));
}

#[test]
fn a_game_is_deleted_after_a_yes_and_stays_gone_with_its_result() {
    let mut player = friends::<Reversi>(WIPE_OUT);
    player.wait(1000);
    let mut player = player.sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8");
    [Key::Char('g'), Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
    open_my_games(&mut player);
    assert!(player.sees("Resigned") && player.sees("0-1"));
    player.key(Key::Delete);
    player.shoot("delete-game");
    player.key(Key::Enter);
    assert!(player.sees("2 games"));
    player.click_on("Delete");
    player.key(Key::Left);
    player.key(Key::Enter);
    assert!(player.sees("1 game") && !player.sees("0-1"));

    assert!(player.app.game().is_none(), "it leaves the table too");
    let mut player = player.restart().sit::<Gomoku>(&[], FRIENDS);
    open_my_games(&mut player);
    assert!(player.sees("1 game") && !player.sees("0-1"));
    player.key(Key::Enter);
    assert_eq!(player.moves::<Reversi>(), WIPE_OUT);
}

#[test]
fn two_windows_lose_none_of_each_others_games() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [1, 2].map(|seed| in_folder(folder.path(), seed).sit::<Gomoku>(&[], FRIENDS));
    windows[0].play::<Gomoku>("h8");
    windows[1].play::<Gomoku>("a1 a2");
    drop(windows);
    let mut player = in_folder(folder.path(), 3);
    let mut both = [Key::Home, Key::End].map(|row| {
        open_my_games(&mut player);
        player.key(row);
        player.key(Key::Enter);
        player.moves::<Gomoku>()
    });
    both.sort();
    assert_eq!(both, ["a1 a2", "h8"]);
}

#[test]
fn two_windows_keep_each_others_options_and_choices() {
    let folder = tempfile::tempdir().unwrap();
    let mut windows = [1, 2].map(|seed| in_folder(folder.path(), seed));
    // Both have read the file before either changes it.
    windows.iter_mut().for_each(|window| window.choose("Options..."));
    for (row, window) in (0..).zip(&mut windows) {
        window.click(window.find("Off").unwrap().offset(0, 28 * row));
    }
    windows[0].app.remember_window([800, 600]);
    windows.iter_mut().for_each(|window| window.choose("WuZiQi"));
    for (window, choice) in windows.iter_mut().zip(["Club", "Renju"]) {
        window.click(window.find_below(choice, 320).unwrap());
    }
    let [mut first, second] = windows;
    drop(second);
    first.choose("Options...");
    let both = Settings {
        animations: false,
        legal_moves: false,
        window: Some([800, 600]),
        ..Settings::default()
    };
    assert_eq!(*first.app.context().settings(), both);

    let player = first.restart().sit::<Gomoku>(&[], COMPUTER);
    assert_eq!(*player.app.context().settings(), both);
    assert_eq!(player.open_game::<Gomoku>().game().seats, Seat::against(Level::CLUB, Side::Black));
    assert_eq!(player.position::<Gomoku>().rule(), Rule::Renju);
}

#[test]
fn a_game_goes_to_the_window_that_opens_it_and_keeps_the_moves_of_both() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path(), 1).sit::<Gomoku>(&[], FRIENDS);
    first.play::<Gomoku>("h8 a1");
    first.app.finish();
    let mut second = in_folder(folder.path(), 2);
    open_my_games(&mut second);
    second.key(Key::Enter);
    second.right_click();
    second.play::<Gomoku>("b2");
    second.app.finish();

    first.play::<Gomoku>("c3");
    first.shoot("other-window");
    assert!(first.sees("open in another window") && first.app.game().is_none());
    first.key(Key::Enter);
    open_my_games(&mut first);
    assert!(first.sees("1 game"));
    first.key(Key::Enter);
    assert_eq!(first.lines::<Gomoku>(), ["h8 a1", "h8 b2"]);
}

#[test]
fn a_title_stays_through_play_and_names_the_saved_game() {
    let mut player = friends::<Gomoku>("h8");
    open_my_games(&mut player);
    player.click_on("Rename");
    player.type_text("With Ann] 周末");
    player.shoot("rename");
    player.key(Key::Enter);
    player.key(Key::Escape);
    player.play::<Gomoku>("i9");
    let mut player = player.restart();
    assert!(player.saved("a.sgf").contains("GN[With Ann\\] 周末]"));
    open_my_games(&mut player);
    player.shoot("titled");
    assert!(player.sees("With Ann] 周末") && player.sees("1 game"));
    player.key(Key::Delete);
    player.shoot("delete-titled");
    assert!(player.find_below("With Ann] 周末", 210).is_some());
}

#[test]
fn the_tally_counts_every_rung() {
    let mut player = Player::default();
    for played in 1..=7 {
        player.choose("WuZiQi");
        player.click(player.find_below("<", 190).unwrap());
        if played == 1 {
            (0..9).for_each(|_| player.click(player.find_below(">", 190).unwrap()));
        }
        player.click(COMPUTER);
        player.play::<Gomoku>("h8");
        [Key::Char('g'), Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
        player.wait(1000);
    }
    open_my_games(&mut player);
    player.shoot("tally");
    let column = |text| player.find(text).unwrap_or_else(|| panic!("no {text}")).x;
    assert!((column("Others") - column("0-3")).abs() < 8 && column("Puddle") < column("Misty"));
}

#[test]
fn exit_asks_each_time_that_the_disk_has_not_taken_the_game() {
    let folder = tempfile::tempdir().unwrap();
    let mut player = in_folder(folder.path(), 1).sit::<Gomoku>(&[], FRIENDS);
    let obstacle =
        folder.path().join(format!("games/{:016x}.tmp", player.open_game::<Gomoku>().info.id));
    for mv in ["h8", "i9"] {
        std::fs::create_dir_all(&obstacle).unwrap();
        player.play::<Gomoku>(mv);
        player.app.finish();
        player.wait(20);
        assert!(player.sees("Cannot save") && player.sees("NOT SAVED"));
        player.key(Key::Enter);
        (0..2).for_each(|_| player.click_on("Exit"));
        player.shoot("exit-unsaved");
        assert!(!player.app.has_exited() && player.sees("Exit anyway"));
        player.key(Key::Enter);
        assert!(!player.app.has_exited() && player.sees("Exit anyway"));
        player.key(Key::Escape);

        // It needs no further move to be saved.
        std::fs::remove_dir(&obstacle).unwrap();
        player.wait_until(|it| {
            std::thread::sleep(std::time::Duration::from_millis(1));
            it.app.context().store.failure().is_none() && !it.app.context().store.busy()
        });
        assert!(!player.sees("NOT SAVED"));
    }
    player.click_on("Exit");
    assert!(player.app.has_exited());
    assert_eq!(player.restart().moves::<Gomoku>(), "h8 i9");
}
