//! A review as comments, marks and variations in the game's own tree.

use super::report::{remarks, summary};
use crate::model::{Game, NodeId, Tree};
use crate::records::Recorded;
use crate::teaching::{Findings, Grade, Remark, Teach, sentences, steps};
use crate::words::{Phrase, phrase};

pub fn add<R: Teach + Recorded>(game: &mut Game<R>, findings: &Findings<R>) {
    let tree = &mut game.tree;
    let (end, nodes) = (tree.main_end(), tree.steps(tree.main_end()));
    tree.note_mut(NodeId::ROOT).say(&summary(findings).join("\n"));
    for (index, verdict) in findings.judged() {
        let [parent, node] = nodes[index];
        if let (Some(grade), (fault, Some(remedy))) = (verdict.grade, remarks(verdict)) {
            let text = phrase!(report_heading, heading = grade, text = sentences::account(verdict));
            let (name, value) = match grade {
                Grade::Slip => ("DO", ""),
                Grade::Mistake => ("BM", "1"),
                Grade::Blunder => ("BM", "2"),
            };
            label(tree, node, name, value);
            write(tree, node, text, &fault.marks);
            follow(tree, parent, &fault);
            if let Some(better) = follow(tree, parent, &remedy) {
                write(tree, better, remedy.text, &remedy.marks);
            }
        } else if findings.summary().is_some_and(|it| it.good_move == Some(index)) {
            let Remark { text, marks, .. } = sentences::approval(verdict);
            label(tree, node, "TE", "1");
            write(tree, node, text, &marks);
        }
    }
    // A line that goes on from the last move must not pass for the game.
    tree.make_main(end);
}

/// SGF allows a move one judgement, and one that is there already stands.
fn label<R: Recorded>(tree: &mut Tree<R>, node: NodeId, name: &str, value: &str) {
    let properties = &mut tree.note_mut(node).properties;
    if properties.iter().all(|(name, _)| !["BM", "DO", "IT", "TE"].contains(&name.as_str())) {
        properties.push((name.into(), value.into()));
    }
}

fn write<R: Recorded>(tree: &mut Tree<R>, node: NodeId, text: Phrase, marks: &[R::Move]) {
    let points: Vec<_> = marks.iter().map(|&mark| tree.start().sgf_point(mark)).collect();
    let note = tree.note_mut(node);
    if !note.comment.contains(&text.to_string()) {
        note.say(&text.to_string());
    }
    for point in points {
        // SGF allows a point only one mark, and a property only once in a node.
        if note.properties.iter().all(|(_, value)| *value != point) {
            let place = note.properties.iter().rposition(|(name, _)| name == "CR");
            note.properties.insert(place.map_or(0, |it| it + 1), ("CR".into(), point));
        }
    }
}

/// Adds what the tree lacks of a remark's line, and returns the node of its first move.
fn follow<R: Recorded>(
    tree: &mut Tree<R>,
    from: NodeId,
    remark: &Remark<R::Move>,
) -> Option<NodeId> {
    let (start, mut node, mut first) = (tree.position(from).clone(), from, None);
    for (_, mv) in steps(&start, &remark.line).filter(|(it, _)| it.forced_pass().is_none()) {
        let known = tree.children(node).iter().copied().find(|&it| tree.last_move(it) == Some(mv));
        node = known.or_else(|| tree.add(node, mv).ok())?;
        first.get_or_insert(node);
    }
    first
}
