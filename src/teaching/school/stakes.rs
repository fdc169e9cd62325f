//! Which games are rated.
//!
//! Once a game is under way, only to win or draw it avoids a loss. Help spoils a win, but erases no
//! loss, and a game that is left counts as lost until it is finished.

use super::progress::{Progress, RatedGame};
use super::rating::Success;
use super::syllabus::Teach;
use crate::model::{Beginning, Outcome, Rules, Seat, Sitting, Stake};
use crate::store::Store;
use chrono::NaiveDate;

/// After so many moves of the players' own a game is under way. None is lost sooner.
const UNDER_WAY: usize = 6;

/// What a game against the computer does to the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    Rated,
    /// The player had help after it was under way.
    OnlyALoss(Unfair),
    Unrated(Unfair),
}

/// Why a win would say nothing of the player's strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unfair {
    Handicap,
    GivenStart,
    Hints,
    Undo,
}

impl Counting {
    /// `None` unless a person plays the computer.
    pub fn of<R: Rules>(sitting: &Sitting<R>) -> Option<Self> {
        let filing = &sitting.filing;
        Seat::challenge(sitting.sides()).filter(|_| !filing.is_record)?;
        let why = match sitting.game().terms.beginning {
            Beginning::Handicap => Unfair::Handicap,
            Beginning::Continued => Unfair::GivenStart,
            // The game has had its result, and this line is another try.
            _ if sitting.is_finished() && !sitting.is_on_main_line() => {
                return Some(Self::Unrated(Unfair::Undo));
            }
            _ if filing.used_hints => Unfair::Hints,
            _ if filing.used_undo => Unfair::Undo,
            _ => return Some(Self::Rated),
        };
        Some(match filing.stake {
            Stake::None => Self::Unrated(why),
            Stake::Open => Self::OnlyALoss(why),
            Stake::Settled => Self::Rated,
        })
    }
}

/// The store may make a change twice, so each of these does nothing the second time.
impl<R: Teach> Progress<R> {
    /// Takes note of the move or the result that has just come. Returns whether it is a result
    /// that is rated.
    pub fn follow(sitting: &mut Sitting<R>, day: NaiveDate, store: &mut Store) -> bool {
        let counting = Counting::of(sitting).filter(|_| sitting.filing.stake != Stake::Settled);
        let Some((counting, (level, person))) = counting.zip(Seat::challenge(sitting.sides()))
        else {
            return false;
        };
        let id = format!("{:016x}", sitting.filing.id);
        let game = |result| RatedGame { id, day, level, result };
        let Some(ending) = sitting.ending() else {
            let own_moves =
                sitting.number().saturating_sub(sitting.game().imposed(sitting.shown()));
            let is_first = counting == Counting::Rated && sitting.filing.stake == Stake::None;
            if is_first && own_moves >= UNDER_WAY {
                Self::open_game(store, game(Success::Lost));
                sitting.filing.stake = Stake::Open;
            }
            return false;
        };
        let game = game(match ending.outcome {
            Outcome::Win(winner) if winner == person => Success::Won,
            Outcome::Win(_) => Success::Lost,
            Outcome::Draw => Success::Drawn,
        });
        match counting {
            Counting::Unrated(_) => {}
            Counting::OnlyALoss(_) if game.result != Success::Lost => {
                store.change(move |progress: &mut Self| progress.close(&game));
                sitting.filing.stake = Stake::None;
            }
            _ => {
                Self::add_game(store, game);
                sitting.filing.stake = Stake::Settled;
            }
        }
        sitting.filing.stake == Stake::Settled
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

    /// The unfinished games that do not count as lost yet.
    pub fn at_stake(&self) -> impl Iterator<Item = &RatedGame> {
        self.unfinished.iter().filter(|game| !self.has_game(game))
    }
}
