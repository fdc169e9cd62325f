//! Whole games of Reversi between friends.

use crate::seating::{Reversi, friends};
use black_and_white_world::model::Side;
use black_and_white_world::ui::{Event, Key};

pub const WIPE_OUT: &str = "e6 f4 e3 f6 g5 d6 e7 f5 c5";
/// After these, Black has no move.
pub const BLACK_PASSES: &str = "d3 c3 b3 b2 f5 a3 a1 c1";

#[test]
fn discs_flip_over_a_moment_and_clicks_do_not_wait_for_it() {
    let mut player = friends::<Reversi>("f5");
    assert_eq!(player.stone::<Reversi>("e5"), Some(Side::White));
    player.wait(400);
    assert_eq!(player.stone::<Reversi>("e5"), Some(Side::Black));
    player.play::<Reversi>("d6 c3 d3 c4");
    assert_eq!(player.moves::<Reversi>(), "f5 d6 c3 d3 c4");
    player.wait(80);
    player.shoot("reversi-flip");
}

#[test]
fn a_move_that_flips_nothing_is_refused_with_the_reason() {
    assert!(friends::<Reversi>("a1").sees("You cannot play A1: it flips no discs."));
}

#[test]
fn a_wipe_out_ends_the_game() {
    let mut player = friends::<Reversi>(WIPE_OUT);
    player.wait(500);
    assert!(player.sees("Black wins") && player.sees("Score 64-0, with 51 empty."));
    assert!(!player.sees("PASS"));
    player.shoot("reversi-end");
    player.click_on("Quit");
    assert_eq!(player.app.top().name(), "home");
}

#[test]
fn a_pass_is_shown_and_undo_crosses_it() {
    let mut player = friends::<Reversi>(BLACK_PASSES);
    player.wait(3000);
    assert!(player.sees("PASS") && player.sees("Black has no move."));
    player.shoot("reversi-pass");
    player.play::<Reversi>("f6");
    assert_eq!(player.stone::<Reversi>("f6"), Some(Side::White));
    player.right_click();
    assert!(player.sees("PASS"));
    player.right_click();
    assert!(!player.sees("PASS") && player.sees("White to move"));
    (0..7).for_each(|_| player.right_click());
    assert_eq!(*player.position::<Reversi>(), Reversi::default());
}

#[test]
fn the_list_the_wheel_and_the_paging_keys_travel() {
    let mut player = friends::<Reversi>("f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 d8 c5");
    let shown = |player: &crate::common::Player| player.open_game::<Reversi>().number();
    player.click(player.find_below("F4", 290).unwrap());
    assert_eq!(shown(&player), 6);
    for (event, expected) in [
        (Event::Wheel(-2), 4),
        (Event::Wheel(1), 5),
        (Event::Key(Key::Home), 0),
        (Event::Key(Key::PageDown), 10),
        (Event::Key(Key::End), 14),
        (Event::Key(Key::PageUp), 4),
    ] {
        player.send(event);
        assert_eq!(shown(&player), expected, "{event:?}");
    }
    assert!(!player.played::<Reversi>().conduct.used_undo);
}
