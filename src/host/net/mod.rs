//! Sockets: the room server, and the desktop's calls to one.

mod calling;
mod house;
mod journal;
mod pages;
mod server;
mod switchboard;
mod web;

pub use pages::Pages;
pub use server::{RoomServer, ServerOptions};

use super::disk::usual_folders;
use crate::room::{House, Link, Network, Server};
use crate::words::{Phrase, phrase};
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::time::Duration;

/// The window cannot be woken from another thread, so it looks for messages this often.
const POLL_PAUSE: Duration = Duration::from_millis(40);

pub struct Sockets {
    /// Each house has a folder in this one.
    pub folder: Option<PathBuf>,
    /// Where a house listens.
    pub listen: Ipv4Addr,
}

impl Sockets {
    pub fn usual() -> Self {
        let chosen = std::env::var("BWW_LISTEN").ok().filter(|text| !text.is_empty());
        // What was meant to narrow it must not widen it by a slip of the finger.
        let listen = chosen.map(|text| text.trim().parse().unwrap_or(Ipv4Addr::LOCALHOST));
        let folder = usual_folders().map(|folders| folders.data.join("rooms"));
        Self { folder, listen: listen.unwrap_or(Ipv4Addr::UNSPECIFIED) }
    }

    /// The id has been in a file, so it is not trusted to stay within the folder.
    fn folder_of(&self, id: &str) -> Option<PathBuf> {
        let id: String = id.chars().filter(char::is_ascii_hexdigit).collect();
        Some(self.folder.as_ref()?.join(format!("home-{id}")))
    }
}

impl Network for Sockets {
    fn connect(&self, server: &Server) -> Box<dyn Link> {
        Box::new(calling::call(server))
    }

    fn can_host(&self) -> bool {
        true
    }

    fn open_house(&self, id: &str, port: Option<u16>) -> Result<Box<dyn House>, Phrase> {
        let folder = self.folder_of(id).ok_or(phrase!(no_home_folder))?;
        Ok(Box::new(house::open(folder, self.listen, port)?))
    }

    fn clear_house(&self, id: &str) {
        _ = self.folder_of(id).map(std::fs::remove_dir_all);
    }

    fn origin(&self) -> Option<Server> {
        None
    }

    fn poll_pause(&self) -> Option<Duration> {
        Some(POLL_PAUSE)
    }
}
