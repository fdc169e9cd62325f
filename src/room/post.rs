//! What a hall asks of its host.

use super::code::Code;
use super::messages::{Reason, Word, json};

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Caller(pub u64);

/// They are carried out in order, so nobody is told of a move until it has been stored.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The room as one line of text, or `None` once it has closed.
    Keep(Code, Option<String>),
    Tell(Caller, String),
    HangUp(Caller),
}

#[derive(Default)]
pub struct Post(pub Vec<Effect>);

impl Post {
    pub fn tell(&mut self, caller: Caller, word: &Word) {
        self.0.push(Effect::Tell(caller, json(word)));
    }

    pub fn dismiss(&mut self, caller: Caller, reason: Reason) {
        self.tell(caller, &Word::Bye(reason));
        self.0.push(Effect::HangUp(caller));
    }
}
