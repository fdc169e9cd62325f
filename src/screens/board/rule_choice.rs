//! The button that names a record's rule, and changes it with the tree kept.

use super::{Look, replaying};
use crate::model::Study;
use crate::screens::Context;
use crate::ui::{Button, Dialog, Key, Rect};
use crate::words::{Phrase, coordinates, phrase};

const AREA: Rect = Rect::new(17, 86, 107, 97);

pub fn button<R: Look, A>(study: &Study<R>, action: A) -> Option<Button<A>> {
    let rule = R::CHOICES.first().map(|_| study.position().variant())?;
    let (label, tip) = match study.is_rule_assumed {
        true => (phrase!(assumed_rule, rule), phrase!(assumed_rule_tip)),
        false => (rule, phrase!(change_rule_tip)),
    };
    Some(Button::new(AREA, label, action).key(Key::Ctrl('r')).tip(tip))
}

/// `choose` makes the action for a rule's place among the options.
pub fn ask<R: Look, A: Copy + PartialEq>(
    study: &Study<R>,
    choose: fn(usize) -> A,
    cancel: A,
) -> Option<Dialog<A>> {
    let rules = R::CHOICES.first()?.options.iter().enumerate();
    let mut choices: Vec<_> = rules.map(|(place, it)| (it.label.clone(), choose(place))).collect();
    choices.push((phrase!(cancel), cancel));
    let rule = study.position().variant();
    let text = match study.is_rule_assumed {
        true => phrase!(assumed_rule_question, rule),
        false => phrase!(change_rule_question, rule),
    };
    let present = *study.position().options().first()?;
    Some(Dialog::new(phrase!(rule_choice), text, &choices).focused(choose(present)))
}

/// If the rule does not allow a move of the tree, nothing changes and the player is told.
pub fn change<R: Look>(study: &mut Study<R>, option: usize, context: &mut Context) {
    let board = study.position().under_rule(option);
    match replaying::ruled(study, &board) {
        Ok(ruled) => *study = ruled,
        Err(node) => {
            let (tree, rule) = (study.tree(), board.variant());
            let number = tree.number(node);
            let text: Phrase = match (tree.parent(node), tree.last_move(node)) {
                (None, _) => phrase!(rule_refuses_start, rule),
                (_, None) => phrase!(rule_refuses_pass, rule, number),
                (_, Some(mv)) => phrase!(rule_refuses_move, rule, number, mv = coordinates(mv)),
            };
            context.tell(phrase!(rule_choice), text);
        }
    }
}
