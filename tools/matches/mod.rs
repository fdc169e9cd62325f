//! What the two match runners share: pairs of games on several threads, and their verdict.

pub mod program;
mod tally;

use anyhow::{Context, Result};
use fastrand::Rng;
use std::io::{IsTerminal, Write, stderr, stdout};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};
use tally::{Sprt, Tally};

#[derive(clap::Args)]
pub struct Series {
    /// The number of games, rounded up to whole pairs. With --sprt it is the most
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// Stop once it is clear whether the first player leads by LOW or by HIGH Elo
    #[arg(long, value_name = "LOW,HIGH", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
    /// How many games to play at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: u32,
    /// Fixes the openings and the levels' random choices
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
}

/// A player, and the time that it has used.
pub struct Seat<P> {
    name: String,
    player: P,
    thinking: Duration,
    slowest: Duration,
    moves: u32,
}

impl<P> Seat<P> {
    pub fn new(name: &str, open: impl FnOnce(&str) -> Result<P>) -> Result<Self> {
        let (player, zero) = (open(name).context(name.to_owned())?, Duration::ZERO);
        Ok(Self { name: name.into(), player, thinking: zero, slowest: zero, moves: 0 })
    }

    /// Names the player in any error.
    pub fn ask<T>(&mut self, work: impl FnOnce(&mut P) -> Result<T>) -> Result<T> {
        work(&mut self.player).with_context(|| self.name.clone())
    }

    /// The same, for a move, which is timed.
    pub fn think<T>(&mut self, work: impl FnOnce(&mut P) -> Result<T>) -> Result<T> {
        let start = Instant::now();
        let answer = self.ask(work);
        self.thinking += start.elapsed();
        self.slowest = self.slowest.max(start.elapsed());
        self.moves += 1;
        answer
    }
}

impl Series {
    /// Plays the match and prints its result. `pair` plays the opening of a given number with
    /// both colours, and returns the first seat's two margins, of which the sign is the result.
    pub fn run<P: Send>(
        &self,
        seats: impl Fn() -> Result<[Seat<P>; 2]> + Sync,
        pair: impl Fn(&mut [Seat<P>; 2], usize, &mut Rng) -> Result<[i32; 2]> + Sync,
    ) -> Result<()> {
        let tally = Mutex::new(Tally::new(self.sprt));
        let (next, is_over) = (AtomicU32::new(0), AtomicBool::new(false));
        let work = || {
            let mut seats = seats()?;
            loop {
                let number = next.fetch_add(1, Relaxed);
                if number >= self.games.div_ceil(2) || is_over.load(Relaxed) {
                    return Ok(seats);
                }
                let mut random = Rng::with_seed(self.seed << 32 | u64::from(number));
                let margins = pair(&mut seats, number as usize, &mut random)?;
                let mut tally = tally.lock().expect("no thread has panicked");
                tally.add(margins);
                is_over.fetch_or(tally.is_decided(), Relaxed);
                if stderr().is_terminal() {
                    write!(stderr(), "{tally}\r")?;
                }
            }
        };
        let work = || work().inspect_err(|_: &anyhow::Error| is_over.store(true, Relaxed));
        let tables: Vec<_> = std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            threads.into_iter().map(|it| it.join().expect("no thread has panicked")).collect()
        });
        // The games that were finished count, even if a player then failed.
        let tally = tally.into_inner().expect("no thread has panicked");
        if !tally.is_empty() {
            writeln!(stdout(), "{tally}")?;
        }
        report_times(&tables.into_iter().collect::<Result<Vec<_>>>()?)
    }
}

fn report_times<P>(tables: &[[Seat<P>; 2]]) -> Result<()> {
    for place in (0..2).filter(|&place| tables[0][place].moves > 0) {
        let seats = || tables.iter().map(|seats| &seats[place]);
        let moves = seats().map(|seat| seat.moves).sum::<u32>().max(1);
        let each = seats().map(|seat| seat.thinking).sum::<Duration>() / moves;
        let slowest = seats().map(|seat| seat.slowest).max().unwrap_or_default();
        let name = &tables[0][place].name;
        writeln!(stdout(), "{name}: {each:.1?} a move, the slowest {slowest:.1?}")?;
    }
    Ok(())
}
