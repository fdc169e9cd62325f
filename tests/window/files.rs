//! Games that come and go through files and the clipboard.

use crate::common::Player;
use crate::desk::Desk;
use crate::mirror::Mirror;
use crate::process::{Process, wait_for};
use crate::{BWW, friends, points};
use black_and_white_world::ui::Key;

fn clipboard(desk: &Desk) -> Option<String> {
    let read = desk.command("xclip").args(["-out", "-selection", "clipboard"]).output();
    Some(String::from_utf8(read.unwrap().stdout).unwrap()).filter(|text| !text.is_empty())
}

/// Holds Ctrl and `letter` as a person does, until they repeat, and waits until all is handled.
fn hold(game: &mut Mirror, letter: char) {
    game.desk.run(&format!("xdotool keydown ctrl+{letter} sleep 0.8 keyup ctrl+{letter}"));
    game.twin.key(Key::Ctrl(letter));
    game.key("n", Key::Char('n'));
    game.check();
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_copied_for_other_programs_and_pasted_from_them() {
    let desk = Desk::new(1280, 720);
    let clipboard = || clipboard(&desk);
    let mut game = friends(&desk, "WuZiQi", &[]);
    game.click(&points("h8 i9 j10"));
    hold(&mut game, 'c');
    let copied = wait_for("text on the clipboard", clipboard);
    assert_eq!(copied.trim(), "h8i9j10");

    let (text, file) = ("(;GM[2]SZ[8];B[fe];W[df];B[cc])", desk.home.path().join("text"));
    std::fs::write(&file, text).unwrap();
    let mut xclip = desk.command("xclip");
    xclip.args(["-quiet", "-selection", "clipboard"]).arg(file).stderr(std::process::Stdio::null());
    let _owner = Process::start(&mut xclip);
    wait_for("the new text", || clipboard().filter(|held| held == text));
    hold(&mut game, 'x');
    assert_eq!(clipboard().unwrap(), text);
    *game.twin.desktop.clipboard.lock().unwrap() = text.into();
    game.key("ctrl+v", Key::Ctrl('v'));
    game.leave();
    game.check();
    assert_eq!(game.twin.app.top().name(), "reversi");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_named_on_the_command_line_opens() {
    let desk = Desk::new(1280, 720);
    let file = desk.home.path().join("棋谱 1.sgf");
    std::fs::write(&file, "(;GM[4]SZ[15];B[hh];W[ig];B[jf])").unwrap();
    let mut twin = Player::default();
    twin.app.open_file(file.clone());
    let game = Mirror::open_beside(twin, &desk, desk.command(BWW).arg(file));
    assert_eq!(game.twin.app.top().name(), "gomoku");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_saved_under_a_typed_name_and_opened_again_with_no_helper_program() {
    let desk = Desk::new(1280, 720);
    let mut game = Mirror::open(&desk, desk.command(BWW).env("PATH", desk.home.path()));
    game.choose("WuZiQi");
    game.click(&[crate::FRIENDS]);
    game.click(&points("h8 i9"));
    desk.run("xdotool key ctrl+s");
    game.see("(the folder above)");
    desk.run("xdotool key Q underscore 1 Tab Return");
    let saved = wait_for("the file", || std::fs::read(desk.home.path().join("Q_1.psq")).ok());
    assert!(saved.starts_with(b"Piskvorky 15x15"));
    game.leave();
    game.check();

    game.click(&points("a1"));
    desk.run("xdotool key ctrl+o");
    game.see("Q_1.psq");
    desk.run("xdotool key q Return");
    game.twin.app.open_file(desk.home.path().join("Q_1.psq"));
    game.leave();
    game.check();
}
