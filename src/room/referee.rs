//! A match of either game, as a room runs it.

use super::messages::Proposal;
use crate::games::{gomoku, reversi};
use crate::model::{
    Act, Beginning, Clock, Game, Match, NodeId, OpenGame, Player, SaveInfo, Scoresheet, Seat, Tree,
    lines, word,
};
use crate::store::saves::{Entry, Saved};
use crate::teaching::{Teach, drawn_opening};
use fastrand::Rng;
use std::time::Duration;

/// Each of its acts returns whether it was allowed.
pub trait Referee: Send {
    fn stored(&self) -> Entry;

    fn plays(&self) -> usize;

    fn has_result(&self) -> bool;

    /// Whether it may be resigned or drawn.
    fn is_under_way(&self) -> bool;

    /// What the running clock shows.
    fn time_left(&self) -> Option<Duration>;

    fn keep_time(&mut self, is_held: bool, now: Duration);

    fn play(&mut self, by: Player, play: &str, now: Duration) -> bool;

    fn resign(&mut self, by: Player, now: Duration) -> bool;

    fn agree_draw(&mut self, now: Duration) -> bool;

    /// The game as it stood before that player's last act.
    fn taken_back(&self, by: Player) -> Option<Box<dyn Referee>>;

    /// The next game, and whether the players change places for it.
    fn rematch(&self, rng: &mut Rng) -> (Box<dyn Referee>, bool);
}

/// How a game's matches are begun, and read back.
struct Kind {
    name: &'static str,
    begin: fn(&Proposal, &mut Rng) -> Option<Box<dyn Referee>>,
    resume: fn(&Entry) -> Option<Box<dyn Referee>>,
}

const KINDS: [Kind; 2] = [kind::<gomoku::rules::Position>(), kind::<reversi::rules::Position>()];

const fn kind<R: Teach>() -> Kind {
    Kind {
        name: R::NAME,
        begin: |proposal, rng| proposed::<R>(proposal, rng).map(referee),
        resume: |entry| match entry.open::<R>().ok()? {
            OpenGame::Match(game) => Some(Box::new(game)),
            OpenGame::Study(_) => None,
        },
    }
}

pub fn begin(proposal: &Proposal, rng: &mut Rng) -> Option<Box<dyn Referee>> {
    (KINDS.iter().find(|kind| kind.name == proposal.game)?.begin)(proposal, rng)
}

pub fn resume(entry: &Entry) -> Option<Box<dyn Referee>> {
    (KINDS.iter().find(|kind| kind.name == entry.game)?.resume)(entry)
}

/// `None` for terms that the set-up does not offer.
fn proposed<R: Teach>(proposal: &Proposal, rng: &mut Rng) -> Option<Game<R>> {
    let (start, terms) = (R::from_text(&proposal.start).ok()?, proposal.terms);
    let tree = match terms.beginning {
        Beginning::Continued => lines::read(start, &proposal.moves).ok()?.0,
        _ if !proposal.moves.is_empty() => return None,
        Beginning::Ruled(rule) if !R::suits(rule, &start.options()) => return None,
        Beginning::WhiteFirst | Beginning::Handicap => Tree::new(start),
        _ if start != R::start(&start.options()) => return None,
        Beginning::Balanced | Beginning::Return => drawn_opening(&start, rng),
        Beginning::Usual | Beginning::Ruled(_) => Tree::new(start),
    };
    let game = given(Game { terms, ..Game::new(tree.only_play(tree.main_end()), Seat::FRIENDS) });
    let is_playable = game.ending().is_none() && game.tree.start().impossibility().is_none();
    (is_playable && terms.clock.is_none_or(Clock::is_offered)).then_some(game)
}

/// The moves so far were not the players' own. They are not timed, and cannot be taken back.
fn given<R: Teach>(mut game: Game<R>) -> Game<R> {
    game.details.imposed = game.tree.number(game.tree.main_end());
    game
}

fn referee<R: Teach>(game: Game<R>) -> Box<dyn Referee> {
    Box::new(Match::new(Scoresheet::new(game, SaveInfo::default())))
}

impl<R: Teach> Referee for Match<R> {
    fn stored(&self) -> Entry {
        self.entry()
    }

    fn plays(&self) -> usize {
        self.tree().depth(self.end())
    }

    fn has_result(&self) -> bool {
        self.is_finished()
    }

    fn is_under_way(&self) -> bool {
        self.allows(Player::First, Act::Resign).is_ok()
    }

    fn time_left(&self) -> Option<Duration> {
        Some(self.clock(self.timed_side()?)?.left)
    }

    fn keep_time(&mut self, is_held: bool, now: Duration) {
        _ = if is_held { self.tick_paused(now) } else { self.tick(now) };
    }

    fn play(&mut self, by: Player, play: &str, now: Duration) -> bool {
        word::read(play).is_some_and(|play| self.act(by, Act::Play(play), now).is_ok())
    }

    fn resign(&mut self, by: Player, now: Duration) -> bool {
        self.act(by, Act::Resign, now).is_ok()
    }

    fn agree_draw(&mut self, now: Duration) -> bool {
        self.act(Player::First, Act::OfferDraw, now).is_ok()
            && self.act(Player::Second, Act::AcceptDraw, now).is_ok()
    }

    fn taken_back(&self, by: Player) -> Option<Box<dyn Referee>> {
        let (game, tree) = (self.game(), self.tree());
        let is_own = |&node: &NodeId| game.opening(node).due().0 == by;
        let node = tree.ancestry(self.end()).skip(1).find(is_own)?;
        (tree.number(node) >= game.details.imposed && !self.is_finished())
            .then(|| referee(game.only_line(node)))
    }

    fn rematch(&self, rng: &mut Rng) -> (Box<dyn Referee>, bool) {
        let (game, mut next) = (self.game(), self.game().again());
        match game.terms.beginning {
            Beginning::Balanced => {
                let mut line = game.tree.line(self.end()).into_iter();
                let opening = line.find(|&node| game.tree.number(node) == game.details.imposed);
                next.tree = game.tree.only_line(opening.unwrap_or(NodeId::ROOT));
                next.terms.beginning = Beginning::Return;
            }
            Beginning::Return => {
                next.tree = drawn_opening(next.tree.start(), rng);
                next.terms.beginning = Beginning::Balanced;
            }
            _ => {}
        }
        (referee(given(next)), game.terms.beginning.changes_places())
    }
}
