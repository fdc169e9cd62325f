//! A page's links to rooms, which the script makes for it.

use super::messages::Order;
use crate::room::{Heard, House, Link, Network, Server};
use crate::words::{Phrase, phrase};
use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::rc::Rc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Sockets(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    origin: Option<Server>,
    inboxes: HashMap<u32, VecDeque<Heard>>,
    count: u32,
    orders: Vec<Order>,
}

struct Socket {
    sockets: Sockets,
    link: u32,
}

impl Sockets {
    /// `address` is that of the page's folder.
    pub fn new(address: &str) -> Self {
        Self(Rc::new(RefCell::new(State { origin: Server::typed(address), ..State::default() })))
    }

    pub fn hear(&self, link: u32, heard: Heard) {
        self.0.borrow_mut().inboxes.entry(link).and_modify(|inbox| inbox.push_back(heard));
    }

    pub fn take_orders(&self) -> Vec<Order> {
        std::mem::take(&mut self.0.borrow_mut().orders)
    }
}

impl Network for Sockets {
    fn connect(&self, server: &Server) -> Box<dyn Link> {
        let mut state = self.0.borrow_mut();
        state.count += 1;
        let link = state.count;
        state.inboxes.insert(link, VecDeque::new());
        state.orders.push(Order::Connect { link, url: server.socket() });
        Box::new(Socket { sockets: self.clone(), link })
    }

    fn can_host(&self) -> bool {
        false
    }

    fn open_house(&self, _: &str, _: Option<u16>) -> Result<Box<dyn House>, Phrase> {
        Err(phrase!(house_stopped))
    }

    fn clear_house(&self, _: &str) {}

    fn origin(&self) -> Option<Server> {
        self.0.borrow().origin.clone()
    }

    fn poll_pause(&self) -> Option<Duration> {
        None
    }
}

impl Link for Socket {
    fn send(&mut self, text: String) {
        self.sockets.0.borrow_mut().orders.push(Order::Send { link: self.link, text });
    }

    fn poll(&mut self) -> Option<Heard> {
        self.sockets.0.borrow_mut().inboxes.get_mut(&self.link)?.pop_front()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        let mut state = self.sockets.0.borrow_mut();
        state.inboxes.remove(&self.link);
        state.orders.push(Order::HangUp { link: self.link });
    }
}
