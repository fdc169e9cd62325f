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
    is_cut: bool,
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
}

impl Library {
    pub fn is_one(bytes: &[u8]) -> bool {
        bytes.starts_with(SIGNATURE)
    }

    pub fn new(bytes: &[u8], chosen: Option<&'static Encoding>) -> Result<(Self, Decoding), Fault> {
        let bytes = bytes.get(HEADER_BYTES..).ok_or(Fault::CutShort)?;
        let mut counts = [0; MAX_NESTING + 1];
        walk(bytes, |node| counts[node.depth] += 1)?;
        let totals = counts.iter().scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        // The first line is kept whole, and needs room too.
        let too_deep = totals.take_while(|&total| total < MAX_MOVES - MAX_NESTING).count();
        let (sgf, decoding) = to_sgf(bytes, too_deep, chosen)?;

        // Libraries of Gomoku are kept in it too, and only their fouls tell them apart.
        let renju = Self::under(Rule::Renju, &sgf);
        let gomoku = renju.caveat.is_some().then(|| Self::under(Rule::Freestyle, &sgf));
        let library = gomoku.filter(|it| it.caveat.is_none()).unwrap_or(renju);
        let depth = too_deep.saturating_sub(1);
        let cut = (too_deep < counts.len()).then(|| phrase!(library_cut, moves = MAX_MOVES, depth));
        Ok((Self { is_cut: cut.is_some(), caveat: cut.or(library.caveat), ..library }, decoding))
    }

    fn under(rule: Rule, sgf: &str) -> Self {
        let mut game = Game::new(Tree::new(Position::new(Size::STANDARD, rule)), Seat::FRIENDS);
        let caveat = sgf::add_variations(&mut game, sgf).map(Phrase::from);
        let first_child = |&node: &NodeId| game.tree.children(node).first().copied();
        let first_line = successors(Some(NodeId::ROOT), first_child);
        game.tree.make_main(first_line.last().unwrap_or(NodeId::ROOT));
        Self { game, caveat, is_cut: false }
    }

    pub fn whole(&self) -> Reading {
        Reading {
            caveat: self.caveat.clone(),
            is_partial: self.is_cut,
            ..reading(self.game.clone())
        }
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
fn walk<'a>(mut bytes: &'a [u8], mut visit: impl FnMut(Node<'a>)) -> Result<(), Fault> {
    let (mut forks, mut depth, mut is_first) = (Vec::new(), 0, true);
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
        let next = if node.has(IS_LEAF) { forks.pop() } else { Some(node.depth) };
        visit(node);
        let Some(next) = next else { return Ok(()) };
        depth = next;
    }
    if is_first { Ok(()) } else { Err(Fault::CutShort) }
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

/// The first line, and the others as far as they are not `too_deep`.
fn to_sgf(
    bytes: &[u8],
    too_deep: usize,
    chosen: Option<&'static Encoding>,
) -> Result<(String, Decoding), Fault> {
    // For each fork that is open, whether it was kept. With each node, whether one closes there.
    let (mut nodes, mut forks, mut is_first_line) = (Vec::new(), Vec::new(), true);
    walk(bytes, |node| {
        let (is_kept, is_leaf) = (is_first_line || node.depth < too_deep, node.has(IS_LEAF));
        forks.extend(node.has(HAS_SIBLING).then_some(is_kept));
        is_first_line &= !is_leaf;
        let closes = is_leaf && forks.pop() == Some(true);
        if is_kept || closes {
            nodes.push((Some(node).filter(|_| is_kept), closes));
        }
    })?;
    let (texts, decoding) = text::decode_in(texts(nodes.iter().flat_map(|(node, _)| node)), chosen);
    let texts = texts.replace(TITLE_END, "\n");
    let mut texts = texts.split(char::from(SEPARATOR)).map(|text| sgf::escape(text.trim()));
    // With an empty main line, a line that cannot be played costs no other.
    let mut sgf = String::from("(;(;)");
    for (node, closes) in &nodes {
        if let Some(node) = node {
            let [comment, label] = [(); 2].map(|()| texts.next().unwrap_or_default());
            sgf += &node_as_sgf(node, &comment, &label);
        }
        sgf.extend(closes.then_some(')'));
    }
    Ok((sgf + ")", decoding))
}

/// Each node's comment and label. A few bytes alone would not show their encoding.
fn texts<'a>(nodes: impl Iterator<Item = &'a Node<'a>>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for node in nodes {
        let mask = if node.has(HAS_OLD_COMMENT) { 0x7f } else { 0xff };
        for (text, mask) in [(node.comment, mask), (node.label, 0xff)] {
            bytes.extend(text.iter().map(|byte| byte & mask).filter(|&byte| byte > SEPARATOR));
            bytes.push(SEPARATOR);
        }
    }
    bytes
}

fn node_as_sgf(node: &Node, comment: &str, label: &str) -> String {
    let letters =
        [node.point.wrapping_sub(1) % 16, node.point / 16].map(|it| char::from(b'a' + it));
    let point: String = if node.point == 0 { String::new() } else { letters.iter().collect() };
    let mut sgf = String::from(if node.has(HAS_SIBLING) { "(;" } else { ";" });
    // A label or a mark shows on its point while the move is still to be chosen.
    let label = if label.is_empty() && node.has(IS_MARKED) { "*" } else { label };
    if node.point != 0 && !label.is_empty() {
        sgf += &format!("LB[{point}:{label}]");
    }
    if node.depth > 0 && !node.has(IS_NO_MOVE) {
        sgf += &format!(";{}[{point}]", if node.depth % 2 == 1 { 'B' } else { 'W' });
    }
    if comment.is_empty() { sgf } else { format!("{sgf}C[{comment}]") }
}
