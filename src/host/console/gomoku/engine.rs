//! `gomoku engine`: the Gomocup protocol on standard input and output.

use crate::host::protocols::gomocup::Session;
use crate::model::{Level, Stop};
use crate::words::text::Lines;
use anyhow::{Context, Result};
use std::io::{self, ErrorKind, Write};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::thread;
use std::time::Duration;

/// How long a search may go on after `END`. A manager waits a second, and a script that sends
/// all its commands at once still gets a considered move.
const GRACE_AFTER_END: Duration = Duration::from_millis(500);

/// Answers commands until `END`, or the end of the input.
pub fn run(level: Level, threads: usize) -> Result<()> {
    let stop = Stop::default();
    let mut session = Session::new(level, threads, stop.clone());
    // With no queue, `END` is read only once the command before it is under way.
    let (sender, lines) = sync_channel(0);
    thread::Builder::new().spawn(move || listen(sender, &stop))?;
    for line in lines {
        let answer = match line {
            Err(error) if error.kind() == ErrorKind::InvalidData => {
                session.answer(Err(error.into()))
            }
            line => session.answer(Ok(&line.context("cannot read standard input")?)),
        };
        answer.map_or(Ok(()), |answer| writeln!(io::stdout(), "{answer}"))?;
    }
    Ok(())
}

fn listen(lines: SyncSender<io::Result<String>>, stop: &Stop) {
    for line in Lines::new(io::stdin().lock()) {
        if line.as_ref().is_ok_and(|line| line.trim().eq_ignore_ascii_case("END")) {
            drop(lines);
            thread::sleep(GRACE_AFTER_END);
            return stop.raise();
        }
        if lines.send(line).is_err() {
            return;
        }
    }
}
