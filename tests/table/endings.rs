//! Games that end off the board, and games that nobody plays.

use crate::common::{Pace, Player};
use crate::keeping::open_my_games;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends, friends_at};
use black_and_white_world::model::{Level, Seat, Side};
use black_and_white_world::screens::review::ReviewScreen;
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
    assert_eq!(player.open_game::<Reversi>().game().moves().len(), 3);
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
    let mut player = Player::default().sit::<Reversi>(&["Classic", "Watch"], COMPUTER);
    assert_eq!(player.open_game::<Reversi>().game().seats, [Seat::Computer(Level::CLASSIC); 2]);
    player.wait_until(|player| player.open_game::<Reversi>().number() == 3);
    player.right_click();
    player.wait(2000);
    assert_eq!(player.open_game::<Reversi>().number(), 2);
    player.key(Key::End);
    player.wait_until(|player| player.open_game::<Reversi>().is_over());
    open_my_games(&mut player);
    assert!(player.sees("Classic (both)"));

    let player = player.sit::<Reversi>(&[], COMPUTER);
    assert_eq!(
        player.open_game::<Reversi>().game().seats,
        Seat::against(Level::CLASSIC, Side::Black)
    );
}

#[test]
fn friends_draw_only_if_both_agree() {
    let mut player = friends::<Reversi>("f5 d6");
    player.key(Key::Char('a'));
    assert!(player.sees("Black offers a draw. Does White accept?"));
    player.shoot("draw-offer");
    player.key(Key::Enter);
    assert!(!player.open_game::<Reversi>().is_finished());
    player.key(Key::Char('a'));
    player.click_on("Accept");
    assert!(player.restart().app.status().starts_with("Both sides agreed"));
}

/// The answer to Black's offer after `moves`, in a game that goes on against the computer.
fn answer_to_offer(moves: &str) -> Player {
    let mut player = friends_at::<Gomoku>(Pace::Thorough, moves);
    player.choose("Copy");
    player.wait(100);
    let record = player.desktop.clipboard.lock().unwrap().clone();
    player.paste(&record);
    player.key(Key::Char('p'));
    player.click(COMPUTER);
    player.key(Key::Char('a'));
    player.wait(100);
    player
}

#[test]
fn the_computer_accepts_a_draw_only_in_an_even_game() {
    assert_eq!(answer_to_offer("h8 h9").app.status(), "Pip declines: it is too early for a draw.");
    let edges = "a1 b1 c1 d1 e1 f1 g1 h1 i1 j1 a15 b15 c15 d15 e15 f15 g15 h15 i15 j15";
    for lead in ["o1 h8 o15 i8 m1 h9 m15 i9", "h8 o1 i8 o15 h9 m1 i9 m15"] {
        let player = answer_to_offer(&format!("{edges} {lead}"));
        assert_eq!(player.app.status(), "Pip declines: the game is not even.");
    }

    // Pairs of each colour, shifted from row to row, leave no five to be made.
    let name = |(x, y): (u8, u8)| format!("{}{}", char::from(b'a' + x), y + 1);
    let points = (0..15).flat_map(|y| (0..15).map(move |x| (x, y)));
    let (black, white): (Vec<_>, Vec<_>) = points.partition(|(x, y)| (x / 2 + y) % 2 == 0);
    let moves = black.into_iter().zip(white).take(108).flat_map(|(b, w)| [name(b), name(w)]);
    let mut player = answer_to_offer(&moves.collect::<Vec<_>>().join(" "));
    assert!(player.sees("Both sides agreed."));
    assert!(player.saved("a.sgf").contains("RE[0]"));
    open_my_games(&mut player);
    assert!(player.sees("Agreed"));
}

#[test]
fn renju_allows_a_pass_and_two_in_a_row_draw() {
    assert!(!friends::<Gomoku>("h8").sees("PASS"));
    let mut player = Player::default().sit::<Gomoku>(&["Renju"], FRIENDS);
    player.play::<Gomoku>("h8");
    player.click_on("PASS");
    player.play::<Gomoku>("o1 o15");
    player.click_on("PASS");
    assert!(player.sees("White passes.") && player.moves::<Gomoku>() == "h8 o1 o15");
    player.shoot("renju-pass");
    let mut player = player.restart();
    player.play::<Gomoku>("i9");
    assert_eq!(player.stone::<Gomoku>("i9"), Some(Side::Black));
    player.key(Key::Char('p'));
    player.right_click();
    player.play::<Gomoku>("a1");
    player.key(Key::Char('p'));
    player.key(Key::Char('p'));
    assert!(player.sees("A draw") && player.sees("Both sides passed."));

    let game = player.open_game::<Gomoku>().game().clone();
    let text = player.saved("a.txt");
    assert_eq!(text, "gomoku renju h8o1o15 pass i9a1 pass pass\n");
    for record in [player.saved("a.sgf"), text] {
        player.paste(&record);
        let read = &player.open_game::<Gomoku>().game().tree;
        assert_eq!(read.only_line(read.main_end()), game.tree.only_line(game.tree.main_end()));
    }
    player.key(Key::Char('r'));
    player.wait(100);
    assert_eq!(player.top::<ReviewScreen<Gomoku>>().unwrap().findings().progress(), [5, 5]);
}
