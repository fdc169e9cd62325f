//! How light the page is in Chromium, with a real window, beside the desktop's program.

use crate::chromium::{Chromium, Tab, built_page};
use crate::common::Player;
use crate::desk::Desk;
use crate::mirror::COMPUTER;
use crate::process::wait_until;
use crate::report;
use crate::window::{bww, desk, first_frame, until_shown};
use anyhow::Result;
use black_and_white_world::ui::Pos;
use serde_json::json;
use std::io::{Write, stdout};
use std::thread::sleep;
use std::time::{Duration, Instant};

const STARTS: usize = 9;
/// A browser or a page that has just started has work of its own to finish.
const SETTLING_TIME: Duration = Duration::from_secs(3);
const IDLE_TIME: Duration = Duration::from_secs(20);
const MASTERS_MOVES: usize = 8;
/// A timer that asks for every turn of the page's loop notes how long it had to wait.
const WATCH: &str = "var stalls = [], last = performance.now();
    setInterval(() => { const now = performance.now(); stalls.push(now - last); last = now; })";

/// Runs `work` in a browser that has never seen the page, whose window is as large as the game's.
fn in_browser<T>(desk: &Desk, work: impl FnOnce(&Tab, &str) -> Result<T>) -> Result<T> {
    wait_until("the last window to go", || desk.window().is_none());
    let profile = tempfile::tempdir()?;
    let options =
        ["--no-startup-window", "--window-size=1280,1060", "--window-position=0,0", "--test-type"];
    let browser = Chromium::start(desk.command("sh"), profile.path(), &options);
    let tab = browser.tab();
    sleep(SETTLING_TIME);
    work(&tab, &format!("file://{}", built_page().display()))
}

fn click(tab: &Tab, at: Pos) {
    let view = tab.run("view");
    let [left, top, scale] = ["left", "top", "scale"].map(|key| view[key].as_f64().unwrap_or(0.0));
    tab.mouse("left", [left + scale * f64::from(at.x), top + scale * f64::from(at.y)]);
}

/// The share of a core that all of the browser's processes take.
fn idle(name: &str, tab: &Tab) -> Result<()> {
    let seconds = || {
        let processes = tab.browser.call("SystemInfo.getProcessInfo", json!({}));
        let processes = processes["processInfo"].as_array().into_iter().flatten();
        processes
            .filter_map(|it| Some((it["id"].as_u64()?, it["cpuTime"].as_f64()?)))
            .collect::<Vec<_>>()
    };
    sleep(SETTLING_TIME);
    let before = seconds();
    sleep(IDLE_TIME);
    let used =
        |(id, time): (u64, f64)| time - before.iter().find(|it| it.0 == id).map_or(0.0, |it| it.1);
    let share = 100.0 * seconds().into_iter().map(used).sum::<f64>() / IDLE_TIME.as_secs_f64();
    Ok(writeln!(stdout(), "page   idle, {name:24}{share:.2}% of a core")?)
}

/// Each of Master's moves is taken back, and one in two while it still thinks.
fn stalls(tab: &Tab, game: &str, point: Pos) -> Result<()> {
    let mut twin = Player::default();
    for (text, top) in [("Game", 0), (game, 0), ("Master", 320)] {
        let at = twin.find_below(text, top).expect("it is on the screen");
        twin.click(at);
        click(tab, at);
    }
    click(tab, COMPUTER);
    tab.run(WATCH);
    for turn in 0..MASTERS_MOVES {
        click(tab, point);
        sleep(Duration::from_millis(if turn % 2 == 0 { 3000 } else { 150 }));
        tab.mouse("right", [600.0, 400.0]);
    }
    let stalls = tab.run("stalls");
    let stalls = stalls.as_array().into_iter().flatten().filter_map(|it| it.as_f64());
    report(
        "page",
        &format!("stall, {game}"),
        stalls.map(|it| Duration::from_secs_f64(it / 1e3)).collect(),
    )?;
    Ok(())
}

pub fn run() -> Result<()> {
    let megabytes = built_page().metadata()?.len() as f64 / 1e6;
    writeln!(stdout(), "page   {:30}{megabytes:.2} MB", "index.html")?;
    let (desk, mut own, mut page) = (desk(), Vec::new(), Vec::new());
    first_frame(&desk, &mut desk.command(bww()?))?;
    for _ in 0..STARTS {
        own.push(first_frame(&desk, &mut desk.command(bww()?))?);
        page.push(in_browser(&desk, |tab, url| {
            let start = Instant::now();
            tab.call("Page.navigate", json!({ "url": url }));
            until_shown(&desk, start)
        })?);
    }
    let ratio = report("page", "first frame", page)? / report("page", "bww's first frame", own)?;
    writeln!(stdout(), "{:37}{ratio:.2} times bww", "")?;
    for (game, point) in [("WuZiQi", Pos::new(320, 253)), ("HeiBaiQi", Pos::new(380, 273))] {
        in_browser(&desk, |tab, url| {
            tab.open(url);
            sleep(SETTLING_TIME);
            stalls(tab, game, point)
        })?;
    }
    in_browser(&desk, |tab, url| {
        // The browser's own start is not over for some time yet.
        sleep(IDLE_TIME);
        idle("an empty tab", tab)?;
        tab.open(url);
        idle("the cover", tab)
    })
}
