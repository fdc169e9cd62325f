//! The computer's turn.

use crate::model::job::{Job, News};
use crate::model::shared::{SharedEngine, Thought, Turn};
use crate::model::{Act, Level, Sitting};
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// An instant answer is hard to follow, and harder still after a pass.
const PAUSE: Duration = Duration::from_millis(400);
const PAUSE_AFTER_PASS: Duration = Duration::from_millis(1800);

pub struct Reply<R: Duel> {
    level: Level,
    depth: u32,
    not_before: Duration,
    stage: Stage<R::Move>,
}

enum Stage<M> {
    Thinking(Job<Thought<M>>),
    Chosen(Act<M>),
    Failed,
}

impl<R: Duel> Reply<R> {
    pub fn new(
        sitting: &Sitting<R>,
        level: Level,
        engine: &SharedEngine<R>,
        context: &mut Context,
    ) -> Self {
        let pause =
            if sitting.tree().passer(sitting.shown()).is_some() { PAUSE_AFTER_PASS } else { PAUSE };
        let (position, seed) = (sitting.position().clone(), context.rng.u64(..));
        let clock = sitting.clock(position.turn()).filter(|_| !sitting.is_finished());
        let turn = Turn { position, level, swap2: sitting.swap2(), clock, seed };
        let stage = Stage::Thinking(engine.choose(turn, context.pace));
        Self { level, depth: 0, not_before: context.now + pause, stage }
    }

    /// What it does, once that is known and due. Its clock is charged only for its thinking.
    pub fn poll(&mut self, sitting: &mut Sitting<R>, now: Duration) -> Option<Act<R::Move>> {
        while let Stage::Thinking(job) = &self.stage {
            match job.poll()? {
                News::Progress(Thought::Depth(depth)) => self.depth = depth,
                News::Done(Thought::Done(Some(act), time)) if sitting.allows(act) => {
                    sitting.set_spent(sitting.timed_side().map_or(Duration::ZERO, |_| time));
                    self.stage = Stage::Chosen(act);
                }
                _ => self.stage = Stage::Failed,
            }
        }
        match self.stage {
            Stage::Chosen(act) if now >= self.not_before => Some(act),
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
            phrase!(thinking_at_depth, level = self.level, depth = self.depth)
        } else {
            phrase!(thinking, level = self.level)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::reversi::rules::{Move, Position};
    use crate::model::job::Pace;
    use crate::model::{Game, Seat, Tree};

    #[test]
    fn an_engine_that_panics_or_cheats_makes_no_move_and_is_reported() {
        let engines: [fn() -> Option<Move>; 3] =
            [|| panic!("planted"), || Some(Move::Pass), || None];
        for engine in engines {
            let stage = Stage::Thinking(Job::start(Pace::Instant, move |_, _| {
                Thought::Done(engine().map(Act::Move), Duration::ZERO)
            }));
            let mut reply =
                Reply { level: Level::MASTER, depth: 0, not_before: Duration::ZERO, stage };
            let game = Game::new(Tree::new(Position::default()), Seat::FRIENDS);
            assert_eq!(reply.poll(&mut Sitting::new(game, Default::default()), PAUSE), None);
            assert_eq!(
                reply.status().to_string(),
                "The engine failed. Click the board to try again."
            );
        }
    }
}
