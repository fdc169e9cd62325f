//! What the players in a room do, and ask of each other.

use super::{Occasion, Parlour};
use crate::model::Player;
use crate::room::limits::SAYINGS;
use crate::room::messages::{Deed, Denial, Favour, Reason, Word};
use crate::room::post::{Caller, Post};

impl Parlour {
    /// Returns whoever has been turned away.
    pub fn obey(&mut self, caller: Caller, deed: Deed, occasion: &mut Occasion) -> Option<Caller> {
        self.keep_time(occasion);
        let done = match (self.player(caller), deed) {
            (Some(by), Deed::Admit { knock, yes }) => return self.admit(by, knock, yes, occasion),
            (Some(by), deed) if !self.is_waiting() && !self.is_broken_up() => {
                self.act(by, deed, occasion)
            }
            (Some(_), _) => Err(Denial::NotNow),
            (None, _) => return None,
        };
        done.unwrap_or_else(|denial| occasion.post.tell(caller, &Word::Denied(denial)));
        if done == Err(Denial::NotNow) {
            self.show_to([caller], occasion);
        }
        None
    }

    fn admit(&mut self, by: Player, id: u64, yes: bool, occasion: &mut Occasion) -> Option<Caller> {
        let guest = self.knocks.remove(self.knocks.iter().position(|it| it.caller.0 == id)?);
        if !yes {
            occasion.post.dismiss(guest.caller, Reason::TurnedAway);
            self.show(occasion);
            return Some(guest.caller);
        }
        self.facts.seats[by.other() as usize] = Some(guest.into());
        self.facts.asked = None;
        self.settle_seats(occasion);
        None
    }

    fn act(&mut self, by: Player, deed: Deed, occasion: &mut Occasion) -> Result<(), Denial> {
        let (asked, now) = (self.facts.asked, occasion.now);
        let is_asked = |favour| asked == Some((by.other(), favour));
        match deed {
            Deed::Play { at, play } if at == self.moment() && self.game.play(by, &play, now) => {
                // To play on is to say no.
                self.decline(by.other(), occasion.post);
                self.move_on();
            }
            Deed::Resign if self.game.resign(by, now) => self.move_on(),
            Deed::Ask(favour) if is_asked(favour) && favour != Favour::TakeBack => {
                self.grant(by.other(), favour, occasion)
            }
            Deed::Ask(favour) => self.ask(by, favour)?,
            Deed::Answer { favour, yes: true } if is_asked(favour) => {
                self.grant(by.other(), favour, occasion)
            }
            Deed::Answer { favour, .. } if is_asked(favour) => {
                self.decline(by.other(), occasion.post)
            }
            Deed::Say(saying) => {
                if !self.seat_mut(by).is_some_and(|seat| seat.talk.count(SAYINGS, now)) {
                    return Err(Denial::TooTalkative);
                }
                self.audience().for_each(|it| occasion.post.tell(it, &Word::Said(by, saying)));
                return Ok(());
            }
            _ => return Err(Denial::NotNow),
        }
        self.publish(occasion);
        Ok(())
    }

    fn ask(&mut self, by: Player, favour: Favour) -> Result<(), Denial> {
        match favour {
            Favour::TakeBack if self.game.taken_back(by).is_none() => {
                Err(Denial::NothingToTakeBack)
            }
            Favour::Draw if !self.game.is_under_way() => Err(Denial::NotNow),
            Favour::Rematch if !self.game.has_result() => Err(Denial::NotNow),
            _ if self.facts.declined.contains(&(by, favour)) => Err(Denial::AlreadyDeclined),
            _ if self.facts.asked.is_some() => Err(Denial::AlreadyAsked),
            _ => {
                self.facts.asked = Some((by, favour));
                Ok(())
            }
        }
    }

    fn decline(&mut self, asker: Player, post: &mut Post) {
        if let Some((_, favour)) = self.facts.asked.take_if(|asked| asked.0 == asker) {
            self.facts.declined.push((asker, favour));
            self.caller(asker).inspect(|&caller| post.tell(caller, &Word::Declined(favour)));
        }
    }

    fn grant(&mut self, asker: Player, favour: Favour, occasion: &mut Occasion) {
        let next = match favour {
            Favour::Draw => {
                self.game.agree_draw(occasion.now);
                None
            }
            Favour::TakeBack => self.game.taken_back(asker),
            Favour::Rematch => {
                let (game, changes_places) = self.game.rematch(occasion.rng);
                self.facts.seats.rotate_left(changes_places.into());
                Some(game)
            }
        };
        if let Some(game) = next {
            (self.game, self.facts.line) = (game, self.facts.line.wrapping_add(1));
            self.game.keep_time(true, occasion.now);
        }
        self.move_on();
    }
}
