//! An offer of a draw.

use super::{PlayScreen, dialogs};
use crate::model::job::{Job, News};
use crate::model::{Seat, Stake};
use crate::screens::Context;
use crate::screens::board::Duel;
use crate::teaching::coach::is_even;
use crate::ui::Buttons;
use crate::words::phrase;

/// Before the players have made this many moves, every game looks even.
const FEWEST_MOVES: usize = 20;

impl<R: Duel> PlayScreen<R> {
    pub(super) fn may_offer_draw(&self) -> bool {
        let sitting = &self.sitting;
        sitting.is_persons_turn()
            && sitting.has_begun()
            && !sitting.is_finished()
            && self.offer.is_none()
    }

    pub(super) fn offer_draw(&mut self, context: &mut Context) {
        let sitting = &self.sitting;
        let Some((level, _)) = Seat::challenge(sitting.sides()) else {
            self.question = Some(dialogs::ask_for_draw(sitting.position().turn()));
            return self.buttons = Buttons::default();
        };
        // Such a draw would not be rated, and so would be a way out of a loss.
        if sitting.filing.stake == Stake::Open
            && (sitting.filing.is_helped() || !sitting.is_latest())
        {
            return context.say(phrase!(draw_after_help, level));
        }
        if sitting.number() < sitting.game().imposed(sitting.shown()) + FEWEST_MOVES {
            return context.say(phrase!(draw_too_early, level));
        }
        let (position, pace) = (sitting.position().clone(), context.pace);
        self.offer = Some((level, Job::start(pace, move |stop, _| is_even(&position, pace, stop))));
    }

    /// Takes the computer's answer, if it has come.
    pub(super) fn poll_offer(&mut self, context: &mut Context) {
        let Some((level, news)) =
            self.offer.as_ref().and_then(|(level, job)| Some((*level, job.poll()?)))
        else {
            return;
        };
        self.offer = None;
        match news {
            News::Done(Some(true)) => {
                self.sitting.agree_to_draw();
                self.after_move(context);
            }
            News::Done(Some(false)) => context.say(phrase!(draw_declined, level)),
            _ => context.say(phrase!(advice_failed)),
        }
    }
}
