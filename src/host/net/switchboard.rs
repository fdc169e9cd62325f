//! Joins a hall to its connections and its journal.

use super::journal::Journal;
use crate::mutex::locked;
use crate::room::{Caller, Effect, Hall, Source};
use std::collections::HashMap;
use std::io;
use std::sync::{Mutex, mpsc};
use std::time::{Duration, Instant, UNIX_EPOCH};
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// What a caller is to be told. It ends when the hall hangs up.
pub type Inbox = UnboundedReceiver<String>;

enum Parcel {
    Connect(Caller, UnboundedSender<String>),
    Effects(Vec<Effect>),
    Close,
}

pub struct Switchboard {
    hall: Mutex<Hall>,
    parcels: mpsc::Sender<Parcel>,
    /// The system's clock is read once, so that to set it does not touch a game's.
    start: (Duration, Instant),
}

/// The other end, which stores and then delivers.
pub struct Courier(mpsc::Receiver<Parcel>);

impl Switchboard {
    pub fn new(hall: Hall) -> (Self, Courier) {
        let (parcels, courier) = mpsc::channel();
        let start = (UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
        (Self { hall: Mutex::new(hall), parcels, start }, Courier(courier))
    }

    /// The effects are posted under the lock, which keeps them in order.
    fn with_hall<T>(&self, work: impl FnOnce(&mut Hall, Duration) -> T) -> T {
        let mut hall = locked(&self.hall);
        let now = self.start.0 + self.start.1.elapsed();
        let (answer, effects) = (work(&mut hall, now), hall.effects(now));
        if !effects.is_empty() {
            _ = self.parcels.send(Parcel::Effects(effects));
        }
        answer
    }

    pub fn arrive(&self, source: Source) -> (Caller, Inbox) {
        let (outbox, inbox) = unbounded_channel();
        self.with_hall(|hall, now| {
            let caller = hall.arrive(source, now);
            _ = self.parcels.send(Parcel::Connect(caller, outbox));
            (caller, inbox)
        })
    }

    pub fn hear(&self, caller: Caller, text: &str) {
        self.with_hall(|hall, now| hall.hear(caller, text, now));
    }

    pub fn lose(&self, caller: Caller) {
        self.with_hall(|hall, now| hall.lose(caller, now));
        _ = self.parcels.send(Parcel::Effects(vec![Effect::HangUp(caller)]));
    }

    pub fn tick(&self) {
        self.with_hall(Hall::tick);
    }

    /// The courier delivers what it has, and then hangs up on everyone.
    pub fn close(&self) {
        _ = self.parcels.send(Parcel::Close);
    }
}

impl Courier {
    /// It ends at the first write that fails, so nobody is ever told of a move that was not stored.
    pub fn run(self, mut journal: Journal) -> io::Result<()> {
        let mut outboxes = HashMap::new();
        while let Ok(first) = self.0.recv() {
            let (mut changes, mut letters, mut is_last) = (Vec::new(), Vec::new(), false);
            for parcel in [first].into_iter().chain(self.0.try_iter()) {
                match parcel {
                    Parcel::Connect(caller, outbox) => _ = outboxes.insert(caller, outbox),
                    Parcel::Effects(effects) => effects.into_iter().for_each(|it| match it {
                        Effect::Keep(code, room) => changes.push((code.to_string(), room)),
                        Effect::Tell(caller, text) => letters.push((caller, Some(text))),
                        Effect::HangUp(caller) => letters.push((caller, None)),
                    }),
                    Parcel::Close => is_last = true,
                }
            }
            journal.keep(changes)?;
            for (caller, text) in letters {
                match text {
                    Some(text) => _ = outboxes.get(&caller).map(|outbox| outbox.send(text)),
                    None => _ = outboxes.remove(&caller),
                }
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }
}
