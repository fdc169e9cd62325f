//! A position of a game that a screen above it shows, such as the review with a line of the coach's.

use crate::model::{NodeId, Place, Play, Rules, Study};

pub struct Detour {
    pub node: NodeId,
    /// The moves that are made from there.
    pub places: Vec<Place>,
}

impl Detour {
    /// Those moves are not the player's work.
    pub fn show_in<R: Rules>(&self, study: &mut Study<R>) {
        let has_work = study.info.has_work;
        study.show(self.node);
        for mv in self.places.iter().copied().filter_map(R::move_to) {
            _ = study.play(Play::Move(mv));
        }
        study.info.has_work = has_work;
    }
}
