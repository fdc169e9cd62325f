//! Turning or mirroring a whole study, with its marks.

use crate::duel::Duel;
use crate::duel::board::move_marks;
use crate::model::{Act, Game, NodeId, Place, Sitting, Tree};
use std::collections::HashMap;

/// `way` is one of [`Duel::turned`]'s, so the usual start stays as it is.
pub fn turned<R: Duel>(sitting: &Sitting<R>, way: u8) -> Option<Sitting<R>> {
    let (old, usual) = (sitting.tree(), sitting.position().restart());
    let turn = |mv| usual.turned(mv, way);
    let stone = |(place, side): (Place, _)| Some((R::place(turn(R::move_to(place)?))?, side));
    let stones: Vec<_> = old.start().all_stones().into_iter().filter_map(stone).collect();
    let mut tree = Tree::new(usual.arranged(&stones, old.start().turn()).ok()?);
    let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    for node in old.nodes(NodeId::ROOT) {
        if let Some((parent, act)) = old.parent(node).zip(old.act(node)) {
            let act = act.mv().map_or(act, |mv| Act::Move(turn(mv)));
            twins.insert(node, tree.add_act(twins[&parent], act)?);
        }
        tree.set_left(twins[&node], old.left(node));
        let note = tree.note_mut(twins[&node]);
        note.clone_from(old.note(node));
        let is_on_board = |&mv: &R::Move| usual.spot(mv).is_some();
        move_marks(note, |spot| usual.spot(turn(usual.move_at(spot).filter(is_on_board)?)));
    }
    tree.make_main(twins[&old.main_end()]);
    let game = Game { tree, ..sitting.game().clone() };
    Some(
        Sitting::new(game, sitting.filing.clone())
            .at(twins[&sitting.shown()], twins[&sitting.end()]),
    )
}
