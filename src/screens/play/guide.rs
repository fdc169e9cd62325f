//! What leads a player through Swap2: a card over the foot of the move list, and the status line.

use super::action::Action;
use crate::model::{Act, Rules, SWAP2_STONES, Seat, Side, Sitting, Swap2};
use crate::screens::board::card::{self, BUTTON_PITCH};
use crate::ui::layout::RIGHT_PANEL;
use crate::ui::{Button, Canvas, Colour, Key, Pos, Rect};
use crate::words::{Phrase, phrase};

/// It leaves the list room for the five stones and the choice between them.
const AREA: Rect = Rect { y0: 238, ..RIGHT_PANEL };
const CARD: Rect = Rect::new(526, AREA.y0 + 4, 630, 452);
const LAST_BUTTON: Rect = Rect::sized(Pos::new(529, 436), 98, 17);

pub struct Guide {
    due: Swap2,
    /// Who is to act, as the cards name them.
    who: Phrase,
    is_persons: bool,
}

impl Guide {
    pub fn of<R: Rules>(sitting: &Sitting<R>) -> Option<Self> {
        let due = sitting.swap2()?;
        let who = match sitting.game().actor(sitting.shown()) {
            Seat::Computer(level) => level.into(),
            Seat::Person => player_name(sitting.game().seats, due.player()),
        };
        Some(Self { due, who, is_persons: sitting.is_persons_turn() })
    }

    pub fn covers(&self, at: Pos) -> bool {
        AREA.contains(at)
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let take =
            |side, letter, tip| (phrase!(take_colour, side), Action::Take(side), letter, tip);
        let mut choices = vec![
            take(Side::Black, 'b', phrase!(take_black_tip)),
            take(Side::White, 't', phrase!(take_white_tip)),
            (phrase!(add_two), Action::AddTwo, 'a', phrase!(add_two_tip)),
        ];
        choices.truncate(match self.due {
            Swap2::Choose if self.is_persons => 3,
            Swap2::ChooseLast if self.is_persons => 2,
            _ => 0,
        });
        let button = |(row, (label, action, letter, tip)): (i32, (_, _, _, Phrase))| {
            Button::new(LAST_BUTTON.offset(0, row * BUTTON_PITCH), label, action)
                .key(Key::Char(letter))
                .tip(tip)
        };
        (1 - choices.len() as i32..).zip(choices).map(button).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let text = match (self.due, self.is_persons) {
            (Swap2::Lay(..=3), true) => phrase!(lay_three_card),
            (Swap2::Lay(_), true) => phrase!(lay_two_card),
            (Swap2::Choose, true) => phrase!(choose_card),
            (Swap2::ChooseLast, true) => phrase!(choose_last_card),
            (Swap2::Lay(_), false) => phrase!(others_stones_card, who = self.who.clone()),
            (_, false) => phrase!(others_choice_card, who = self.who.clone()),
        };
        canvas.hide(AREA);
        canvas.fill(AREA, Colour::Blue);
        let y1 = self.buttons().first().map_or(CARD.y1, |button| button.area.y0 - 8);
        card::draw_at(canvas, Rect { y1, ..CARD }, (phrase!(swap2), Colour::Magenta), &text);
    }

    pub fn status(&self) -> Phrase {
        let who = self.who.clone();
        match self.due {
            Swap2::Lay(number) => {
                let (side, count) = (Side::BOTH[1 - number % 2], SWAP2_STONES[self.due.player()]);
                phrase!(lay_status, who, number, count, side)
            }
            Swap2::Choose => phrase!(choose_status, who),
            Swap2::ChooseLast => phrase!(choose_last_status, who),
        }
    }
}

/// The person in the first seat or the second.
pub fn player_name(seats: [Seat; 2], player: usize) -> Phrase {
    match (seats[1 - player], player) {
        (Seat::Computer(_), _) => phrase!(you),
        (_, 0) => phrase!(first_player),
        _ => phrase!(second_player),
    }
}

/// Who has which colour, if that has just been settled.
pub fn colours_status<R: Rules>(sitting: &Sitting<R>) -> Option<Phrase> {
    let Act::Take(_) = sitting.tree().act(sitting.shown())? else { return None };
    Some(match Seat::challenge(sitting.sides()) {
        Some((level, _)) => phrase!(you_are_white_status, level),
        None => {
            let white = usize::from(!sitting.game().is_swapped(sitting.shown()));
            phrase!(has_white_status, who = player_name(Seat::FRIENDS, white))
        }
    })
}
