//! What is heard, and when nothing is.

use crate::common::Player;
use crate::reversi::BLACK_PASSES;
use crate::seating::{COMPUTER, Gomoku, Reversi, friends};
use black_and_white_world::ui::{Key, Sound};

#[test]
fn a_move_a_refusal_the_reply_and_an_undo_each_have_their_sound() {
    let mut player = Player::default().sit::<Reversi>(&[], COMPUTER);
    player.play::<Reversi>("a1");
    assert_eq!(player.app.take_sounds(), [Sound::Refusal]);
    player.play::<Reversi>("f5");
    assert_eq!(player.app.take_sounds(), [Sound::Stone, Sound::Flips(1)]);
    player.wait(1000);
    assert_eq!(player.app.take_sounds(), [Sound::Reply, Sound::Flips(1)]);
    player.wait(60_000);
    assert_eq!(player.app.take_sounds(), []);
    player.right_click();
    assert_eq!(player.app.take_sounds(), [Sound::TakeBack]);
    assert_eq!(friends::<Reversi>(BLACK_PASSES).app.take_sounds().last(), Some(&Sound::Pass));
}

#[test]
fn the_end_is_heard_once_and_as_the_player_feels_it() {
    let mut player = friends::<Gomoku>("a1 a2 b1 b2 c1 c2 d1 d2 h8 e2");
    assert_eq!(player.app.take_sounds(), [Sound::Stone, Sound::Win]);
    assert_eq!(player.restart().app.take_sounds(), []);

    let mut player = Player::default().sit::<Gomoku>(&[], COMPUTER);
    player.play::<Gomoku>("h8");
    [Key::Char('g'), Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.app.take_sounds(), [Sound::Loss]);
}

#[test]
fn the_small_games_are_heard() {
    let mut player = Player::default();
    player.choose("Snake");
    player.key(Key::Up);
    player.wait_until(|player| player.app.status().starts_with("Game over"));
    assert_eq!(player.app.take_sounds(), [Sound::Loss]);

    player.choose("One Stroke");
    player.key(Key::Enter);
    assert!(matches!(player.app.take_sounds()[..], [Sound::Step(_)]));
    player.right_click();
    assert_eq!(player.app.take_sounds(), [Sound::TakeBack]);

    player.choose("Curling");
    let is_thrown = |key| {
        player.key(key);
        matches!(player.app.take_sounds()[..], [Sound::Throw, Sound::Rest(_), _, ..])
    };
    assert!([Key::Up, Key::Down, Key::Left, Key::Right].into_iter().any(is_thrown));
}

#[test]
fn the_key_and_the_option_are_one_switch_that_is_remembered() {
    let mut player = friends::<Gomoku>("");
    player.key(Key::Ctrl('m'));
    assert!(player.sees("Sound is off"));
    let mut player = player.restart();
    player.play::<Gomoku>("h8 h8");
    assert_eq!(player.app.take_sounds(), []);
    player.choose("Options...");
    let row = player.find("Sound").unwrap().y - 8;
    player.click(player.find_below("On", row).unwrap());
    assert_eq!(player.app.take_sounds(), [Sound::Stone]);
}
