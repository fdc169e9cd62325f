//! What a two-player game supplies to be played, set up and stored.

use super::job::Data;
use super::opening_rule::OpeningRule;
use super::place::{CanonicalHash, Place, Symmetry};
use super::side::{Outcome, Side};
use crate::words::Phrase;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::str::FromStr;

/// A position of a two-player game. A forced pass is a move like any other.
pub trait Rules: Clone + Default + Eq + Hash + Debug + Data + Sync {
    /// Prints and parses as players write it: `f5`, `h8`, `pass`.
    type Move: Copy + Eq + Hash + Debug + Display + FromStr + Data + Sync;
    /// Why a move is refused, as a short clause for the player: "it flips no discs".
    type Illegal: std::error::Error + Into<Phrase>;

    /// It names the game's files and its screen.
    const NAME: &str;
    /// The same for its study board.
    const STUDY: &str;
    const TITLE: Phrase;
    /// What is chosen when a game starts, besides the players. The first is the rule.
    const CHOICES: &[Choice] = &[];
    const OPENING_RULES: &[&OpeningRule] = &[];

    fn turn(&self) -> Side;

    /// Plays `mv`, or leaves the position as it was.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::Illegal>;

    /// The position that `mv` leads to.
    fn after(&self, mv: Self::Move) -> Result<Self, Self::Illegal> {
        let mut next = self.clone();
        next.play(mv).map(|()| next)
    }

    /// The position after a move that loses on the spot, such as a foul in renju. `play` refuses
    /// it, but a record may end with one.
    fn forfeit(&self, _mv: Self::Move) -> Option<Self> {
        None
    }

    /// After a forfeit, the position as play goes on from it if the other side does not notice.
    fn unclaimed(&self) -> Option<Self> {
        None
    }

    /// The position that `mv` leads to, in a game that has been played.
    fn after_recorded(&self, mv: Self::Move) -> Result<Self, Self::Illegal> {
        self.after(mv).or_else(|why| self.forfeit(mv).ok_or(why))
    }

    /// The pass, when the game goes on but the side to move has nothing else.
    fn forced_pass(&self) -> Option<Self::Move>;

    /// With any forced pass made, as in a tree.
    fn settled(self) -> Self {
        self.forced_pass().and_then(|pass| self.after(pass).ok()).unwrap_or(self)
    }

    /// The position after the side to move gives up its turn by choice, where the rule allows that.
    fn passed(&self) -> Option<Self> {
        None
    }

    /// Every move that `play` accepts.
    fn legal_moves(&self) -> Vec<Self::Move>;

    fn outcome(&self) -> Option<Outcome>;

    /// The first position, given an option's index for each of [`Self::CHOICES`].
    fn start(_options: &[usize]) -> Self {
        Self::default()
    }

    /// What [`Self::start`] takes for this rule and board, or for the nearest that it offers.
    fn options(&self) -> Vec<usize> {
        Vec::new()
    }

    /// Whether `rule` may be played with those options.
    fn suits(rule: &OpeningRule, options: &[usize]) -> bool {
        let chosen =
            Self::CHOICES.iter().zip(options).map(|(it, &at)| (it.key, it.options[at].key));
        Self::OPENING_RULES.contains(&rule)
            && rule.needs.iter().all(|need| chosen.clone().any(|it| it == *need))
    }

    /// The first position of a game with this one's rule and board.
    fn restart(&self) -> Self {
        Self::default()
    }

    /// The same with another rule, by its place in the first of [`Self::CHOICES`].
    fn under_rule(&self, _option: usize) -> Self {
        self.restart()
    }

    /// This first position, with `count` extra stones for `side`, and `first` to move.
    fn with_handicap(&self, side: Side, count: usize, first: Side) -> Self;

    /// Whether its rule lets a player pass by choice.
    fn may_pass(&self) -> bool {
        false
    }

    /// A few words under the title, such as the rule.
    fn variant(&self) -> Phrase {
        Phrase::EMPTY
    }

    /// How the game was decided on this board, as a sentence.
    fn ending(&self) -> Phrase;

    /// As a stored game's start is spelt.
    fn to_text(&self) -> String;

    fn from_text(text: &str) -> Result<Self, Phrase>;

    /// The places along one side of the board.
    fn lines(&self) -> u8;

    /// `None` for a pass.
    fn place(mv: Self::Move) -> Option<Place>;

    fn move_to(place: Place) -> Option<Self::Move>;

    fn stone(&self, place: Place) -> Option<Side>;

    /// This board and rule, with other stones.
    fn arranged(&self, stones: &[(Place, Side)], turn: Side) -> Result<Self, Phrase>;

    /// Why no game could reach this position, even from a handicap.
    fn impossibility(&self) -> Option<Phrase>;

    fn all_stones(&self) -> Vec<(Place, Side)> {
        let lines = self.lines();
        let places = (0..lines).flat_map(|column| (0..lines).map(move |row| Place(column, row)));
        places.filter_map(|place| Some((place, self.stone(place)?))).collect()
    }

    fn canonical_hash(&self) -> CanonicalHash {
        CanonicalHash::of(&self.all_stones(), self.lines(), self.turn(), &Symmetry::ALL)
    }

    /// The same, but a board that is turned or mirrored has another.
    fn facing_hash(&self) -> CanonicalHash {
        CanonicalHash::of(&self.all_stones(), self.lines(), self.turn(), &Symmetry::ALL[..1])
    }

    /// One of the symmetries that leave these stones as they are. The numbers wrap around.
    fn symmetry(&self, number: u8) -> Symmetry {
        let (stones, mut all) = (self.all_stones(), Symmetry::ALL.to_vec());
        let keeps = |it, &(place, side): &(Place, _)| {
            self.stone(place.turned(it, self.lines())) == Some(side)
        };
        all.retain(|&it| stones.iter().all(|stone| keeps(it, stone)));
        all[usize::from(number) % all.len()]
    }

    fn turned(&self, mv: Self::Move, symmetry: Symmetry) -> Self::Move {
        let place = Self::place(mv).map(|place| place.turned(symmetry, self.lines()));
        place.and_then(Self::move_to).unwrap_or(mv)
    }
}

/// A row of the dialog that starts a game. The first option is the default.
pub struct Choice {
    /// Under which the choice is remembered.
    pub key: &'static str,
    pub label: Phrase,
    pub options: &'static [ChoiceOption],
}

/// One of a choice's options.
pub struct ChoiceOption {
    pub key: &'static str,
    pub label: Phrase,
    pub tip: Phrase,
}
