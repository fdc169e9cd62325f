//! The server within a player's own game.

use super::pages::Pages;
use super::server::{RoomServer, ServerOptions};
use super::switchboard::{Inbox, Switchboard};
use crate::room::{Caller, HOME_PORTS, Heard, House, Link, Setting, Source};
use crate::words::{Phrase, phrase};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use tokio::sync::mpsc::error::TryRecvError;

pub struct Home {
    server: RoomServer,
    listen: Ipv4Addr,
    port: u16,
}

pub fn open(folder: PathBuf, listen: Ipv4Addr, port: Option<u16>) -> Result<Home, Phrase> {
    let ports = HOME_PORTS.filter(|&it| port.is_none_or(|port| it == port));
    let addresses: Vec<_> = ports.map(|port| (listen, port).into()).collect();
    let start = || {
        let listener = TcpListener::bind(&addresses[..])?;
        let port = listener.local_addr()?.port();
        let (setting, pages) = (Setting::Home, Pages::installed());
        let options = ServerOptions { setting, folder, pages, proxies: Vec::new() };
        Ok(Home { server: RoomServer::start(listener, options)?, listen, port })
    };
    start().map_err(|error: io::Error| match error.kind() {
        ErrorKind::AddrInUse => phrase!(port_taken),
        _ => (&error).into(),
    })
}

/// Homes use 192.168 most. An address that ends in 1 is usually a gateway for virtual machines.
fn by_likelihood(mut addresses: Vec<Ipv4Addr>) -> Vec<Ipv4Addr> {
    addresses.sort_by_key(|it| {
        let [first, .., last] = it.octets();
        (it.is_link_local(), last == 1, !it.is_private(), first != 192, first != 10)
    });
    addresses
}

impl House for Home {
    fn port(&self) -> u16 {
        self.port
    }

    fn addresses(&self) -> Vec<Ipv4Addr> {
        if !self.listen.is_unspecified() {
            return vec![self.listen];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let addresses = interfaces.filter(|it| it.is_oper_up()).filter_map(|it| match it.ip() {
            IpAddr::V4(address) if !address.is_loopback() => Some(address),
            _ => None,
        });
        by_likelihood(addresses.collect())
    }

    fn link(&self) -> Box<dyn Link> {
        let switchboard = Arc::clone(&self.server.switchboard);
        let (caller, inbox) = switchboard.arrive(Source::Own);
        Box::new(Extension { switchboard, caller, inbox })
    }
}

/// The host's own link, which needs no socket.
struct Extension {
    switchboard: Arc<Switchboard>,
    caller: Caller,
    inbox: Inbox,
}

impl Link for Extension {
    fn send(&mut self, text: String) {
        self.switchboard.hear(self.caller, &text);
    }

    fn poll(&mut self) -> Option<Heard> {
        match self.inbox.try_recv() {
            Ok(text) => Some(Heard::Text(text)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Heard::Down(phrase!(house_stopped))),
        }
    }
}

impl Drop for Extension {
    fn drop(&mut self) {
        self.switchboard.lose(self.caller);
    }
}

#[test]
fn the_network_of_the_home_comes_before_those_of_tunnels_and_virtual_machines() {
    let best =
        ["192.168.1.23", "10.8.0.6", "172.20.3.4", "192.168.56.1", "172.17.0.1", "169.254.9.9"];
    let best = best.map(|it| it.parse().unwrap());
    assert_eq!(by_likelihood(best.into_iter().rev().collect()), best);
}
