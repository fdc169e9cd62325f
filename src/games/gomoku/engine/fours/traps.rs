//! White's wins in renju by a threat that Black could only stop with a foul.
//!
//! The network hardly sees these, so the search would otherwise find them very late.

use super::{BUDGET, Hunt, Win, threat};
use crate::games::gomoku::engine::board::Fives;
use crate::games::gomoku::engine::cell::{Cell, CellSet};
use crate::games::gomoku::engine::shape::Shape;

impl<const TRACE: bool> Hunt<'_, TRACE> {
    /// Tries to `play` each of `cells` that shares a five with one where the defender may not play.
    #[inline(always)]
    pub(super) fn beside_fouls(
        &mut self,
        cells: &[Cell],
        play: impl Fn(&mut Self, Cell) -> Option<Win>,
    ) -> Option<Win> {
        let mut partners = None;
        for &foul in cells {
            if !self.board.allows(foul, self.attacker.other()) {
                let beside = cells.iter().copied().filter(|cell| cell.five_with(foul).is_some());
                partners.get_or_insert_with(CellSet::default).extend(beside);
            }
        }
        partners?.iter().find_map(|cell| play(self, cell))
    }

    /// Plays the open three at `cell`, or a block that leaves one standing, and then every defence.
    pub(super) fn three(&mut self, cell: Cell) -> Option<Win> {
        if self.tried >= BUDGET || self.board.directions(cell, self.attacker, Shape::Four) != 0 {
            return None;
        }
        self.tried += 1;
        self.board.place(cell, self.attacker);
        let plies = self.against_all(cell);
        self.board.lift();
        Some(Win { first: cell, plies: plies? + 2 })
    }

    /// The plies that the attacker needs after the stoutest defence to its move at `last`.
    fn against_all(&mut self, last: Cell) -> Option<i32> {
        let (attacker, defender) = (self.attacker, self.attacker.other());
        let threat = threat(self.board, defender, &mut self.tried)?;
        let mut longest = threat.plies;
        for reply in self.board.fours_last(defender, threat.defences) {
            if self.board.allows(reply, defender) {
                self.board.place(reply, defender);
                let win = match self.board.fives(defender) {
                    Fives::One(block)
                        if self.board.directions(block, attacker, Shape::Four) == 0 =>
                    {
                        self.three(block)
                    }
                    _ => self.attack(Some(last)),
                };
                self.board.lift();
                longest = longest.max(win?.plies);
            }
        }
        self.board.can_move(defender).then_some(longest)
    }
}
