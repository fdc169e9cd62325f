//! Work that runs beside the window, and the answers that come back.
//!
//! What an engine or the coach does is a [`Request`]. It travels as text, so that a thread, a
//! browser's worker and a test can each run it.

use crate::mutex::locked;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::{Any, type_name};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};
use std::time::Duration;

/// How often a screen with a job under way looks for its answer.
pub const POLL: Duration = Duration::from_millis(15);

/// The most requests of one list that are served at once.
pub const MOST_AT_ONCE: usize = 4;

/// A value that can cross to a worker and back.
pub trait Data: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Data for T {}

pub trait Request: Data {
    type Answer: Data;

    /// `report` hears what has been found so far.
    fn run(self, worker: &Worker, report: &dyn Fn(Self::Answer)) -> Self::Answer;
}

/// The host's way of running work.
pub trait Runner {
    /// Has the [`Handler`] of that `name` serve these in order, several at once if it can.
    fn ask(&self, name: &'static str, requests: Vec<(String, Reply)>);

    /// Runs an errand to the disk or the clipboard, which may block.
    fn spawn(&self, errand: Box<dyn FnOnce() + Send>);
}

/// Serves the requests of one type.
pub struct Handler {
    /// Both ends are one program, so the type's name is enough.
    pub name: fn() -> &'static str,
    pub serve: Serve,
}

/// From the text of a request to that of its answer, with any progress on the way.
type Serve = fn(&str, &Worker, &dyn Fn(String)) -> serde_json::Result<String>;

impl Handler {
    pub const fn of<Q: Request>() -> Self {
        Self {
            name: type_name::<Q>,
            serve: |text, worker, report| {
                let request: Q = serde_json::from_str(text)?;
                Ok(to_text(&request.run(worker, &|progress| report(to_text(&progress)))))
            },
        }
    }
}

fn to_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("no request or answer holds a map")
}

/// How hard requests think.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Budget {
    #[default]
    Full,
    /// No search reads the clock or takes long, so a list of events always replays the same way.
    Quick,
}

/// What a request is run with.
#[derive(Clone, Default)]
pub struct Worker {
    pub stop: Stop,
    pub budget: Budget,
    /// The last engine that was used. Clones share it, so it keeps what it has learned.
    pub engine: Arc<Mutex<Option<Box<dyn Any + Send>>>>,
}

impl Worker {
    pub fn new(budget: Budget) -> Self {
        Self { budget, ..Self::default() }
    }

    /// Runs `work` once the request before it has let go of the engine.
    pub fn with_engine<E: Default + Send + 'static, T>(&self, work: impl FnOnce(&mut E) -> T) -> T {
        let mut slot = locked(&self.engine);
        // It is taken out, so that after a panic the next request makes a fresh one.
        let mut engine: Box<E> = slot.take().and_then(|it| it.downcast().ok()).unwrap_or_default();
        let answer = work(&mut engine);
        *slot = Some(engine);
        answer
    }
}

/// A flag that another thread raises to end a search at once.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// What a job has to say.
#[derive(Debug, PartialEq, Eq)]
pub enum News<T> {
    Progress(T),
    Done(T),
    /// It panicked, or could not start.
    Failed,
}

/// An answer of any type. A channel and a thread for each type would add 0.5 MB of code.
type Parcel = Box<dyn Any + Send>;

/// The way back to a job. To drop it before the last answer is to fail.
pub struct Reply {
    news: Sender<News<Parcel>>,
    /// It is raised when nobody wants the answer any more.
    pub stop: Stop,
}

impl Reply {
    pub fn progress(&self, answer: impl Any + Send) {
        _ = self.news.send(News::Progress(Box::new(answer)));
    }

    pub fn done(self, answer: impl Any + Send) {
        _ = self.news.send(News::Done(Box::new(answer)));
    }
}

/// Work under way. Dropping it stops the work and discards its answers, so an answer to a
/// position since left can never arrive.
pub struct Job<T> {
    news: Receiver<News<Parcel>>,
    stop: Stop,
    unpack: fn(Parcel) -> Option<T>,
}

impl<T: Send + 'static> Job<T> {
    fn new(unpack: fn(Parcel) -> Option<T>) -> (Self, Reply) {
        let ((sender, news), stop) = (channel(), Stop::default());
        (Self { news, stop: stop.clone(), unpack }, Reply { news: sender, stop })
    }

    /// A job for each request.
    pub fn ask<Q: Request<Answer = T>>(runner: &dyn Runner, requests: &[Q]) -> Vec<Self>
    where
        T: Data,
    {
        let unpack = |text: Parcel| serde_json::from_str(text.downcast_ref::<String>()?).ok();
        let (jobs, replies): (_, Vec<_>) = requests.iter().map(|_| Self::new(unpack)).unzip();
        runner.ask(type_name::<Q>(), requests.iter().map(to_text).zip(replies).collect());
        jobs
    }

    /// Starts an errand, which may report progress through its second argument.
    pub fn start(
        runner: &dyn Runner,
        errand: impl FnOnce(&Stop, &dyn Fn(T)) -> T + Send + 'static,
    ) -> Self {
        let (job, reply) = Self::new(|parcel| parcel.downcast().ok().map(|it| *it));
        runner.spawn(Box::new(|| {
            let answer = errand(&reply.stop, &|progress| reply.progress(progress));
            reply.done(answer);
        }));
        job
    }

    /// The oldest news not yet heard. Drop the job after `Done` or `Failed`.
    pub fn poll(&self) -> Option<News<T>> {
        match self.news.try_recv() {
            Err(TryRecvError::Empty) => None,
            news => Some(self.open(news.ok())),
        }
    }

    /// The same, as soon as there is any.
    pub fn wait(&self) -> News<T> {
        self.open(self.news.recv().ok())
    }

    fn open(&self, news: Option<News<Parcel>>) -> News<T> {
        match news {
            Some(News::Progress(parcel)) => {
                (self.unpack)(parcel).map_or(News::Failed, News::Progress)
            }
            Some(News::Done(parcel)) => (self.unpack)(parcel).map_or(News::Failed, News::Done),
            _ => News::Failed,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}
