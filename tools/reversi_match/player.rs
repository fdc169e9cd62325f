//! The two kinds of player: one of our levels, or a program that speaks NBoard.

use crate::matches::program::Program;
use anyhow::{Context, Result};
use black_and_white_world::games::reversi::engine::ReversiEngine;
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Engine, Level, Limits, Rules, Stop, Turn};
use clap::ValueEnum;
use std::time::Duration;

pub trait Player: Send {
    fn start(&mut self, _position: &Position) -> Result<()> {
        Ok(())
    }

    /// Hears every move of the game, its own and passes included.
    fn hear(&mut self, _mv: Move) -> Result<()> {
        Ok(())
    }

    fn choose(&mut self, position: &Position, seed: u64) -> Result<Move>;
}

/// `spec` is a level or a command line, and may end in `@DEPTH`.
pub fn open(spec: &str, time: Duration) -> Result<Box<dyn Player>> {
    let with_depth =
        spec.rsplit_once('@').and_then(|(name, depth)| Some((name, depth.parse().ok()?)));
    let (name, depth) = with_depth.map_or((spec, None), |(name, depth)| (name, Some(depth)));
    Ok(match Level::from_str(name, true) {
        Ok(level) => {
            let limits = Limits {
                time: (level == Level::MASTER).then_some(time),
                depth,
                ..Limits::default()
            };
            Box::new(Ours { engine: ReversiEngine::new(limits, 1), level })
        }
        Err(_) => {
            let mut program = Program::launch(name)?;
            program.send(&format!("nboard 2\nset depth {}", depth.unwrap_or(60)))?;
            Box::new(program)
        }
    })
}

struct Ours {
    engine: ReversiEngine,
    level: Level,
}

impl Player for Ours {
    fn choose(&mut self, position: &Position, seed: u64) -> Result<Move> {
        let choice = self.engine.choose(position, &Turn::new(self.level, seed, &Stop::default()));
        choice.context("it gave no move")
    }
}

impl Player for Program {
    fn start(&mut self, position: &Position) -> Result<()> {
        let board = position.to_string().replace('X', "*");
        self.send(&format!(
            "set game (;GM[Othello]PB[a]PW[b]RE[?]TI[99:00]TY[8]BO[8 {board}];)\nping 1"
        ))?;
        self.wait_for(|line| line.starts_with("pong").then_some(()))
    }

    fn hear(&mut self, mv: Move) -> Result<()> {
        self.send(&format!("move {}", &mv.to_string().to_uppercase()[..2]))
    }

    fn choose(&mut self, position: &Position, _seed: u64) -> Result<Move> {
        if let Some(pass) = position.forced_pass() {
            return Ok(pass);
        }
        self.send("go")?;
        let answer = self.wait_for(|line| Some(line.strip_prefix("===")?.trim().to_owned()))?;
        Ok(answer.split(['/', ' ']).next().unwrap_or_default().parse()?)
    }
}
