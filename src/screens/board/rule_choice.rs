//! The button that names a record's rule, and changes it with the tree kept.

use super::{Duel, replaying};
use crate::model::Sitting;
use crate::screens::{Context, MessageBox};
use crate::ui::layout::{self, LEFT_PANEL};
use crate::ui::{Button, Canvas, Colour, Dialog, Key, Rect};
use crate::words::{Phrase, coordinates, phrase};

const AREA: Rect = Rect::new(17, 86, 107, 97);

fn may_change<R: Duel>(sitting: &Sitting<R>) -> bool {
    sitting.filing.is_record && !R::CHOICES.is_empty()
}

pub fn button<R: Duel, A>(sitting: &Sitting<R>, action: A) -> Option<Button<A>> {
    let rule = may_change(sitting).then(|| sitting.position().variant())?;
    let (label, tip) = match sitting.filing.is_rule_assumed {
        true => (phrase!(assumed_rule, rule), phrase!(assumed_rule_tip)),
        false => (rule, phrase!(change_rule_tip)),
    };
    Some(Button::new(AREA, label, action).key(Key::Ctrl('r')).tip(tip))
}

/// A game that is played here has its rule in the button's place.
pub fn draw_caption<R: Duel>(canvas: &mut Canvas, sitting: &Sitting<R>) {
    if !may_change(sitting) {
        layout::draw_caption(canvas, LEFT_PANEL, 86, sitting.position().variant(), Colour::White);
    }
}

/// `choose` makes the action for a rule's place among the options.
pub fn ask<R: Duel, A: Copy + PartialEq>(
    sitting: &Sitting<R>,
    choose: fn(usize) -> A,
    cancel: A,
) -> Option<Dialog<A>> {
    let rules = R::CHOICES.first()?.options.iter().enumerate();
    let mut choices: Vec<_> = rules.map(|(place, it)| (it.label.clone(), choose(place))).collect();
    choices.push((phrase!(cancel), cancel));
    let rule = sitting.position().variant();
    let text = match sitting.filing.is_rule_assumed {
        true => phrase!(assumed_rule_question, rule),
        false => phrase!(change_rule_question, rule),
    };
    let present = *sitting.position().options().first()?;
    Some(Dialog::new(phrase!(rule_choice), text, &choices).focused(choose(present)))
}

/// If the rule does not allow a move of the tree, nothing changes and the player is told.
pub fn change<R: Duel>(sitting: &mut Sitting<R>, option: usize, context: &mut Context) {
    let board = sitting.position().under_rule(option);
    match replaying::ruled(sitting, &board) {
        Ok(ruled) => *sitting = ruled,
        Err(node) => {
            let (tree, rule) = (sitting.tree(), board.variant());
            let number = tree.number(node);
            let text: Phrase = match (tree.parent(node), tree.last_move(node)) {
                (None, _) => phrase!(rule_refuses_start, rule),
                (_, None) => phrase!(rule_refuses_pass, rule, number),
                (_, Some(mv)) => phrase!(rule_refuses_move, rule, number, mv = coordinates(mv)),
            };
            context.show(MessageBox::new(phrase!(rule_choice), text));
        }
    }
}
