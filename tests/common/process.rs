//! Other programs, and waiting for them.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

/// Long enough for the busiest machine.
const PATIENCE: Duration = Duration::from_secs(60);

/// Asks every `pause` until there is an answer, or patience runs out.
pub fn poll<T>(pause: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match ask() {
            None if start.elapsed() < PATIENCE => std::thread::sleep(pause),
            answer => return answer,
        }
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, ask: impl FnMut() -> Option<T>) -> T {
    let Some(answer) = poll(Duration::from_millis(40), ask) else {
        panic!("waited in vain for {what}")
    };
    answer
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

pub fn signal(process: u32, name: &str) {
    let _ = Command::new("sh").arg("-c").arg(format!("kill -{name} {process}")).status();
}

/// A program that ends with the test.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("{:?}: {error}", command.get_program())))
    }

    pub fn wait(&mut self) -> ExitStatus {
        wait_for("the program to end", || self.0.try_wait().unwrap())
    }

    /// How long its living threads have been on a processor.
    pub fn processor_time(&self) -> Duration {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.0.id())).unwrap();
        let times = threads.filter_map(|thread| {
            let figures = std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse::<u64>().ok()
        });
        Duration::from_nanos(times.sum())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
