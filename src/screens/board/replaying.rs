//! The same tree on another board: turned, mirrored, or under another rule.

use super::{Duel, move_marks};
use crate::model::{Act, Ending, Game, NodeId, Place, Sitting, Tree};
use std::collections::HashMap;

/// `way` is one of [`Duel::turned`]'s, so the usual start stays as it is.
pub fn turned<R: Duel>(sitting: &Sitting<R>, way: u8) -> Option<Sitting<R>> {
    let (start, usual) = (sitting.tree().start(), sitting.position().restart());
    let turn = |mv| usual.turned(mv, way);
    let stone = |(place, side): (Place, _)| Some((R::place(turn(R::move_to(place)?))?, side));
    let stones: Vec<_> = start.all_stones().into_iter().filter_map(stone).collect();
    replayed(sitting, usual.arranged(&stones, start.turn()).ok()?, turn).ok()
}

/// Under the rule of `board`. The error is the first node that this rule does not allow.
pub fn ruled<R: Duel>(sitting: &Sitting<R>, board: &R) -> Result<Sitting<R>, NodeId> {
    let start = sitting.tree().start();
    let start = board.arranged(&start.all_stones(), start.turn()).map_err(|_| NodeId::ROOT)?;
    if start.impossibility().is_some() {
        return Err(NodeId::ROOT);
    }
    let mut ruled = replayed(sitting, start, |mv| mv)?;
    ruled.filing.is_rule_assumed = false;
    Ok(ruled)
}

fn replayed<R: Duel>(
    sitting: &Sitting<R>,
    start: R,
    map: impl Fn(R::Move) -> R::Move,
) -> Result<Sitting<R>, NodeId> {
    let (old, usual) = (sitting.tree(), start.restart());
    let mut tree = Tree::new(start);
    let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    for node in old.nodes(NodeId::ROOT) {
        if let Some((parent, act)) = old.parent(node).zip(old.act(node)) {
            let act = act.mv().map_or(act, |mv| Act::Move(map(mv)));
            twins.insert(node, tree.add_act(twins[&parent], act).ok_or(node)?);
        }
        tree.set_left(twins[&node], old.left(node));
        let note = tree.note_mut(twins[&node]);
        note.clone_from(old.note(node));
        let is_on_board = |&mv: &R::Move| usual.spot(mv).is_some();
        move_marks(note, |spot| usual.spot(map(usual.move_at(spot).filter(is_on_board)?)));
    }
    tree.make_main(twins[&old.main_end()]);
    let mut game = Game { tree, ..sitting.game().clone() };
    // A result that the board no longer shows is still the record's.
    if game.ending().is_none() {
        game.result = sitting.game().ending().map(|ending| Ending::unstated(ending.outcome));
    }
    let (shown, end) = (twins[&sitting.shown()], twins[&sitting.end()]);
    Ok(Sitting::new(game, sitting.filing.clone()).at(shown, end))
}
