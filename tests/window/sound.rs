//! The game beside a sound server of its own, and with none.

use crate::desk::Desk;
use crate::mirror::{FRIENDS, Mirror};
use crate::process::{Process, wait_until};
use crate::{BWW, points};
use std::fs::{self, File};
use std::process::{Command, Stdio};

const RATE: usize = 48_000;

fn with_sound(desk: &Desk, program: &str, arguments: &[&str]) -> Command {
    let mut command = desk.command(program);
    command.env("XDG_RUNTIME_DIR", desk.home.path().join("run")).args(arguments);
    command.stderr(Stdio::null());
    command
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stone_is_heard_and_then_the_server_is_left_alone() {
    hear_a_stone(|desk| with_sound(desk, BWW, &[]));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_server_is_found_wherever_the_environment_says() {
    for (name, path) in [("PULSE_RUNTIME_PATH", "run/pulse"), ("PULSE_SERVER", "run/pulse/native")]
    {
        hear_a_stone(|desk| {
            let mut command = desk.command(BWW);
            command.env(name, desk.home.path().join(path));
            command
        });
    }
}

fn hear_a_stone(game_command: impl Fn(&Desk) -> Command) {
    let desk = Desk::new(1280, 720);
    fs::create_dir(desk.home.path().join("run")).unwrap();
    let modules = ["-n", "-L", "module-native-protocol-unix", "-L", "module-null-sink sink_name=t"];
    let _server =
        Process::start(with_sound(&desk, "pulseaudio", &modules).arg("--exit-idle-time=-1"));
    let ask = |what| {
        let answer = with_sound(&desk, "pactl", &["list", what]).output().unwrap();
        String::from_utf8(answer.stdout).unwrap()
    };
    wait_until("the sound server", || ask("sinks").contains("t.monitor"));
    let recording = desk.home.path().join("heard");
    let format = ["-d", "t.monitor", "--format=s16le", "--channels=1", "--rate=48000"];
    let mut recorder = with_sound(&desk, "parec", &format);
    let _recorder =
        Process::start(recorder.arg("--latency-msec=20").stdout(File::create(&recording).unwrap()));
    wait_until("the recording", || recording.metadata().unwrap().len() > 0);

    let mut game = Mirror::open(&desk, &mut game_command(&desk));
    game.choose("WuZiQi");
    game.click(&[FRIENDS]);
    game.check();
    // The loud samples.
    let heard = || {
        let bytes = fs::read(&recording).unwrap();
        let samples = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        samples.filter(|sample| sample.unsigned_abs() > 500).collect::<Vec<_>>()
    };
    let is_connected = || ask("clients").contains("Black and White World");
    assert!(heard().is_empty() && !is_connected());

    game.click(&points("h8"));
    wait_until("most of a stone's 35 ms", || heard().len() > RATE / 40);
    wait_until("the game to let go", || !is_connected());
    let note = heard();
    let waves = note.windows(2).filter(|pair| pair[0] > 0 && pair[1] < 0).count();
    let hertz = waves * RATE / note.len();
    assert!(
        (730..850).contains(&hertz) && note.len() < RATE / 25,
        "{hertz} Hz, {} samples",
        note.len()
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_sound_server_the_game_says_nothing() {
    let desk = Desk::new(1280, 720);
    let said = desk.home.path().join("said");
    let mut game =
        Mirror::open(&desk, with_sound(&desk, BWW, &[]).stderr(File::create(&said).unwrap()));
    game.choose("WuZiQi");
    game.click(&[FRIENDS]);
    game.click(&points("h8 h8 i9"));
    game.check();
    game.close();
    assert_eq!(fs::read_to_string(said).unwrap(), "");
}
