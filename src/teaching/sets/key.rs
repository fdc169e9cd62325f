//! Which of a problem's lines its author means as right.

use crate::model::{NodeId, Note, Rules, Tree, marks};

/// Collections of problems end a line with one of these words.
const RIGHT: [&str; 5] = ["right", "correct", "正解", "正确", "正確"];
const WRONG: [&str; 7] = ["wrong", "incorrect", "failure", "失败", "失敗", "错误", "錯誤"];
/// A move of a library may have a million after it.
const MOST_READ: usize = 1_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Right,
    Wrong,
    Unmarked,
}

fn says(note: &Note, words: &[&str]) -> bool {
    let clause = note.comment.split(|c: char| !c.is_alphabetic() && c != ' ').next();
    clause.is_some_and(|clause| words.iter().any(|word| clause.trim().eq_ignore_ascii_case(word)))
}

/// Of the move at `node`.
pub fn sign<R: Rules>(tree: &Tree<R>, node: NodeId) -> Sign {
    let nodes = || tree.nodes(node).take(MOST_READ);
    let mut ends = nodes().filter(|&it| tree.children(it).is_empty()).peekable();
    match marks::judgement(tree.note(node)) {
        "?" | "??" | "?!" => Sign::Wrong,
        "!" | "!!" => Sign::Right,
        _ if says(tree.note(node), &WRONG) => Sign::Wrong,
        _ if nodes().any(|it| says(tree.note(it), &RIGHT)) => Sign::Right,
        _ if ends.peek().is_some() && ends.all(|it| says(tree.note(it), &WRONG)) => Sign::Wrong,
        _ => Sign::Unmarked,
    }
}

/// The answer at `node`: the first move that is marked as right, or else that is not marked.
pub fn key<R: Rules>(tree: &Tree<R>, node: NodeId) -> Option<NodeId> {
    let first = |wanted| tree.children(node).iter().copied().find(|&it| sign(tree, it) == wanted);
    first(Sign::Right).or_else(|| first(Sign::Unmarked))
}
