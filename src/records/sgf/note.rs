//! Writing a note as SGF's properties.

use super::read::{IMPOSED, after_imposed, is_kept};
use crate::model::Note;
use crate::model::marks::LABEL;
use std::collections::{HashMap, HashSet};

/// The standard's properties that we carry along, and that take one value only.
const SINGLE: [&str; 37] = [
    "AN", "BL", "BM", "BR", "BT", "CP", "DM", "DO", "FG", "GB", "GC", "GN", "GW", "HA", "HO", "IT",
    "KM", "KO", "MN", "N", "OB", "ON", "OT", "OW", "PC", "PM", "RO", "SO", "ST", "TE", "TM", "UC",
    "US", "V", "WL", "WR", "WT",
];
/// Those whose value is two parts with a colon between, of which the second is text.
const COMPOSED: [&str; 2] = [LABEL, "FG"];

/// Each property of one node, with its values as they are written.
type Node<'a> = Vec<(&'a str, String)>;

/// A node may hold a property only once. What clashes with an earlier value goes into a node of
/// its own after it, which is where it was read from.
pub fn write(note: &Note, is_imposed: bool) -> String {
    let mut nodes = spread(note).into_iter().map(|node| {
        node.into_iter().map(|(name, values)| format!("{name}{values}")).collect::<String>()
    });
    let first = nodes.next().unwrap_or_default() + &comment(&note.comment, is_imposed);
    nodes.fold(first, |text, node| text + ";" + &node)
}

fn spread(note: &Note) -> Vec<Node<'_>> {
    let mut nodes: Vec<Node> = Vec::new();
    let mut seen = HashSet::new();
    let mut clashes = HashMap::new();
    let mut places = HashMap::new();
    for (name, value) in note.properties.iter().filter(|it| is_kept(&it.0) && seen.insert(*it)) {
        let subject = match name.as_str() {
            LABEL => value.split(':').next().unwrap_or_default(),
            name if SINGLE.contains(&name) => "",
            _ => value,
        };
        let index = *clashes.entry((name, subject)).and_modify(|it| *it += 1).or_insert(0);
        nodes.resize_with(nodes.len().max(index + 1), Node::new);
        let node = &mut nodes[index];
        let place = *places.entry((index, name)).or_insert_with(|| {
            node.push((name, String::new()));
            node.len() - 1
        });
        node[place].1 += &format!("[{}]", spell(name, value));
    }
    nodes
}

fn spell(name: &str, value: &str) -> String {
    match value.split_once(':').filter(|_| COMPOSED.contains(&name)) {
        Some((first, text)) => format!("{}:{}", escape(first), escape(text).replace(':', "\\:")),
        None => escape(value),
    }
}

fn comment(text: &str, is_imposed: bool) -> String {
    match escape(text) {
        text if is_imposed && text.is_empty() => format!("C[{IMPOSED}]"),
        text if is_imposed => format!("C[{IMPOSED}\n\n{text}]"),
        text if text.is_empty() => text,
        // Any letter may be escaped, and this keeps a player's own words from being the mark.
        text if after_imposed(&text).is_some() => format!("C[\\{text}]"),
        text => format!("C[{text}]"),
    }
}

/// A zero would end the file for a reader in C.
pub fn escape(text: &str) -> String {
    let text = text.replace(|c: char| c.is_ascii_control() && !c.is_ascii_whitespace(), " ");
    text.replace('\\', "\\\\").replace(']', "\\]")
}
