//! The computer's turn.

use crate::model::{Job, Level, Match, News, Play};
use crate::screens::Context;
use crate::teaching::{Choose, Teach, Thought};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// An instant answer is hard to follow, and harder still after a pass.
const PAUSE: Duration = Duration::from_millis(400);
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1800);

pub struct Reply<R: Teach> {
    level: Level,
    depth: u32,
    not_before: Duration,
    stage: Stage<R::Move>,
}

enum Stage<M> {
    Thinking(Job<Thought<M>>),
    /// With the time that it took.
    Chosen(Play<M>, Duration),
    Failed,
}

impl<R: Teach> Reply<R> {
    pub fn new(game: &Match<R>, level: Level, context: &mut Context) -> Self {
        let pause =
            if game.tree().passer(game.shown()).is_some() { PAUSE_AFTER_PASS } else { PAUSE };
        let (position, seed) = (game.position().clone(), context.rng.u64(..));
        let clock = game.clock(game.acting_side()).filter(|_| !game.is_finished());
        let job = context.ask(&Choose { position, ask: game.ask(), level, clock, seed });
        Self { level, depth: 0, not_before: context.now + pause, stage: Stage::Thinking(job) }
    }

    /// Hears the engine. Its clock is charged only for its thinking.
    pub fn poll(&mut self, game: &mut Match<R>) {
        while let Stage::Thinking(job) = &self.stage {
            match job.poll() {
                None => return,
                Some(News::Progress(Thought::Depth(depth))) => self.depth = depth,
                Some(News::Done(Thought::Done(Some(play), time))) if game.check(play).is_ok() => {
                    self.stage = Stage::Chosen(play, time);
                }
                _ => self.stage = Stage::Failed,
            }
        }
        if let Stage::Chosen(_, time) = self.stage {
            game.set_spent(game.timed_side().map_or(Duration::ZERO, |_| time));
        }
    }

    /// What it plays, once that is known and due.
    pub fn play(&self, now: Duration) -> Option<Play<R::Move>> {
        match self.stage {
            Stage::Chosen(play, _) if now >= self.not_before => Some(play),
            _ => None,
        }
    }

    pub fn is_thinking(&self) -> bool {
        matches!(self.stage, Stage::Thinking(_))
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.stage, Stage::Failed)
    }

    pub fn status(&self) -> Phrase {
        if self.has_failed() {
            phrase!(reply_failed)
        } else if self.level >= Level::EXPERT && self.depth > 0 {
            phrase!(thinking_at_depth, level = self.level.creature(), depth = self.depth)
        } else {
            phrase!(thinking, level = self.level.creature())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::rules::{Move, Position};
    use crate::host::LocalRunner;
    use crate::model::{Budget, Game, Scoresheet, Seat, Tree};

    #[test]
    fn an_engine_that_panics_or_cheats_makes_no_move_and_is_reported() {
        let engines: [fn() -> Option<Move>; 3] =
            [|| panic!("planted"), || Some(Move::Pass), || None];
        for engine in engines {
            let stage =
                Stage::Thinking(Job::start(&LocalRunner::at_once(Budget::Quick), move |_, _| {
                    Thought::Done(engine().map(Play::Move), Duration::ZERO)
                }));
            let mut reply =
                Reply { level: Level::MASTER, depth: 0, not_before: Duration::ZERO, stage };
            let game = Game::new(Tree::new(Position::default()), Seat::FRIENDS);
            reply.poll(&mut Match::new(Scoresheet::new(game, Default::default())));
            assert_eq!(reply.play(PAUSE), None);
            assert_eq!(
                reply.status().to_string(),
                "The engine failed. Click the board to try again."
            );
        }
    }
}
