//! Proves a win by playing as in a position that is already proved, with no use of the network.
//!
//! Most defences change nothing in the attack that beats them. A model only suggests the attacker's
//! moves. Every defence is found anew, so a model that does not fit proves nothing.

use super::{Proof, Search};
use crate::games::gomoku::engine::board::{Fives, stone_key};
use crate::games::gomoku::engine::cell::Cell;
use crate::games::gomoku::engine::shape::Shape;
use crate::model::Side;

/// The stones by which a model differs from the position in hand, as the XOR of their keys.
#[derive(Clone, Copy)]
pub struct Model(u64);

impl Model {
    /// Where `side` has played `other` instead of `cell`.
    pub fn instead(cell: Cell, other: Cell, side: Side) -> Self {
        Self(stone_key(cell, side) ^ stone_key(other, side))
    }

    /// Where `side` has not made its `four`.
    fn without(four: Cell, block: Cell, side: Side) -> Self {
        Self(stone_key(four, side) ^ stone_key(block, side.other()))
    }
}

/// Each method returns the plies to the attacker's five, or `None` if the models do not lead there.
impl Search<'_> {
    /// The defender, who has no five to make, plays `reply`.
    pub(super) fn imitate_after(&mut self, reply: Cell, models: &[Model]) -> Option<i32> {
        let (defender, attacker) = (self.turn, self.turn.other());
        self.glance(reply, |search| match search.board.fives(defender) {
            _ if search.board.can_make(attacker, Shape::Five) => Some(1),
            Fives::None => search.imitate_attack(models),
            Fives::One(block) => {
                // Unless a model has met the same four, the attack goes on as it would without it.
                let key = search.board.key_after(block, attacker);
                let model = models.iter().copied().find(|it| search.proof(key ^ it.0).is_some());
                search.imitate_move(block, model.unwrap_or(Model::without(reply, block, defender)))
            }
            Fives::Many(..) => None,
        })
    }

    /// Neither side has a five to make.
    fn imitate_attack(&mut self, models: &[Model]) -> Option<i32> {
        let key = self.board.key(self.turn);
        match self.proof(key) {
            _ if !self.visit() => return None,
            Some((Proof::Wins(plies), _)) => return Some(plies),
            Some((Proof::Loses(_), _)) => return None,
            None => {}
        }
        if let Some(win) = self.quick_win() {
            self.remember(self.quick_entry(win));
            return Some(win.plies);
        }
        let (first, model) =
            models.iter().find_map(|&model| match self.proof(key ^ model.0)? {
                (Proof::Wins(_), Some(cell)) if self.board.free().contains(cell) => {
                    Some((cell, model))
                }
                _ => None,
            })?;
        let plies = self.imitate_move(first, model)?;
        self.note_proof(Proof::Wins(plies), Some(first));
        Some(plies)
    }

    fn imitate_move(&mut self, cell: Cell, model: Model) -> Option<i32> {
        let is_legal = self.board.allows(cell, self.turn);
        is_legal.then(|| self.glance(cell, |search| search.imitate_defence(model)))?
    }

    /// The defender has no five to make.
    fn imitate_defence(&mut self, model: Model) -> Option<i32> {
        let defender = self.turn;
        match self.board.fives(defender.other()) {
            Fives::One(block) if self.board.allows(block, defender) => {
                return self.imitate_after(block, &[model]);
            }
            _ if !self.visit() || !self.board.can_move(defender) => return None,
            Fives::None => {}
            _ => return Some(2),
        }
        match self.proof(self.board.key(defender)) {
            Some((Proof::Loses(plies), _)) => return Some(plies),
            Some((Proof::Wins(_), _)) => return None,
            None => {}
        }
        let (replies, least) = self.defences().unwrap_or((*self.board.free(), 0));
        let (mut longest, mut stoutest, mut last) = (0, None, None);
        // The refutations of the other moves are the models for those of the fours.
        for reply in self.board.fours_last(defender, replies) {
            if self.board.allows(reply, defender) {
                let sibling = last.map_or(model, |last| Model::instead(reply, last, defender));
                let length = self.imitate_after(reply, &[model, sibling])?;
                if length > longest {
                    (longest, stoutest) = (length, Some(reply));
                }
                last = Some(reply);
            }
        }
        let plies = longest.max(least);
        self.note_proof(Proof::Loses(plies), stoutest);
        Some(plies)
    }

    /// Does `then` with `cell` played, which the network is not told of.
    fn glance(&mut self, cell: Cell, then: impl FnOnce(&mut Self) -> Option<i32>) -> Option<i32> {
        self.context.table.prefetch(self.board.key_after(cell, self.turn));
        self.board.place(cell, self.turn);
        self.turn = self.turn.other();
        let plies = then(self);
        self.board.lift();
        self.turn = self.turn.other();
        plies.map(|plies| plies + 1)
    }
}
