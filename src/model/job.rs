//! Work that runs beside the window, and the answers that come back.

use std::any::Any;
use std::marker::PhantomData;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::time::Duration;

/// How often a screen with a job under way looks for its answer.
pub const POLL: Duration = Duration::from_millis(15);

/// Searches recurse deeply, and a thread's default stack is small.
const STACK_BYTES: usize = 16 << 20;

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

/// How jobs are run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// On a thread each.
    Real,
    /// At once, and with the engines held to a glance, so that a list of events replays quickly
    /// and always the same way.
    Instant,
}

/// What a job has to say.
#[derive(Debug, PartialEq, Eq)]
pub enum News<T> {
    Progress(T),
    Done(T),
    /// It panicked, or its thread could not start.
    Failed,
}

/// Work under way. Dropping it stops the work and discards its answers, so an answer to a
/// position since left can never arrive.
pub struct Job<T> {
    news: Receiver<News<Parcel>>,
    stop: Stop,
    answer: PhantomData<fn() -> T>,
}

/// An answer of any type. A channel and a thread for each type would add 0.5 MB of code.
type Parcel = Box<dyn Any + Send>;
type Work = Box<dyn FnOnce(&Stop, &dyn Fn(Parcel)) -> Parcel + Send>;

fn launch(pace: Pace, stop: Stop, work: Work) -> Receiver<News<Parcel>> {
    let (sender, news) = channel();
    let run = move || {
        // Sending fails only once the job is dropped, when nobody wants the news.
        let tell = |news| drop(sender.send(news));
        let report = |progress| tell(News::Progress(progress));
        if let Ok(answer) = catch_unwind(AssertUnwindSafe(|| work(&stop, &report))) {
            tell(News::Done(answer));
        }
    };
    match pace {
        Pace::Instant => run(),
        // If it cannot start, the sender is dropped and `poll` reports the failure.
        Pace::Real => {
            drop(std::thread::Builder::new().name("job".into()).stack_size(STACK_BYTES).spawn(run))
        }
    }
    news
}

impl<T: Send + 'static> Job<T> {
    /// Starts `work`, which may report progress through its second argument.
    pub fn start(pace: Pace, work: impl FnOnce(&Stop, &dyn Fn(T)) -> T + Send + 'static) -> Self {
        let stop = Stop::default();
        let work: Work = Box::new(|stop, report| Box::new(work(stop, &|it| report(Box::new(it)))));
        Self { news: launch(pace, stop.clone(), work), stop, answer: PhantomData }
    }

    /// The oldest news not yet heard. Drop the job after `Done` or `Failed`.
    pub fn poll(&self) -> Option<News<T>> {
        match self.news.try_recv() {
            Ok(news) => Some(Self::unwrap(news)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(News::Failed),
        }
    }

    /// The same, as soon as there is any.
    pub fn wait(&self) -> News<T> {
        self.news.recv().map_or(News::Failed, Self::unwrap)
    }

    fn unwrap(news: News<Parcel>) -> News<T> {
        let open = |parcel: Parcel| *parcel.downcast().expect("`start` packs only this type");
        match news {
            News::Progress(parcel) => News::Progress(open(parcel)),
            News::Done(parcel) => News::Done(open(parcel)),
            News::Failed => News::Failed,
        }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.stop.raise();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn progress_comes_before_the_answer() {
        let job = Job::start(Pace::Instant, |_, report| {
            report(1);
            2
        });
        assert_eq!([job.poll(), job.poll()], [Some(News::Progress(1)), Some(News::Done(2))]);
    }

    #[test]
    fn a_panic_is_only_a_failure() {
        let job = Job::<()>::start(Pace::Instant, |_, _| panic!("planted"));
        assert_eq!(job.poll(), Some(News::Failed));
    }

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (sender, stopped) = channel();
        drop(Job::start(Pace::Real, move |stop, _| {
            while !stop.is_raised() {
                std::thread::yield_now();
            }
            sender.send(()).unwrap();
        }));
        assert_eq!(stopped.recv(), Ok(()));
    }
}
