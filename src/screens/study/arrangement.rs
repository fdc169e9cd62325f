//! What the stones that are being set up do to the study. Each is saved as it is placed.

use super::seating::blank;
use crate::model::{Filing, Game, NodeId, Sitting, Tree};
use crate::screens::Context;
use crate::screens::board::{Duel, replaying};
use crate::store::saves::{self, Board, Entry};

pub struct Arrangement<R: Duel> {
    /// As it was when the setting up began.
    study: Sitting<R>,
    /// Other stones make a study of their own, so that the tree of the first is not lost.
    fresh: Sitting<R>,
}

impl<R: Duel> Arrangement<R> {
    pub fn new(study: Sitting<R>, context: &mut Context) -> Self {
        Self { fresh: blank(study.position().clone(), context), study }
    }

    pub fn first_position(&self) -> &R {
        self.study.position()
    }

    pub fn filings(&mut self) -> Vec<&mut Filing> {
        vec![&mut self.study.filing, &mut self.fresh.filing]
    }

    /// The study that has `position`. A board that `was_cleared` has another position on it, and
    /// not the first one mended.
    pub fn study_of(&self, position: &R, was_cleared: bool) -> Sitting<R> {
        self.same_study(position, !was_cleared && self.study.filing.has_work).unwrap_or_else(|| {
            let mut fresh = restarted(&self.fresh, position);
            // A board that was only cleared is nothing to keep.
            fresh.filing.has_work = *position != position.restart();
            fresh
        })
    }

    /// Makes that study the one on the board, and undoes what earlier stones did to the other.
    pub fn save(&self, position: &R, was_cleared: bool, context: &mut Context) {
        let (study, store) = (self.study_of(position, was_cleared), &mut context.store);
        let is_fresh = study.filing.id == self.fresh.filing.id;
        if is_fresh {
            saves::keep(Board::Study, &self.study, store);
        }
        saves::keep(Board::Study, &study, store);
        if !(is_fresh && study.filing.has_work) && store.holds_game(self.fresh.filing.id) {
            store.delete_game(self.fresh.filing.id);
        }
    }

    /// The first study, if it can have `position` and lose nothing.
    fn same_study(&self, position: &R, may_mend: bool) -> Option<Sitting<R>> {
        let (tree, first) = (self.study.tree(), self.first_position());
        let stones = |it: &R| (it.all_stones(), it.turn(), it.lines());
        if position == first {
            Some(self.study.clone())
        } else if stones(position) == stones(first) {
            replaying::ruled(&self.study, position).ok()
        } else {
            (may_mend && tree.children(NodeId::ROOT).is_empty())
                .then(|| restarted(&self.study, position))
        }
    }
}

/// The same study, which has no moves, from another position.
fn restarted<R: Duel>(study: &Sitting<R>, start: &R) -> Sitting<R> {
    let mut tree = Tree::new(start.clone());
    tree.note_mut(NodeId::ROOT).clone_from(study.tree().note(NodeId::ROOT));
    Sitting::new(Game { tree, ..study.game().clone() }, study.filing.clone())
}

/// All of a study that a restart must bring back.
pub fn progress<R: Duel>(study: &Sitting<R>) -> String {
    format!("{:?}", (Entry::of(study), study.position().to_text()))
}
