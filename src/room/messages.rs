//! What a player and a server say to each other, as JSON.

use super::code::{Code, Secret};
use crate::model::{Game, Player, Rules, Terms, lines};
use crate::store::Profile;
use crate::store::saves::Entry;
use serde::{Deserialize, Serialize};

/// It goes up with any change that the other end would misread. [`Hello::version`] and
/// [`Reason::Version`] never change their spelling, so any two versions can tell that they differ.
pub const PROTOCOL: u32 = 1;

/// A caller's first message. All its others are a [`Call`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub name: String,
    pub wish: Wish,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Wish {
    Open(Proposal),
    /// Takes the seat that `secret` holds, or else knocks.
    Enter {
        code: Code,
        secret: Option<Secret>,
    },
    Watch(Code),
}

/// The game that a room is opened for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proposal {
    pub game: String,
    pub start: String,
    /// Those of a game that is played on.
    pub moves: String,
    pub terms: Terms,
    /// The seat of whoever opens the room.
    pub host: Player,
}

impl Proposal {
    pub fn of<R: Rules>(game: &Game<R>, host: Player) -> Self {
        let (start, moves) = (game.tree.start().to_text(), lines::write(&game.tree));
        Self { game: R::NAME.into(), start, moves, terms: game.terms, host }
    }
}

/// Whether it is short, and on one line that cannot turn the text around it. It may be empty.
pub fn is_name(text: &str) -> bool {
    let is_layout =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.chars().count() <= Profile::LONGEST_NAME && !text.contains(is_layout)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Call {
    Beat,
    Do(Deed),
    Leave,
}

/// What only a player in a seat may do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    /// `play` is spelt as in a stored game. It counts only `at` that moment, so to send it twice
    /// does no harm.
    Play {
        at: Moment,
        play: String,
    },
    Resign,
    Ask(Favour),
    Answer {
        favour: Favour,
        yes: bool,
    },
    Say(Saying),
    Admit {
        knock: u64,
        yes: bool,
    },
}

/// No two positions of a room have the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    /// It goes up with each take-back and each new game.
    pub line: u32,
    pub plays: usize,
}

/// What takes both players' consent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Favour {
    TakeBack,
    Draw,
    Rematch,
}

/// All that can be said. Each screen has them in its own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Saying {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    OneMoment,
    Thanks,
    GoodGame,
}

impl Saying {
    pub const ALL: [Self; 7] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::OneMoment,
        Self::Thanks,
        Self::GoodGame,
    ];
}

/// What a server says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    Beat,
    /// For one who has opened a room, or knocked. The secret holds their seat once they have one.
    Ticket {
        code: Code,
        secret: Secret,
    },
    /// The whole room, after every change. So nothing is missed by being away.
    View(Box<View>),
    Said(Player, Saying),
    /// To the one who asked.
    Declined(Favour),
    Denied(Denial),
    /// The server hangs up after this.
    Bye(Reason),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// Its names are those of `seats`, and so left out.
    pub game: Entry,
    pub moment: Moment,
    /// `None` for a watcher.
    pub you: Option<Player>,
    /// The first player's and the second's.
    pub seats: [Option<Sitter>; 2],
    pub asked: Option<(Player, Favour)>,
    /// Whether the clocks wait until both players are there.
    pub is_held: bool,
    /// The one who has waited longest. A watcher is not told.
    pub knock: Option<Knock>,
    pub watchers: usize,
    pub watch_code: Code,
    /// Whether a browser finds the game at the server's address.
    pub has_page: bool,
}

impl View {
    pub fn sitter(&self, player: Player) -> Option<&Sitter> {
        self.seats[player as usize].as_ref()
    }

    /// Whether the second of the two has yet to come.
    pub fn is_waiting(&self) -> bool {
        self.seats.contains(&None)
    }

    /// Who is in that state.
    pub fn who_is(&self, presence: Presence) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&it| self.sitter(it).is_some_and(|it| it.presence == presence))
    }

    pub fn is_over(&self) -> bool {
        self.game.result.is_some()
    }

    pub fn names(&self) -> [String; 2] {
        self.seats.clone().map(|seat| seat.map(|it| it.name).unwrap_or_default())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sitter {
    pub name: String,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Here,
    Away,
    /// For good, which ends play in the room.
    Left,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Knock {
    pub id: u64,
    pub name: String,
}

/// Why a deed changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Denial {
    /// The game has moved on, or never allowed it.
    NotNow,
    NothingToTakeBack,
    /// The friend has said no, and no move has been made since.
    AlreadyDeclined,
    /// Another question waits for its answer.
    AlreadyAsked,
    TooTalkative,
}

/// Why a server hangs up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    /// With the server's own.
    Version(u32),
    NoRoom,
    Full,
    TurnedAway,
    Guessing,
    /// A limit on rooms, connections, watchers or knocks has been reached.
    Busy,
    /// It is somebody's own game, and opens no rooms for others.
    Private,
    BadName,
    BadTerms,
    /// A message was too long, too soon, or made no sense.
    Garbled,
    /// The seat's secret has been shown on another connection.
    Elsewhere,
    Closed,
}

impl Reason {
    /// Whether a seat may still be there, for after a while or an update.
    pub fn may_pass(self) -> bool {
        matches!(self, Self::Version(_) | Self::Guessing | Self::Busy | Self::Garbled)
    }
}

pub fn json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only text for keys")
}
