//! A game of two players as a value, and what may be asked of an engine: no screen, and no disk.

mod bulk;
mod changes;
mod clock;
mod engine;
mod game;
mod job;
mod level;
pub mod lines;
pub mod marks;
mod matches;
mod node;
mod open_game;
mod opening;
mod opening_rule;
mod packed_note;
mod packer;
mod place;
mod rules;
mod save_info;
mod scoresheet;
mod side;
mod study;
mod terms;
mod tree;
pub mod word;

pub use bulk::Bulk;
pub use changes::Changes;
pub use clock::{Clock, in_seconds, seconds};
pub use engine::{Analysis, Engine, Forcing, Limits, Line, Query, Score, Turn, better_side, cores};
pub use game::{Cause, Details, Ending, Game, Seat};
pub use job::{
    Budget, Data, Handler, Job, MOST_AT_ONCE, News, POLL, Reply, Request, Runner, Stop, Worker,
};
pub use level::{Level, RUNGS};
pub use matches::{Act, Conduct, Finish, Happened, LOW_TIME, Match, Stake};
pub use node::{NodeId, Note, Play};
pub use open_game::OpenGame;
pub use opening::{Ask, Due, Refusal};
pub use opening_rule::{
    Actor, Duty, OPENING_RULES, OpeningRule, PRO, SOOSORV, SWAP2, Step, TARAGUCHI, Zone,
};
pub use packer::Packer;
pub use place::{CanonicalHash, Place, Symmetry};
pub use rules::{Choice, ChoiceOption, Rules};
pub use save_info::{Origin, SaveInfo};
pub use scoresheet::Scoresheet;
pub use side::{Outcome, Player, Side};
pub use study::Study;
pub use terms::{Beginning, Terms};
pub use tree::{Tree, Visit};
