//! When the window cannot open.

use crate::BWW;
use crate::desk::Desk;
use crate::process::wait_for;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

/// Puts a `program` in `home` that writes what it is given to the file `box`.
fn mock_box(home: &Path, program: &str) {
    let path = home.join(program);
    std::fs::write(&path, "#!/bin/sh\necho \"$@\" > \"$HOME/box\"\n").unwrap();
    std::fs::set_permissions(&path, PermissionsExt::from_mode(0o755)).unwrap();
}

/// What the mock box in `home` was given. The game does not wait for the box.
fn shown(home: &Path) -> String {
    let read = || std::fs::read_to_string(home.join("box")).ok();
    wait_for("the message box", || read().filter(|text| text.ends_with('\n')))
}

/// Checks that `command` fails with one line of its own, last, and that the line reaches
/// a message box too.
#[track_caller]
fn advice(command: &mut Command, home: &Path) -> String {
    mock_box(home, "zenity");
    let output = command.env("PATH", home).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), said.matches("bww: ").count()), (Some(1), 1), "{said}");
    assert!(!said.contains("panicked"), "{said}");
    let (_, sentence) = said.split_once("bww: ").unwrap();
    assert_eq!(sentence.lines().count(), 1, "{said}");
    let shown = shown(home);
    assert!(shown.ends_with(sentence), "{shown}");
    said
}

#[test]
fn with_no_display_one_sentence_says_what_to_do() {
    let home = tempfile::tempdir().unwrap();
    let said = advice(Command::new(BWW).env_clear().env("HOME", home.path()), home.path());
    assert!(said.contains("start the game from a desktop"), "{said}");
}

#[test]
fn the_box_is_in_chinese_only_if_its_program_can_show_that() {
    for (program, words) in [("zenity", "窗口"), ("xmessage", "from a desktop")] {
        let folder = tempfile::tempdir().unwrap();
        let home = folder.path();
        mock_box(home, program);
        let mut game = Command::new(BWW);
        game.env_clear().env("HOME", home).env("PATH", home).env("LANG", "zh_CN.UTF-8");
        game.output().unwrap();
        let shown = shown(home);
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_opengl_one_sentence_says_what_to_do() {
    let desk = Desk::with_server_options(1280, 720, &["-extension", "GLX"]);
    let said = advice(&mut desk.command(BWW), desk.home.path());
    assert!(said.contains("install your graphics driver"), "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_driver_that_is_too_old_gets_the_same_sentence() {
    let desk = Desk::new(1280, 720);
    let said = advice(desk.command(BWW).env("MESA_GL_VERSION_OVERRIDE", "1.4"), desk.home.path());
    assert!(said.contains("install your graphics driver"), "{said}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_library_that_does_not_load_is_named_with_its_package() {
    for (name, package) in
        [("libXi.so", "libxi6"), ("libGL.so", "libgl1"), ("libxkbcommon.so", "libxkbcommon0")]
    {
        let desk = Desk::new(1280, 720);
        let home = desk.home.path();
        // An empty file that is found first hides the real one.
        for ending in ["", ".0", ".0.0.0", ".1", ".6"] {
            std::fs::write(home.join(format!("{name}{ending}")), "").unwrap();
        }
        let said = advice(desk.command(BWW).env("LD_LIBRARY_PATH", home), home);
        assert!(said.contains(name) && said.contains(package), "{said}");
    }
}
