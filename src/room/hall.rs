//! All the rooms of one server, and who is calling. It is a function of what it hears, and when.

use super::code::{Code, Secret};
use super::limits::{
    BEAT, GUESSES, LONGEST_MESSAGE, MESSAGES, MOST_CONNECTIONS_FROM_ONE, MOST_ROOMS,
    MOST_ROOMS_FROM_ONE, SILENCE,
};
use super::messages::{Call, Hello, PROTOCOL, Proposal, Reason, Wish, Word, is_name};
use super::pace::Pace;
use super::parlour::{Guest, Occasion, Parlour};
use super::post::{Caller, Effect, Post};
use super::referee;
use serde::Deserialize;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::Duration;

#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    /// Within a player's own game, which alone may open its one room.
    Home,
    Server,
}

/// Where a call comes from, which is what its limits go by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Source {
    /// The program that the hall is part of.
    Own,
    Network(IpAddr),
}

impl Source {
    /// Under IPv6 a household has 64 bits of addresses to choose from.
    pub fn of(address: IpAddr) -> Self {
        Self::Network(match address.to_canonical() {
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

struct Connection {
    source: Source,
    /// There is none until its hello has been heard.
    room: Option<Code>,
    heard: Duration,
    told: Duration,
    messages: Pace,
}

/// What one source has used.
#[derive(Default)]
struct Account {
    connections: usize,
    rooms: Vec<Code>,
    guesses: Pace,
}

/// Every `now` counts from 1970, and never goes back.
pub struct Hall {
    setting: Setting,
    has_page: bool,
    rooms: HashMap<Code, Parlour>,
    /// Each room's code, by its watchers'.
    galleries: HashMap<Code, Code>,
    connections: HashMap<Caller, Connection>,
    accounts: HashMap<Source, Account>,
    callers: u64,
    /// Numbers that nobody can foresee, for secrets and codes.
    chance: Box<dyn FnMut() -> u128 + Send>,
    rng: fastrand::Rng,
    post: Post,
}

impl Hall {
    pub fn new(
        setting: Setting,
        has_page: bool,
        mut chance: impl FnMut() -> u128 + Send + 'static,
    ) -> Self {
        let (rooms, galleries, connections, accounts, callers, post) = Default::default();
        let (rng, chance) = (fastrand::Rng::with_seed(chance() as u64), Box::new(chance));
        Self {
            setting,
            has_page,
            rooms,
            galleries,
            connections,
            accounts,
            callers,
            chance,
            rng,
            post,
        }
    }

    /// Brings back a room from the last line that was kept of it. Returns whether that made sense.
    pub fn restore(&mut self, line: &str) -> bool {
        Parlour::read(line).map(|room| self.add(room)).is_some()
    }

    fn add(&mut self, room: Parlour) {
        self.galleries.insert(room.facts.watch_code.clone(), room.facts.code.clone());
        self.rooms.insert(room.facts.code.clone(), room);
    }

    /// All that the host is to do for what has happened since it last asked.
    pub fn effects(&mut self, now: Duration) -> Vec<Effect> {
        // To lose one caller is news to others.
        let mut done = 0;
        while let Some(effect) = self.post.0.get(done) {
            match *effect {
                Effect::HangUp(caller) => self.lose(caller, now),
                Effect::Tell(caller, _) => {
                    self.connections.entry(caller).and_modify(|it| it.told = now);
                }
                Effect::Keep(..) => {}
            }
            done += 1;
        }
        std::mem::take(&mut self.post.0)
    }

    pub fn arrive(&mut self, source: Source, now: Duration) -> Caller {
        self.callers += 1;
        let (caller, account) = (Caller(self.callers), self.accounts.entry(source).or_default());
        if account.connections >= MOST_CONNECTIONS_FROM_ONE {
            self.post.dismiss(caller, Reason::Busy);
        } else {
            account.connections += 1;
            let (room, messages) = Default::default();
            self.connections
                .insert(caller, Connection { source, room, heard: now, told: now, messages });
        }
        caller
    }

    /// The connection has gone.
    pub fn lose(&mut self, caller: Caller, now: Duration) {
        let Some(Connection { source, room, .. }) = self.connections.remove(&caller) else {
            return;
        };
        self.accounts.entry(source).and_modify(|account| account.connections -= 1);
        room.and_then(|code| self.visit(&code, now, |room, occasion| room.lose(caller, occasion)));
    }

    pub fn hear(&mut self, caller: Caller, text: &str, now: Duration) {
        let Some(connection) = self.connections.get_mut(&caller) else { return };
        connection.heard = now;
        let is_allowed = connection.messages.count(MESSAGES, now) && text.len() <= LONGEST_MESSAGE;
        let heard = match (connection.room.clone(), connection.source) {
            _ if !is_allowed => Err(Reason::Garbled),
            (Some(code), _) => self.obey(caller, &code, text, now),
            (None, source) => self.greet(caller, source, text, now).map(|code| {
                self.connections.entry(caller).and_modify(|it| it.room = Some(code));
            }),
        };
        heard.unwrap_or_else(|reason| self.post.dismiss(caller, reason));
    }

    /// Gives the code of the room that the caller is now in.
    fn greet(
        &mut self,
        caller: Caller,
        source: Source,
        text: &str,
        now: Duration,
    ) -> Result<Code, Reason> {
        #[derive(Deserialize)]
        struct AnyHello {
            version: u32,
        }
        let AnyHello { version } = serde_json::from_str(text).map_err(|_| Reason::Garbled)?;
        if version != PROTOCOL {
            return Err(Reason::Version(PROTOCOL));
        }
        let Hello { name, wish, .. } = serde_json::from_str(text).map_err(|_| Reason::Garbled)?;
        if !is_name(&name) {
            return Err(Reason::BadName);
        }
        let guest = Guest { caller, name, secret: Secret::of((self.chance)()) };
        let (code, entered) = match wish {
            Wish::Open(proposal) => return self.open(&proposal, guest, source, now),
            Wish::Enter { code, secret } => {
                // A neighbour's guesses must not keep a player from their seat.
                let holder = secret.and_then(|secret| self.rooms.get(&code)?.holder_of(&secret));
                holder.map_or_else(|| self.may_guess(source, now), |_| Ok(()))?;
                let entered = self.visit(&code, now, |room, occasion| match holder {
                    Some(player) => {
                        room.reseat(player, caller, occasion);
                        Ok(())
                    }
                    None => room.knock(guest, occasion),
                });
                (code, entered)
            }
            Wish::Watch(watch_code) => {
                self.may_guess(source, now)?;
                let Some(code) = self.galleries.get(&watch_code).cloned() else {
                    return Err(self.count_guess(source, now));
                };
                let entered = self.visit(&code, now, |room, occasion| room.watch(caller, occasion));
                (code, entered)
            }
        };
        entered.unwrap_or_else(|| Err(self.count_guess(source, now))).map(|()| code)
    }

    fn may_guess(&self, source: Source, now: Duration) -> Result<(), Reason> {
        let may = self.accounts.get(&source).is_none_or(|it| it.guesses.allows(GUESSES, now));
        if may { Ok(()) } else { Err(Reason::Guessing) }
    }

    fn count_guess(&mut self, source: Source, now: Duration) -> Reason {
        self.accounts.entry(source).or_default().guesses.count(GUESSES, now);
        Reason::NoRoom
    }

    fn open(
        &mut self,
        proposal: &Proposal,
        host: Guest,
        source: Source,
        now: Duration,
    ) -> Result<Code, Reason> {
        let length = match (self.setting, source) {
            (Setting::Server, _) => Code::ON_SERVER,
            (Setting::Home, Source::Own) => {
                // The game was killed before it had noted the room that it opened.
                Vec::from_iter(self.rooms.keys().cloned()).iter().for_each(|code| self.close(code));
                Code::AT_HOME
            }
            (Setting::Home, _) => return Err(Reason::Private),
        };
        let account = self.accounts.entry(source).or_default();
        account.rooms.retain(|code| self.rooms.contains_key(code));
        if self.rooms.len() >= MOST_ROOMS || account.rooms.len() >= MOST_ROOMS_FROM_ONE {
            return Err(Reason::Busy);
        }
        let game = referee::begin(proposal, &mut self.rng).ok_or(Reason::BadTerms)?;
        let codes = loop {
            let codes =
                [length, Code::FOR_WATCHERS].map(|length| Code::of((self.chance)(), length));
            if !self.rooms.contains_key(&codes[0]) && !self.galleries.contains_key(&codes[1]) {
                break codes;
            }
        };
        let code = codes[0].clone();
        account.rooms.push(code.clone());
        let (post, rng, has_page) = (&mut self.post, &mut self.rng, self.has_page);
        let occasion = &mut Occasion { now, post, rng, has_page };
        let room = Parlour::open(codes, game, (proposal.host, host), occasion);
        self.add(room);
        Ok(code)
    }

    fn obey(
        &mut self,
        caller: Caller,
        code: &Code,
        text: &str,
        now: Duration,
    ) -> Result<(), Reason> {
        match serde_json::from_str(text).map_err(|_| Reason::Garbled)? {
            Call::Beat => {}
            Call::Do(deed) => {
                let unwanted =
                    self.visit(code, now, |room, occasion| room.obey(caller, deed, occasion));
                if let Some(connection) =
                    unwanted.flatten().and_then(|it| self.connections.get(&it))
                {
                    self.count_guess(connection.source, now);
                }
            }
            Call::Leave => {
                self.visit(code, now, |room, occasion| room.leave(caller, occasion));
                if !self.rooms.get(code).is_some_and(Parlour::is_deserted) {
                    return Err(Reason::Closed);
                }
                self.close(code);
            }
        }
        Ok(())
    }

    fn visit<T>(
        &mut self,
        code: &Code,
        now: Duration,
        work: impl FnOnce(&mut Parlour, &mut Occasion) -> T,
    ) -> Option<T> {
        let (post, rng, has_page) = (&mut self.post, &mut self.rng, self.has_page);
        Some(work(self.rooms.get_mut(code)?, &mut Occasion { now, post, rng, has_page }))
    }

    fn close(&mut self, code: &Code) {
        if let Some(room) = self.rooms.remove(code) {
            self.galleries.remove(&room.facts.watch_code);
            room.close(&mut self.post);
        }
    }

    /// A flag is seen to fall at the first tick after it does, or with any act.
    pub fn tick(&mut self, now: Duration) {
        let due = self.rooms.iter().filter(|(_, room)| room.alarm <= now);
        for code in due.map(|(code, _)| code.clone()).collect::<Vec<_>>() {
            self.visit(&code, now, |room, occasion| room.tick(occasion));
            if self.setting == Setting::Server && self.rooms[&code].has_expired(now) {
                self.close(&code);
            }
        }
        for (&caller, connection) in &self.connections {
            if now >= connection.heard + SILENCE && connection.source != Source::Own {
                self.post.0.push(Effect::HangUp(caller));
            } else if now >= connection.told + BEAT {
                self.post.tell(caller, &Word::Beat);
            }
        }
        self.accounts.retain(|_, account| {
            account.connections > 0
                || !account.guesses.is_paid(now)
                || account.rooms.iter().any(|code| self.rooms.contains_key(code))
        });
    }
}
