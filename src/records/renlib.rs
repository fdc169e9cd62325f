//! RenLib's opening libraries. A library is turned into SGF, and read as that.
//!
//! After a header of 20 bytes comes a tree, depth first. A node is its point, as `16 * row +
//! column + 1` from the top left or 0 for none, and a byte of flags. Two more bytes of flags may
//! follow, then a comment, then a label, each padded to an even length.

use super::error::Fault;
use super::gomoku::{Position, Rule, Size};
use super::limits::{MAX_MOVES, MAX_NESTING};
use super::{Reading, Record, sgf};
use crate::model::{Game, NodeId, Seat, Tree};
use crate::words::text::{self, Decoding};
use crate::words::{Phrase, phrase};
use encoding_rs::Encoding;
use std::iter::successors;

const SIGNATURE: &[u8] = b"\xffRenLib\xff";
const HEADER_BYTES: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
/// The node only carries a label for its point.
const IS_NO_MOVE: u8 = 0x02;
const HAS_MORE_FLAGS: u8 = 0x01;
/// In the second of those.
const HAS_LABEL: u8 = 0x01;

/// Stands between the texts while they are decoded, all together.
const SEPARATOR: u8 = 1;
/// Between a comment's title and the rest.
const TITLE_END: char = '\u{8}';

pub struct Library {
    game: Game<Position>,
    caveat: Option<Phrase>,
}

struct Node<'a> {
    point: u8,
    flags: u8,
    /// The number of its move. The start is 0.
    depth: usize,
    comment: &'a [u8],
    label: &'a [u8],
}

impl Node<'_> {
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    /// Its comment and its label, if it has them.
    fn add_texts(&self, bytes: &mut Vec<u8>) {
        let mask = if self.has(HAS_OLD_COMMENT) { 0x7f } else { 0xff };
        for (text, mask) in [(self.comment, mask), (self.label, 0xff)] {
            bytes.extend(text.iter().map(|byte| byte & mask).filter(|&byte| byte > SEPARATOR));
            bytes.extend((!text.is_empty()).then_some(SEPARATOR));
        }
    }
}

impl Library {
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    pub fn new(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<(Self, Decoding), Fault> {
        let bytes = bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort)?;
        let (mut moves, mut texts) = (0, Vec::new());
        let is_whole = walk(bytes, |node| {
            moves += usize::from(node.depth > 0);
            node.add_texts(&mut texts);
        })?;
        if moves > MAX_MOVES {
            return Err(Fault::Unreadable(phrase!(library_too_large, moves, most = MAX_MOVES)));
        }
        // A few bytes alone would not show their encoding.
        let (texts, decoding) = text::decode_in(texts, chosen);
        let sgf = to_sgf(bytes, &texts)?;

        // Libraries of Gomoku are kept in it too, and only their fouls tell them apart.
        let [mut game, mut gomoku] = [Rule::Renju, Rule::Freestyle]
            .map(|rule| Game::new(Tree::new(Position::new(Size::STANDARD, rule)), Seat::FRIENDS));
        let mut caveat = sgf::add_variations(&mut game, &sgf).map(Phrase::from);
        if caveat.is_some() && sgf::add_sound_variations(&mut gomoku, &sgf) {
            (game, caveat) = (gomoku, None);
        }
        let caveat = caveat.or((!is_whole).then_some(phrase!(library_ends_early)));
        let first_child = |&node: &NodeId| game.tree.children(node).first().copied();
        let first_line = successors(Some(NodeId::ROOT), first_child);
        game.tree.make_main(first_line.last().unwrap_or(NodeId::ROOT));
        Ok((Self { game, caveat }, decoding))
    }

    pub fn whole(&self) -> Reading {
        Reading { caveat: self.caveat.clone(), ..reading(self.game.clone()) }
    }

    pub fn main_line(&self) -> Reading {
        reading(self.game.only_line(self.game.tree.main_end()))
    }
}

/// A library never names its rule.
fn reading(game: Game<Position>) -> Reading {
    let record = Record::Gomoku(game);
    Reading {
        record,
        caveat: None,
        is_partial: false,
        ends_with_pass: false,
        is_rule_assumed: true,
    }
}

/// Hands over each node in turn.
///
/// "Save branch" writes the path from the start with its flags as they were in the whole library.
/// So the siblings that it promises never come, and the end of the file ends the tree. Returns
/// whether every other promise was kept.
fn walk<'a>(mut bytes: &'a [u8], mut visit: impl FnMut(Node<'a>)) -> Result<bool, Fault> {
    let (mut forks, mut depth, mut is_first) = (Vec::new(), 0, true);
    // How many of the open forks lie on the first line, once that has ended.
    let (mut on_path, mut is_whole) = (None, true);
    while !bytes.is_empty() {
        let [point, flags] = pair(&mut bytes)?;
        let mut node = Node { point, flags, depth: depth + 1, comment: &[], label: &[] };
        if std::mem::take(&mut is_first) && point == 0 {
            node.depth = 0;
        }
        let has_label = node.has(HAS_MORE_FLAGS) && pair(&mut bytes)?[1] & HAS_LABEL != 0;
        if node.has(HAS_OLD_COMMENT) {
            node.comment = padded(&mut bytes, |byte| byte >= 0x80)?;
        } else if node.has(HAS_COMMENT) {
            node.comment = padded(&mut bytes, |byte| byte == 0)?;
        }
        if has_label {
            node.label = padded(&mut bytes, |byte| byte == 0)?;
        }
        forks.extend(node.has(HAS_SIBLING).then_some(depth));
        if node.depth.max(forks.len()) >= MAX_NESTING {
            return Err(Fault::TooDeep);
        }
        let is_path_fork = on_path.is_none_or(|count| forks.len() <= count);
        let next = if node.has(IS_LEAF) { forks.pop() } else { Some(node.depth) };
        if node.has(IS_LEAF) {
            on_path = Some(forks.len().min(on_path.unwrap_or(usize::MAX)));
        }
        is_whole = on_path.is_none() || node.has(IS_LEAF) && is_path_fork;
        visit(node);
        let Some(next) = next else { return Ok(true) };
        depth = next;
    }
    Ok(is_whole)
}

fn pair(bytes: &mut &[u8]) -> Result<[u8; 2], Fault> {
    let (&pair, rest) = bytes.split_first_chunk().ok_or(Fault::CutShort)?;
    *bytes = rest;
    Ok(pair)
}

/// A text, with the byte that ends it.
fn padded<'a>(bytes: &mut &'a [u8], is_last: impl Fn(u8) -> bool) -> Result<&'a [u8], Fault> {
    let length = 1 + bytes.iter().position(|&byte| is_last(byte)).ok_or(Fault::CutShort)?;
    let text = &bytes[..length];
    *bytes = bytes.get(length.next_multiple_of(2)..).unwrap_or_default();
    Ok(text)
}

fn to_sgf(bytes: &[u8], texts: &str) -> Result<String, Fault> {
    let texts = texts.replace(TITLE_END, "\n");
    let mut texts = texts.split(char::from(SEPARATOR));
    // With an empty main line, a line that cannot be played costs no other.
    let (mut sgf, mut forks) = (String::from("(;(;)"), 0);
    walk(bytes, |node| {
        let [comment, label] = [node.comment, node.label]
            .map(|text| if text.is_empty() { "" } else { texts.next().unwrap_or_default().trim() });
        write_node(&node, comment, label, &mut sgf);
        forks += usize::from(node.has(HAS_SIBLING));
        if node.has(IS_LEAF) && forks > 0 {
            forks -= 1;
            sgf.push(')');
        }
    })?;
    Ok(sgf + &")".repeat(forks + 1))
}

fn write_node(node: &Node, comment: &str, label: &str, sgf: &mut String) {
    let letters =
        [node.point.wrapping_sub(1) % 16, node.point / 16].map(|it| char::from(b'a' + it));
    let point = if node.point == 0 { &[][..] } else { &letters };
    *sgf += if node.has(HAS_SIBLING) { "(;" } else { ";" };
    // A label or a mark shows on its point while the move is still to be chosen.
    let label = if label.is_empty() && node.has(IS_MARKED) { "*" } else { label };
    if node.point != 0 && !label.is_empty() {
        *sgf += "LB[";
        sgf.extend(point);
        sgf.extend([":", &sgf::escape(label), "];"]);
    }
    if node.depth > 0 && !node.has(IS_NO_MOVE) {
        *sgf += if node.depth % 2 == 1 { "B[" } else { "W[" };
        sgf.extend(point);
        sgf.push(']');
    }
    if !comment.is_empty() {
        sgf.extend(["C[", &sgf::escape(comment), "]"]);
    }
}
