//! Where a review leaves its report, for the game to take to Study and to a file.

use super::look::Look;
use super::marks::letters;
use crate::model::{Game, NodeId, Scoresheet, Study};
use crate::teaching::Report;
use std::cell::RefCell;
use std::rc::Rc;

/// Clones share the report.
#[derive(Clone)]
pub struct Notes<R: Look>(Rc<RefCell<Option<Report<R::Move>>>>);

impl<R: Look> Default for Notes<R> {
    fn default() -> Self {
        Self(Rc::default())
    }
}

impl<R: Look> Notes<R> {
    pub fn keep(&self, report: &Report<R::Move>) {
        self.0.replace(Some(report.clone()));
    }

    /// `game`, with the notes on its line that ends at `end`. `None` before any review.
    pub fn added_to(&self, mut game: Game<R>, end: NodeId) -> Option<Game<R>> {
        let start = game.tree.start().clone();
        let point = |mv| start.spot(mv).map(letters).unwrap_or_default();
        self.0.borrow().as_ref()?.annotate(&mut game.tree, end, point);
        Some(game)
    }

    /// Puts them on the line that `study` follows.
    pub fn add_to(&self, study: &mut Study<R>) {
        if let Some(noted) = self.added_to(study.game().clone(), study.end()) {
            study.sheet = Scoresheet::new(noted, study.info.clone()).at(study.shown(), study.end());
        }
    }
}
