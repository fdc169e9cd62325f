//! The two kinds of player: one of our levels, or a program that speaks the Gomocup protocol.

use crate::matches::program::Program;
use anyhow::{Context, Result, ensure};
use black_and_white_world::games::gomoku::engine::GomokuEngine;
use black_and_white_world::games::gomoku::rules::{Point, Position, Rule};
use black_and_white_world::model::{Level, Stop, Turn};
use clap::ValueEnum;
use std::time::{Duration, Instant};

/// Some engines miss a command that comes soon after their move, most of all on a busy machine.
const BREATH: Duration = Duration::from_millis(25);

pub trait Player: Send {
    /// A new game begins on the empty board `start`.
    fn start(&mut self, start: &Position) -> Result<()>;

    /// `moves` led to `position`.
    fn choose(&mut self, position: &Position, moves: &[Point], seed: u64) -> Result<Point>;
}

/// `name` is a level or a command line.
pub fn open(name: &str, time: Duration) -> Result<Box<dyn Player>> {
    Ok(match Level::from_str(name, true) {
        Ok(level) => {
            let time = if level == Level::MASTER { time } else { Duration::MAX };
            Box::new(Ours { engine: GomokuEngine::default(), level, time })
        }
        Err(_) => Box::new(Other { program: Program::launch(name)?, time, moved: None }),
    })
}

struct Ours {
    engine: GomokuEngine,
    level: Level,
    time: Duration,
}

impl Player for Ours {
    fn start(&mut self, start: &Position) -> Result<()> {
        self.engine = GomokuEngine::default();
        self.engine.prepare(self.level, start.rule());
        Ok(())
    }

    fn choose(&mut self, position: &Position, _moves: &[Point], seed: u64) -> Result<Point> {
        let Self { engine, level, time } = self;
        let point = engine
            .choose_within(position, &Turn::new(*level, seed, &Stop::default()).within(*time));
        point.context("it gave no move")
    }
}

struct Other {
    program: Program,
    time: Duration,
    /// When it last moved in this game.
    moved: Option<Instant>,
}

impl Other {
    /// The next line that is not a remark.
    fn answer(&mut self) -> Result<String> {
        let is_remark = |line: &str| {
            line.is_empty() || ["MESSAGE", "DEBUG"].iter().any(|word| line.starts_with(word))
        };
        self.program.wait_for(|line| (!is_remark(line)).then(|| line.to_owned()))
    }
}

impl Player for Other {
    fn start(&mut self, start: &Position) -> Result<()> {
        std::thread::sleep(BREATH);
        self.moved = None;
        self.program.send(&format!("START {}", start.size().get()))?;
        let answer = self.answer()?;
        ensure!(answer == "OK", "it answered START with {answer:?}");
        let rule = match start.rule() {
            Rule::Freestyle => 0,
            Rule::Standard => 1,
            Rule::Renju => 4,
        };
        let turn = self.time.as_millis();
        self.program
            .send(&format!("INFO rule {rule}\nINFO timeout_match 0\nINFO timeout_turn {turn}"))
    }

    fn choose(&mut self, position: &Position, moves: &[Point], _seed: u64) -> Result<Point> {
        let top = position.size().get() - 1;
        let spelled = |point: &Point| format!("{},{}", point.column(), top - point.row());
        if let Some((moved, last)) = self.moved.zip(moves.last()) {
            std::thread::sleep(BREATH.saturating_sub(moved.elapsed()));
            self.program.send(&format!("TURN {}", spelled(last)))?;
        } else {
            let owners = (1..=moves.len()).rev().map(|ago| 1 + ago % 2);
            let stones =
                moves.iter().zip(owners).map(|(at, who)| format!("{},{who}\n", spelled(at)));
            self.program.send(&format!("BOARD\n{}DONE", stones.collect::<String>()))?;
        }
        let answer = self.answer()?;
        self.moved = Some(Instant::now());
        let point = answer.split_once(',').and_then(|(x, y)| {
            Point::new(x.trim().parse().ok()?, top.checked_sub(y.trim().parse().ok()?)?)
        });
        point.with_context(|| format!("{answer:?} is not a move"))
    }
}
