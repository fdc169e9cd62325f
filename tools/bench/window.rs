//! What can be measured only in a real window.

use crate::desk::Desk;
use crate::mirror::{COMPUTER, Mirror, middle_of};
use crate::process::{Process, poll, wait_for, wait_until};
use crate::{report, screens};
use anyhow::{Context, Result, ensure};
use black_and_white_world::ui::{Pos, Rect};
use std::collections::HashSet;
use std::io::{IoSlice, Write, stdout};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{self, sleep};
use std::time::{Duration, Instant};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT};

const PEER: &str = "/usr/games/sgt-net";
const STARTS: usize = 21;
const CLICKS: usize = 40;
/// Whole seconds, so that each reading holds as many ticks of the clock.
const IDLE_TIME: Duration = Duration::from_secs(3);

pub fn bww() -> Result<PathBuf> {
    let path = std::env::current_exe()?.with_file_name("../bww");
    ensure!(path.exists(), "build bww first: cargo build --release");
    Ok(path)
}

/// On this screen the game opens at 1280x960.
pub fn desk() -> Desk {
    Desk::new(1920, 1080)
}

pub fn size() -> Result<()> {
    let megabytes = bww()?.metadata()?.len() as f64 / 1e6;
    Ok(writeln!(stdout(), "size   {:30}{megabytes:.2} MB", "bww")?)
}

pub fn start() -> Result<()> {
    let desk = desk();
    let mut programs = [desk.command(PEER), desk.command(bww()?), desk.command(bww()?)];
    programs[2].args(["--scale", "1"]);
    let mut times = [const { Vec::new() }; 3];
    for round in 0..=STARTS {
        for (program, times) in programs.iter_mut().zip(&mut times) {
            let time = first_frame(&desk, program)?;
            // The first round fills the caches of fonts and shaders.
            times.extend((round > 0).then_some(time));
        }
    }
    let [peer, default, small] = times;
    let peer = report("start", "sgt-net", peer)?;
    for (name, times) in [("bww at 1280x960", default), ("bww at 640x480", small)] {
        let ratio = report("start", name, times)? / peer;
        writeln!(stdout(), "{:36}{ratio:.2} times sgt-net", "")?;
    }
    Ok(())
}

/// The time until the middle row of the program's window holds more than a background.
pub fn first_frame(desk: &Desk, program: &mut Command) -> Result<Duration> {
    wait_until("the last window to go", || desk.window().is_none());
    let start = Instant::now();
    let _process = Process::start(program.stderr(Stdio::null()));
    until_shown(desk, start)
}

pub fn until_shown(desk: &Desk, start: Instant) -> Result<Duration> {
    let shown = poll(Duration::from_millis(1), || {
        let place = desk.place(desk.window()?);
        // A browser draws a frame of its own at each end.
        let row = desk.pixels(Rect::centred(place.centre(), place.width() - 40, 1))?;
        (row.into_iter().collect::<HashSet<_>>().len() > 2).then(|| start.elapsed())
    });
    shown.context("the program drew nothing")
}

pub fn idle() -> Result<()> {
    let measure = |name: &str, process: &Process| {
        sleep(Duration::from_secs(1));
        let before = process.processor_time();
        sleep(IDLE_TIME);
        let share = process.processor_time().saturating_sub(before).div_duration_f64(IDLE_TIME);
        writeln!(stdout(), "idle   {name:30}{:.3}% of a core", share * 100.0)
    };
    let peers = desk();
    let peer = Process::start(peers.command(PEER).stderr(Stdio::null()));
    wait_for("sgt-net", || peers.window());
    measure("sgt-net", &peer)?;
    for screen in screens::all() {
        let desk = desk();
        let mut game = Mirror::open(&desk, &mut desk.command(bww()?));
        screen.reach(&mut game);
        // Moves come faster than their saves, and the game is not idle until it has caught up.
        if !screen.moves.is_empty() {
            game.check();
        }
        measure(screen.name, &game.process)?;
    }
    Ok(())
}

pub fn click() -> Result<()> {
    let desk = desk();
    let mut game = Mirror::open(&desk, &mut desk.command(bww()?));
    game.choose("WuZiQi");
    game.click_on("Master");
    game.click(&[COMPUTER]);
    game.check();
    // Past the opening, which Master need not think about.
    for at in [Pos::new(320, 253), Pos::new(395, 178)] {
        game.click(&[at]);
        sleep(Duration::from_secs(3));
    }
    let (at, picture) = (Pos::new(220, 353), game.picture());
    desk.run(&format!("xdotool {}", game.point_at(at)));
    let stone = Rect::around(middle_of(at, picture).offset(picture.x0, picture.y0), 12);

    let is_over = AtomicBool::new(false);
    let mut times = [const { Vec::new() }; 2];
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while !is_over.load(Ordering::Relaxed) {
                    std::hint::spin_loop()
                }
            });
        }
        // The left click sets Master thinking, and the right one comes while it does.
        let measured = (0..CLICKS).try_for_each(|_| {
            for (button, times) in [1, 3].into_iter().zip(&mut times) {
                sleep(Duration::from_millis(200));
                times.push(time_to_change(&desk, button, stone)?);
            }
            anyhow::Ok(())
        });
        is_over.store(true, Ordering::Relaxed);
        measured
    })?;
    for (name, times) in ["to the stone", "to the stone taken back"].into_iter().zip(times) {
        report("click", name, times)?;
    }
    Ok(())
}

/// Clicks through XTEST, as xdotool does but without the time that it takes to start.
fn time_to_change(desk: &Desk, button: u8, area: Rect) -> Result<Duration> {
    const FAKE_INPUT: u8 = 2;
    let xtest = desk.x.extension_information("XTEST")?.context("the server has no XTEST")?;
    let before = desk.pixels(area);
    let start = Instant::now();
    for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
        let mut request = [0; 36];
        let [low, high] = (request.len() as u16 / 4).to_ne_bytes();
        request[..6].copy_from_slice(&[xtest.major_opcode, FAKE_INPUT, low, high, kind, button]);
        desk.x.send_request_without_reply(&[IoSlice::new(&request)], Vec::new())?;
    }
    desk.x.flush()?;
    let changed =
        poll(Duration::from_micros(300), || (desk.pixels(area) != before).then(|| start.elapsed()));
    changed.context("the click changed nothing")
}
