//! A review as comments, marks and variations in the game's own tree.

use super::grade::Grade;
use super::remark::{Remark, steps};
use super::report::Report;
use super::sentences;
use crate::model::marks::{self, CIRCLE};
use crate::model::{NodeId, Note, Rules, Tree};
use crate::words::{Phrase, phrase};
use std::fmt::Display;

impl<M: Copy + Eq + Display> Report<M> {
    /// Each pupil's summary, as lines of text.
    pub fn outline(&self) -> Vec<String> {
        let turning = self.turning_point().map(|it| phrase!(turning_move, number = it + 1));
        let mut lines = Vec::from_iter(turning.map(|it| it.to_string()));
        for side in self.pupils() {
            let Some(summary) = self.summary(side) else { continue };
            let mut rows =
                Vec::from_iter(summary.moments.is_empty().then_some(phrase!(clean_game)));
            let row = |&index: &usize| Some(sentences::headline(index, self.get(index)?));
            rows.extend(summary.moments.iter().filter_map(row));
            rows.extend(summary.good_move.and_then(|index| {
                let why = self.get(index)?.deed.clone()?.remark.text;
                Some(phrase!(report_good, number = index + 1, why))
            }));
            let habits = summary.habits.iter().map(|it| it.topic.habit.clone());
            rows.extend(
                habits.map(|text| phrase!(report_heading, heading = phrase!(habit_heading), text)),
            );
            lines.push(phrase!(report_pupil, side, stage = self.stage(side)).to_string());
            lines.extend(rows.iter().map(|row| format!("  {row}")));
        }
        lines
    }

    /// Notes the line that ends at `end`, as far as that is the line that was reviewed. `point`
    /// spells a place for a mark.
    pub fn annotate<R>(&self, tree: &mut Tree<R>, end: NodeId, point: impl Fn(M) -> String)
    where
        R: Rules<Move = M>,
    {
        let (main_end, nodes, moves) = (tree.main_end(), tree.steps(end), tree.moves(end));
        let shared = moves.iter().zip(&self.moves).take_while(|(a, b)| a == b).count();
        if shared == self.moves.len() && self.is_concluded() {
            say(tree.note_mut(NodeId::ROOT), &self.outline().join("\n"));
        }
        let write = |note: &mut Note, text: Phrase, marks: &[M]| {
            say(note, &text.to_string());
            marks.iter().for_each(|&mark| ring(note, point(mark)));
        };
        for (index, verdict) in self.judged().take_while(|it| it.0 < shared) {
            let [parent, node] = nodes[index];
            match (verdict.grade, sentences::remarks(verdict)) {
                (Some(grade), (fault, Some(remedy))) => {
                    let text = sentences::account(verdict);
                    let sign = match grade {
                        Grade::Slip => "?!",
                        Grade::Mistake => "?",
                        Grade::Blunder => "??",
                    };
                    marks::suggest(tree.note_mut(node), sign);
                    write(
                        tree.note_mut(node),
                        phrase!(report_heading, heading = grade, text),
                        &fault.marks,
                    );
                    follow(tree, parent, &fault);
                    if let Some(better) = follow(tree, parent, &remedy) {
                        write(tree.note_mut(better), remedy.text, &remedy.marks);
                    }
                }
                (_, (praise, _)) if self.is_praised(index) => {
                    marks::suggest(tree.note_mut(node), "!");
                    write(tree.note_mut(node), praise.text, &praise.marks);
                }
                _ => {}
            }
        }
        // A line that goes on from the last move must not pass for the game.
        tree.make_main(main_end);
    }
}

/// A game may be reviewed twice.
fn say(note: &mut Note, text: &str) {
    if !note.comment.contains(text) {
        note.say(text);
    }
}

/// SGF allows a point only one mark, and a property only once in a node.
fn ring(note: &mut Note, point: String) {
    if note.properties.iter().all(|(_, value)| *value != point) {
        let place = note.properties.iter().rposition(|(name, _)| name == CIRCLE);
        note.properties.insert(place.map_or(0, |it| it + 1), (CIRCLE.into(), point));
    }
}

/// Adds what the tree lacks of a remark's line, and returns the node of its first move.
fn follow<R: Rules>(tree: &mut Tree<R>, from: NodeId, remark: &Remark<R::Move>) -> Option<NodeId> {
    let (start, mut node, mut first) = (tree.position(from).clone(), from, None);
    for (_, mv) in steps(&start, &remark.line).filter(|(it, _)| it.forced_pass().is_none()) {
        let known = tree.children(node).iter().copied().find(|&it| tree.last_move(it) == Some(mv));
        node = known.or_else(|| tree.add(node, mv).ok())?;
        first.get_or_insert(node);
    }
    first
}
