//! Makes the weights from nothing, by rounds of playing and fitting.

use crate::files::replace;
use crate::fit::Plan;
use crate::games::{self, Lesson};
use crate::play::Networks;
use crate::read_weights;
use anyhow::{Context, Result};
use black_and_white_world::games::gomoku::engine::training::Weights;
use fastrand::Rng;
use std::collections::btree_map::{BTreeMap, Entry};
use std::fmt::Write as _;
use std::io::{Write, stderr};
use std::path::PathBuf;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The games in one file, which is all that a thread loses if it is stopped.
const BUNDLE: u32 = 250;

struct Round {
    games: u32,
    /// The nodes searched for a move.
    nodes: u64,
    /// The first round whose games are still worth learning from.
    from: usize,
    plan: Plan,
}

const fn round(games: u32, nodes: u64, from: usize, epochs: usize, rate: f32) -> Round {
    Round { games, nodes, from, plan: Plan { epochs, rate } }
}

/// A pupil soon knows what its teacher's games can show, so the rounds are many and short. Early
/// weights are poor teachers, and their games are shallow. The last fit gains most from numbers.
const ROUNDS: [Round; 21] = [
    round(500, 50, 1, 4, 0.008),
    round(750, 100, 2, 4, 0.008),
    round(1_000, 100, 2, 3, 0.008),
    round(1_500, 150, 3, 2, 0.008),
    round(2_000, 150, 4, 2, 0.008),
    round(3_000, 200, 5, 2, 0.008),
    round(4_000, 200, 6, 1, 0.008),
    round(5_000, 250, 7, 1, 0.008),
    round(5_000, 250, 7, 1, 0.006),
    round(6_000, 300, 8, 1, 0.006),
    round(6_000, 300, 9, 1, 0.006),
    round(8_000, 300, 10, 1, 0.005),
    round(10_000, 400, 11, 1, 0.005),
    round(10_000, 400, 12, 1, 0.004),
    round(12_000, 400, 13, 1, 0.004),
    round(12_000, 500, 14, 1, 0.004),
    round(15_000, 500, 15, 1, 0.003),
    round(15_000, 700, 16, 1, 0.003),
    round(20_000, 700, 16, 1, 0.003),
    round(40_000, 600, 16, 1, 0.003),
    round(50_000, 600, 13, 3, 0.003),
];

#[derive(clap::Args)]
pub struct Growth {
    /// Where to write the weights after each round
    #[arg(long, default_value = "assets/gomoku.net")]
    out: PathBuf,
    /// Where to keep the games, and each round's weights
    #[arg(long, default_value = "target/gomoku-train")]
    work: PathBuf,
    /// Stop after this round
    #[arg(long, default_value_t = ROUNDS.len())]
    until: usize,
    /// How many games to play at once. The games are the same for any number
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u32).range(1..=256))]
    jobs: u32,
}

impl Growth {
    pub fn run(&self) -> Result<()> {
        let work = self.work.display();
        std::fs::create_dir_all(&self.work).with_context(|| format!("cannot make {work}"))?;
        let (mut weights, mut lessons) = (None, BTreeMap::<usize, Vec<Lesson>>::new());
        for (number, round) in (1..=self.until).zip(&ROUNDS) {
            let path = self.work.join(format!("weights-{number}"));
            if !path.exists() {
                self.play(number, &Networks::new(&weights.clone().unwrap_or_else(Weights::zero)))?;
                lessons = lessons.split_off(&round.from);
                for earlier in round.from..=number {
                    if let Entry::Vacant(entry) = lessons.entry(earlier) {
                        entry.insert(self.lessons(earlier)?);
                    }
                }
                writeln!(stderr(), "round {number}")?;
                let lessons: Vec<_> = lessons.values().flatten().collect();
                replace(&path, &round.plan.fit(&lessons, weights)?.into_bytes())?;
            }
            // Always from the file, so that a run that was stopped ends as one that was not.
            let fitted = read_weights(&path)?;
            replace(&self.out, &fitted.clone().into_bytes())?;
            weights = Some(fitted);
        }
        Ok(())
    }

    fn bundle(&self, round: usize, number: u32) -> PathBuf {
        self.work.join(format!("games-{round}-{number}"))
    }

    fn lessons(&self, round: usize) -> Result<Vec<Lesson>> {
        let mut lessons = Vec::new();
        for number in 0..ROUNDS[round - 1].games / BUNDLE {
            lessons.extend(games::read(&self.bundle(round, number))?);
        }
        Ok(lessons)
    }

    /// Plays the bundles of `round` that are not there yet.
    fn play(&self, round: usize, networks: &Networks) -> Result<()> {
        let (Round { games, nodes, .. }, next) = (&ROUNDS[round - 1], AtomicU32::new(0));
        let work = || {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for number in numbers.take_while(|&number| number < games / BUNDLE) {
                let (path, mut text) = (self.bundle(round, number), String::new());
                if !path.exists() {
                    let mut random = Rng::with_seed((round as u64) << 32 | u64::from(number));
                    for _ in 0..BUNDLE {
                        writeln!(text, "{}", networks.self_play(*nodes, &mut random))?;
                    }
                    replace(&path, text.as_bytes())?;
                }
            }
            Ok(())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = (0..self.jobs).map(|_| scope.spawn(work)).collect();
            threads.into_iter().try_for_each(|it| it.join().expect("no thread has panicked"))
        })
    }
}
