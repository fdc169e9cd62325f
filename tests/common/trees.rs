//! Random trees of moves.

use black_and_white_world::model::{NodeId, Rules, Tree};
use fastrand::Rng;

/// Adds `count` moves, or as many as there is room for. About one in `run` begins a variation.
pub fn grow<R: Rules>(tree: &mut Tree<R>, count: usize, run: usize, rng: &mut Rng) {
    let mut nodes: Vec<_> = tree.nodes(NodeId::ROOT).collect();
    let (mut node, most) = (tree.main_end(), nodes.len() + count);
    for _ in 0..2 * count {
        let mv = rng.choice(tree.position(node).legal_moves()).filter(|_| nodes.len() < most);
        if let Some(mv) = mv {
            node = tree.add(node, mv).unwrap();
            nodes.push(node);
        }
        if mv.is_none() || rng.usize(..run) == 0 {
            node = nodes[rng.usize(..nodes.len())];
        }
    }
}
