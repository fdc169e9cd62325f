//! Another engine, spoken to by lines of text.

use anyhow::{Context, Result, bail};
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A program that is silent for this long has hung.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Program {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Program {
    pub fn launch(command: &str) -> Result<Self> {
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
        Ok(Self { child, input, output })
    }

    pub fn send(&mut self, lines: &str) -> Result<()> {
        self.input.write_all(format!("{lines}\n").as_bytes()).context("it has ended")
    }

    /// What `read` makes of the next line that it does not pass over.
    pub fn wait_for<T>(&mut self, read: impl Fn(&str) -> Option<T>) -> Result<T> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
                Ok(line) => {
                    if let Some(answer) = read(line.trim()) {
                        return Ok(answer);
                    }
                }
                Err(RecvTimeoutError::Timeout) => bail!("it did not answer in {PATIENCE:?}"),
                Err(RecvTimeoutError::Disconnected) => bail!("it has ended"),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // It may have ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
