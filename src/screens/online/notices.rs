//! What a room has to tell the player, in words.

use super::action::Action;
use crate::room::{Denial, Favour, Line, PROTOCOL, Reason, Saying, Standing, Venue};
use crate::ui::Dialog;
use crate::words::{Phrase, phrase, verbatim};

/// A box that follows from how the line stands.
#[derive(Clone, PartialEq)]
pub struct Notice {
    title: Phrase,
    text: Phrase,
    /// Enter takes the last, which does the least.
    choices: Vec<(Phrase, Action)>,
}

impl Notice {
    pub fn of(line: &Line) -> Option<Self> {
        let place = match &line.visit.venue {
            Venue::Server(server) => Some(verbatim(server)),
            Venue::Home { .. } => None,
        };
        // To give up a seat is not to be done by one stray key.
        let give_up = match line.visit.has_game() {
            true => (phrase!(quit), Action::AskToLeave),
            false => (phrase!(cancel), Action::Leave),
        };
        let retype = (line.view().is_none() && line.visit.is_new())
            .then_some((phrase!(retype), Action::Retype));
        let (title, text, choices) = match (line.standing(), line.view(), place) {
            (Standing::Inside, Some(view), _) => {
                let knock = view.knock.as_ref()?;
                let name =
                    if knock.name.is_empty() { phrase!(guest) } else { verbatim(&knock.name) };
                let text = match view.is_waiting() {
                    true => phrase!(knock_question, name),
                    false => phrase!(knock_again_question, name),
                };
                let answer = |yes| Action::Admit(knock.id, yes);
                let choices =
                    vec![(phrase!(let_in), answer(true)), (phrase!(turn_away), answer(false))];
                (phrase!(knock_title), text, choices)
            }
            (Standing::Knocking, ..) => (phrase!(knocking_title), phrase!(knocking), vec![give_up]),
            (Standing::Refused(Reason::Closed), Some(view), _) if !view.is_waiting() => {
                return None;
            }
            (&Standing::Refused(reason), ..) => {
                let again = match reason {
                    Reason::Elsewhere => Some(phrase!(play_here)),
                    Reason::Closed | Reason::BadName | Reason::BadTerms | Reason::Private => None,
                    _ => Some(phrase!(try_again)),
                };
                let again = again.map(|label| (label, Action::TryAgain));
                let choices = again.into_iter().chain(retype).chain([give_up]);
                (phrase!(refused_title), refusal(reason), choices.collect())
            }
            (_, Some(_), _) => return None,
            (Standing::Cut(why), _, Some(place)) => {
                let choices = retype.into_iter().chain([give_up]).collect();
                (phrase!(cut_title), phrase!(cannot_reach, place, why = why.clone()), choices)
            }
            (Standing::Cut(why), _, None) => {
                (phrase!(cut_title), phrase!(cannot_host, why = why.clone()), vec![give_up])
            }
            (_, _, Some(place)) => (phrase!(calling_title), phrase!(calling, place), vec![give_up]),
            _ => (phrase!(calling_title), phrase!(opening_room), vec![give_up]),
        };
        Some(Self { title, text, choices })
    }

    pub fn dialog(&self) -> Dialog<Action> {
        let dialog = Dialog::new(self.title.clone(), self.text.clone(), &self.choices);
        self.choices.last().into_iter().fold(dialog, |dialog, last| dialog.focused(last.1))
    }
}

fn refusal(reason: Reason) -> Phrase {
    match reason {
        Reason::Version(theirs) if theirs > PROTOCOL => phrase!(room_is_newer),
        Reason::Version(_) => phrase!(room_is_older),
        Reason::NoRoom => phrase!(no_such_room),
        Reason::Full => phrase!(room_is_full),
        Reason::TurnedAway => phrase!(turned_away),
        Reason::Guessing => phrase!(too_many_guesses),
        Reason::Busy => phrase!(server_is_busy),
        Reason::Private => phrase!(server_is_private),
        Reason::BadName => phrase!(name_refused),
        Reason::BadTerms => phrase!(terms_refused),
        Reason::Garbled => phrase!(talk_garbled),
        Reason::Elsewhere => phrase!(seat_elsewhere),
        Reason::Closed => phrase!(room_closed),
    }
}

pub fn denied(denial: Denial) -> Phrase {
    match denial {
        Denial::NothingToTakeBack | Denial::NotNow => phrase!(no_move_of_yours),
        Denial::AlreadyDeclined => phrase!(already_declined),
        Denial::AlreadyAsked => phrase!(already_asked),
        Denial::TooTalkative => phrase!(too_talkative),
    }
}

pub fn declined(favour: Favour) -> Phrase {
    match favour {
        Favour::TakeBack => phrase!(take_back_declined),
        Favour::Draw => phrase!(friend_declined_draw),
        Favour::Rematch => phrase!(rematch_declined),
    }
}

pub fn asks(who: Phrase, favour: Favour) -> Phrase {
    match favour {
        Favour::TakeBack => phrase!(asks_take_back, who),
        Favour::Draw => phrase!(asks_draw, who),
        Favour::Rematch => phrase!(asks_rematch, who),
    }
}

pub fn have_asked(favour: Favour) -> Phrase {
    match favour {
        Favour::TakeBack => phrase!(asked_take_back),
        Favour::Draw => phrase!(asked_draw),
        Favour::Rematch => phrase!(asked_rematch),
    }
}

pub fn words(saying: Saying) -> Phrase {
    match saying {
        Saying::Hello => phrase!(say_hello),
        Saying::GoodLuck => phrase!(say_good_luck),
        Saying::NiceMove => phrase!(say_nice_move),
        Saying::Oops => phrase!(say_oops),
        Saying::OneMoment => phrase!(say_one_moment),
        Saying::Thanks => phrase!(say_thanks),
        Saying::GoodGame => phrase!(say_good_game),
    }
}
