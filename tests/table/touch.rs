//! The screens under a finger.

use crate::common::Player;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends};
use black_and_white_world::games::grid::Direction;
use black_and_white_world::screens::snake::SnakeScreen;
use black_and_white_world::ui::{Colour, Key, Pos, Touch};

/// A fingertip in the canvas's pixels, on a phone and on a tablet.
const PHONE: i32 = 55;
const TABLET: i32 = 28;

impl Player {
    fn stroke(&mut self, places: &[Pos], tip: i32) {
        self.app.touch(Touch::Down(places[0]), tip);
        places[1..].iter().for_each(|&at| self.app.touch(Touch::Move(at), tip));
        self.app.touch(Touch::Up(places[places.len() - 1]), tip);
    }

    fn tap(&mut self, at: Pos) {
        self.stroke(&[at], PHONE);
    }
}

#[test]
fn a_small_point_takes_two_taps_and_a_large_one_takes_one() {
    let mut player = friends::<Gomoku>("");
    let [g8, h8] = ["g8", "h8"].map(|name| player.place_of::<Gomoku>(name));
    player.tap(g8);
    player.tap(h8.offset(-12, 12));
    assert_eq!((player.moves::<Gomoku>().as_str(), player.sees("Tap the same point")), ("", true));
    player.shoot("aiming");
    player.tap(h8.offset(12, -12));
    assert_eq!(
        (player.moves::<Gomoku>().as_str(), player.sees("Tap the same point")),
        ("h8", false)
    );

    let mut player = friends::<Reversi>("");
    player.stroke(&[player.place_of::<Reversi>("f5")], TABLET);
    player.tap(player.place_of::<Reversi>("d6"));
    assert_eq!(player.moves::<Reversi>(), "f5");
}

#[test]
fn a_finger_that_slides_aims_where_it_lifts_and_off_the_board_nowhere() {
    let mut player = friends::<Gomoku>("");
    let [g8, h8] = ["g8", "h8"].map(|name| player.place_of::<Gomoku>(name));
    player.stroke(&[g8, h8], PHONE);
    player.stroke(&[h8, Pos::new(320, 20)], PHONE);
    player.tap(h8);
    assert_eq!(player.moves::<Gomoku>(), "");
    player.tap(h8);
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn an_aim_lapses_under_a_menu_and_follows_a_board_that_has_moved_aside() {
    let mut player = friends::<Gomoku>("h8 i9 i8 j10 j8 k11 a1 l12 a2 h7");
    player.key(Key::Char('r'));
    player.wait(500);
    player.click_on("Start");
    let point = player.on_board(&Gomoku::default(), "o1");
    player.tap(point);
    assert!(player.sees("Tap the same point"));
    player.key(Key::F10);
    player.wait(20);
    assert!(!player.sees("Tap the same point"));
}

#[test]
fn a_tap_beside_a_button_presses_it_and_a_finger_that_slides_away_does_not() {
    let mut player = friends::<Gomoku>("h8 i9 j10");
    let undo = player.find("UNDO").unwrap();
    player.stroke(&[undo, undo.offset(0, 120)], PHONE);
    assert_eq!(player.moves::<Gomoku>(), "h8 i9 j10");
    player.tap(undo.offset(-38, 0));
    player.tap(player.find("Take back").unwrap());
    assert_eq!(player.moves::<Gomoku>(), "h8");

    // Resting on a button shows its tip, as a hover would.
    player.app.touch(Touch::Down(undo), PHONE);
    assert_eq!(player.app.status(), "Take a move back.");
    player.app.touch(Touch::Cancel, PHONE);
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn the_longest_menu_fits_with_rows_for_a_finger() {
    let mut player = Player::in_browser(1).sit::<Gomoku>(&[], COMPUTER);
    player.tap(Pos::new(28, 32));
    player.shoot("touch-menu");
    let last = player.find("Full screen").unwrap();
    assert!((430..452).contains(&last.y) && !player.sees("Ctrl+"), "{last:?}");
    player.tap(last);
    assert!(player.app.is_full_screen());
}

#[test]
fn a_drag_scrolls_a_list_and_chooses_nothing() {
    let mut player = Player::default();
    player.paste(&(0..60).map(|it| format!("(;GM[4]PB[Player {it}.];B[hh])")).collect::<String>());
    let row = player.find("Player 12.").unwrap();
    player.stroke(&[0, 30, 10 * 18].map(|way| row.offset(0, -way)), PHONE);
    assert_eq!(player.find("Player 22."), Some(row));
    player.tap(row);
    player.tap(player.find_below("Open", 380).unwrap());
    assert_eq!(player.open_game::<Gomoku>().game().details.black, "Player 22.");
}

#[test]
fn one_stroke_of_a_finger_turns_the_snake_twice_even_from_the_margin() {
    let mut player = Player::default();
    player.choose("Snake");
    let head = |player: &Player| player.game::<SnakeScreen>().unwrap().game().body()[0];
    player.app.touch(Touch::Down(Pos::new(-60, 300)), PHONE);
    for (to, way) in [(Pos::new(-60, 260), Direction::Up), (Pos::new(-20, 260), Direction::Right)] {
        let from = head(&player);
        player.app.touch(Touch::Move(to), PHONE);
        player.wait_until(|player| head(player) != from);
        assert_eq!(head(&player), from.step(way));
    }
}

#[test]
fn a_drag_draws_the_line_of_one_stroke_as_a_mouse_would() {
    let [mut finger, mut mouse] = [(); 2].map(|()| Player::default().sit::<Gomoku>(&[], FRIENDS));
    let way = [Pos::new(250, 250), Pos::new(320, 250), Pos::new(390, 250)];
    [&mut finger, &mut mouse].into_iter().for_each(|player| player.choose("One Stroke"));
    let before = finger.app.snapshot();
    finger.stroke(&way, PHONE);
    way.into_iter().for_each(|at| mouse.click(at));
    assert_eq!(finger.app.snapshot(), mouse.app.snapshot());
    assert_ne!(finger.app.snapshot(), before);
}

#[test]
fn a_problem_of_a_set_is_aimed_at_although_it_lies_over_the_table() {
    let mut player = Player::default();
    player.paste("(;GM[4]RU[0]HO[1]AB[hh][ih][jh]AW[aa][ca][ea]PL[B];B[gh])");
    player.click(player.find_below("Problems", 200).unwrap());
    player.wait(50);
    player.tap(player.find_below("Solve", 300).unwrap());
    let point = player.on_board(&Gomoku::default(), "g8");
    player.tap(point);
    assert!(player.sees("Tap the same point"));
    assert_eq!(player.colour(point.offset(-100, 0)), Colour::LightCyan);
}
