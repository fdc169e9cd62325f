//! One room: two seats, their match, and whoever knocks or watches.

mod deeds;

use super::code::{Code, Secret};
use super::limits::{INVITATION_LIFE, MOST_KNOCKS, MOST_WATCHERS, ROOM_LIFE};
use super::messages::{Favour, Knock, Moment, Presence, Reason, Sitter, View, Word, json};
use super::pace::Pace;
use super::post::{Caller, Effect, Post};
use super::referee::{self, Referee};
use crate::model::Player;
use crate::store::saves::Entry;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// A running clock is stored this often, which is all that a killed server gives back.
const KEEP_CLOCK: Duration = Duration::from_secs(5);
/// Any other room that somebody is in is stored this often, so that it does not seem deserted.
const KEEP_ALIVE: Duration = Duration::from_secs(3_600);

/// All that is stored of a room, besides its game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Facts {
    pub code: Code,
    pub watch_code: Code,
    /// The first player's and the second's.
    seats: [Option<Seat>; 2],
    line: u32,
    asked: Option<(Player, Favour)>,
    /// Since the last move.
    declined: Vec<(Player, Favour)>,
    /// When it was last stored with somebody in it, in seconds since 1970.
    seen: u64,
}

#[derive(Clone, Serialize, Deserialize)]
struct Seat {
    name: String,
    secret: Secret,
    has_left: bool,
    #[serde(skip)]
    caller: Option<Caller>,
    #[serde(skip)]
    talk: Pace,
}

/// Somebody who would take a seat.
pub struct Guest {
    pub caller: Caller,
    pub name: String,
    pub secret: Secret,
}

impl From<Guest> for Seat {
    fn from(Guest { caller, name, secret }: Guest) -> Self {
        Self { name, secret, has_left: false, caller: Some(caller), talk: Pace::default() }
    }
}

/// What a room is handed with each thing that happens.
pub struct Occasion<'a> {
    /// Since 1970.
    pub now: Duration,
    pub post: &'a mut Post,
    pub rng: &'a mut fastrand::Rng,
    pub has_page: bool,
}

pub struct Parlour {
    pub facts: Facts,
    game: Box<dyn Referee>,
    knocks: Vec<Guest>,
    watchers: Vec<Caller>,
    /// After a restart the clocks wait for both players, since neither could move meanwhile.
    is_held: bool,
    /// When it next needs a tick.
    pub alarm: Duration,
}

impl Parlour {
    pub fn open(
        [code, watch_code]: [Code; 2],
        game: Box<dyn Referee>,
        (player, host): (Player, Guest),
        occasion: &mut Occasion,
    ) -> Self {
        let (caller, secret, mut seats) = (host.caller, host.secret.clone(), [None, None]);
        seats[player as usize] = Some(host.into());
        let (line, asked, declined, seen) = Default::default();
        let facts = Facts { code: code.clone(), watch_code, seats, line, asked, declined, seen };
        let mut room = Self::of(facts, game);
        room.keep(occasion);
        occasion.post.tell(caller, &Word::Ticket { code, secret });
        room.show(occasion);
        room
    }

    fn of(facts: Facts, game: Box<dyn Referee>) -> Self {
        let (knocks, watchers, alarm) = Default::default();
        Self { facts, game, knocks, watchers, is_held: true, alarm }
    }

    /// From the line that it was last stored as.
    pub fn read(line: &str) -> Option<Self> {
        let (facts, entry): (Facts, Entry) = serde_json::from_str(line).ok()?;
        Some(Self::of(facts, referee::resume(&entry)?))
    }

    fn seat(&self, player: Player) -> Option<&Seat> {
        self.facts.seats[player as usize].as_ref()
    }

    fn seat_mut(&mut self, player: Player) -> Option<&mut Seat> {
        self.facts.seats[player as usize].as_mut()
    }

    fn caller(&self, player: Player) -> Option<Caller> {
        self.seat(player)?.caller
    }

    fn player(&self, caller: Caller) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.caller(player) == Some(caller))
    }

    /// All who see the board.
    fn audience(&self) -> impl Iterator<Item = Caller> {
        let players = Player::BOTH.into_iter().filter_map(|player| self.caller(player));
        players.chain(self.watchers.iter().copied())
    }

    fn is_broken_up(&self) -> bool {
        self.facts.seats.iter().flatten().any(|seat| seat.has_left)
    }

    fn is_waiting(&self) -> bool {
        self.facts.seats.iter().any(Option::is_none)
    }

    pub fn is_deserted(&self) -> bool {
        self.facts.seats.iter().flatten().all(|seat| seat.has_left)
    }

    pub fn has_expired(&self, now: Duration) -> bool {
        let life = if self.is_waiting() { INVITATION_LIFE } else { ROOM_LIFE };
        now.as_secs().saturating_sub(self.facts.seen) >= life.as_secs()
    }

    pub fn holder_of(&self, secret: &Secret) -> Option<Player> {
        let holds = |seat: &Seat| seat.secret == *secret && !seat.has_left;
        Player::BOTH.into_iter().find(|&player| self.seat(player).is_some_and(holds))
    }

    fn moment(&self) -> Moment {
        Moment { line: self.facts.line, plays: self.game.plays() }
    }

    /// A player is back.
    pub fn reseat(&mut self, player: Player, caller: Caller, occasion: &mut Occasion) {
        self.keep_time(occasion);
        if let Some(earlier) = self.seat_mut(player).and_then(|seat| seat.caller.replace(caller)) {
            occasion.post.dismiss(earlier, Reason::Elsewhere);
        }
        self.settle_seats(occasion);
    }

    /// One may knock for a seat that is free. One may too for that of a player who is away, who
    /// may have lost its secret with a closed browser. The other player decides.
    pub fn knock(&mut self, guest: Guest, occasion: &mut Occasion) -> Result<(), Reason> {
        if self.is_broken_up() {
            return Err(Reason::Closed);
        } else if Player::BOTH.into_iter().all(|player| self.caller(player).is_some()) {
            return Err(Reason::Full);
        } else if self.knocks.len() >= MOST_KNOCKS {
            return Err(Reason::Busy);
        }
        let ticket = Word::Ticket { code: self.facts.code.clone(), secret: guest.secret.clone() };
        occasion.post.tell(guest.caller, &ticket);
        self.knocks.push(guest);
        self.keep_time(occasion);
        self.show(occasion);
        Ok(())
    }

    pub fn watch(&mut self, caller: Caller, occasion: &mut Occasion) -> Result<(), Reason> {
        if self.watchers.len() >= MOST_WATCHERS {
            return Err(Reason::Busy);
        }
        self.keep_time(occasion);
        self.watchers.push(caller);
        self.show(occasion);
        Ok(())
    }

    /// The connection has gone.
    pub fn lose(&mut self, caller: Caller, occasion: &mut Occasion) {
        self.keep_time(occasion);
        let others = self.watchers.len() + self.knocks.len();
        self.watchers.retain(|&it| it != caller);
        self.knocks.retain(|it| it.caller != caller);
        let seat = self.player(caller).and_then(|player| self.seat_mut(player));
        if seat.map(|seat| seat.caller = None).is_some()
            || self.watchers.len() + self.knocks.len() < others
        {
            self.show(occasion);
        }
    }

    /// To leave a game that is under way is to resign it, unless the friend is away.
    pub fn leave(&mut self, caller: Caller, occasion: &mut Occasion) {
        let Some(player) = self.player(caller) else { return };
        self.keep_time(occasion);
        if self.caller(player.other()).is_some() && !self.is_broken_up() {
            self.game.resign(player, occasion.now);
        }
        self.seat_mut(player).into_iter().for_each(|seat| seat.has_left = true);
        (self.is_held, self.facts.asked) = (true, None);
        self.dismiss_knocks(Reason::Closed, occasion.post);
        self.publish(occasion);
    }

    pub fn close(mut self, post: &mut Post) {
        post.0.push(Effect::Keep(self.facts.code.clone(), None));
        self.dismiss_knocks(Reason::Closed, post);
        self.audience().for_each(|caller| post.dismiss(caller, Reason::Closed));
    }

    fn dismiss_knocks(&mut self, reason: Reason, post: &mut Post) {
        self.knocks.drain(..).for_each(|guest| post.dismiss(guest.caller, reason));
    }

    fn settle_seats(&mut self, occasion: &mut Occasion) {
        if Player::BOTH.into_iter().all(|player| self.caller(player).is_some()) {
            self.is_held = self.is_broken_up();
            self.dismiss_knocks(Reason::Full, occasion.post);
        }
        self.publish(occasion);
    }

    fn move_on(&mut self) {
        self.facts.asked = None;
        self.facts.declined.clear();
    }

    /// Runs the clocks up to now, which may end the game.
    fn keep_time(&mut self, occasion: &mut Occasion) {
        let had_result = self.game.has_result();
        self.game.keep_time(self.is_held, occasion.now);
        if self.game.has_result() != had_result {
            self.move_on();
            self.publish(occasion);
        }
    }

    pub fn tick(&mut self, occasion: &mut Occasion) {
        self.keep_time(occasion);
        self.keep(occasion);
    }

    fn publish(&mut self, occasion: &mut Occasion) {
        self.keep(occasion);
        self.show(occasion);
    }

    fn keep(&mut self, occasion: &mut Occasion) {
        if Player::BOTH.into_iter().any(|player| self.caller(player).is_some()) {
            self.facts.seen = occasion.now.as_secs();
        }
        let left = self.game.time_left().filter(|_| !self.is_held);
        self.alarm = occasion.now + left.map_or(KEEP_ALIVE, |left| left.min(KEEP_CLOCK));
        let line = json(&(&self.facts, self.game.stored()));
        occasion.post.0.push(Effect::Keep(self.facts.code.clone(), Some(line)));
    }

    fn show(&self, occasion: &mut Occasion) {
        self.show_to(self.audience(), occasion);
    }

    fn show_to(&self, callers: impl IntoIterator<Item = Caller>, occasion: &mut Occasion) {
        let sitter = |seat: &Seat| Sitter {
            name: seat.name.clone(),
            presence: match seat.caller {
                _ if seat.has_left => Presence::Left,
                Some(_) => Presence::Here,
                None => Presence::Away,
            },
        };
        let knock = self.knocks.first().map(|it| Knock { id: it.caller.0, name: it.name.clone() });
        let mut word = Word::View(Box::new(View {
            game: self.game.stored(),
            moment: self.moment(),
            you: None,
            seats: Player::BOTH.map(|player| self.seat(player).map(sitter)),
            asked: self.facts.asked,
            is_held: self.is_held,
            knock: None,
            watchers: self.watchers.len(),
            watch_code: self.facts.watch_code.clone(),
            has_page: occasion.has_page,
        }));
        for caller in callers {
            if let Word::View(view) = &mut word {
                view.you = self.player(caller);
                view.knock = view.you.and(knock.clone());
            }
            occasion.post.tell(caller, &word);
        }
    }
}
