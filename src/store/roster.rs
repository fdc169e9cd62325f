//! The people who share this computer, and how their games with each other have gone.

use super::versioned::Versioned;
use serde::{Deserialize, Serialize};

/// It names the profile's folder. It is drawn at random, so that two windows never take the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct ProfileId(pub u32);

impl ProfileId {
    /// It is there from the start, and has the folders themselves.
    pub const FIRST: Self = Self(0);
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub id: ProfileId,
    /// It is empty until one is given.
    pub name: String,
    pub picture: u8,
    /// It was removed. Its files stay, and its name brings it back.
    pub hidden: bool,
}

impl Profile {
    pub const LONGEST_NAME: usize = 20;
}

/// A finished game between two profiles.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meeting {
    pub id: String,
    /// The name of the game that they played.
    pub game: String,
    /// The winner first.
    pub players: [ProfileId; 2],
    pub drawn: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Roster {
    /// The next start opens on this one.
    pub last: ProfileId,
    pub profiles: Vec<Profile>,
    pub meetings: Vec<Meeting>,
}

impl Versioned for Roster {}

impl Roster {
    pub(super) const FILE: &str = "profiles";
    pub const MOST: usize = 30;

    pub fn shown(&self) -> impl Iterator<Item = &Profile> {
        self.profiles.iter().filter(|it| !it.hidden)
    }

    pub fn get(&self, id: ProfileId) -> Option<&Profile> {
        self.profiles.iter().find(|it| it.id == id)
    }

    pub fn free_id(&self, rng: &mut fastrand::Rng) -> ProfileId {
        let mut ids = std::iter::repeat_with(|| ProfileId(rng.u32(1..)));
        ids.find(|&id| self.get(id).is_none()).unwrap_or_default()
    }

    pub fn put(&mut self, profile: Profile) {
        match self.profiles.iter_mut().find(|it| it.id == profile.id) {
            Some(known) => *known = profile,
            None => self.profiles.push(profile),
        }
    }

    /// A game's first result stands.
    pub fn add_meeting(&mut self, meeting: &Meeting) {
        if self.meetings.iter().all(|known| known.id != meeting.id) {
            self.meetings.push(meeting.clone());
        }
    }

    /// How often each of the two has beaten the other at `game`.
    pub fn score(&self, game: &str, [one, other]: [ProfileId; 2]) -> [usize; 2] {
        let decided = self.meetings.iter().filter(|it| it.game == game && !it.drawn);
        [[one, other], [other, one]]
            .map(|players| decided.clone().filter(|it| it.players == players).count())
    }
}
