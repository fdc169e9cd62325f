//! `serve`: the room server, standing alone.

use super::input::warn;
use crate::host::disk::usual_folders;
use crate::host::net::{Pages, RoomServer, ServerOptions};
use crate::room::Setting;
use anyhow::{Context, Result};
use std::io::{self, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener, ToSocketAddrs};
use std::path::PathBuf;

const USUAL_PORT: u16 = 8640;

#[derive(clap::Args)]
pub struct Command {
    /// An address, a port or both. 0.0.0.0 is every network, and port 0 is any free port
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8640", value_parser = address)]
    listen: SocketAddr,
    /// The folder that packaging/web wrote [default: the page installed with this program]
    #[arg(long, value_name = "DIR")]
    pages: Option<PathBuf>,
    /// Where the games are kept [default: rooms/server, in the usual folder for data]
    #[arg(long, value_name = "DIR")]
    games: Option<PathBuf>,
    /// Believe the X-Forwarded-For of a proxy at this address, as of one on loopback
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    let port = || Some((Ipv4Addr::LOCALHOST, text.parse::<u16>().ok()?).into());
    let host = || Some((text.parse::<IpAddr>().ok()?, USUAL_PORT).into());
    let both = || text.to_socket_addrs().ok()?.next();
    port().or_else(host).or_else(both).ok_or("give an address and a port, such as 127.0.0.1:8640")
}

impl Command {
    pub fn run(self) -> Result<()> {
        let pages = match &self.pages {
            Some(folder) => Pages::read(folder)
                .with_context(|| format!("cannot read {}", folder.join("index.html").display()))?,
            None => Pages::installed(),
        };
        let has_page = pages.has_game();
        let usual = || Some(usual_folders()?.data.join("rooms").join("server"));
        let folder = self.games.or_else(usual).context("there is no home folder; give --games")?;
        let listener = TcpListener::bind(self.listen)
            .with_context(|| format!("cannot listen on {}", self.listen))?;
        let (address, place) = (listener.local_addr()?, folder.display().to_string());
        let options =
            ServerOptions { setting: Setting::Server, folder, pages, proxies: self.proxy };
        let server = RoomServer::start(listener, options)
            .with_context(|| format!("cannot keep games in {place}"))?;
        writeln!(io::stdout(), "http://{address}/")?;
        warn(&format!("games are kept in {place}"));
        if let Some(copy) = &server.damaged {
            warn(&format!(
                "some rooms could not be read; the file as it was is {}",
                copy.display()
            ));
        }
        if !has_page {
            warn("no page was found, so only the game's own copies can join; see --pages");
        }
        server.wait().with_context(|| format!("stopped, unable to keep games in {place}"))
    }
}
