//! `--through`: the position that games must reach.

use crate::model::{CanonicalHash, Game, Rules};
use crate::records::{self, GameKind, Record, with_game};
use anyhow::{Context, Result, ensure};

/// Short moves can be either game, so there may be a position for each.
pub struct Through(Vec<(GameKind, usize, CanonicalHash)>);

impl Through {
    pub fn read(moves: &str) -> Result<Self> {
        let refusal = || format!("cannot read --through {moves:?}");
        let games = records::read_text(moves).with_context(refusal)?;
        ensure!(games.count() == 1, "{}: it is {} games, not one", refusal(), games.count());
        let [reversi, gomoku] =
            [GameKind::Reversi, GameKind::Gomoku].map(|kind| games.main_line(0, Some(kind)));
        if reversi.is_err() && gomoku.is_err() {
            games.main_line(0, None).and(reversi.clone()).with_context(refusal)?;
        }
        let sought = |record: Record| with_game!(&record, game => (record.kind(), game.end().all_stones().len(), game.end().canonical_hash()));
        Ok(Self([reversi, gomoku].into_iter().flatten().map(sought).collect()))
    }

    pub fn is_reached(&self, record: &Record) -> bool {
        let mut own = self.0.iter().filter(|sought| sought.0 == record.kind());
        own.any(|&(_, stones, hash)| with_game!(record, game => reaches(game, stones, hash)))
    }
}

fn reaches<R: Rules>(game: &Game<R>, stones: usize, canonical_hash: CanonicalHash) -> bool {
    let (tree, moves) = (&game.tree, stones.checked_sub(game.tree.start().all_stones().len()));
    let mut nodes = tree.ancestry(tree.main_end()).filter(|&node| Some(tree.number(node)) == moves);
    nodes.any(|node| tree.position(node).canonical_hash() == canonical_hash)
}
