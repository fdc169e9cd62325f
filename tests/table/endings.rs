//! Games that end off the board, and games that nobody plays.

use crate::common::Player;
use crate::duel::{COMPUTER, Gomoku, Reversi, friends};
use crate::keeping::open_my_games;
use black_and_white_world::model::{Level, Seat, Side};
use black_and_white_world::ui::Key;

fn resign(player: &mut Player) {
    player.click_on("RESIGN");
    player.shoot("resign");
    player.key(Key::Left);
    player.key(Key::Enter);
}

#[test]
fn to_resign_ends_the_game_even_while_the_computer_thinks() {
    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8");
    resign(&mut player);
    assert!(player.sees("White wins") && player.sees("Black resigned."));
    let mut player = player.restart();
    player.wait(1000);
    player.play::<Gomoku>("a1");
    assert!(player.sees("The game is over.") && player.moves::<Gomoku>() == "h8");

    let folder = tempfile::tempdir().unwrap();
    player.with_file(&folder.path().join("a.sgf"), "Save As...");
    assert!(std::fs::read_to_string(folder.path().join("a.sgf")).unwrap().contains("RE[W+R]"));
    open_my_games(&mut player);
    assert!(player.sees("0-1") && player.sees("Resigned"));
}

#[test]
fn a_friend_who_resigns_after_taking_back_loses_no_move() {
    let mut player = friends::<Reversi>("f5 d6 c3 d3");
    player.right_click();
    resign(&mut player);
    assert!(player.sees("White resigned."));
    assert_eq!(player.sitting::<Reversi>().game().moves().len(), 3);
    assert_eq!(player.lines::<Reversi>(), ["f5 d6 c3 d3"]);
}

#[test]
fn a_record_says_how_it_ended() {
    for (record, cause) in [
        ("(;GM[4]RE[W+F];B[hh])", "Black lost by a foul"),
        ("(;GM[4]RE[B+Resign];B[hh])", "White resigned"),
        ("(;GM[Othello]RE[-64.00:t]B[f5];)", "Black ran out of time"),
        ("(;GM[4]RE[0];B[hh])", "The record ends here"),
    ] {
        let mut player = Player::default();
        player.paste(record);
        assert!(player.restart().app.status().starts_with(cause), "{record}");
    }
}

#[test]
fn the_computer_can_take_both_seats_and_waits_while_the_watcher_looks_back() {
    let mut player = Player::default().sit::<Reversi>(&["Watch"], COMPUTER);
    assert_eq!(player.sitting::<Reversi>().game().seats, [Seat::Computer(Level::Classic); 2]);
    player.wait_until(|player| player.sitting::<Reversi>().number() == 3);
    player.right_click();
    player.wait(2000);
    assert_eq!(player.sitting::<Reversi>().number(), 2);
    player.key(Key::End);
    player.wait_until(|player| player.sitting::<Reversi>().is_over());
    open_my_games(&mut player);
    assert!(player.sees("Classic (both)"));

    let player = player.sit::<Reversi>(&[], COMPUTER);
    assert_eq!(
        player.sitting::<Reversi>().game().seats,
        Seat::against(Level::Classic, Side::Black)
    );
}
