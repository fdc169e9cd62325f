//! A game that is being played. It needs no screen: whoever plays sends it acts, and the time.

mod clocks;
mod conduct;
mod retries;

pub use clocks::LOW_TIME;
pub use conduct::{Conduct, Finish, Stake};

use super::game::{Cause, Ending, Seat};
use super::level::Level;
use super::node::{NodeId, Play};
use super::opening::Refusal;
use super::rules::Rules;
use super::scoresheet::Scoresheet;
use super::side::{Outcome, Player, Side};
use derive_more::{Deref, DerefMut};
use std::time::Duration;

#[derive(Clone, Debug, PartialEq, Eq, Deref, DerefMut)]
pub struct Match<R: Rules> {
    /// A scoresheet has no public way to change its moves, so none goes round the match.
    #[deref]
    #[deref_mut]
    sheet: Scoresheet<R>,
    pub conduct: Conduct,
    /// Where a clock last ran, and for how long so far.
    spent: (NodeId, Duration),
    last_tick: Option<Duration>,
    /// Who has offered a draw, and in which position.
    offer: Option<(Player, NodeId)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act<M> {
    Play(Play<M>),
    Resign,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Happened {
    /// The play is now the one that leads to the position shown.
    Played(Player),
    DrawOffered(Player),
    DrawDeclined(Player),
    /// This player's clock has come down to [`LOW_TIME`].
    TimeLow(Player),
    Ended(Ending),
}

impl<R: Rules> Match<R> {
    pub fn new(sheet: Scoresheet<R>) -> Self {
        let spent = (sheet.end, Duration::ZERO);
        Self { sheet, conduct: Conduct::default(), spent, last_tick: None, offer: None }
    }

    /// The clocks are charged up to `now` first, so an act that comes too late only loses on time.
    pub fn act(
        &mut self,
        by: Player,
        act: Act<R::Move>,
        now: Duration,
    ) -> Result<Vec<Happened>, Refusal> {
        self.allows(by, act)?;
        let mut news = self.tick(now);
        if self.is_over() {
            return Ok(news);
        }
        self.offer = (act == Act::OfferDraw).then_some((by, self.shown()));
        match act {
            Act::Play(play) => {
                self.play(play);
                news.push(Happened::Played(by));
            }
            Act::Resign => self.finish(Outcome::Win(self.side_of(by).other()), Cause::Resignation),
            Act::OfferDraw => news.push(Happened::DrawOffered(by)),
            Act::AcceptDraw => self.finish(Outcome::Draw, Cause::Agreement),
            Act::DeclineDraw => news.push(Happened::DrawDeclined(by)),
        }
        news.extend(self.ending().map(Happened::Ended));
        Ok(news)
    }

    pub fn allows(&self, by: Player, act: Act<R::Move>) -> Result<(), Refusal> {
        match act {
            _ if self.is_over() => Err(Refusal::GameOver),
            _ if self.is_in_given_opening() => Err(Refusal::GivenOpening),
            Act::Play(_) if by != self.due().0 => Err(Refusal::OutOfTurn),
            Act::Play(play) => self.check(play),
            _ if self.is_finished() => Err(Refusal::GameOver),
            Act::Resign | Act::OfferDraw if self.has_begun() => Ok(()),
            Act::AcceptDraw | Act::DeclineDraw if self.draw_offer() == Some(by.other()) => Ok(()),
            _ => Err(Refusal::NotDue),
        }
    }

    /// Who has offered a draw. The offer lapses with the next act.
    pub fn draw_offer(&self) -> Option<Player> {
        self.offer.filter(|&(_, node)| node == self.shown()).map(|(by, _)| by)
    }

    /// In the position shown.
    pub fn side_of(&self, player: Player) -> Side {
        self.game().side_of(self.shown(), player)
    }

    /// Whether no move may be made in the position shown.
    pub fn is_over(&self) -> bool {
        self.ending().is_some()
    }

    /// Whether the players have made a move of their own, on the way to the position shown.
    pub fn has_begun(&self) -> bool {
        self.number() > self.game().imposed(self.shown())
    }

    pub fn is_in_given_opening(&self) -> bool {
        self.number() < self.game().details.imposed
    }

    /// The level whose turn it is in the position shown.
    pub fn computer_to_move(&self) -> Option<Level> {
        self.game().actor(self.shown()).level().filter(|_| !self.is_over())
    }

    /// Marks the game, unless its result stands already.
    pub fn take_advice(&mut self) {
        self.conduct.used_hints |= !self.is_finished();
    }

    fn play(&mut self, play: Play<R::Move>) {
        let (was_finished, left) = (self.is_finished(), self.left_after_move());
        // Trying again is what counts as undo: only looking back does not.
        self.conduct.used_undo |= !self.is_latest() && !was_finished;
        self.sheet.add(play);
        let (node, tree) = (self.shown(), &mut self.sheet.game.tree);
        tree.set_left(node, left.or(tree.left(node)));
        self.spent = (node, Duration::ZERO);
        // The main line is the game that was played, for those who never look at the list. Once
        // it has a result, it stays.
        let has_ended = self.position().outcome().is_some();
        if !was_finished && (has_ended || self.game().seats != Seat::FRIENDS) {
            self.make_main();
        } else if has_ended {
            self.note_score(node);
        }
        // The computer thinks afresh, even where it has answered before.
        if self.computer_to_move().is_some() {
            self.sheet.end = node;
        }
    }

    /// Ends the game in the position shown.
    fn finish(&mut self, outcome: Outcome, cause: Cause) {
        let shown = self.shown();
        // To go back for a draw is to take moves back.
        self.conduct.used_undo |= outcome == Outcome::Draw && !self.is_latest();
        self.sheet.set_main(shown);
        self.sheet.game.result = Some(Ending { outcome, cause });
        self.sheet.end = shown;
        self.info.has_work = true;
        self.note_score(shown);
    }

    /// Adds the result of the line that ends at `end`, if it has one. Any but the main is a retry.
    fn note_score(&mut self, end: NodeId) {
        let (sides, length) = (self.game().sides(end), self.tree().number(end));
        let helped = self.conduct.is_helped() || end != self.tree().main_end();
        let score =
            self.ending_at(end).and_then(|it| Finish::of(sides, it.outcome, length, helped));
        let is_new = |new: &Finish| {
            self.conduct.scores.iter().all(|it| (it.length, it.won) != (new.length, new.won))
        };
        let score = score.filter(is_new);
        self.conduct.scores.extend(score);
    }
}
