//! Open, Save As, copy and paste.

use crate::common::Player;
use crate::reversi::{BLACK_PASSES, WIPE_OUT};
use crate::seating::{COMPUTER, Gomoku, Reversi, friends};
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::model::{Level, Seat, Side};
use black_and_white_world::ui::{Event, Key};
use std::path::Path;

impl Player {
    pub fn paste(&mut self, text: &str) {
        *self.desktop.clipboard.lock().unwrap() = text.into();
        self.key(Key::Ctrl('v'));
        self.wait_until(|player| player.app.wake_after().as_millis() > 20);
    }

    pub fn with_file(&mut self, path: &Path, row: &str) {
        self.choose(row);
        self.wait(20);
        self.type_text(path.to_str().unwrap());
        self.key(Key::Enter);
        self.wait(20);
    }
}

#[test]
fn copied_moves_paste_back_with_their_passes_rule_and_size() {
    let mut player = friends::<Reversi>(&format!("{BLACK_PASSES} f6"));
    player.key(Key::Ctrl('c'));
    let mut other = Player::default();
    other.paste(&player.desktop.clipboard.lock().unwrap());
    assert_eq!(other.open_game::<Reversi>().tree(), player.open_game::<Reversi>().tree());
    assert_eq!(other.moves::<Reversi>(), player.moves::<Reversi>());

    let mut player = Player::default().sit::<Gomoku>(&["Renju", "20x20"], crate::seating::FRIENDS);
    player.play::<Gomoku>("f5 d6 t20");
    player.right_click();
    player.key(Key::Ctrl('c'));
    other.paste(&player.desktop.clipboard.lock().unwrap());
    assert_eq!(other.position::<Gomoku>(), player.position::<Gomoku>());
    assert_eq!(other.position::<Gomoku>().rule(), Rule::Renju);
}

#[test]
fn every_format_that_is_saved_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["a.sgf", "a.GGF", "a.txt"] {
        let (mut player, path) = (friends::<Reversi>(BLACK_PASSES), folder.path().join(name));
        player.with_file(&path, "Save As...");
        assert!(player.sees(&format!("Saved as {name}.")));
        let mut other = Player::default();
        other.with_file(&path, "Open...");
        assert_eq!(other.moves::<Reversi>(), BLACK_PASSES, "{name}");
    }
    let mut player = friends::<Gomoku>("h8 a1 o15");
    player.with_file(&folder.path().join("b.psq"), "Save As...");
    player.with_file(&folder.path().join("b"), "Save As...");
    for name in ["b.psq", "b.sgf"] {
        let mut other = Player::default();
        other.app.open_file(folder.path().join(name));
        other.wait(20);
        assert_eq!(other.moves::<Gomoku>(), "h8 a1 o15", "{name}");
    }
    player.with_file(&folder.path().join("b.ggf"), "Save As...");
    assert!(player.sees("Cannot save b.ggf: a .ggf file cannot hold Gomoku"));
}

#[test]
fn an_illegal_move_is_refused_and_the_game_stays() {
    let mut player = friends::<Gomoku>("h8 i9");
    player.paste("(;GM[2];B[f5];W[d6];B[a1])");
    player.shoot("refusal");
    assert!(player.sees("move 3, A1, is") && player.sees("it flips no discs"));
    player.key(Key::Enter);
    assert_eq!(player.moves::<Gomoku>(), "h8 i9");
}

#[test]
fn a_missing_file_is_explained() {
    let mut player = Player::default();
    player.app.open_file("no-such-file.sgf".into());
    player.wait(20);
    assert!(player.sees("Cannot open no-such-file.sgf:"));
}

#[test]
fn moves_that_could_be_either_game_are_asked_about() {
    let mut player = Player::default();
    player.paste("f5 d6");
    player.shoot("which-game");
    assert!(player.sees("could be Reversi or Gomoku"));
    player.key(Key::Tab);
    player.key(Key::Enter);
    assert_eq!(player.moves::<Gomoku>(), "f5 d6");
}

#[test]
fn a_file_of_many_games_is_a_list() {
    let mut player = Player::default();
    player.paste(
        "(;GM[4]PB[Ann]PW[Bo];B[hh])(;GM[4]PB[黑方]PW[Zoë]RE[W+R];B[aa];W[bb])(;GM[4];B[hh];W[hh])",
    );
    player.shoot("picker");
    assert!(player.sees("3 games") && player.sees("the point is taken"));
    let row = player.find("黑方").unwrap();
    player.click(row);
    player.click(row);
    assert_eq!(player.moves::<Gomoku>(), "a15 b14");
    assert!(player.sees("Zoë") && player.sees("黑方"));
    player.send(Event::Key(Key::End));
    assert!(player.sees("with the result: White wins."));
    player.shoot("record");
}

#[test]
fn an_opened_game_is_stepped_through_and_played_on() {
    let mut player = Player::default();
    player.paste(&format!("reversi {WIPE_OUT}"));
    player.send(Event::Wheel(-6));
    player.play::<Reversi>("f6");
    assert_eq!(player.line::<Reversi>().len(), 9);

    player.click_on("PLAY ON");
    player.click(COMPUTER);
    let seats = Seat::against(Level::LADDER[0], Side::Black);
    assert_eq!(player.open_game::<Reversi>().game().seats, seats);
    assert_eq!(player.moves::<Reversi>(), "e6 f4 e3 f6");

    player.paste(&format!("reversi {WIPE_OUT}"));
    player.key(Key::Home);
    player.play::<Reversi>("d3");
    assert_eq!(player.open_game::<Reversi>().game().seats, Seat::FRIENDS);
    assert_eq!(player.moves::<Reversi>(), "d3");
}

#[test]
fn a_game_that_ends_on_a_foul_opens_is_kept_and_is_reviewed() {
    let mut player = Player::default();
    player.paste("renju g8 a1 h8 a3 i9 a5 i10 a7 i8");
    player.key(Key::End);
    let mut player = player.restart();
    assert_eq!(player.stone::<Gomoku>("i8"), Some(Side::Black));
    player.shoot("foul-record");
    player.key(Key::Char('r'));
    player.wait(500);
    player.click_on("Move 9, I8");
    player.click_on("Show me");
    assert!(player.sees("The trouble"));
    player.shoot("foul-review");
}

#[test]
fn a_file_holds_the_whole_line_and_what_is_left_out_is_said() {
    let mut player = friends::<Gomoku>("h8 i9 j10 k11");
    (0..2).for_each(|_| player.right_click());
    assert_eq!(player.saved("a.txt"), "h8i9j10k11\n");
    player.key(Key::Ctrl('c'));
    player.wait(20);
    player.shoot("copied-part");
    assert_eq!(*player.desktop.clipboard.lock().unwrap(), "h8i9");
    assert_eq!(player.app.status(), "Copied 2 of the 4 moves, up to the one shown.");

    for (moves, saved, copied) in [
        (";B[hh]C[good]", "Saved without comments", "without comments."),
        (";B[hh](;W[aa])(;W[bb])", "Saved one line", "without variations."),
        (";B[hh]TE[1](;W[aa])(;W[bb])", "Saved without variations and", "variations and comments."),
    ] {
        player.paste(&format!("(;GM[4]RU[0]{moves})"));
        player.saved("a.txt");
        player.shoot("saved-without");
        assert!(player.app.status().starts_with(saved), "{}", player.app.status());
        player.key(Key::Ctrl('c'));
        player.wait(20);
        player.shoot("copied-without");
        assert!(player.app.status().ends_with(copied), "{}", player.app.status());
    }
}
