//! The clock, the menus and the buttons.

use crate::common::Player;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi, friends};
use black_and_white_world::ui::{Colour, Event, Key, Mouse, Pos};
use std::time::Duration;

const GAME: Pos = Pos::new(28, 32);
const HELP: Pos = Pos::new(80, 32);
const EXIT: Pos = Pos::new(134, 32);

#[test]
fn the_clock_runs_over_midnight_behind_a_menu_and_a_dialog() {
    let mut player = Player::default();
    player.choose("WuZiQi");
    player.click(GAME);
    player.tick(Duration::from_secs(12 * 3600 - 1));
    assert!(player.sees("2026-12-25") && player.sees("23:59:59"));
    player.wait(1000);
    assert_eq!(player.find("2026-12-26"), Some(Pos::new(490, 470)));
    assert_eq!(player.find("00:00:00"), Some(Pos::new(582, 470)));
}

#[test]
fn a_still_screen_sleeps_until_the_next_second() {
    let mut player = friends::<Reversi>("f5");
    assert!(player.app.wake_after() < Duration::from_millis(20));
    player.wait(1250);
    assert_eq!(player.app.wake_after(), Duration::from_millis(750));
}

#[test]
fn menus_take_press_drag_release() {
    let mut player = Player::default();
    player.send(Event::Press(Mouse::Left, GAME));
    player.send(Event::Move(HELP));
    let about = player.find("About...").unwrap();
    player.send(Event::Move(about));
    assert_eq!(player.colour(Pos::new(64, about.y)), Colour::Blue);
    player.send(Event::Release(Mouse::Left, about));
    assert_eq!(player.app.top().name(), "about");
}

#[test]
fn menus_take_the_keyboard() {
    let mut player = Player::default();
    for key in [Key::Alt('h'), Key::Left, Key::Down] {
        player.key(key);
    }
    player.shoot("game-menu");
    player.key(Key::Enter);
    assert_eq!(player.app.top().topic(), "reversi");
    player.key(Key::Alt('g'));
    player.key(Key::Escape);
    assert!(!player.sees("WuZiQi"));
    player.key(Key::Alt('e'));
    assert!(player.app.has_exited());
}

#[test]
fn the_click_that_closes_a_menu_places_no_stone() {
    let mut player = friends::<Gomoku>("h8");
    player.click(GAME);
    player.play::<Gomoku>("m3");
    assert!(!player.sees("WuZiQi"));
    assert_eq!(player.moves::<Gomoku>(), "h8");
}

#[test]
fn exit_fires_only_on_a_release_inside_it() {
    let mut player = Player::default().sit::<Gomoku>(&["White"], COMPUTER);
    player.send(Event::Press(Mouse::Left, EXIT));
    player.send(Event::Release(Mouse::Left, Pos::new(300, 32)));
    player.send(Event::Press(Mouse::Left, GAME));
    player.send(Event::Release(Mouse::Left, EXIT));
    assert!(!player.app.has_exited());
    player.click(EXIT);
    assert!(player.app.has_exited());
}

#[test]
fn a_button_sinks_and_fires_only_on_a_release_inside_it() {
    let mut player = friends::<Gomoku>("");
    let (quit, top_edge) = (Pos::new(55, 248), Pos::new(55, 239));
    player.send(Event::Press(Mouse::Left, quit));
    assert_eq!(player.colour(top_edge), Colour::DarkGrey);
    player.send(Event::Move(FRIENDS));
    assert_eq!(player.colour(top_edge), Colour::White);
    player.send(Event::Release(Mouse::Left, FRIENDS));
    assert_eq!(player.moves::<Gomoku>(), "");
    player.click(quit);
    assert_eq!(player.app.top().name(), "home");
}

#[test]
fn help_leaves_the_game_untouched() {
    let mut player = friends::<Gomoku>("h8 i9");
    player.send(Event::Move(Pos::default()));
    let before = player.canvas();
    player.key(Key::F1);
    assert_eq!(player.app.top().name(), "topics");
    player.key(Key::Escape);
    assert!(player.canvas() == before);
}

#[test]
fn options_turn_the_marks_off_and_are_remembered() {
    let mut player = friends::<Reversi>("");
    let (mark, letter) = (player.place_of::<Reversi>("f5").offset(4, 0), Pos::new(181, 82));
    assert_eq!([player.colour(mark), player.colour(letter)], [Colour::Yellow; 2]);
    player.choose("Options...");
    player.shoot("options");
    let off = player.find("Off").unwrap();
    (0..3).for_each(|row| player.click(off.offset(0, 28 * row)));
    let mut player = player.restart();
    assert_eq!([player.colour(mark), player.colour(letter)], [Colour::Brown; 2]);
    player.play::<Reversi>("f5");
    assert_eq!(player.stone::<Reversi>("e5"), player.stone::<Reversi>("f5"));
}
