//! Where a room is, as a link or as a code that a person can read out.

use super::code::{Code, narrow};
use serde::{Deserialize, Serialize};
use std::fmt::{self, Display};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::ops::Range;

/// A room at home takes the first of these that is free.
pub const HOME_PORTS: Range<u16> = 8641..8649;
const PORT_BITS: u32 = HOME_PORTS.end.abs_diff(HOME_PORTS.start).ilog2();
/// A code tells how an address differs from this one, so most homes have a short code.
const USUAL_NETWORK: u32 = Ipv4Addr::new(192, 168, 0, 0).to_bits();
const SHORTEST_ADDRESS: usize = 4;

/// Beside the page.
pub const SOCKET_PATH: &str = "rooms";
const LONGEST_ADDRESS: usize = 160;
const PLAY: &str = "room=";
const WATCH: &str = "watch=";

/// The address of a server's page, such as `https://example.org/games/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Server(String);

impl Server {
    pub fn at(address: SocketAddrV4) -> Self {
        Self(format!("http://{address}/"))
    }

    /// With no scheme, it is HTTPS unless it has a port or is all numbers.
    pub fn typed(text: &str) -> Option<Self> {
        let text: String = text.trim().chars().map(narrow).collect();
        let text = text.split(['#', '?']).next()?;
        let (scheme, rest) = text.split_once("://").unwrap_or(("", text));
        let rest = rest.strip_suffix("index.html").unwrap_or(rest).trim_end_matches('/');
        let host = rest.split('/').next()?;
        let scheme = match &*scheme.to_ascii_lowercase() {
            "" if host.contains(':') || host.parse::<Ipv4Addr>().is_ok() => "http",
            "" | "https" => "https",
            "http" => "http",
            _ => return None,
        };
        let is_plain = rest.chars().all(|c| c.is_ascii_alphanumeric() || "-._~:/[]%".contains(c));
        (is_plain && !host.is_empty() && rest.len() <= LONGEST_ADDRESS)
            .then(|| Self(format!("{scheme}://{rest}/")))
    }

    pub fn socket(&self) -> String {
        format!("{}{SOCKET_PATH}", self.0.replacen("http", "ws", 1))
    }
}

impl Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// It is shown as its link.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invitation {
    pub server: Server,
    pub code: Code,
    pub is_to_watch: bool,
}

impl Invitation {
    /// The first link to a room in `text`, which may be a whole message.
    pub fn in_text(text: &str) -> Option<Self> {
        let (before, fragment) = [PLAY, WATCH].into_iter().find_map(|key| {
            let place = text.find(&format!("#{key}"))?;
            Some((&text[..place], &text[place + 1..]))
        })?;
        let word = before.rsplit(|c: char| !c.is_ascii_graphic() || "(<\"'".contains(c)).next()?;
        let starts = ["http://", "https://"].into_iter().filter_map(|scheme| word.find(scheme));
        Self::in_fragment(Server::typed(&word[starts.min().unwrap_or(0)..])?, fragment)
    }

    /// From what follows the `#` of a link to `server`.
    pub fn in_fragment(server: Server, fragment: &str) -> Option<Self> {
        let to_watch = fragment.strip_prefix(WATCH);
        let mut words =
            to_watch.or(fragment.strip_prefix(PLAY))?.split(|c: char| !c.is_ascii_alphanumeric());
        Some(Self { server, code: Code::typed(words.next()?)?, is_to_watch: to_watch.is_some() })
    }

    /// Whether `text` is a code that says nothing of where its room is.
    pub fn needs_server(text: &str) -> bool {
        Code::typed(text).is_some_and(|code| code.length() == Code::ON_SERVER)
    }

    /// From a link, a home's code, or a code on `server`.
    pub fn typed(text: &str, server: Option<Server>) -> Option<Self> {
        Self::in_text(text).or_else(|| {
            let code = Code::typed(text)?;
            let (server, code) =
                if Self::needs_server(text) { (server?, code) } else { at_home(&code)? };
            Some(Self { server, code, is_to_watch: false })
        })
    }
}

impl Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let key = if self.is_to_watch { WATCH } else { PLAY };
        write!(f, "{}#{key}{}", self.server, self.code)
    }
}

/// A code stands only for such an address, so a mistyped one never leads out to the internet.
fn is_near(address: Ipv4Addr) -> bool {
    address.is_private() || address.is_loopback() || address.is_link_local()
}

/// The room's own code, after the address and the port. So a friend finds it with no search.
pub fn home_code(address: SocketAddrV4, code: &Code) -> Option<Code> {
    let port = HOME_PORTS.clone().position(|port| port == address.port())?;
    let number = u64::from(address.ip().to_bits() ^ USUAL_NETWORK) << PORT_BITS | port as u64;
    is_near(*address.ip()).then(|| Code::at_least(number, SHORTEST_ADDRESS).followed_by(code))
}

fn at_home(whole: &Code) -> Option<(Server, Code)> {
    let (number, code) = whole.split(Code::AT_HOME)?;
    let address = Ipv4Addr::from_bits(u32::try_from(number >> PORT_BITS).ok()? ^ USUAL_NETWORK);
    let address = SocketAddrV4::new(address, HOME_PORTS.start + (number % (1 << PORT_BITS)) as u16);
    (home_code(address, &code)? == *whole).then(|| (Server::at(address), code))
}
