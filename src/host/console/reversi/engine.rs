//! `reversi engine`: the NBoard protocol on standard input and output.

use crate::host::protocols::nboard::{Session, first_word};
use crate::model::{Level, Stop};
use crate::words::text::Lines;
use anyhow::{Context, Result, anyhow, ensure};
use std::io::{self, ErrorKind, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

/// The most memory for commands that wait, in megabytes.
const QUEUE_LIMIT: usize = 32;
/// What a command takes besides its text. The limit is then some 100,000 short ones.
const COMMAND_BYTES: usize = 320;
/// A full queue that does not fall by half in this time is a flood, and not a quick script.
const DRAIN_TIME: Duration = Duration::from_millis(300);

struct Command {
    line: io::Result<String>,
    stop: Stop,
}

#[derive(Default)]
struct Backlog {
    bytes: AtomicUsize,
    flood: Stop,
}

impl Command {
    fn bytes(&self) -> usize {
        COMMAND_BYTES + self.line.as_ref().map_or(0, String::len)
    }
}

pub fn run(level: Level, time: Duration, threads: usize) -> Result<()> {
    let (sender, commands) = mpsc::channel();
    let backlog = Arc::<Backlog>::default();
    let shared = Arc::clone(&backlog);
    thread::Builder::new().spawn(move || listen(&sender, &shared))?;
    let mut session = Session::new(io::stdout(), level, time, threads);
    for command in commands {
        ensure!(
            !backlog.flood.is_raised(),
            "more commands are waiting than the limit of {QUEUE_LIMIT} MB, or 100,000, allows"
        );
        backlog.bytes.fetch_sub(command.bytes(), Ordering::Relaxed);
        let done = match command.line {
            Err(error) if error.kind() == ErrorKind::InvalidData => Err(anyhow!("{error}")),
            line => session.obey(&line.context("cannot read standard input")?, &command.stop),
        };
        match done {
            Err(error) if error.is::<io::Error>() => return Err(error),
            Err(error) => {
                // The interface shows the status line, and a person at a terminal sees both.
                let message = format!("{error:#}").replace(char::is_control, " ");
                session.say(&format!("status {message}"))?;
                let _ = writeln!(io::stderr(), "bww-cli: {message}");
            }
            Ok(()) => {}
        }
    }
    Ok(())
}

/// Reads ahead of the engine, so that `ping` and `quit` can stop the commands before them.
fn listen(commands: &Sender<Command>, backlog: &Backlog) {
    let waiting = || backlog.bytes.load(Ordering::Relaxed) >> 20;
    let mut stop = Stop::default();
    for line in Lines::new(io::stdin().lock()) {
        let word = line.as_ref().map(|line| first_word(line).0).unwrap_or_default();
        if word == "ping" || word == "quit" {
            std::mem::take(&mut stop).raise();
        }
        let command = Command { line, stop: stop.clone() };
        backlog.bytes.fetch_add(command.bytes(), Ordering::Relaxed);
        if word == "quit" || commands.send(command).is_err() {
            return;
        }
        if waiting() >= QUEUE_LIMIT {
            thread::sleep(DRAIN_TIME);
            if waiting() > QUEUE_LIMIT / 2 {
                backlog.flood.raise();
                return stop.raise();
            }
        }
    }
}
