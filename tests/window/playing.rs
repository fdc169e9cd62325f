//! Games played with a real pointer and keyboard.

use crate::common::Player;
use crate::desk::Desk;
use crate::mirror::{COMPUTER, FRIENDS, Mirror};
use crate::process::{Process, poll, signal, wait_for, wait_until};
use crate::{BWW, friends, points, squares};
use black_and_white_world::ui::{Colour, Event, Key, Mouse, Pos, Rect};
use std::time::Duration;

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_of_gomoku_and_then_exit() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    game.click(&points("h8 a1 i9 o15 j10 a15 g7 o1 b2"));
    desk.run("xdotool click 3");
    game.twin.right_click();
    game.click(&points("f6"));
    game.check();
    assert!(game.twin.sees("Black wins"));
    game.click_on("Exit");
    assert!(game.process.wait().success());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_counts_from_the_moment_that_there_is_a_window() {
    let desk = Desk::new(1280, 720);
    let process = Process::start(&mut desk.command(BWW));
    let window = poll(Duration::from_millis(1), || desk.window()).unwrap();
    // Held still, as on a busy machine, so that the clicks come before its first frame.
    let id = process.0.id();
    signal(id, "STOP");
    let mut game = Mirror { desk: &desk, process, window, twin: Player::default() };
    game.click_on("Gomoku");
    game.click(&[FRIENDS]);
    game.click(&points("h8"));
    signal(id, "CONT");
    game.check();
    assert!(game.twin.sees("White to move"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_whole_game_of_reversi() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "HeiBaiQi", &[]);
    // Clicking square after square plays the next legal one, and has the others refused.
    let board = (0..64).map(|n| squares("a1")[0].offset(n % 8 * 40, n / 8 * 40));
    let mut rehearsal = Player::default();
    rehearsal.choose("HeiBaiQi");
    rehearsal.click(FRIENDS);
    let is_played = |&at: &Pos| {
        rehearsal.click(at);
        rehearsal.app.context().remark().is_none()
    };
    let moves: Vec<Pos> = board.cycle().take(64 * 60).filter(is_played).take(60).collect();
    game.click(&moves);
    game.check();
    assert!(game.twin.sees("Play again"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_computer_answers_and_the_clock_runs_with_no_input() {
    let desk = Desk::new(1280, 720);
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    game.choose("WuZiQi");
    game.click(&[COMPUTER]);
    game.click(&points("h8"));
    let board = Rect::new(135, 68, 505, 438);
    wait_for("a white stone", || {
        let canvas = game.canvas()?;
        // A black stone has only a glint of white.
        board.positions().filter(|&at| canvas.get(at) == Some(Colour::White)).nth(60)
    });
    let clock = Rect::new(545, 464, 625, 475).offset(game.picture().x0, game.picture().y0);
    for _ in 0..2 {
        let before = desk.pixels(clock);
        wait_until("the next second", || desk.pixels(clock) != before);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_quick_clicks_all_land_in_order() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    // These colours never make five, and one click lost would swap all that follow.
    let board = Rect::sized(Pos::default(), 15, 15).positions();
    let (black, white): (Vec<Pos>, Vec<Pos>) = board.partition(|at| (at.x / 2 + at.y) % 2 == 0);
    let moves = black.into_iter().zip(white).flat_map(<[Pos; 2]>::from).take(200);
    let clicks: Vec<Pos> = moves.map(|at| Pos::new(145 + 25 * at.x, 78 + 25 * at.y)).collect();
    game.click(&clicks);
    game.check();
    let canvas = game.canvas().unwrap();
    let is_bare =
        |at: &Pos| Rect::around(*at, 5).positions().any(|at| canvas.get(at) == Some(Colour::Brown));
    assert_eq!(clicks.into_iter().filter(is_bare).count(), 0);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_keyboard_plays_and_works_the_menus() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    for (name, key) in [
        ("Up", Key::Up),
        ("Return", Key::Enter),
        ("Left", Key::Left),
        ("space", Key::Space),
        ("Down", Key::Down),
        ("KP_Enter", Key::Enter),
        ("BackSpace", Key::Backspace),
        ("ctrl+z", Key::Ctrl('z')),
        ("ctrl+y", Key::Ctrl('y')),
        ("alt+h", Key::Alt('h')),
    ] {
        game.key(name, key);
    }
    game.check();
    assert!(game.twin.sees("About"));
}

#[test]
#[ignore = "needs Xvfb"]
fn tab_changes_lines_and_the_delete_key_asks_about_one() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    game.click(&points("h8 i9 j10"));
    (0..2).for_each(|_| game.key("BackSpace", Key::Backspace));
    game.click(&points("a1"));
    game.key("Tab", Key::Tab);
    game.key("Delete", Key::Delete);
    game.check();
    assert!(game.twin.sees("Delete move 2, I9, and the move after it?"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_wheel_turns_the_help_and_the_language_is_the_systems() {
    let desk = Desk::new(1280, 720);
    let mut game = Mirror::open(&desk, &mut desk.command(BWW));
    game.key("F1", Key::F1);
    for (button, notches) in [(5, 1), (5, 1), (4, -1)] {
        desk.run(&format!("xdotool {} click {button}", game.point_at(Pos::new(320, 240))));
        game.twin.send(Event::Wheel(notches));
    }
    game.check();
    let mut twin = game.close();

    twin.choose("Options...");
    twin.click_on("中文");
    twin.key(Key::Escape);
    let game =
        Mirror::open_beside(twin.restart(), &desk, desk.command(BWW).env("LANG", "zh_CN.UTF-8"));
    assert!(game.twin.sees("游戏"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_button_released_outside_the_window_does_not_fire_or_stick() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    let (quit, outside) = (game.twin.find("QUIT").unwrap(), Pos::new(-1, -1));
    desk.run(&format!("xdotool {} mousedown 1", game.point_at(quit)));
    game.twin.send(Event::Move(quit));
    game.twin.send(Event::Press(Mouse::Left, quit));
    game.check();
    desk.run("xdotool mousemove 0 0 mouseup 1");
    desk.run(&format!("xdotool {}", game.point_at(quit)));
    game.twin.send(Event::Release(Mouse::Left, outside));
    game.twin.send(Event::Move(quit));
    game.check();
    assert!(game.twin.sees("QUIT"));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_is_there_again_after_closing_and_after_a_kill() {
    let desk = Desk::new(1280, 720);
    let mut game = friends(&desk, "WuZiQi", &[]);
    game.click(&points("h8 i9 j10"));
    let twin = game.close();
    assert!(twin.sees("White to move"));

    let mut game = Mirror::open_beside(twin, &desk, &mut desk.command(BWW));
    game.click(&points("n14"));
    let data = desk.home.path().join(".local/share");
    wait_until("the move to reach the disk", || {
        desk.command("grep")
            .args(["-rq", "--include=*.toml", "n14"])
            .arg(&data)
            .status()
            .unwrap()
            .success()
    });
    let Mirror { process, twin, .. } = game;
    drop::<Process>(process);
    let game = Mirror::open_beside(twin.restart(), &desk, &mut desk.command(BWW));
    assert!(game.twin.sees("Black to move"));
}
