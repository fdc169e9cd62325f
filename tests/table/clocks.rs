//! Games on the clock.

use crate::common::Player;
use crate::keeping::open_my_games;
use crate::seating::{COMPUTER, FRIENDS, Gomoku, Reversi};
use black_and_white_world::model::{Cause, Side};
use black_and_white_world::screens::board::Look;
use black_and_white_world::ui::{Key, Pos, Sound};

/// Black's and White's, to the nearest tenth of a second.
fn left<R: Look>(player: &Player) -> [f32; 2] {
    let seconds = |side| player.open_game::<R>().clock(side).unwrap().left.as_secs_f32();
    Side::BOTH.map(|side| (10.0 * seconds(side)).round() / 10.0)
}

fn timed<R: Look>(clock: &str, opponent: Pos) -> Player {
    Player::default().sit::<R>(&["More", clock], opponent)
}

#[test]
fn the_clocks_start_after_the_first_move_and_each_move_adds_the_increment() {
    let mut player = timed::<Gomoku>("3+2", FRIENDS);
    player.wait(9_000);
    player.play::<Gomoku>("h8");
    player.wait(7_500);
    assert_eq!(left::<Gomoku>(&player), [182.0, 172.5]);
    assert!(player.sees("3:02") && player.sees("2:53"));
    player.shoot("clocks");
    player.play::<Gomoku>("i9");
    player.wait(1_000);
    assert_eq!(left::<Gomoku>(&player), [181.0, 174.5]);
}

#[test]
fn a_clock_stops_for_menus_dialogs_the_coach_and_a_closed_window() {
    let mut player = timed::<Reversi>("1 min", FRIENDS);
    player.play::<Reversi>("f5");
    let stops =
        [Key::Alt('g'), Key::F1, Key::Ctrl('n'), Key::Char('g'), Key::Char('h'), Key::Char('r')];
    for (seconds, key) in (1u8..).zip(stops) {
        player.wait(1_000);
        player.key(key);
        player.wait(90_000);
        player.key(Key::Escape);
        assert!((left::<Reversi>(&player)[1] - f32::from(60 - seconds)).abs() < 0.15, "{key:?}");
    }
    player.wait(2_000);
    let before = left::<Reversi>(&player);
    let mut player = player.restart();
    assert_eq!(left::<Reversi>(&player), before);
    player.wait(3_000);
    assert!((before[1] - 3.0 - left::<Reversi>(&player)[1]).abs() < 0.15);
}

#[test]
fn a_kill_gives_back_at_most_five_seconds() {
    let mut player = timed::<Gomoku>("1 min", FRIENDS);
    player.play::<Gomoku>("h8");
    player.wait(23_000);
    let kept = player.kept::<Gomoku>().clock(Side::White).unwrap().left.as_secs();
    assert!((37..=42).contains(&kept), "{kept}");
}

#[test]
fn a_move_that_is_taken_back_gets_its_time_back() {
    let mut player = timed::<Gomoku>("5 min", FRIENDS);
    for (mv, milliseconds) in [("h8", 10_000), ("i9", 20_000), ("j8", 5_000)] {
        player.play::<Gomoku>(mv);
        player.wait(milliseconds);
    }
    player.right_click();
    player.wait(400_000);
    assert_eq!(left::<Gomoku>(&player), [300.0, 290.0]);
    player.key(Key::End);
    assert_eq!(left::<Gomoku>(&player), [280.0, 285.0]);
}

#[test]
fn a_fallen_flag_loses_and_the_computer_pays_only_for_its_thinking() {
    let mut player = timed::<Reversi>("1 min", COMPUTER);
    player.play::<Reversi>("f5");
    player.wait_until(|player| player.open_game::<Reversi>().number() == 2);
    player.wait(50_500);
    assert_eq!(player.app.take_sounds(), [Sound::Hurry]);
    player.shoot("clock-low");
    player.wait(10_000);
    assert_eq!(left::<Reversi>(&player), [0.0, 60.0]);
    assert!(player.sees("White wins") && player.sees("Black ran out of time."));
    let mut player = player.restart();
    assert_eq!(player.open_game::<Reversi>().ending().unwrap().cause, Cause::Time);
    assert!(player.sees("0:00"));
    open_my_games(&mut player);
    assert!(player.sees("Lost, time") && player.sees("0-1"));
}

#[test]
fn the_times_go_into_the_formats_that_hold_them_and_come_back() {
    let mut player = timed::<Reversi>("3+2", FRIENDS);
    for (mv, milliseconds) in [("f5", 7_500), ("d6", 61_000), ("c3", 0)] {
        player.play::<Reversi>(mv);
        player.wait(milliseconds);
    }
    let (sgf, ggf) = (player.saved("a.sgf"), player.saved("a.ggf"));
    assert!(
        sgf.contains("TM[180]OT[2 fischer]") && sgf.contains(";W[df]WL[174.5];B[cc]BL[123]"),
        "{sgf}"
    );
    assert!(ggf.contains("TI[3:00/0:02/0:00]") && ggf.contains("W[D6//7.5]B[C3//61]"), "{ggf}");
    for record in [&sgf, &ggf] {
        player.paste(record);
        player.wait(5_000);
        assert_eq!(left::<Reversi>(&player), [123.0, 174.5]);
        assert_eq!(player.saved("b.sgf"), sgf);
    }

    let mut player = timed::<Gomoku>("1 min", FRIENDS);
    player.play::<Gomoku>("h8");
    player.wait(1_250);
    player.play::<Gomoku>("i9");
    assert!(player.saved("a.psq").contains("8,8,1\r\n9,7,1250\r\n"));
}

#[test]
fn a_clock_that_is_not_one_of_ours_is_carried_along_as_it_was_written() {
    let mut player = Player::default();
    player.paste("(;GM[4]TM[600]OT[5x30 byo-yomi];B[hh]BL[598.10])");
    let sgf = player.saved("a.sgf");
    assert!(sgf.contains("TM[600]OT[5x30 byo-yomi]") && sgf.contains("BL[598.10]"), "{sgf}");
}
