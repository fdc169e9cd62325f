//! What the page and its script say to each other, as JSON. `web/types.d.ts` has the same types.

use crate::ui::Rect;
use chrono::{DateTime, FixedOffset};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Time {
    /// Milliseconds since the page was loaded.
    pub now: f64,
    /// Milliseconds since 1970.
    pub date: i64,
    /// Minutes east of Greenwich.
    pub zone: i32,
}

impl Time {
    pub fn local(self, date: i64) -> DateTime<FixedOffset> {
        let time = DateTime::from_timestamp_millis(date).unwrap_or_default();
        FixedOffset::east_opt(60 * self.zone).map_or(time.into(), |zone| time.with_timezone(&zone))
    }
}

/// One of the store's files, as the browser keeps it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredFile {
    pub name: String,
    /// `None` for one that has been removed.
    pub text: Option<String>,
    /// Milliseconds since 1970.
    pub changed: i64,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Start {
    pub time: Time,
    /// In decimal, since a script's numbers end at 53 bits.
    pub seed: String,
    pub languages: Vec<String>,
    pub cores: usize,
    pub touch: bool,
    pub files: Vec<StoredFile>,
    /// The folders that other tabs hold.
    pub taken: Vec<String>,
    /// That of the folder which the page came from.
    pub address: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Down,
    Move,
    Up,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Refusal {
    Full,
    Denied,
}

/// As a `KeyboardEvent` has it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Keystroke {
    pub key: String,
    pub code: String,
    pub ctrl: bool,
    pub alt: bool,
    pub shift: bool,
    pub repeat: bool,
}

/// What the script has to tell. Positions are in the canvas's pixels.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum News {
    Tick,
    /// `button` is the one that went down or up, by the browser's number.
    Mouse {
        phase: Phase,
        button: i32,
        x: i32,
        y: i32,
    },
    /// `tip` is the width of a fingertip.
    Touch {
        phase: Phase,
        x: i32,
        y: i32,
        tip: i32,
    },
    Wheel {
        notches: i32,
    },
    Key(Keystroke),
    /// An input method may rewrite the last letters that it gave.
    Typed {
        erased: usize,
        text: String,
    },
    /// The tab has lost the focus, and may be about to close.
    Blur,
    FullScreen {
        on: bool,
    },
    Paste {
        text: String,
    },
    ClipboardRefused,
    /// The files that were handed to `add_file` are all there.
    Files,
    /// `bytes` is the size of all the files that came with it.
    FileUnread {
        name: String,
        bytes: u64,
    },
    Link {
        text: String,
    },
    Heard {
        link: u32,
        text: String,
    },
    /// `barred` is whether the browser would not even try, as from HTTPS to plain HTTP.
    Down {
        link: u32,
        barred: bool,
    },
    /// The oldest `Order::Store` that was still unanswered is over.
    Stored {
        refusal: Option<Refusal>,
    },
    /// Another tab has written these.
    Changed {
        files: Vec<StoredFile>,
    },
    Taken {
        folders: Vec<String>,
    },
    Answer {
        worker: u32,
        text: String,
        done: bool,
    },
    WorkerFailed {
        worker: u32,
    },
}

/// What the script is to do, in order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Order {
    /// The key was the game's, and the browser must not act on it.
    Consume,
    /// Writes all of these or none.
    Store {
        files: Vec<StoredFile>,
    },
    /// Holds the locks of these folders, and of no others.
    Hold {
        folders: Vec<String>,
    },
    StartWorker {
        worker: u32,
    },
    Ask {
        worker: u32,
        name: String,
        request: String,
    },
    EndWorker {
        worker: u32,
    },
    /// Opens a WebSocket.
    Connect {
        link: u32,
        url: String,
    },
    Send {
        link: u32,
        text: String,
    },
    HangUp {
        link: u32,
    },
    /// Plays what `samples` gives.
    Sound,
    Copy {
        text: String,
    },
    CopyLink {
        text: String,
    },
    AskForPaste,
    PickFiles,
    /// Saves what `file` gives for this path.
    Download {
        path: String,
        name: String,
    },
    FullScreen {
        on: bool,
    },
    /// Takes typing at this place, as x, y, width and height, or else nowhere.
    Field {
        area: Option<[i32; 4]>,
    },
    /// The fragment no longer says what is shown.
    ForgetLink,
    Words(Words),
    /// Whether to close the tab now would lose work.
    Unsaved {
        on: bool,
    },
    Close,
    /// Sends a tick after so many milliseconds, unless there is other news first.
    Wake {
        after: f64,
    },
}

/// All that the script shows by itself.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Words {
    pub language: &'static str,
    pub title: String,
    pub turn: String,
    pub crash: String,
}

pub fn corner_and_size(area: Rect) -> [i32; 4] {
    [area.x0, area.y0, area.width(), area.height()]
}
