//! The same tree on another board: turned, mirrored, or under another rule.

use super::Look;
use super::marks::move_marks;
use crate::model::{Ending, Game, NodeId, Place, Scoresheet, Study, Tree};
use std::collections::HashMap;

/// By the usual start's symmetry of this `number`, so that start stays as it is.
pub fn turned<R: Look>(study: &Study<R>, number: u8) -> Option<Study<R>> {
    let (start, usual) = (study.tree().start(), study.position().restart());
    let symmetry = usual.symmetry(number);
    let turn = |mv| usual.turned(mv, symmetry);
    let stone = |(place, side): (Place, _)| Some((R::place(turn(R::move_to(place)?))?, side));
    let stones: Vec<_> = start.all_stones().into_iter().filter_map(stone).collect();
    replayed(study, usual.arranged(&stones, start.turn()).ok()?, turn).ok()
}

/// Under the rule of `board`. The error is the first node that this rule does not allow.
pub fn ruled<R: Look>(study: &Study<R>, board: &R) -> Result<Study<R>, NodeId> {
    let start = study.tree().start();
    let start = board.arranged(&start.all_stones(), start.turn()).map_err(|_| NodeId::ROOT)?;
    if start.impossibility().is_some() {
        return Err(NodeId::ROOT);
    }
    let mut ruled = replayed(study, start, |mv| mv)?;
    ruled.is_rule_assumed = false;
    Ok(ruled)
}

fn replayed<R: Look>(
    study: &Study<R>,
    start: R,
    map: impl Fn(R::Move) -> R::Move,
) -> Result<Study<R>, NodeId> {
    let (old, usual) = (study.tree(), start.restart());
    let mut tree = Tree::new(start);
    let mut twins = HashMap::from([(NodeId::ROOT, NodeId::ROOT)]);
    for node in old.nodes(NodeId::ROOT) {
        if let Some((parent, play)) = old.parent(node).zip(old.play(node)) {
            let play = play.map(&map);
            // A foul that only the new rule makes was never there to be claimed.
            let was_foul = || {
                old.parent(parent)
                    .zip(old.last_move(parent))
                    .is_some_and(|(before, mv)| old.position(before).after(mv).is_err())
            };
            if play.mv().is_some()
                && tree.position(twins[&parent]).outcome().is_some()
                && !was_foul()
            {
                return Err(node);
            }
            twins.insert(node, tree.add_play(twins[&parent], play).ok_or(node)?);
        }
        tree.set_left(twins[&node], old.left(node));
        let note = tree.note_mut(twins[&node]);
        note.clone_from(old.note(node));
        move_marks(note, |spot| usual.spot(map(usual.move_at(spot)?)));
    }
    tree.make_main(twins[&old.main_end()]);
    let mut game = Game { tree, ..study.game().clone() };
    // A result that the board no longer shows is still the record's.
    if game.ending().is_none() {
        game.result = study.game().ending().map(|ending| Ending::unstated(ending.outcome));
    }
    let (shown, end) = (twins[&study.shown()], twins[&study.end()]);
    Ok(Study { sheet: Scoresheet::new(game, study.info.clone()).at(shown, end), ..*study })
}
