//! What leads a player through an opening rule: a card over the move list, and the status line.

use super::{Card, GUIDE_TOP, player_name};
use crate::model::{Ask, Due, OpenGame, OpeningRule, Play, Rules, Seat, Side, Zone};
use crate::ui::layout::RIGHT_PANEL;
use crate::ui::{Button, Canvas, Colour, Label, Pos, Rect, label};
use crate::words::{Phrase, phrase};

const AREA: Rect = Rect { y0: GUIDE_TOP, ..RIGHT_PANEL };
const CARD: Rect = Rect::new(526, AREA.y0 + 4, 630, 452);
const LAST_BUTTON: Rect = Rect::sized(Pos::new(529, 436), 98, 17);
const BUTTON_PITCH: i32 = 24;

const NUMBERS_A_ROW: u8 = 4;

/// What the card's buttons choose.
#[derive(Clone, Copy, PartialEq)]
pub enum Decision {
    Take(Side),
    Branch,
    Declare(u8),
}

impl Decision {
    pub fn play<M>(self) -> Play<M> {
        match self {
            Self::Take(side) => Play::Take(side),
            Self::Branch => Play::Branch,
            Self::Declare(count) => Play::Declare(count),
        }
    }
}

pub struct Guide {
    rule: &'static OpeningRule,
    due: Due,
    /// The fewest and the most fifth stones that may yet be offered.
    counts: Option<(u8, u8)>,
    is_swap_ahead: bool,
    /// The colour of the next stone.
    side: Side,
    /// Who is to act, as the cards name them.
    who: Phrase,
    is_persons: bool,
}

impl Guide {
    pub fn of<R: Rules>(game: &OpenGame<R>) -> Option<Self> {
        Self::for_turn(game, player_name(game.game().seats, game.due().0), game.is_persons_turn())
    }

    /// `who` is to act, and `is_persons` if they do so at this screen.
    pub fn for_turn<R: Rules>(game: &OpenGame<R>, who: Phrase, is_persons: bool) -> Option<Self> {
        let rule = game.game().opening_rule()?;
        let (Ask { due, counts, is_swap_ahead, .. }, side) = (game.ask(), game.position().turn());
        (due != Due::Move).then_some(Self {
            rule,
            due,
            counts,
            is_swap_ahead,
            side,
            who,
            is_persons,
        })
    }

    pub fn covers(&self, at: Pos) -> bool {
        AREA.contains(at)
    }

    pub fn buttons(&self) -> Vec<Button<Decision>> {
        match self.due {
            Due::Swap { may_branch } if self.is_persons => self.choices(may_branch),
            Due::Declare { most } if self.is_persons => numbers(most),
            _ => Vec::new(),
        }
    }

    fn choices(&self, may_branch: bool) -> Vec<Button<Decision>> {
        let take = |side, key| {
            let tip = if side == self.side {
                phrase!(take_mover_tip, side)
            } else {
                phrase!(take_other_tip, side)
            };
            (Label::new(phrase!(take_colour, side), key, tip), Decision::Take(side))
        };
        let branch = match self.rule.branches_to_offers() {
            true => label!(offer_ten, 'o', offer_ten_tip),
            false => label!(add_two, 'a', add_two_tip),
        };
        let mut choices = vec![take(Side::Black, 'b'), take(Side::White, 't')];
        choices.extend(may_branch.then_some((branch, Decision::Branch)));
        let button = |(row, (label, action)): (i32, (Label, _))| {
            Button::new(LAST_BUTTON.offset(0, row * BUTTON_PITCH), label, action)
        };
        (1 - choices.len() as i32..).zip(choices).map(button).collect()
    }

    fn text(&self) -> Phrase {
        let (who, side) = (self.who.clone(), self.side);
        let fixed = self.counts.filter(|(fewest, most)| fewest == most).map(|it| it.0);
        match self.due {
            Due::Swap { .. } if !self.is_persons => phrase!(others_choice_card, who),
            _ if !self.is_persons => phrase!(others_step_card, who),
            Due::Lay { zone: Zone::Within(0), .. } => phrase!(lay_centre_card),
            Due::Lay { zone: Zone::Beyond(_), .. } => phrase!(lay_outside_card),
            Due::Lay { .. } if !self.is_swap_ahead => phrase!(lay_own_card),
            Due::Lay { zone: Zone::Within(_), .. } => phrase!(lay_inside_card, side),
            Due::Lay { .. } if self.counts.is_some() => phrase!(lay_fourth_card),
            Due::Lay { last: ..=3, .. } => phrase!(lay_three_card),
            Due::Lay { .. } => phrase!(lay_two_card),
            Due::Swap { may_branch: true } if self.counts.is_some() => {
                phrase!(choose_or_offer_card)
            }
            Due::Swap { .. } => match fixed {
                Some(count) => phrase!(choose_before_offers_card, count),
                None => phrase!(choose_card, side),
            },
            Due::Declare { .. } => phrase!(declare_card),
            Due::Offer { left } => phrase!(offer_card, left),
            Due::Pick | Due::Move => phrase!(pick_card),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let text = self.text();
        canvas.hide(AREA);
        canvas.fill(AREA, Colour::Blue);
        let y1 = self.buttons().first().map_or(CARD.y1, |button| button.area.y0 - 8);
        let title = (self.rule.name.clone(), Colour::Magenta);
        Card::new(Rect { y1, ..CARD }, title, &text, &[]).draw(canvas);
    }

    pub fn status(&self) -> Phrase {
        let who = self.who.clone();
        match self.due {
            Due::Lay { number, zone, .. } if self.is_swap_ahead && zone != Zone::Within(0) => {
                phrase!(lay_status, who, number, side = self.side)
            }
            Due::Lay { number, .. } => phrase!(lay_own_status, who, number, side = self.side),
            Due::Swap { may_branch: true } if self.counts.is_some() => {
                phrase!(choose_or_offer_status, who)
            }
            Due::Swap { may_branch: true } => phrase!(choose_status, who),
            Due::Swap { .. } => phrase!(choose_last_status, who, side = self.side),
            Due::Declare { .. } => phrase!(declare_status, who),
            Due::Offer { left } => phrase!(offer_status, who, left),
            Due::Pick | Due::Move => phrase!(pick_status, who),
        }
    }
}

fn numbers(most: u8) -> Vec<Button<Decision>> {
    let rows = i32::from(most.div_ceil(NUMBERS_A_ROW));
    let button = |count: u8| {
        let (column, row) =
            (i32::from((count - 1) % NUMBERS_A_ROW), i32::from((count - 1) / NUMBERS_A_ROW));
        let area = Rect { x1: LAST_BUTTON.x0 + 19, ..LAST_BUTTON }
            .offset(26 * column, (row + 1 - rows) * BUTTON_PITCH);
        Button::new(area, Phrase::from(count), Decision::Declare(count))
            .tip(phrase!(declare_tip, count))
    };
    (1..=most).map(button).collect()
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
