//! The prover's turn at the lines that a depth has scored.

use super::{Root, RootMove};
use crate::games::gomoku::engine::score::PROVED;

impl Root<'_> {
    /// Gives the prover its turn at the position, and then at each further line. Alpha-beta has just
    /// spent `nodes` on them all.
    pub(super) fn confirm(
        &mut self,
        scored: Vec<RootMove>,
        depth: u32,
        nodes: u64,
    ) -> Vec<RootMove> {
        let Self { search, moves, provers: Some(provers), .. } = self else { return scored };
        let mut has_lost = false;
        for (line, mv) in scored.iter().enumerate() {
            let first = (line > 0).then_some(mv.cell);
            match provers.confirm(search, first, mv.value, nodes / scored.len() as u64) {
                Some(value @ PROVED..) => {
                    let winner = first.or_else(|| search.proved_move());
                    if let Some(index) = moves.iter().position(|mv| Some(mv.cell) == winner) {
                        moves[index].value = value;
                        moves[..=index].rotate_right(1);
                    }
                }
                proved => has_lost |= proved.is_some(),
            }
        }
        // Another move may be better than one that has lost, and only a search can tell which.
        let scored = self.scored();
        if has_lost { self.score(depth).unwrap_or(scored) } else { scored }
    }
}
