//! The same tree on another board: turned, mirrored, or under another rule.

use super::Look;
use super::marks::move_marks;
use crate::model::{Ending, Game, NodeId, Packer, Place, Scoresheet, Study};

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
    let mut packer = Packer::new(start, old.is_packed());
    let wanted = [old.main_end(), study.shown(), study.end()];
    let (mut line, mut twins) = (vec![NodeId::ROOT], [NodeId::ROOT; 3]);
    for node in old.nodes(NodeId::ROOT) {
        if let Some((parent, play)) = old.parent(node).zip(old.play(node)) {
            let (play, above) = (play.map(&map), line[old.depth(parent)]);
            line.truncate(old.depth(node));
            packer.back_to(above);
            // A foul that only the new rule makes was never there to be claimed.
            let was_foul = || {
                old.parent(parent)
                    .zip(old.last_move(parent))
                    .is_some_and(|(before, mv)| old.position(before).after(mv).is_err())
            };
            if play.mv().is_some() && packer.tree.position(above).outcome().is_some() && !was_foul()
            {
                return Err(node);
            }
            line.push(packer.tree.add_play(above, play).ok_or(node)?);
        }
        let twin = line[old.depth(node)];
        packer.tree.set_left(twin, old.left(node));
        let note = packer.tree.note_mut(twin);
        *note = old.read_note(node).into_owned();
        move_marks(note, |spot| usual.spot(map(usual.move_at(spot)?)));
        for index in (0..wanted.len()).filter(|&index| wanted[index] == node) {
            twins[index] = packer.id(twin);
        }
    }
    let (mut tree, [main_end, shown, end]) = (packer.finish(), twins);
    tree.make_main(main_end);
    let mut game = Game { tree, ..study.game().clone() };
    // A result that the board no longer shows is still the record's.
    if game.ending().is_none() {
        game.result = study.game().ending().map(|ending| Ending::unstated(ending.outcome));
    }
    Ok(Study { sheet: Scoresheet::new(game, study.info.clone()).at(shown, end), ..*study })
}
