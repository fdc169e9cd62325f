//! The card beside 1P vs 2P, which seats another of the computer's players.

use crate::screens::players::{PICTURE, draw_picture, name};
use crate::store::{Profile, ProfileId, Roster};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, draw_window};
use crate::words::{Phrase, phrase};

pub const CARD: Rect = Rect::new(16, 190, 200, 310);
const FIRST_SEAT: Pos = CARD.top_left().offset(10, 9);
const SECOND_SEAT: Pos = FIRST_SEAT.offset(0, 36);
pub const CHANGE: Rect = Rect::new(CARD.x0 + 10, CARD.y1 - 24, CARD.x1 - 10, CARD.y1 - 8);

/// Who would sit at the board. With one profile there is no card.
pub struct Pair {
    roster: Roster,
    own: ProfileId,
}

impl Pair {
    pub fn new(roster: Roster, own: ProfileId) -> Option<Self> {
        (roster.shown().count() > 1).then_some(Self { roster, own })
    }

    fn others(&self) -> impl Iterator<Item = &Profile> {
        self.roster.shown().filter(|it| it.id != self.own)
    }

    fn friend(&self, chosen: Option<ProfileId>) -> Option<&Profile> {
        self.others().find(|it| Some(it.id) == chosen)
    }

    /// A guest comes after the last.
    pub fn after(&self, chosen: Option<ProfileId>) -> Option<ProfileId> {
        let place = self.others().position(|it| Some(it.id) == chosen);
        self.others().nth(place.map_or(0, |place| place + 1)).map(|it| it.id)
    }

    /// A game with a guest has none.
    pub fn names(&self, chosen: Option<ProfileId>) -> Option<[String; 2]> {
        let both = [self.roster.get(self.own)?, self.friend(chosen)?];
        Some(both.map(|it| name(&self.roster, it).to_string()))
    }

    pub fn draw(&self, canvas: &mut Canvas, game: &str, chosen: Option<ProfileId>) {
        draw_window(canvas, CARD, Phrase::EMPTY);
        let friend = self.friend(chosen);
        let score = friend.map(|it| self.roster.score(game, [self.own, it.id]));
        let seats = [(FIRST_SEAT, self.roster.get(self.own)), (SECOND_SEAT, friend)];
        for (place, (at, profile)) in seats.into_iter().enumerate() {
            let frame = Rect::sized(at, PICTURE, PICTURE);
            canvas.outline(frame.grown(1), Colour::Black);
            match profile {
                Some(profile) => draw_picture(canvas, profile.picture, at),
                None => canvas.centred_text(Font::Double, frame.centre(), '?', Colour::DarkGrey),
            }
            let text = profile.map_or(phrase!(guest), |it| name(&self.roster, it)).to_string();
            canvas.text(
                Font::Tall,
                at.offset(PICTURE + 7, 6),
                Font::Tall.shorten(&text, 104),
                Colour::Black,
            );
            if let Some(score) = score {
                canvas.centred_text(
                    Font::Tall,
                    Pos::new(CARD.x1 - 19, at.y + 14),
                    score[place],
                    Colour::Blue,
                );
            }
        }
    }
}
