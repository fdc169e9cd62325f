//! A game as a file tells it, and its judgement by the rules.

use super::doubt::Doubts;
use super::error::{Fault, Flaw};
use super::limits::MAX_STEPS;
use super::replay::{Recorded, has_unclaimed_foul, label_offers, replay};
use super::rule::Stated;
use super::spot::{Spot, Step};
use super::{GameKind, Record, gomoku, reversi};
use crate::model::{Clock, Details, Ending, Game, NodeId, Outcome, Rules, Seat, Side, Terms, Tree};
use crate::words::{Phrase, phrase};
use gomoku::{Rule, Size};
use std::collections::BTreeMap;
use std::time::Duration;

/// What a record says about its game and board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Labels {
    pub kind: Option<GameKind>,
    pub size: Option<u8>,
    pub rule: Option<Stated>,
    pub leaning: Option<Leaning>,
}

impl Labels {
    /// These labels, with the gaps filled from `others` unless those are for the other game.
    pub fn or(self, others: Self) -> Self {
        if self.kind.zip(others.kind).is_some_and(|(ours, theirs)| ours != theirs) {
            return self;
        }
        Self {
            kind: self.kind.or(others.kind),
            size: self.size.or(others.size),
            rule: self.rule.or(others.rule),
            leaning: self.leaning.or(others.leaning),
        }
    }

    /// A title's labels, below an `earlier` one. A rule that was only likely ends with its game.
    pub fn under(self, earlier: Self) -> Self {
        let lasts = |rule: &Stated| self.kind.is_none() || !matches!(rule, Stated::Likely(_));
        self.or(Self { rule: earlier.rule.filter(lasts), ..earlier })
    }
}

/// What the format or the neighbouring games suggest, where a record does not name its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaning {
    Towards(GameKind),
    /// The record is Gomoku or, more likely, Go.
    Go,
}

#[derive(Default)]
pub struct Draft<'a> {
    pub labels: Labels,
    /// A Reversi position in place of the usual one.
    pub board: Option<reversi::Position>,
    /// Whether the side to move in that is only a guess.
    pub may_be_other_turn: bool,
    /// Changes to the start, in order. One without a side clears its spot.
    pub stones: Vec<Step<'a>>,
    pub turn: Option<Side>,
    pub steps: Vec<Step<'a>>,
    pub details: Details,
    pub result: Option<Ending>,
    pub clock: Option<Clock>,
    /// The time that was left after a step, by the step's index.
    pub times: Vec<(usize, Duration)>,
    pub comment: String,
    /// For the first node, as SGF has them.
    pub properties: Vec<(String, String)>,
    /// The fifth stones that an opening rule had Black offer.
    pub offers: Vec<Spot>,
    pub doubts: Doubts<'a>,
    /// What the user should be told.
    pub caveat: Option<Phrase>,
}

impl<'a> Draft<'a> {
    pub fn of(kind: GameKind) -> Self {
        Self { labels: Labels { kind: Some(kind), ..Labels::default() }, ..Self::default() }
    }

    pub fn push(&mut self, spot: Option<Spot>, side: Option<Side>, written: &'a str) {
        if self.steps.len() < MAX_STEPS {
            self.steps.push(Step { spot, side, written });
        }
    }

    /// Notes the time that the last step left.
    pub fn time(&mut self, left: Duration) {
        let last = self.steps.len().checked_sub(1).filter(|_| self.times.len() < MAX_STEPS);
        self.times.extend(last.map(|last| (last, left)));
    }

    fn replay<R: Recorded>(&self, start: R, steps: usize) -> Result<Tree<R>, Flaw<'a>> {
        let times = if self.clock.is_some() { &self.times[..] } else { &[] };
        replay(start, &self.steps[..steps], times)
    }

    pub fn set(
        &mut self,
        spot: Spot,
        side: Option<Side>,
        written: &'a str,
    ) -> Result<(), Flaw<'a>> {
        if !self.steps.is_empty() {
            return Err(Flaw::unplayable(written, phrase!(stones_set_in_mid_game)));
        }
        if self.stones.len() == MAX_STEPS {
            return Err(Flaw::unplayable(written, phrase!(too_many_stones)));
        }
        self.stones.push(Step { spot: Some(spot), side, written });
        Ok(())
    }

    pub fn judge(&self, kind: GameKind) -> Result<Record, Flaw<'a>> {
        match kind {
            GameKind::Reversi => self.as_reversi().map(Record::Reversi),
            GameKind::Gomoku => self.as_gomoku().map(Record::Gomoku),
        }
    }

    /// Whether `record`, which was judged from this, has a rule that this does not name.
    pub fn leaves_rule_open(&self, record: &Record) -> bool {
        let Record::Gomoku(game) = record else { return false };
        let rule = game.tree.start().rule();
        ![Some(Stated::Rule(rule)), Some(Stated::Likely(rule))].contains(&self.labels.rule)
    }

    fn as_reversi(&self) -> Result<Game<reversi::Position>, Flaw<'a>> {
        if let Some(size) = self.labels.size.filter(|&size| size != 8) {
            return Err(unplayable(phrase!(reversi_size, size)));
        }
        let board = self.board.unwrap_or_default();
        let changes = self.changes(Spot::square)?;
        let [black, white] = Side::BOTH.map(|side| {
            let kept = board.discs(side).into_iter().filter(|square| !changes.contains_key(square));
            let added = changes.iter().filter(|&(_, &owner)| owner == Some(side));
            kept.chain(added.map(|(&square, _)| square)).collect()
        });
        let turn = self.board.map(|board| board.turn()).or(self.first_side()).unwrap_or_default();
        let from = |turn| {
            let start = reversi::Position::from_discs(black, white, turn).unwrap_or(board);
            self.doubts.refuse_gap(start, &self.steps)?;
            self.game(self.replay(start, self.steps.len())?)
        };
        if !self.may_be_other_turn {
            return from(turn);
        }
        let turn = self.first_side().unwrap_or(turn);
        from(turn).or_else(|flaw| from(turn.other()).map_err(|_| flaw))
    }

    pub fn as_gomoku(&self) -> Result<Game<gomoku::Position>, Flaw<'a>> {
        // Play that goes on past six in a row shows that exactly five were needed.
        let unstated = || {
            self.under(Rule::Freestyle).or_else(|flaw| self.under(Rule::Standard).map_err(|_| flaw))
        };
        let has_same_result = |game: &Game<gomoku::Position>| {
            game.end().outcome().zip(self.result).is_none_or(|(seen, told)| seen == told.outcome)
        };
        match self.labels.rule {
            Some(Stated::Rule(rule)) => self.under(rule),
            Some(Stated::Likely(rule)) => {
                // A foul that nobody claimed more likely means that there are no fouls.
                let fits = |game: &Game<_>| {
                    has_same_result(game)
                        && !(rule == Rule::Renju && has_unclaimed_foul(&game.tree))
                };
                self.under(rule).ok().filter(fits).map_or_else(unstated, Ok)
            }
            Some(Stated::Caro) => Err(unplayable(phrase!(caro_rule))),
            None => unstated(),
        }
    }

    fn under(&self, rule: Rule) -> Result<Game<gomoku::Position>, Flaw<'a>> {
        self.doubts.refuse_miscount()?;
        // Editors made for Go close a game with passes. In renju two of them can draw it.
        let stones = self.steps.iter().rposition(|step| step.spot.is_some()).map_or(0, |it| it + 1);
        let is_won = self.result.is_some_and(|ending| ending.outcome != Outcome::Draw);
        let passes = match self.steps.len() - stones {
            2.. if is_won => 0,
            passes if rule == Rule::Renju => passes.min(2),
            _ => 0,
        };
        let start = self.gomoku_start(rule)?;
        let closed = (passes > 0).then(|| self.replay(start.clone(), stones + passes).ok());
        self.game(closed.flatten().map_or_else(|| self.replay(start, stones), Ok)?)
    }

    fn gomoku_start(&self, rule: Rule) -> Result<gomoku::Position, Flaw<'a>> {
        let size = self.labels.size.map_or(Ok(Size::STANDARD), Size::try_from);
        let size = size.map_err(unplayable)?;
        let changes = self.changes(|spot| spot.point(size))?.into_iter();
        let stones: Vec<_> = changes.filter_map(|(point, side)| Some((point, side?))).collect();
        let blacks = stones.iter().filter(|&&(_, side)| side == Side::Black).count();
        let by_count = if 2 * blacks > stones.len() { Side::White } else { Side::Black };
        let turn = self.first_side().unwrap_or(by_count);
        gomoku::Position::from_stones(size, rule, &stones, turn).map_err(unplayable)
    }

    /// All the stones under renju's rule, whether or not their order is a legal game.
    pub fn as_diagram(&self) -> Result<gomoku::Position, Flaw<'a>> {
        self.doubts.refuse_miscount()?;
        let start = self.gomoku_start(Rule::Renju)?;
        let mut stones: Vec<_> =
            start.points().filter_map(|it| Some((it, start.at(it)?))).collect();
        let mut side = start.turn().other();
        for step in &self.steps {
            side = step.side.unwrap_or(side.other());
            let Some(spot) = step.spot else { continue };
            let off_board = || Flaw::unexpected(step.written, phrase!(expected_on_board));
            stones.push((spot.point(start.size()).ok_or_else(off_board)?, side));
        }
        let end = gomoku::Position::from_stones(start.size(), Rule::Renju, &stones, Side::Black);
        let end = end.map_err(unplayable)?;
        self.doubts.refuse_stray_number(&end).map(|()| end)
    }

    fn game<R: Recorded>(&self, mut tree: Tree<R>) -> Result<Game<R>, Flaw<'a>> {
        self.doubts.refuse_stray_number(tree.position(tree.main_end()))?;
        tree.note_mut(NodeId::ROOT).say(&self.comment);
        tree.note_mut(NodeId::ROOT).properties.extend(self.properties.iter().cloned());
        label_offers(&mut tree, &self.offers);
        let terms = Terms { clock: self.clock, ..Terms::default() };
        let game = Game { details: self.details.clone(), terms, ..Game::new(tree, Seat::FRIENDS) };
        Ok(game.with_result(self.result))
    }

    fn first_side(&self) -> Option<Side> {
        self.turn.or_else(|| self.steps.first()?.side)
    }

    fn changes<P: Ord>(
        &self,
        place: impl Fn(Spot) -> Option<P>,
    ) -> Result<BTreeMap<P, Option<Side>>, Flaw<'a>> {
        let change = |stone: &Step<'a>| match stone.spot.and_then(&place) {
            Some(place) => Ok((place, stone.side)),
            None => Err(Flaw::unexpected(stone.written, phrase!(expected_on_board))),
        };
        self.stones.iter().map(change).collect()
    }
}

fn unplayable<'a>(reason: impl Into<Phrase>) -> Flaw<'a> {
    Fault::Unplayable(reason.into()).into()
}
