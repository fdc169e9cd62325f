//! Two of the computer's players at one board, and the score between them.

use crate::model::{Match, Outcome, Player, Rules};
use crate::screens::players::called;
use crate::store::{Meeting, ProfileId, Roster, Store};
use crate::words::{Phrase, phrase, verbatim};

/// Each array has the first player's, and then the second's.
pub struct Rivals {
    ids: [ProfileId; 2],
    pub pictures: [u8; 2],
}

impl Rivals {
    pub fn of<R: Rules>(game: &Match<R>, store: &mut Store) -> Option<Self> {
        let names = Player::BOTH.map(|player| game.game().name_of(player));
        let roster = (!names.contains(&"")).then(|| store.roster())?;
        let both = [called(&roster, names[0])?, called(&roster, names[1])?];
        Some(Self { ids: both.map(|it| it.id), pictures: both.map(|it| it.picture) })
    }

    /// Counts a game that has just ended, and says how the two now stand.
    pub fn settle<R: Rules>(&self, game: &Match<R>, store: &mut Store) -> Option<Phrase> {
        let (outcome, mut players) = (game.ending()?.outcome, self.ids);
        if matches!(outcome, Outcome::Win(side) if game.game().holder(game.shown(), side) == Player::Second)
        {
            players.reverse();
        }
        let (id, drawn) = (format!("{:016x}", game.info.id), outcome == Outcome::Draw);
        let meeting = Meeting { id, game: R::NAME.into(), players, drawn };
        store.change(move |roster: &mut Roster| roster.add_meeting(&meeting));
        let [first_wins, second_wins] = store.roster().score(R::NAME, self.ids);
        let [first, second] = Player::BOTH.map(|player| verbatim(game.game().name_of(player)));
        Some(phrase!(rivals_score, first, first_wins, second, second_wins))
    }
}
