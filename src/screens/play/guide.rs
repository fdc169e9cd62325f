//! What leads a player through an opening rule: a card over the move list, and the status line.

use super::action::Action;
use crate::model::{Due, OpenGame, OpeningRule, Play, Player, Rules, Seat, Side};
use crate::screens::board::Card;
use crate::ui::layout::RIGHT_PANEL;
use crate::ui::{Button, Canvas, Colour, Label, Pos, Rect, label};
use crate::words::{Phrase, phrase};

/// It leaves the list room for the five stones and the choice between them.
const AREA: Rect = Rect { y0: 238, ..RIGHT_PANEL };
const CARD: Rect = Rect::new(526, AREA.y0 + 4, 630, 452);
const LAST_BUTTON: Rect = Rect::sized(Pos::new(529, 436), 98, 17);
const BUTTON_PITCH: i32 = 24;

pub struct Guide {
    rule: &'static OpeningRule,
    due: Due,
    /// Who is to act, as the cards name them.
    who: Phrase,
    is_persons: bool,
}

impl Guide {
    pub fn of<R: Rules>(game: &OpenGame<R>) -> Option<Self> {
        let (rule, (player, due)) = (game.game().opening_rule()?, game.due());
        let (who, is_persons) = (player_name(game.game().seats, player), game.is_persons_turn());
        (due != Due::Move).then_some(Self { rule, due, who, is_persons })
    }

    pub fn covers(&self, at: Pos) -> bool {
        AREA.contains(at)
    }

    pub fn buttons(&self) -> Vec<Button<Action>> {
        let take =
            |side, key, tip| (Label::new(phrase!(take_colour, side), key, tip), Action::Take(side));
        let mut choices = vec![
            take(Side::Black, 'b', phrase!(take_black_tip)),
            take(Side::White, 't', phrase!(take_white_tip)),
            (label!(add_two, 'a', add_two_tip), Action::Branch),
        ];
        choices.truncate(match self.due {
            Due::Swap { may_branch } if self.is_persons => 2 + usize::from(may_branch),
            _ => 0,
        });
        let button = |(row, (label, action)): (i32, (Label, _))| {
            Button::new(LAST_BUTTON.offset(0, row * BUTTON_PITCH), label, action)
        };
        (1 - choices.len() as i32..).zip(choices).map(button).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let text = match (self.due, self.is_persons) {
            (Due::Lay { last: ..=3, .. }, true) => phrase!(lay_three_card),
            (Due::Lay { .. }, true) => phrase!(lay_two_card),
            (Due::Swap { may_branch: true }, true) => phrase!(choose_card),
            (_, true) => phrase!(choose_last_card),
            (Due::Lay { .. }, false) => phrase!(others_stones_card, who = self.who.clone()),
            (_, false) => phrase!(others_choice_card, who = self.who.clone()),
        };
        canvas.hide(AREA);
        canvas.fill(AREA, Colour::Blue);
        let y1 = self.buttons().first().map_or(CARD.y1, |button| button.area.y0 - 8);
        let title = (self.rule.name.clone(), Colour::Magenta);
        Card::new(Rect { y1, ..CARD }, title, &text, &[]).draw(canvas);
    }

    pub fn status(&self) -> Phrase {
        let who = self.who.clone();
        match self.due {
            Due::Lay { number, last, .. } => {
                phrase!(lay_status, who, number, count = last, side = Side::BOTH[1 - number % 2])
            }
            Due::Swap { may_branch: true } => phrase!(choose_status, who),
            _ => phrase!(choose_last_status, who),
        }
    }
}

pub fn player_name(seats: [Seat; 2], player: Player) -> Phrase {
    match (seats[player as usize], player) {
        (Seat::Computer(level), _) => level.creature(),
        _ if seats != Seat::FRIENDS => phrase!(you),
        (_, Player::First) => phrase!(first_player),
        (_, Player::Second) => phrase!(second_player),
    }
}

/// Who has which colour, if that has just been settled.
pub fn colours_status<R: Rules>(game: &OpenGame<R>) -> Option<Phrase> {
    let Play::Take(_) = game.tree().play(game.shown())? else { return None };
    Some(match Seat::challenge(game.sides()) {
        Some((level, _)) => phrase!(you_are_white_status, level = level.creature()),
        None => {
            let white = game.game().holder(game.shown(), Side::White);
            phrase!(has_white_status, who = player_name(Seat::FRIENDS, white))
        }
    })
}
