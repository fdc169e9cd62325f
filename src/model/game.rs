//! One game: what screens show, formats read and write, and the store keeps.

use super::clock::Clock;
use super::level::Level;
use super::node::NodeId;
use super::opening::{Due, OpeningState};
use super::opening_rule::OpeningRule;
use super::rules::Rules;
use super::side::{Outcome, Player, Side};
use super::terms::{Beginning, Terms};
use super::tree::Tree;
use serde::{Deserialize, Serialize};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game<R: Rules> {
    pub tree: Tree<R>,
    /// The first player's, then the second's. [`Self::sides`] gives their colours.
    pub seats: [Seat; 2],
    pub terms: Terms,
    /// How the main line ended, where its board does not show that. See [`Self::ending`].
    pub result: Option<Ending>,
    pub details: Details,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    #[default]
    Person,
    #[serde(untagged)]
    Computer(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub outcome: Outcome,
    pub cause: Cause,
}

/// What ended a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Cause {
    Board,
    Resignation,
    Time,
    Foul,
    /// The players agreed to a draw.
    Agreement,
    /// A record gives only the outcome.
    Unstated,
}

/// What a record says besides its moves. Text that was read is one line, and empty if unknown.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Details {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub black: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub white: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub event: String,
    /// `2021-06-26`, or as much of that as is known.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub date: String,
    /// How many of the first moves the event laid down, and the players did not choose.
    #[serde(skip_serializing_if = "is_zero")]
    pub imposed: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl Seat {
    pub const FRIENDS: [Self; 2] = [Self::Person; 2];

    /// A person on `side`, against the computer.
    pub fn against(level: Level, side: Side) -> [Self; 2] {
        Side::BOTH.map(|other| if other == side { Self::Person } else { Self::Computer(level) })
    }

    /// What [`Self::against`] was given, if these seats are one person's and the computer's.
    pub fn challenge(seats: [Self; 2]) -> Option<(Level, Side)> {
        match seats {
            [Self::Person, Self::Computer(level)] => Some((level, Side::Black)),
            [Self::Computer(level), Self::Person] => Some((level, Side::White)),
            _ => None,
        }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Computer(level) = self { Some(level) } else { None }
    }
}

impl Ending {
    pub fn unstated(outcome: Outcome) -> Self {
        Self { outcome, cause: Cause::Unstated }
    }

    pub fn on_board(position: &impl Rules) -> Option<Self> {
        Some(Self { outcome: position.outcome()?, cause: Cause::Board })
    }
}

impl Details {
    pub fn name(&self, side: Side) -> &str {
        match side {
            Side::Black => &self.black,
            Side::White => &self.white,
        }
    }
}

impl<R: Rules> Game<R> {
    pub fn new(tree: Tree<R>, seats: [Seat; 2]) -> Self {
        Self { tree, seats, terms: Terms::default(), result: None, details: Details::default() }
    }

    /// Takes a result that was written down, unless it says no more than the board does.
    pub fn with_result(self, result: Option<Ending>) -> Self {
        let adds_nothing = |ending: &Ending| {
            matches!(ending.cause, Cause::Board | Cause::Unstated)
                && self.end().outcome() == Some(ending.outcome)
        };
        Self { result: result.filter(|ending| !adds_nothing(ending)), ..self }
    }

    pub fn opening_rule(&self) -> Option<&'static OpeningRule> {
        if let Beginning::Ruled(rule) = self.terms.beginning { Some(rule) } else { None }
    }

    pub fn opening(&self, node: NodeId) -> OpeningState<'_, R> {
        let steps = self.opening_rule().map_or(&[][..], |rule| rule.steps);
        OpeningState::at(steps, self.terms.beginning == Beginning::Return, &self.tree, node)
    }

    /// Who has `side` at `node`.
    pub fn holder(&self, node: NodeId, side: Side) -> Player {
        Player::holding(side, self.opening(node).is_swapped)
    }

    pub fn seat(&self, player: Player) -> Seat {
        self.seats[player as usize]
    }

    /// For a match between people, by the first player's name and the second's. They stand as
    /// Black's and White's, which they are unless an opening rule swaps the two.
    pub fn between(mut self, names: [String; 2]) -> Self {
        [self.details.black, self.details.white] = names;
        self
    }

    /// In such a match.
    pub fn name_of(&self, player: Player) -> &str {
        self.details.name(Side::BOTH[player as usize])
    }

    /// Who has Black at `node`, and who White.
    pub fn sides(&self, node: NodeId) -> [Seat; 2] {
        Side::BOTH.map(|side| self.seat(self.holder(node, side)))
    }

    /// Who is to act at `node`.
    pub fn actor(&self, node: NodeId) -> Seat {
        self.seat(self.opening(node).due().0)
    }

    /// How many of the first moves on the way to `end` were laid down, and not played to win.
    pub fn imposed(&self, end: NodeId) -> usize {
        self.opening_rule().map_or(self.details.imposed, |_| self.opening(end).stones)
    }

    /// The clock of `side` when the position at `node` arose.
    pub fn clock(&self, node: NodeId, side: Side) -> Option<Clock> {
        let (tree, clock) = (&self.tree, self.terms.clock?);
        // A clock stays with its player when the colours are swapped.
        let player = self.holder(node, side);
        let is_own =
            |&node: &NodeId| tree.parent(node).is_some_and(|it| self.opening(it).due().0 == player);
        let mut own = tree.ancestry(node).filter(|&node| tree.left(node).is_some()).filter(is_own);
        Some(Clock { left: own.find_map(|node| tree.left(node)).unwrap_or(clock.left), ..clock })
    }

    /// The colour that `player` holds at `node`.
    pub fn side_of(&self, node: NodeId, player: Player) -> Side {
        Side::BOTH[usize::from(self.holder(node, Side::White) == player)]
    }

    /// The colour that is held by whoever is to act at `node`. An opener lays stones of both.
    pub fn acting_side(&self, node: NodeId) -> Side {
        self.side_of(node, self.opening(node).due().0)
    }

    /// How long the move or the pass that led to `node` took, if the clocks tell.
    pub fn time_taken(&self, node: NodeId) -> Option<Duration> {
        let parent = self.tree.parent(node).filter(|_| self.tree.mover(node).is_some())?;
        let before = self.clock(parent, self.acting_side(parent))?;
        Some(self.left_after(parent, before).saturating_sub(self.tree.left(node)?))
    }

    /// What `clock` would show after an act at `node` that took no time. The steps of an opening
    /// rule add nothing, or ten offers would earn ten increments.
    pub fn left_after(&self, node: NodeId, clock: Clock) -> Duration {
        if self.opening(node).due().1 == Due::Move {
            clock.after(Duration::ZERO).left
        } else {
            clock.left
        }
    }

    /// The last position of the main line.
    pub fn end(&self) -> &R {
        self.tree.position(self.tree.main_end())
    }

    /// The moves of the main line, without passes.
    pub fn moves(&self) -> Vec<R::Move> {
        self.tree.moves(self.tree.main_end())
    }

    /// How the main line ended, on the board or off it.
    pub fn ending(&self) -> Option<Ending> {
        self.result.or_else(|| Ending::on_board(self.end()))
    }

    /// Another game between the same players on the same terms, with no moves.
    pub fn again(&self) -> Self {
        let (start, beginning) = match self.terms.beginning {
            it @ (Beginning::WhiteFirst | Beginning::Handicap) => (self.tree.start().clone(), it),
            Beginning::Continued => (self.tree.start().restart(), Beginning::Usual),
            other => (self.tree.start().restart(), other),
        };
        Self { terms: Terms { beginning, ..self.terms }, ..Self::new(Tree::new(start), self.seats) }
    }

    /// The same game with nobody in its seats, so that any move may be tried anywhere.
    pub fn for_study(mut self) -> Self {
        self.details.imposed = self.imposed(self.tree.main_end());
        Self {
            seats: Seat::FRIENDS,
            terms: Terms { beginning: Beginning::Usual, ..self.terms },
            ..self
        }
    }

    /// The same game with nothing but the line that ends at `end`.
    pub fn only_line(&self, end: NodeId) -> Self {
        Self {
            tree: self.tree.only_line(end),
            seats: self.seats,
            terms: self.terms,
            result: self.result.filter(|_| end == self.tree.main_end()),
            details: self.details.clone(),
        }
    }
}
