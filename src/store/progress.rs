//! How a player's progress is written down.

use super::Store;
use super::document::Document;
use super::versioned::Versioned;
use crate::model::{Match, Seat, Stake};
use crate::teaching::{
    Counting, Day, Lesson, Problem, Progress, RatedGame, Success, Teach, Try, stars_for,
};
use chrono::NaiveDate;

/// After so many moves of the players' own a game is under way. None is lost sooner.
const UNDER_WAY: usize = 6;

impl<R: Teach> Versioned for Progress<R> {}

impl<R: Teach> Document for Progress<R> {
    const NAME: &str = R::SCHOOL;
}

/// The store may make a change twice, so each of these adds nothing that is there already.
impl<R: Teach> Progress<R> {
    pub fn add_try(store: &mut Store, tried: Try) {
        store.change(move |progress: &mut Self| {
            if !progress.tries.contains(&tried) {
                progress.tries.push(tried.clone());
            }
        });
    }

    pub fn add_mistake(store: &mut Store, mistake: Problem) {
        store.change(move |progress: &mut Self| {
            if progress.mistakes.iter().all(|known| known.id != mistake.id) {
                progress.mistakes.push(mistake.clone());
            }
        });
    }

    pub fn add_steps(store: &mut Store, lesson: &'static Lesson, steps: usize) {
        store.change(move |progress: &mut Self| {
            let done = progress.lessons.entry(lesson.key.into()).or_default();
            *done = steps.max(*done);
        });
    }

    /// `marks` are those of the drill so far.
    pub fn mark_drill(store: &mut Store, lesson: &'static Lesson, marks: Vec<bool>) {
        store.change(move |progress: &mut Self| {
            progress.drills.entry(lesson.key.into()).or_default().marks = marks.clone();
        });
    }

    pub fn finish_drill(store: &mut Store, lesson: &'static Lesson, marks: &[bool]) {
        Self::add_stars(store, lesson, stars_for(marks));
        Self::mark_drill(store, lesson, Vec::new());
    }

    /// Whoever earns a stop's stars knows its lesson.
    pub fn add_stars(store: &mut Store, lesson: &'static Lesson, stars: u8) {
        Self::add_steps(store, lesson, lesson.steps.len());
        store.change(move |progress: &mut Self| {
            let drill = progress.drills.entry(lesson.key.into()).or_default();
            drill.stars = stars.max(drill.stars);
        });
    }

    pub fn add_run(store: &mut Store, length: usize) {
        store.change(move |progress: &mut Self| progress.best_run = length.max(progress.best_run));
    }

    pub fn note_study(store: &mut Store, day: NaiveDate) {
        Self::note(store, day, |day| day.studied = true);
    }

    /// Returns whether the day's practice has only just come to its end.
    pub fn end_day(store: &mut Store, day: NaiveDate) -> bool {
        let progress = store.load::<Self>();
        let has_ended = progress.days.get(&day).is_some_and(|it| it.ended);
        let ends = !has_ended && progress.today(day).next.is_none();
        if ends {
            Self::note(store, day, |day| day.ended = true);
        }
        ends
    }

    fn note(store: &mut Store, day: NaiveDate, change: fn(&mut Day)) {
        store.change(move |progress: &mut Self| change(progress.days.entry(day).or_default()));
    }

    /// Takes note of the move or the result that has just come. Returns whether it is a result
    /// that is rated.
    pub fn follow(played: &mut Match<R>, day: NaiveDate, store: &mut Store) -> bool {
        let counting = Counting::of(played).filter(|_| played.conduct.stake != Stake::Settled);
        let Some((counting, (level, person))) = counting.zip(Seat::challenge(played.sides()))
        else {
            return false;
        };
        let id = format!("{:016x}", played.info.id);
        let game = |result| RatedGame { id, day, level, result };
        let Some(ending) = played.ending() else {
            let own_moves = played.number().saturating_sub(played.game().imposed(played.shown()));
            let is_first = counting == Counting::Rated && played.conduct.stake == Stake::None;
            if is_first && own_moves >= UNDER_WAY {
                Self::open_game(store, game(Success::Lost));
                played.conduct.stake = Stake::Open;
            }
            return false;
        };
        Self::note(store, day, |day| day.played = true);
        let game = game(Success::of(ending.outcome, person));
        match counting {
            Counting::Unrated(_) => {}
            Counting::OnlyALoss(_) if game.result != Success::Lost => {
                store.change(move |progress: &mut Self| progress.close(&game));
                played.conduct.stake = Stake::None;
            }
            _ => {
                Self::add_game(store, game);
                played.conduct.stake = Stake::Settled;
            }
        }
        played.conduct.stake == Stake::Settled
    }

    fn open_game(store: &mut Store, loss: RatedGame) {
        store.change(move |progress: &mut Self| {
            if !progress.has_game(&loss) && progress.unfinished.iter().all(|it| it.id != loss.id) {
                progress.unfinished.push(loss.clone());
            }
        });
    }

    /// A game's first result stands.
    pub fn add_game(store: &mut Store, game: RatedGame) {
        store.change(move |progress: &mut Self| {
            progress.close(&game);
            if !progress.has_game(&game) {
                progress.games.push(game.clone());
            }
        });
    }

    /// The game is over, and no longer counts as one that was left.
    fn close(&mut self, game: &RatedGame) {
        if let Some(place) = self.unfinished.iter().position(|it| it.id == game.id) {
            self.unfinished.remove(place);
            self.games.retain(|it| it.id != game.id);
        }
    }

    /// Counts as lost the unfinished games whose ids pass. Returns whether there were any.
    pub fn leave_games(store: &mut Store, is_left: impl Fn(u64) -> bool) -> bool {
        let progress = store.load::<Self>();
        let is_left = |game: &&RatedGame| u64::from_str_radix(&game.id, 16).is_ok_and(&is_left);
        let left: Vec<_> = progress.at_stake().filter(is_left).cloned().collect();
        let is_any = !left.is_empty();
        for loss in left {
            store.change(move |progress: &mut Self| {
                if progress.at_stake().any(|it| it.id == loss.id) {
                    progress.games.push(loss.clone());
                }
            });
        }
        is_any
    }
}
