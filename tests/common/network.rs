//! A network in memory, with the real halls on it, whose time is the players' own.

use black_and_white_world::room::{
    Caller, Code, Effect, HOME_PORTS, Hall, Heard, House, Link, Network, Server, Setting, Source,
};
use black_and_white_world::words::{Phrase, verbatim};
use std::cell::RefCell;
use std::collections::{HashMap, HashSet, VecDeque};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::rc::{Rc, Weak};
use std::time::Duration;

type Folder = Rc<RefCell<HashMap<Code, String>>>;
/// `None` is the end of the connection.
type Inbox = Rc<RefCell<VecDeque<Option<String>>>>;

/// One computer's view of it.
#[derive(Clone, Default)]
pub struct FakeNetwork {
    world: Rc<RefCell<World>>,
    number: u8,
}

#[derive(Default)]
struct World {
    now: Duration,
    computers: u8,
    starts: u64,
    /// By the address of the socket.
    servers: HashMap<String, Weak<RefCell<Running>>>,
    folders: HashMap<String, Folder>,
    /// What these computers send or are sent is lost, and nobody is told.
    unplugged: HashSet<u8>,
    calls: usize,
}

pub struct Running {
    hall: Hall,
    folder: Folder,
    inboxes: HashMap<Caller, Inbox>,
}

/// The server is killed when this is dropped.
pub struct FakeServer {
    running: Rc<RefCell<Running>>,
    network: FakeNetwork,
}

struct FakeLink {
    end: Option<(Weak<RefCell<Running>>, Caller)>,
    /// What a server said before it stopped still arrives.
    inbox: Inbox,
    network: FakeNetwork,
    source: Source,
}

impl Running {
    fn work<T>(&mut self, now: Duration, work: impl FnOnce(&mut Hall) -> T) -> T {
        let answer = work(&mut self.hall);
        for effect in self.hall.effects(now) {
            match effect {
                Effect::Keep(code, Some(room)) => _ = self.folder.borrow_mut().insert(code, room),
                Effect::Keep(code, None) => _ = self.folder.borrow_mut().remove(&code),
                Effect::Tell(caller, text) => self.post(caller, Some(text)),
                Effect::HangUp(caller) => self.post(caller, None),
            }
        }
        answer
    }

    fn post(&mut self, caller: Caller, letter: Option<String>) {
        self.inboxes.entry(caller).or_default().borrow_mut().push_back(letter);
    }
}

impl FakeNetwork {
    pub fn neighbour(&self) -> Self {
        self.world.borrow_mut().computers += 1;
        Self { world: self.world.clone(), number: self.world.borrow().computers }
    }

    pub fn address(&self) -> Ipv4Addr {
        Ipv4Addr::new(192, 168, 1, 20 + self.number)
    }

    pub fn now(&self) -> Duration {
        self.world.borrow().now
    }

    pub fn advance_to(&self, time: Duration) {
        let mut world = self.world.borrow_mut();
        world.now = world.now.max(time);
        for server in world.servers.values().filter_map(Weak::upgrade) {
            server.borrow_mut().work(world.now, |hall| hall.tick(world.now));
        }
    }

    pub fn set_plugged(&self, is_plugged: bool) {
        let unplugged = &mut self.world.borrow_mut().unplugged;
        _ = if is_plugged { unplugged.remove(&self.number) } else { unplugged.insert(self.number) };
    }

    /// How many servers listen, and how many calls have been made, on the whole network.
    pub fn activity(&self) -> [usize; 2] {
        let world = self.world.borrow();
        [world.servers.values().filter_map(Weak::upgrade).count(), world.calls]
    }

    /// How many rooms are stored, anywhere.
    pub fn stored_rooms(&self) -> usize {
        self.world.borrow().folders.values().map(|folder| folder.borrow().len()).sum()
    }

    /// It goes on from what a server at that address had stored.
    pub fn serve(&self, address: &str) -> FakeServer {
        self.start(&Server::typed(address).unwrap(), address, Setting::Server)
    }

    fn start(&self, server: &Server, folder: &str, setting: Setting) -> FakeServer {
        let mut world = self.world.borrow_mut();
        world.starts += 1;
        let mut rng = fastrand::Rng::with_seed(world.starts);
        let mut hall = Hall::new(setting, true, move || rng.u128(..));
        let folder = world.folders.entry(folder.into()).or_default().clone();
        folder.borrow().values().for_each(|room| assert!(hall.restore(room), "{room}"));
        let running = Rc::new(RefCell::new(Running { hall, folder, inboxes: HashMap::new() }));
        world.servers.insert(server.socket(), Rc::downgrade(&running));
        FakeServer { running, network: self.clone() }
    }

    fn is_cut_off(&self, source: Source) -> bool {
        source != Source::Own && self.world.borrow().unplugged.contains(&self.number)
    }

    fn link(&self, server: Option<Rc<RefCell<Running>>>, source: Source) -> Box<dyn Link> {
        let (now, mut inbox) = (self.now(), Rc::default());
        let end = server.filter(|_| !self.is_cut_off(source)).map(|server| {
            let mut running = server.borrow_mut();
            let caller = running.work(now, |hall| hall.arrive(source, now));
            inbox = running.inboxes.entry(caller).or_default().clone();
            (Rc::downgrade(&server), caller)
        });
        Box::new(FakeLink { end, inbox, network: self.clone(), source })
    }
}

impl Network for FakeNetwork {
    fn connect(&self, server: &Server) -> Box<dyn Link> {
        self.world.borrow_mut().calls += 1;
        let running = self.world.borrow().servers.get(&server.socket()).and_then(Weak::upgrade);
        self.link(running, Source::of(self.address().into()))
    }

    fn can_host(&self) -> bool {
        true
    }

    fn open_house(&self, id: &str, _: Option<u16>) -> Result<Box<dyn House>, Phrase> {
        let server = Server::at(SocketAddrV4::new(self.address(), HOME_PORTS.start));
        Ok(Box::new(self.start(&server, id, Setting::Home)))
    }

    fn clear_house(&self, id: &str) {
        self.world.borrow_mut().folders.remove(id);
    }

    fn origin(&self) -> Option<Server> {
        None
    }

    fn poll_pause(&self) -> Option<Duration> {
        Some(Duration::from_millis(40))
    }
}

impl FakeServer {
    /// For a word that the real hall would not say.
    pub fn tell_all(&self, text: &str) {
        let inboxes = &self.running.borrow().inboxes;
        inboxes.values().for_each(|inbox| inbox.borrow_mut().push_back(Some(text.into())));
    }
}

impl House for FakeServer {
    fn port(&self) -> u16 {
        HOME_PORTS.start
    }

    fn addresses(&self) -> Vec<Ipv4Addr> {
        vec![self.network.address(), Ipv4Addr::new(10, 8, 0, 6)]
    }

    fn link(&self) -> Box<dyn Link> {
        self.network.link(Some(self.running.clone()), Source::Own)
    }
}

impl FakeLink {
    fn reach(&self, work: impl FnOnce(&mut Hall, Caller, Duration)) {
        if let Some((server, caller)) =
            self.end.as_ref().filter(|_| !self.network.is_cut_off(self.source))
            && let Some(server) = server.upgrade()
        {
            let now = self.network.now();
            server.borrow_mut().work(now, |hall| work(hall, *caller, now));
        }
    }
}

impl Link for FakeLink {
    fn send(&mut self, text: String) {
        self.reach(|hall, caller, now| hall.hear(caller, &text, now));
    }

    fn poll(&mut self) -> Option<Heard> {
        let is_up = self.end.as_ref().is_some_and(|(server, _)| server.strong_count() > 0);
        if is_up && self.network.is_cut_off(self.source) {
            return None;
        }
        match self.inbox.borrow_mut().pop_front() {
            Some(Some(text)) => Some(Heard::Text(text)),
            None if is_up => None,
            _ => Some(Heard::Down(verbatim("?"))),
        }
    }
}

impl Drop for FakeLink {
    fn drop(&mut self) {
        self.reach(|hall, caller, now| hall.lose(caller, now));
    }
}
