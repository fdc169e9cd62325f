//! What a player's own program keeps of a room, so that a restart leads back to it.

use super::invitation::{Invitation, Server};
use super::messages::{View, Wish, json};
use super::network::Network;
use crate::hash::fnv;
use crate::store::saves::Entry;
use crate::store::{SEAT, Session, Store, Versioned};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    /// This program is the server.
    Home {
        id: String,
        port: Option<u16>,
    },
    Server(Server),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Visit {
    pub name: String,
    pub venue: Venue,
    /// What the next connection asks for.
    pub wish: Wish,
    /// The game as it was last seen, to go to My games if the room is never seen again.
    unfinished: Option<Unfinished>,
    /// The id of the last game that went there, which must not come back if the player deletes it.
    filed: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Unfinished {
    /// In hexadecimal, since TOML's integers end at 63 bits.
    id: String,
    game: Entry,
}

impl Visit {
    pub fn new(name: String, venue: Venue, wish: Wish) -> Self {
        Self { name, venue, wish, unfinished: None, filed: None }
    }

    pub fn invited(name: String, Invitation { server, code, is_to_watch }: Invitation) -> Self {
        let wish = if is_to_watch { Wish::Watch(code) } else { Wish::Enter { code, secret: None } };
        Self::new(name, Venue::Server(server), wish)
    }

    pub fn is_watching(&self) -> bool {
        matches!(self.wish, Wish::Watch(_))
    }

    /// Takes note of `game`, which is that of `view`. With a result it goes to My games.
    pub fn note(&mut self, view: &View, game: Entry, store: &mut Store) {
        // Each tab and each restart comes to the same id, so no game is filed twice.
        let mark = json(&(&view.watch_code, view.moment, view.you, view.is_over()));
        let id = format!("{:016x}", fnv(mark.bytes()));
        let is_worth_keeping = view.is_over() || game.length > game.details.imposed;
        self.unfinished =
            (view.you.is_some() && is_worth_keeping).then_some(Unfinished { id, game });
        if view.is_over() {
            self.file(store);
        }
    }

    fn file(&mut self, store: &mut Store) {
        let Some(Unfinished { id, game }) = self.unfinished.take() else { return };
        if let Ok(number) = u64::from_str_radix(&id, 16)
            && self.filed.replace(id.clone()) != Some(id)
            && !store.has_game(number)
        {
            store.save_game(number, &game);
        }
    }

    /// The player will not be back. A game that was under way goes to My games as it stands.
    pub fn end(&mut self, network: &dyn Network, store: &mut Store) {
        self.file(store);
        store.forget::<Self>();
        if let Venue::Home { id, .. } = &self.venue {
            network.clear_house(id);
        }
    }

    /// Whether it is a player's, and has never been answered with a ticket.
    pub fn is_new(&self) -> bool {
        matches!(self.wish, Wish::Open(_) | Wish::Enter { secret: None, .. })
    }

    pub fn has_game(&self) -> bool {
        self.unfinished.is_some()
    }

    /// What leads to this room, unless it is the player's own or has no code yet.
    pub fn invitation(&self) -> Option<Invitation> {
        let (Wish::Enter { code, .. } | Wish::Watch(code)) = self.wish.clone() else { return None };
        let Venue::Server(server) = self.venue.clone() else { return None };
        Some(Invitation { server, code, is_to_watch: self.is_watching() })
    }
}

impl Versioned for Visit {}

impl Session for Visit {
    const NAME: &str = SEAT;
}
