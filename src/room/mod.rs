//! Play between screens: the rooms that a server keeps, what is said to them, and a player's line
//! to one. It opens no socket and reads no clock, since a host does both.

mod code;
mod hall;
mod invitation;
mod limits;
mod line;
mod messages;
mod network;
mod pace;
mod parlour;
mod post;
mod referee;
mod visit;

pub use code::{Code, Secret};
pub use hall::{Hall, Setting, Source};
pub use invitation::{HOME_PORTS, Invitation, SOCKET_PATH, Server, home_code};
pub use limits::*;
pub use line::{Line, News, Standing};
pub use messages::{
    Call, Deed, Denial, Favour, Hello, Knock, Moment, PROTOCOL, Presence, Proposal, Reason, Saying,
    Sitter, View, Wish, Word, is_name,
};
pub use network::{Heard, House, Link, Network};
pub use post::{Caller, Effect};
pub use visit::{Venue, Visit};
