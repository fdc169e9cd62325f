//! A tree's moves as one line of text: `h8 i9 (j10 k11) (g7)`.
//!
//! The lines from a fork stand in brackets, the main one first. A node is referred to by its
//! place among the moves as they are written, and the start is 0. A pass by choice and the choices
//! of an opening rule are written among the moves, as words.

use super::{NodeId, Play, Rules, Tree, Visit, word};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub fn write<R: Rules>(tree: &Tree<R>) -> String {
    let mut text = String::new();
    for visit in tree.walk(NodeId::ROOT).skip(1) {
        if visit != Visit::Close && !text.is_empty() && !text.ends_with('(') {
            text.push(' ');
        }
        match visit {
            Visit::Open => text.push('('),
            Visit::Close => text.push(')'),
            Visit::Node(node) => {
                tree.play(node).into_iter().for_each(|it| word::write(it, &mut text))
            }
        }
    }
    text
}

/// Replays `text` from `start`. It gives the nodes too, in the order that they are written.
pub fn read<R: Rules>(start: R, text: &str) -> Result<(Tree<R>, Vec<NodeId>), Phrase> {
    let (mut tree, mut nodes) = (Tree::new(start), vec![NodeId::ROOT]);
    let (mut node, mut forks, mut main_end) = (NodeId::ROOT, Vec::new(), None);
    for word in text.replace('(', " ( ").replace(')', " ) ").split_whitespace() {
        match word {
            "(" => forks.push(node),
            ")" => {
                main_end.get_or_insert(node);
                node = forks.pop().ok_or(phrase!(unmatched_brackets))?;
            }
            _ => {
                node = add(&mut tree, node, word)?;
                nodes.push(node);
            }
        }
    }
    if !forks.is_empty() {
        return Err(phrase!(unmatched_brackets));
    }
    tree.make_main(main_end.unwrap_or(node));
    Ok((tree, nodes))
}

pub(super) fn add<R: Rules>(
    tree: &mut Tree<R>,
    parent: NodeId,
    word: &str,
) -> Result<NodeId, Phrase> {
    let number = tree.number(parent) + 1;
    match word::read(word) {
        Some(Play::Move(mv)) => tree
            .add_recorded(parent, mv)
            .map_err(|why| phrase!(illegal_move, number, mv = coordinates(word), why = why.into())),
        play => (play.and_then(|play| tree.add_play(parent, play)))
            .ok_or_else(|| phrase!(stored_move_is_none, number, mv = verbatim(word))),
    }
}

/// For `#[serde(with = "lines")]`. Notes and times are left out.
pub fn serialize<R: Rules, S: Serializer>(tree: &Tree<R>, to: S) -> Result<S::Ok, S::Error> {
    (tree.start(), write(tree)).serialize(to)
}

pub fn deserialize<'de, R: Rules, D: Deserializer<'de>>(from: D) -> Result<Tree<R>, D::Error> {
    let (start, text) = <(R, String)>::deserialize(from)?;
    read(start, &text).map(|(tree, _)| tree).map_err(de::Error::custom)
}
