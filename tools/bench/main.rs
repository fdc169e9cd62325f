//! How light the game is, beside a game of Debian's `sgt-puzzles`.
//!
//! Build `bww` in the same profile first. All parts from `start` on need Linux, with the tools
//! of the window tests.

#[cfg(target_os = "linux")]
#[path = "../../tests/browser/chromium.rs"]
mod chromium;
#[path = "../../tests/common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/desk.rs"]
mod desk;
mod library;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/mirror.rs"]
mod mirror;
mod my_games;
#[cfg(target_os = "linux")]
mod page;
#[cfg(target_os = "linux")]
mod page_engines;
#[cfg(target_os = "linux")]
#[path = "../../tests/common/process.rs"]
mod process;
mod proofs;
#[path = "../../tests/common/libraries.rs"]
mod random_libraries;
#[path = "../../tests/common/trees.rs"]
mod random_trees;
mod review;
#[cfg(target_os = "linux")]
mod rooms;
mod screens;
mod search;
mod threads;
mod tournament;
mod tree;
mod usage;
#[cfg(target_os = "linux")]
mod window;

use anyhow::Result;
use black_and_white_world::model::{SOOSORV, TARAGUCHI};
use black_and_white_world::ui::Canvas;
use clap::{Parser, ValueEnum};
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::time::{Duration, Instant};

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    /// One full canvas of each screen
    Draw,
    /// The coach's review of 60 moves
    Review,
    /// Proving 100 forced wins in Gomoku, with the prover and without
    Proofs,
    /// Analysis to a fixed depth, on two threads and on one
    Threads,
    /// Opening a tree of 10,000 moves, and a move in it
    Tree,
    /// Opening a renju library of 1.2 million moves, and a move and a letter in it
    Library,
    /// The same, with 12 million
    LargeLibrary,
    /// Converting 10,000 stored games, and opening My games on them
    MyGames,
    /// Opening and searching a database as large as WTHOR
    Search,
    /// The same, with ten times the games
    LargeSearch,
    /// As large as WTHOR, in one file
    OneFileSearch,
    /// Whether Master ever loses on time at one minute a side, with every core busy
    Clock,
    /// What the opener scores in Swap2, with Master in both seats
    Swap2,
    /// The same in Soosorv-8
    Soosorv,
    /// The same in Taraguchi-10
    Taraguchi,
    /// From starting the program to its first frame
    #[cfg(target_os = "linux")]
    Start,
    /// Processor time on each still screen
    #[cfg(target_os = "linux")]
    Idle,
    /// From a click to its stone, while Master thinks and every core is busy
    #[cfg(target_os = "linux")]
    Click,
    /// The size of the program
    #[cfg(target_os = "linux")]
    Size,
    /// The page's size, first frame, stalls and idle use, in Chromium. Build it first
    #[cfg(target_os = "linux")]
    Page,
    /// 1,000 games on `bww-cli serve`, each with a move a second
    #[cfg(target_os = "linux")]
    Rooms,
    /// The same, with 5,000
    #[cfg(target_os = "linux")]
    ManyRooms,
    /// The engines' speed in the page, beside their speed here
    #[cfg(target_os = "linux")]
    PageEngines,
}

/// Measures how light the game is.
#[derive(Parser)]
struct Arguments {
    /// What to measure; by default, everything
    parts: Vec<Part>,
    /// The library to measure, in place of a random one
    #[arg(long)]
    file: Option<PathBuf>,
}

fn main() -> Result<()> {
    let Arguments { parts, file } = Arguments::parse();
    for part in if parts.is_empty() { Part::value_variants() } else { &parts } {
        match part {
            Part::Draw => draw()?,
            Part::Review => review::run()?,
            Part::Proofs => proofs::run()?,
            Part::Threads => threads::run()?,
            Part::Tree => tree::run()?,
            Part::Library => library::run(file.as_deref(), 1_200_000)?,
            Part::LargeLibrary => library::run(file.as_deref(), 12_000_000)?,
            Part::MyGames => my_games::run()?,
            Part::Search => search::run(search::GAMES)?,
            Part::OneFileSearch => search::run_on_one_file()?,
            Part::LargeSearch => search::run(10 * search::GAMES)?,
            Part::Clock => tournament::clock()?,
            Part::Swap2 => tournament::swap2()?,
            Part::Soosorv => tournament::renju(&SOOSORV)?,
            Part::Taraguchi => tournament::renju(&TARAGUCHI)?,
            #[cfg(target_os = "linux")]
            Part::Start => window::start()?,
            #[cfg(target_os = "linux")]
            Part::Idle => window::idle()?,
            #[cfg(target_os = "linux")]
            Part::Click => window::click()?,
            #[cfg(target_os = "linux")]
            Part::Size => window::size()?,
            #[cfg(target_os = "linux")]
            Part::Page => page::run()?,
            #[cfg(target_os = "linux")]
            Part::Rooms => rooms::run(1_000)?,
            #[cfg(target_os = "linux")]
            Part::ManyRooms => rooms::run(5_000)?,
            #[cfg(target_os = "linux")]
            Part::PageEngines => page_engines::run()?,
        }
    }
    Ok(())
}

fn draw() -> Result<()> {
    for screen in screens::all() {
        let mut player = common::Player::default();
        screen.reach(&mut player);
        player.wait(1500);
        player.shoot(screen.name);
        let mut canvas = Canvas::screen();
        let times = (0..300).map(|_| {
            let start = Instant::now();
            player.app.draw(std::hint::black_box(&mut canvas));
            start.elapsed()
        });
        report("draw", screen.name, times.collect())?;
    }
    Ok(())
}

/// Prints a line about `times`, and returns their median in milliseconds.
fn report(part: &str, name: &str, mut times: Vec<Duration>) -> Result<f64> {
    times.sort();
    let at = |percent: usize| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3;
    writeln!(
        stdout(),
        "{part:7}{name:30}median {:7.2} ms   95th percentile {:7.2}   worst {:7.2}   of {}",
        at(50),
        at(95),
        at(100),
        times.len()
    )?;
    Ok(at(50))
}
