//! Runs requests and errands within this process.

use crate::model::{Budget, MOST_AT_ONCE, Reply, Runner, Worker, cores};
use crate::mutex::locked;
use crate::screens::games;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex};
use std::thread;

/// Searches recurse deeply, and a thread's default stack is small.
const STACK_BYTES: usize = 16 << 20;

pub struct LocalRunner {
    worker: Worker,
    has_threads: bool,
    cores: usize,
}

impl LocalRunner {
    /// Work runs on threads of its own.
    pub fn on_threads() -> Self {
        Self { worker: Worker::default(), has_threads: true, cores: cores() }
    }

    /// Each job is over by the time that it is handed back.
    pub fn at_once(budget: Budget) -> Self {
        Self { worker: Worker::new(budget), has_threads: false, cores: 1 }
    }
}

impl Runner for LocalRunner {
    fn ask(&self, name: &'static str, requests: Vec<(String, Reply)>) {
        let handler = games::handler(name);
        let threads = requests.len().min(self.cores).min(MOST_AT_ONCE);
        let queue = Arc::new(Mutex::new(requests.into_iter()));
        for _ in 0..threads {
            let (queue, mut worker) = (Arc::clone(&queue), self.worker.clone());
            let next = move || locked(&queue).find(|(_, reply)| !reply.stop.is_raised());
            self.spawn(Box::new(move || {
                let serve = handler.expect("each game lists its requests").serve;
                while let Some((request, reply)) = next() {
                    worker.stop = reply.stop.clone();
                    let answer = serve(&request, &worker, &|progress| reply.progress(progress));
                    reply.done(answer.expect("this program wrote the request"));
                }
            }));
        }
    }

    /// After a panic, or with no thread to be had, the reply is dropped and the job has failed.
    fn spawn(&self, errand: Box<dyn FnOnce() + Send>) {
        if self.has_threads {
            _ = thread::Builder::new().name("job".into()).stack_size(STACK_BYTES).spawn(errand);
        } else {
            _ = catch_unwind(AssertUnwindSafe(errand));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{Job, News};
    use std::sync::mpsc::channel;

    #[test]
    fn progress_comes_before_the_answer() {
        let job = Job::start(&LocalRunner::at_once(Budget::Quick), |_, report| {
            report(1);
            2
        });
        assert_eq!([job.poll(), job.poll()], [Some(News::Progress(1)), Some(News::Done(2))]);
    }

    #[test]
    fn a_panic_is_only_a_failure() {
        let job = Job::<()>::start(&LocalRunner::at_once(Budget::Quick), |_, _| panic!("planted"));
        assert_eq!(job.poll(), Some(News::Failed));
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = channel();
        drop(Job::start(&LocalRunner::on_threads(), move |stop, _| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
            sender.send(()).unwrap();
        }));
        assert_eq!(stopped.recv(), Ok(()));
    }
}
