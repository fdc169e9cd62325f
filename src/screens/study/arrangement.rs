//! What the stones that are being set up do to the study. Each is saved as it is placed.

use crate::model::{Game, NodeId, SaveInfo, Scoresheet, Study, Tree};
use crate::screens::Context;
use crate::screens::board::{Look, replaying};
use crate::screens::new_game::blank_study;
use crate::store::saves::{self, Board, Saved};

pub struct Arrangement<R: Look> {
    /// As it was when the setting up began.
    study: Study<R>,
    /// Other stones make a study of their own, so that the tree of the first is not lost.
    fresh: Study<R>,
}

impl<R: Look> Arrangement<R> {
    pub fn new(study: Study<R>, context: &mut Context) -> Self {
        Self { fresh: blank_study(study.position().clone(), context), study }
    }

    pub fn first_position(&self) -> &R {
        self.study.position()
    }

    pub fn infos(&mut self) -> Vec<&mut SaveInfo> {
        vec![&mut self.study.info, &mut self.fresh.info]
    }

    /// The study that has `position`. A board that `was_cleared` has another position on it, and
    /// not the first one mended.
    pub fn study_of(&self, position: &R, was_cleared: bool) -> Study<R> {
        self.same_study(position, !was_cleared && self.study.info.has_work).unwrap_or_else(|| {
            let mut fresh = restarted(&self.fresh, position);
            // A board that was only cleared is nothing to keep.
            fresh.info.has_work = *position != position.restart();
            fresh
        })
    }

    /// Makes that study the one on the board, and undoes what earlier stones did to the other.
    pub fn save(&self, position: &R, was_cleared: bool, context: &mut Context) {
        let (study, store) = (self.study_of(position, was_cleared), &mut context.store);
        let is_fresh = study.info.id == self.fresh.info.id;
        if is_fresh && self.study.info.has_work {
            saves::keep(Board::Study, &self.study, store);
        }
        saves::keep(Board::Study, &study, store);
        if !(is_fresh && study.info.has_work) && store.holds_game(self.fresh.info.id) {
            store.delete_game(self.fresh.info.id);
        }
    }

    /// The first study, if it can have `position` and lose nothing.
    fn same_study(&self, position: &R, may_mend: bool) -> Option<Study<R>> {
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
fn restarted<R: Look>(study: &Study<R>, start: &R) -> Study<R> {
    let mut tree = Tree::new(start.clone());
    tree.note_mut(NodeId::ROOT).clone_from(study.tree().note(NodeId::ROOT));
    Study {
        sheet: Scoresheet::new(Game { tree, ..study.game().clone() }, study.info.clone()),
        ..*study
    }
}

/// All of a study that a restart must bring back.
pub fn snapshot<R: Look>(study: &Study<R>) -> String {
    format!("{:?}", (study.entry(), study.position().to_text()))
}
