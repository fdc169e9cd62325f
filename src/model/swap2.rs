//! Swap2, the opening rule of the world championship.
//!
//! The first player lays three stones. The second takes either colour, or lays two more and
//! leaves that choice to the first. So whoever lays stones must leave the game even.

use super::rules::{Rules, Side};
use super::tree::{Act, NodeId, Tree};

/// The stones on the board when a colour is first offered, and when it is offered back.
pub const SWAP2_STONES: [usize; 2] = [3, 5];

/// What is due, while the colours are still open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2 {
    /// The stone of this number, from 1 to 5.
    Lay(usize),
    /// The second player takes a colour, or adds two stones.
    Choose,
    /// The first player takes a colour.
    ChooseLast,
}

impl Swap2 {
    /// Whose turn it is: 0 for the first player, and 1 for the second.
    pub fn player(self) -> usize {
        match self {
            Self::Lay(number) => usize::from(number > SWAP2_STONES[0]),
            Self::Choose => 1,
            Self::ChooseLast => 0,
        }
    }

    pub fn allows<M>(self, act: Act<M>) -> bool {
        match act {
            Act::Move(_) => matches!(self, Self::Lay(_)),
            Act::Take(_) => !matches!(self, Self::Lay(_)),
            Act::AddTwo => self == Self::Choose,
            Act::Pass => false,
        }
    }
}

/// How far a line has come.
pub enum Progress {
    Open(Swap2),
    /// With so many stones laid. It is swapped if the first player has White.
    Settled {
        stones: usize,
        is_swapped: bool,
    },
}

impl Progress {
    pub fn at<R: Rules>(tree: &Tree<R>, end: NodeId) -> Self {
        let mut due = Swap2::Lay(1);
        for node in tree.line(end) {
            let stones = tree.number(node);
            due = match tree.act(node) {
                Some(Act::Take(side)) => {
                    return Self::Settled { stones, is_swapped: side as usize != due.player() };
                }
                Some(Act::Move(_)) if stones == SWAP2_STONES[0] => Swap2::Choose,
                _ if stones >= SWAP2_STONES[1] => Swap2::ChooseLast,
                _ => Swap2::Lay(stones + 1),
            };
        }
        Self::Open(due)
    }
}

/// The colour to take, if White is to move with this `chance`.
pub fn better_side(chance: f32) -> Side {
    if chance >= 0.5 { Side::White } else { Side::Black }
}
