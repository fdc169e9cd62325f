//! Runs requests in a browser's workers, each of which is another copy of the program.
//!
//! A worker shares no memory with the page, so no flag can stop its search. It is ended, and a
//! spare takes its place.

use super::messages::Order;
use crate::model::{MOST_AT_ONCE, Reply, Runner};
use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;

/// The requests that were asked together. They fail if no worker is left to serve them.
type Queue = Rc<RefCell<VecDeque<(String, Reply)>>>;

struct Task {
    name: &'static str,
    reply: Reply,
    rest: Queue,
}

#[derive(Default)]
pub struct Pool {
    cores: usize,
    busy: BTreeMap<u32, Task>,
    /// The one that was used last comes last, since its table is the most useful.
    idle: Vec<u32>,
    started: u32,
    /// After a failure none is started unless it is needed, since it may fail again.
    has_failed: bool,
    orders: Vec<Order>,
}

impl Pool {
    pub fn new(cores: usize) -> Self {
        Self { cores: cores.clamp(1, MOST_AT_ONCE), ..Self::default() }
    }

    fn start(&mut self) -> u32 {
        self.started += 1;
        self.orders.push(Order::StartWorker { worker: self.started });
        self.started
    }

    fn serve(&mut self, name: &'static str, rest: Queue) {
        let next = std::iter::from_fn(|| rest.borrow_mut().pop_front());
        let Some((request, reply)) = { next }.find(|(_, reply)| !reply.stop.is_raised()) else {
            return;
        };
        let worker = self.idle.pop().unwrap_or_else(|| self.start());
        self.orders.push(Order::Ask { worker, name: name.into(), request });
        self.busy.insert(worker, Task { name, reply, rest });
    }

    pub fn hear(&mut self, worker: u32, text: String, is_done: bool) {
        if !is_done {
            self.busy.get(&worker).inspect(|task| task.reply.progress(text));
        } else if let Some(Task { name, reply, rest }) = self.busy.remove(&worker) {
            reply.done(text);
            self.has_failed = false;
            self.idle.push(worker);
            self.serve(name, rest);
        }
    }

    /// Returns whether it had work, which has then failed.
    pub fn lose(&mut self, worker: u32) -> bool {
        self.has_failed = true;
        self.orders.push(Order::EndWorker { worker });
        self.idle.retain(|&other| other != worker);
        self.busy.remove(&worker).is_some()
    }

    pub fn take_orders(&mut self) -> Vec<Order> {
        let stopped: Vec<_> =
            self.busy.extract_if(.., |_, task| task.reply.stop.is_raised()).collect();
        for (worker, Task { name, rest, .. }) in stopped {
            self.orders.push(Order::EndWorker { worker });
            self.serve(name, rest);
        }
        let surplus = self.idle.len().saturating_sub(self.cores + 1);
        self.orders.extend(self.idle.drain(..surplus).map(|worker| Order::EndWorker { worker }));
        if self.idle.is_empty() && !self.has_failed {
            self.idle = vec![self.start()];
        }
        std::mem::take(&mut self.orders)
    }
}

impl Runner for Rc<RefCell<Pool>> {
    fn ask(&self, name: &'static str, requests: Vec<(String, Reply)>) {
        let (mut pool, queue) = (self.borrow_mut(), Rc::new(RefCell::new(requests.into())));
        (0..pool.cores).for_each(|_| pool.serve(name, Rc::clone(&queue)));
    }

    /// The page's disks are in memory, so an errand has nothing to wait for.
    fn spawn(&self, errand: Box<dyn FnOnce() + Send>) {
        errand();
    }
}
