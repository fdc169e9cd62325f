//! How much a server takes on. Anything past one of these is refused at once.

use std::time::Duration;

/// In bytes: what a server hears, and what the desktop game hears from one.
pub const LONGEST_MESSAGE: usize = 16 << 10;
pub const LONGEST_WORD: usize = 64 << 10;
pub const MOST_ROOMS: usize = 10_000;
pub const MOST_CONNECTIONS: usize = 25_000;
pub const MOST_CONNECTIONS_AT_HOME: usize = 150;
/// A whole school may lie behind one address.
pub const MOST_ROOMS_FROM_ONE: usize = 100;
pub const MOST_CONNECTIONS_FROM_ONE: usize = 200;
/// These two are for each room.
pub const MOST_WATCHERS: usize = 50;
pub const MOST_KNOCKS: usize = 5;

/// So many at once, and then one more for each `pause`.
#[derive(Clone, Copy)]
pub struct Rate {
    pub burst: u32,
    pub pause: Duration,
}

/// On one connection.
pub const MESSAGES: Rate = Rate { burst: 60, pause: Duration::from_millis(50) };
/// Wrong codes, and knocks that were turned away, from one address.
pub const GUESSES: Rate = Rate { burst: 20, pause: Duration::from_secs(6) };
/// From one seat.
pub const SAYINGS: Rate = Rate { burst: 3, pause: Duration::from_secs(5) };

/// Each end says something at least this often, and gives the other up after [`SILENCE`].
pub const BEAT: Duration = Duration::from_secs(4);
pub const SILENCE: Duration = Duration::from_secs(14);

/// How long a server keeps an empty room to which nobody came, and one in which two sat down.
pub const INVITATION_LIFE: Duration = Duration::from_secs(24 * 3_600);
pub const ROOM_LIFE: Duration = Duration::from_secs(7 * 24 * 3_600);
