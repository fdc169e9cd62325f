//! What a host supplies for play between screens.

use super::invitation::Server;
use crate::words::Phrase;
use std::net::Ipv4Addr;
use std::time::Duration;

/// Nothing is contacted, and nothing listens, until one of these is called.
pub trait Network {
    fn connect(&self, server: &Server) -> Box<dyn Link>;

    /// Whether this program can be a room's server. A page cannot.
    fn can_host(&self) -> bool;

    /// Starts the server whose files are known by `id`, on the port that it had or else on any of
    /// the usual ones. An error is a clause for the player.
    fn open_house(&self, id: &str, port: Option<u16>) -> Result<Box<dyn House>, Phrase>;

    /// Removes those files.
    fn clear_house(&self, id: &str);

    /// Where a page was loaded from, if that is on a network.
    fn origin(&self) -> Option<Server>;

    /// How often a link must be polled. `None` if the host sends a tick with each message.
    fn poll_pause(&self) -> Option<Duration>;
}

/// One connection. When it is dropped, what was sent still goes out.
pub trait Link {
    /// What is sent before the connection is made waits for it.
    fn send(&mut self, text: String);

    fn poll(&mut self) -> Option<Heard>;
}

pub enum Heard {
    Text(String),
    /// The link is of no more use, for the reason in this clause.
    Down(Phrase),
}

/// A server within this program. It stops listening when it is dropped.
pub trait House {
    fn port(&self) -> u16;

    /// This machine's, the likeliest first.
    fn addresses(&self) -> Vec<Ipv4Addr>;

    /// For the host, who alone may open the room.
    fn link(&self) -> Box<dyn Link>;
}
