//! How far a line has come through an opening rule, and what that allows next.

use super::node::{NodeId, Play};
use super::opening_rule::{Actor, Duty, Step, Zone};
use super::rules::Rules;
use super::side::{Player, Side};
use super::tree::Tree;
use crate::words::Phrase;
use serde::{Deserialize, Serialize};

/// What the player whose turn it is must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Due {
    /// Any move, since the opening is over.
    Move,
    /// The stone of this `number`, in a run of stones that ends with the number `last`.
    Lay {
        zone: Zone,
        number: usize,
        last: usize,
    },
    Swap {
        may_branch: bool,
    },
    Declare {
        most: u8,
    },
    Offer {
        left: usize,
    },
    Pick,
}

/// What is due, with as much of what follows as it takes to do it well.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ask<M> {
    pub due: Due,
    /// Those that were made so far.
    pub offers: Vec<M>,
    /// The fewest and the most moves that Black may yet have to offer.
    pub counts: Option<(u8, u8)>,
    /// Whether the colours may yet be swapped, so that a good stone may help the other player.
    pub is_swap_ahead: bool,
}

/// As under Swap2.
impl<M> From<Due> for Ask<M> {
    fn from(due: Due) -> Self {
        Self { due, offers: Vec::new(), counts: None, is_swap_ahead: due != Due::Move }
    }
}

/// Why an act changed nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    /// The position on show is within an opening that the players were given.
    GivenOpening,
    OutOfTurn,
    /// Another kind of act is due.
    NotDue,
    /// The game's own rules forbid it, for the reason in this clause.
    Illegal(Phrase),
    OutsideZone,
    SymmetricalOffer,
    NotOffered,
    /// Renju allows no pass in place of the first three stones.
    EarlyPass,
}

pub struct OpeningState<'a, R: Rules> {
    position: &'a R,
    /// Those that remain.
    steps: &'static [Step],
    declared: u8,
    pub offers: Vec<R::Move>,
    /// Whether the first player has White.
    pub is_swapped: bool,
    /// Whether a colour has been chosen yet.
    has_chosen: bool,
    /// How many stones the steps have laid.
    pub stones: usize,
}

impl<'a, R: Rules> OpeningState<'a, R> {
    /// Follows `steps` along the line that leads to `end`.
    pub fn at(steps: &'static [Step], is_swapped: bool, tree: &'a Tree<R>, end: NodeId) -> Self {
        let position = tree.position(end);
        let mut state = Self {
            position,
            steps,
            declared: 0,
            offers: Vec::new(),
            is_swapped,
            has_chosen: false,
            stones: 0,
        };
        let line = if steps.is_empty() { Vec::new() } else { tree.line(end) };
        line.into_iter().filter_map(|node| tree.play(node)).for_each(|play| state.advance(play));
        state
    }

    fn advance(&mut self, play: Play<R::Move>) {
        let [(_, duty), rest @ ..] = self.steps else { return };
        let (player, due) = self.due();
        self.steps = match (play, duty) {
            (Play::Branch, Duty::SwapOr(branch)) => branch,
            _ if matches!(due, Due::Offer { left: 2.. }) => self.steps,
            _ => rest,
        };
        match play {
            Play::Move(_) => (self.stones, self.offers) = (self.stones + 1, Vec::new()),
            Play::Take(side) => {
                (self.is_swapped, self.has_chosen) = (Player::holding(side, false) != player, true)
            }
            Play::Declare(count) => self.declared = count,
            Play::Offer(mv) => self.offers.push(mv),
            Play::Pass | Play::Branch => {}
        }
    }

    /// Who acts next, and how.
    pub fn due(&self) -> (Player, Due) {
        let holder = |side: Side| Player::holding(side, self.is_swapped);
        let Some(&(actor, duty)) = self.steps.first() else {
            return (holder(self.position.turn()), Due::Move);
        };
        let due = match duty {
            Duty::Lay(zone) => {
                let run = self.steps.iter().take_while(|step| matches!(step.1, Duty::Lay(_)));
                Due::Lay { zone, number: self.stones + 1, last: self.stones + run.count() }
            }
            Duty::Swap | Duty::SwapOr(_) => Due::Swap { may_branch: duty != Duty::Swap },
            Duty::Declare(most) => Due::Declare { most },
            Duty::Offer(count) => {
                let count = usize::from(count.unwrap_or(self.declared));
                Due::Offer { left: count.saturating_sub(self.offers.len()) }
            }
            Duty::Pick => Due::Pick,
        };
        match actor {
            Actor::Player(player) => (player, due),
            Actor::Holder(side) => (holder(side), due),
        }
    }

    pub fn ask(&self) -> Ask<R::Move> {
        let counts = self.steps.iter().find_map(|step| match step.1 {
            Duty::Declare(most) | Duty::SwapOr(&[(_, Duty::Offer(Some(most))), ..]) => {
                Some((1, most))
            }
            Duty::Offer(count) => Some([count.unwrap_or(self.declared); 2].into()),
            _ => None,
        });
        Ask {
            due: self.due().1,
            offers: self.offers.clone(),
            counts,
            is_swap_ahead: self.is_swap_ahead(),
        }
    }

    fn is_swap_ahead(&self) -> bool {
        self.steps.iter().any(|step| step.1.is_swap())
    }

    /// Whether it means anything yet to say who has which colour.
    pub fn has_colours(&self) -> bool {
        self.has_chosen || !self.is_swap_ahead()
    }

    /// Whether the rules of the game and of its opening both allow `play`.
    pub fn check(&self, play: Play<R::Move>) -> Result<(), Refusal> {
        let after = |mv| self.position.after(mv).map_err(|why| Refusal::Illegal(why.into()));
        if let Play::Move(mv) | Play::Offer(mv) = play {
            after(mv)?;
        }
        let (is_allowed, refusal) = match (self.due().1, play) {
            (Due::Move, Play::Move(_)) | (Due::Swap { .. }, Play::Take(_)) => return Ok(()),
            (Due::Move, Play::Pass)
                if self.position.may_pass() && self.position.all_stones().len() < 3 =>
            {
                (false, Refusal::EarlyPass)
            }
            (Due::Move, Play::Pass) => (self.position.passed().is_some(), Refusal::NotDue),
            (Due::Lay { zone, .. }, Play::Move(mv)) => {
                let is_inside = |place| zone.contains(place, self.position.lines());
                (R::place(mv).is_some_and(is_inside), Refusal::OutsideZone)
            }
            (Due::Swap { may_branch }, Play::Branch) => (may_branch, Refusal::NotDue),
            (Due::Declare { most }, Play::Declare(count)) => {
                ((1..=most).contains(&count), Refusal::NotDue)
            }
            (Due::Offer { .. }, Play::Offer(mv)) => {
                let hash = |mv| after(mv).map(|it| it.canonical_hash());
                (self.offers.iter().all(|&it| hash(it) != hash(mv)), Refusal::SymmetricalOffer)
            }
            (Due::Pick, Play::Move(mv)) => (self.offers.contains(&mv), Refusal::NotOffered),
            _ => (false, Refusal::NotDue),
        };
        if is_allowed { Ok(()) } else { Err(refusal) }
    }
}
