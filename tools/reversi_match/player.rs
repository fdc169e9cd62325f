//! The two kinds of player: one of our levels, or a program that speaks NBoard.

use anyhow::{Context, Result, bail};
use black_and_white_world::engine::{Engine, Limits, Stop};
use black_and_white_world::games::reversi::engine::ReversiEngine;
use black_and_white_world::games::reversi::rules::{Move, Position};
use black_and_white_world::model::{Level, Rules};
use clap::ValueEnum;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A program that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub trait Player {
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
            let limits = Limits { time: Some(time), nodes: None, depth };
            Box::new(Ours { engine: ReversiEngine::new(limits, 1), level })
        }
        Err(_) => Box::new(Program::launch(name, depth.unwrap_or(60))?),
    })
}

struct Ours {
    engine: ReversiEngine,
    level: Level,
}

impl Player for Ours {
    fn choose(&mut self, position: &Position, seed: u64) -> Result<Move> {
        let choice = self.engine.choose(position, self.level, seed, &Stop::default(), &mut |_| ());
        choice.context("it gave no move")
    }
}

struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Program {
    fn launch(command: &str, depth: u32) -> Result<Self> {
        let mut words = command.split_whitespace();
        let mut child = Command::new(words.next().context("the command is empty")?)
            .args(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .context("it is not a level, and does not start as a program")?;
        let (input, stdout) =
            child.stdin.take().zip(child.stdout.take()).context("it has no pipes")?;
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut lines = BufReader::new(stdout).split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        let mut program = Self { child, input, output };
        program.send(&format!("nboard 2\nset depth {depth}"))?;
        Ok(program)
    }

    fn send(&mut self, line: &str) -> Result<()> {
        self.input.write_all(format!("{line}\n").as_bytes()).context("it has ended")
    }

    /// The rest of the next line that begins with `prefix`.
    fn wait_for(&mut self, prefix: &str) -> Result<String> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) if line.starts_with(prefix) => {
                    return Ok(line[prefix.len()..].trim().into());
                }
                Ok(_) => {}
                Err(RecvTimeoutError::Timeout) => bail!("it did not answer in {PATIENCE:?}"),
                Err(RecvTimeoutError::Disconnected) => bail!("it has ended"),
            }
        }
    }
}

impl Player for Program {
    fn start(&mut self, position: &Position) -> Result<()> {
        let board = position.to_string().replace('X', "*");
        self.send(&format!(
            "set game (;GM[Othello]PB[a]PW[b]RE[?]TI[99:00]TY[8]BO[8 {board}];)\nping 1"
        ))?;
        self.wait_for("pong").map(drop)
    }

    fn hear(&mut self, mv: Move) -> Result<()> {
        self.send(&format!("move {}", &mv.to_string().to_uppercase()[..2]))
    }

    fn choose(&mut self, position: &Position, _seed: u64) -> Result<Move> {
        if let Some(pass) = position.forced_pass() {
            return Ok(pass);
        }
        self.send("go")?;
        let answer = self.wait_for("===")?;
        Ok(answer.split(['/', ' ']).next().unwrap_or_default().parse()?)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
