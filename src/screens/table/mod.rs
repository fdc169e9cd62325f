//! The game on the table, kept going: the computer's acts, the rating and every save. It draws
//! nothing.

mod reply;

pub use reply::Reply;

use super::Context;
use crate::model::{
    Act, Happened, Job, Level, Match, News, OpenGame, Player, Refusal, SaveInfo, Seat, Stake,
};
use crate::store::saves::{self, Board};
use crate::teaching::{IsEven, Progress, Rating, Teach};
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// Before the players have made this many moves, every game looks even.
const FEWEST_MOVES_FOR_DRAW: usize = 20;
/// A running clock is saved after so many seconds, which is all that a kill can give back.
const SAVE_EVERY: u64 = 5;

pub struct Table<R: Teach> {
    game: OpenGame<R>,
    /// The computer's move, while it is on its way.
    pub reply: Option<Reply<R>>,
    /// A draw has been offered to this level, which is finding out whether it is fair.
    pub offer: Option<(Level, Job<Option<bool>>)>,
    /// What a screen has yet to show.
    pub news: Vec<Happened>,
    /// What the last result did to the rating.
    pub rated: Option<Rated>,
}

#[derive(Clone, Copy)]
pub struct Rated {
    pub rating: Rating,
    /// `None` for a first game.
    pub change: Option<i32>,
    pub next_opponent: Level,
}

impl<R: Teach> Table<R> {
    pub fn new(game: OpenGame<R>) -> Self {
        Self { game, reply: None, offer: None, news: Vec::new(), rated: None }
    }

    pub fn game(&self) -> &OpenGame<R> {
        &self.game
    }

    pub fn info_mut(&mut self) -> &mut SaveInfo {
        &mut self.game.info
    }

    pub fn save(&self, context: &mut Context) {
        saves::keep(Board::Table, &self.game, &mut context.store);
    }

    pub fn take_advice(&mut self, context: &mut Context) {
        self.game.take_advice();
        self.save(context);
    }

    /// Makes a change that is no act, such as going back, and goes on from there.
    pub fn change(&mut self, change: impl FnOnce(&mut OpenGame<R>), context: &mut Context) {
        change(&mut self.game);
        self.rest();
        // With moves still to redo, the player is only looking back.
        if let OpenGame::Match(game) = &mut self.game
            && let Some(level) = game.computer_to_move().filter(|_| game.is_at_end())
        {
            game.set_spent(Duration::ZERO);
            self.reply = Some(Reply::new(game, level, context));
        }
        self.save(context);
    }

    /// The computer drops all thought until the next change.
    pub fn rest(&mut self) {
        (self.reply, self.offer) = (None, None);
    }

    /// Whose click it is: the one person's, or between friends that of whoever is to act.
    pub fn person(&self) -> Player {
        let (due, _) = self.game.due();
        if self.game.game().seat(due) == Seat::Person { due } else { due.other() }
    }

    pub fn act(
        &mut self,
        by: Player,
        act: Act<R::Move>,
        context: &mut Context,
    ) -> Result<(), Refusal> {
        let news = match (&mut self.game, act) {
            (OpenGame::Match(game), _) => game.act(by, act, context.now)?,
            (OpenGame::Study(study), Act::Play(play)) => {
                study.play(play)?;
                let ended = study.ending().map(Happened::Ended);
                [Happened::Played(by)].into_iter().chain(ended).collect()
            }
            _ => return Err(Refusal::NotDue),
        };
        self.follow(news, context);
        Ok(())
    }

    /// Whether the clock waits for the computer, which has found its move or weighs a draw.
    pub fn is_waiting(&self) -> bool {
        self.offer.is_some() || self.reply.as_ref().is_some_and(|reply| !reply.is_thinking())
    }

    /// Runs the clocks up to now. `is_paused` is whether the player has been kept from the board.
    pub fn keep_time(&mut self, is_paused: bool, context: &mut Context) {
        // The engine is heard first, since its move may have been ready in time.
        if let (Some(reply), OpenGame::Match(game)) = (&mut self.reply, &mut self.game) {
            reply.poll(game);
        }
        let is_paused = is_paused || self.is_waiting();
        let OpenGame::Match(game) = &mut self.game else { return };
        let saves_due = |game: &Match<R>| game.spent().as_secs() / SAVE_EVERY;
        let before = saves_due(game);
        let news = if is_paused { game.tick_paused(context.now) } else { game.tick(context.now) };
        if saves_due(game) != before {
            self.save(context);
        }
        self.follow(news, context);
    }

    /// Lets the computer answer an offer, and if it `may_move`, make a move that is due.
    pub fn hear_computer(&mut self, may_move: bool, context: &mut Context) {
        if let Some((level, job)) = &self.offer {
            match job.poll() {
                None => {}
                Some(News::Done(Some(true))) => {
                    _ = self.act(self.person().other(), Act::AcceptDraw, context)
                }
                Some(News::Done(Some(false))) => {
                    self.decline(phrase!(draw_declined, level = level.creature()), context)
                }
                Some(_) => self.decline(phrase!(advice_failed), context),
            }
        }
        let play = self.reply.as_ref().and_then(|reply| reply.play(context.now));
        if let Some(play) = play.filter(|_| may_move) {
            context.clear_refusal();
            _ = self.act(self.game.due().0, Act::Play(play), context);
        }
    }

    fn follow(&mut self, news: Vec<Happened>, context: &mut Context) {
        self.news.extend(&news);
        if news.iter().any(|it| matches!(it, Happened::Played(_) | Happened::Ended(_))) {
            self.rated = self.rate(context);
            self.change(|_| {}, context);
        } else if let Some(&Happened::DrawOffered(by)) = news.last() {
            self.weigh_offer(by, context);
        }
    }

    fn weigh_offer(&mut self, by: Player, context: &mut Context) {
        let Some(game) = self.game.as_match() else { return };
        let Some(level) = game.game().seat(by.other()).level() else { return };
        // Such a draw would not be rated, and so would be a way out of a loss.
        if game.conduct.stake == Stake::Open && (game.conduct.is_helped() || !game.is_latest()) {
            self.decline(phrase!(draw_after_help, level = level.creature()), context);
        } else if game.number() < game.game().imposed(game.shown()) + FEWEST_MOVES_FOR_DRAW {
            self.decline(phrase!(draw_too_early, level = level.creature()), context);
        } else {
            self.offer = Some((level, context.ask(&IsEven(game.position().clone()))));
        }
    }

    fn decline(&mut self, why: Phrase, context: &mut Context) {
        self.offer = None;
        _ = self.act(self.person().other(), Act::DeclineDraw, context);
        context.refuse(why);
    }

    /// Takes note of a move or a result, and says what it did to the rating if it ended a rated game.
    fn rate(&mut self, context: &mut Context) -> Option<Rated> {
        let OpenGame::Match(game) = &mut self.game else { return None };
        let (store, day) = (&mut context.store, context.wall.date());
        let before = game.is_over().then(|| store.load::<Progress<R>>());
        let is_rated = Progress::follow(game, day, store);
        let before = before.filter(|_| is_rated)?;
        let progress = store.load::<Progress<R>>();
        let rating = progress.rating();
        let change = (!before.games.is_empty()).then(|| rating.points() - before.rating().points());
        Some(Rated { rating, change, next_opponent: progress.opponent() })
    }
}
