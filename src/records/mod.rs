//! Game records in other programs' formats.
//!
//! [`read`] tells the format by content and finds where each game lies. A format's module
//! turns one game into a draft, and the rules then judge the draft, the same for all formats.

mod bdt;
mod book;
mod brackets;
mod c5;
mod clock;
mod collection;
mod destination;
pub mod details;
mod diagram;
mod doubt;
mod draft;
mod error;
mod filter;
mod format;
mod ggf;
mod grid;
mod guess;
mod identity;
pub mod index;
mod limits;
mod omission;
mod output;
mod pos;
mod psq;
mod record;
mod renlib;
mod replay;
mod rif;
mod rule;
mod sgf;
mod span;
mod spot;
mod syntax;
mod typed;
mod wthor;
mod yixin;

pub use clock::Clocks;
pub use collection::{Collection, EXTENSIONS, read, read_from, read_in, read_path, read_text};
pub use destination::{Destination, Kinship, Revision};
pub use error::{Error, Fault};
pub use format::{Format, write, write_among_others};
pub use omission::Omission;
pub use output::Output;
pub(crate) use record::with_game;
pub use record::{GameKind, Reading, Record, discs};
pub use replay::Recorded;
pub use typed::{MoveLists, write_labelled};

use crate::games::gomoku::rules as gomoku;
use crate::games::reversi::rules as reversi;
