//! What a profile is called, whether or not it has been given a name.

use crate::store::{Profile, Roster};
use crate::words::{Language, Phrase, phrase, verbatim};

pub fn name(roster: &Roster, profile: &Profile) -> Phrase {
    if !profile.name.is_empty() {
        return verbatim(&profile.name);
    }
    let place = roster.profiles.iter().position(|it| it.id == profile.id).unwrap_or(0);
    phrase!(unnamed_player, number = place + 1)
}

/// The one that goes by `text`, in any case and either language. It may be hidden.
pub fn called<'a>(roster: &'a Roster, text: &str) -> Option<&'a Profile> {
    let folded = |text: &str| text.trim().to_lowercase();
    roster.profiles.iter().find(|profile| {
        let spelt = Language::ALL.map(|it| it.spoken_in(|| name(roster, profile).to_string()));
        spelt.iter().any(|name| folded(name) == folded(text))
    })
}
