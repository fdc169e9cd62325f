//! Writing a whole tree as SGF.

use super::charset::OPENING;
use super::note::{self, escape};
use super::read::INCREMENT;
use super::wording::{DATE, RESULT, carried};
use crate::model::{
    Cause, Details, Due, Ending, Game, NodeId, Note, Outcome, Play, Rules, Side, Visit, in_seconds,
};
use crate::records::replay::{Recorded, offer_labels};
use crate::records::rule::{OPENING_RULE, SWAPS};
use crate::records::{Record, details, gomoku, reversi};
use reversi::{Move, Square};
use std::borrow::Cow;

const MOVES_A_LINE: usize = 10;

pub fn write(record: &Record) -> String {
    match record {
        Record::Reversi(game) => write_reversi(game),
        Record::Gomoku(game) => write_gomoku(game),
    }
}

fn write_reversi(game: &Game<reversi::Position>) -> String {
    let (start, usual) = (*game.tree.start(), reversi::Position::default());
    let name = |square| start.sgf_point(Move::Place(square));
    let mut board = String::from("GM[2]SZ[8]");
    if start != usual {
        let stones =
            Square::all().filter(|&square| start.at(square).or(usual.at(square)).is_some());
        board += &set_position(stones.map(|square| (name(square), start.at(square))), start.turn());
    }
    let margin = game.end().board().final_margin().abs().to_string();
    first_node(game, &board, &margin) + &other_nodes(game)
}

fn write_gomoku(game: &Game<gomoku::Position>) -> String {
    let start = game.tree.start();
    let size = start.size().get();
    let name = |point| start.sgf_point(point);
    let mut board = format!("GM[4]SZ[{size}]RU[{}]", start.rule());
    if start.stones() > 0 || start.turn() != Side::Black {
        let stones = start.points().filter(|&point| start.at(point).is_some());
        board += &set_position(stones.map(|point| (name(point), start.at(point))), start.turn());
    }
    first_node(game, &board, if game.end().is_lost_by_foul() { "F" } else { "" })
        + &other_nodes(game)
}

/// `margin` is what a win on the board is written with.
fn first_node<R: Rules>(game: &Game<R>, board: &str, margin: &str) -> String {
    let version = env!("CARGO_PKG_VERSION");
    let mut text = format!("{OPENING}{board}AP[Black and White World:{version}]\n");
    let Details { black, white, event, date, .. } = &game.details;
    let date = carried(game, DATE).unwrap_or(date);
    let result = carried(game, RESULT).map_or_else(|| result(game, margin), String::from);
    let fields = [("PB", &**black), ("PW", white), ("EV", event), (DATE, date), (RESULT, &result)];
    for (name, value) in fields {
        let value = details::name(value);
        if !value.is_empty() {
            text += &format!("{name}[{}]", escape(&value));
        }
    }
    if let Some(clock) = game.terms.clock {
        text += &format!("TM[{}]", in_seconds(clock.left));
        if !clock.increment.is_zero() {
            text += &format!("OT[{} {INCREMENT}]", in_seconds(clock.increment));
        }
    }
    if let Some(rule) = game.opening_rule() {
        text += &format!("{OPENING_RULE}[{}]", rule.name.clone().in_writing());
        let swaps = swaps(game);
        if !swaps.is_empty() {
            text += &format!("{SWAPS}[{swaps}]");
        }
    }
    text += &note::write(game.tree.note(NodeId::ROOT), false);
    if !text.ends_with('\n') && !game.tree.children(NodeId::ROOT).is_empty() {
        text.push('\n');
    }
    text
}

/// Along the main line.
fn swaps<R: Rules>(game: &Game<R>) -> String {
    let line = game.tree.line(game.tree.main_end());
    let chances =
        line.windows(2).filter(|pair| matches!(game.opening(pair[0]).due().1, Due::Swap { .. }));
    let black = |node| game.holder(node, Side::Black);
    chances.map(|pair| if black(pair[0]) == black(pair[1]) { '-' } else { 'R' }).collect()
}

/// At the last offer of a line, its note has the letters of them all.
fn note_with_offers<R: Recorded>(game: &Game<R>, node: NodeId) -> Cow<'_, Note> {
    let (tree, mut note) = (&game.tree, game.tree.read_note(node));
    let is_offer = |&node: &NodeId| matches!(tree.play(node), Some(Play::Offer(_)));
    if is_offer(&node) && !tree.children(node).iter().any(is_offer) {
        let labels = offer_labels(tree.position(node), game.opening(node).offers.into_iter());
        note.to_mut().properties.extend(labels);
    }
    note
}

fn result<R: Rules>(game: &Game<R>, margin: &str) -> String {
    let Some(Ending { outcome, cause }) = game.ending() else { return String::new() };
    let Outcome::Win(side) = outcome else { return "0".into() };
    let how = match cause {
        Cause::Board => margin,
        Cause::Resignation => "R",
        Cause::Time => "T",
        Cause::Foul => "F",
        Cause::Agreement | Cause::Unstated => "",
    };
    format!("{}+{how}", initial(side))
}

fn other_nodes<R: Recorded>(game: &Game<R>) -> String {
    let (tree, end) = (&game.tree, game.tree.main_end());
    let spell = |mv: Option<_>| mv.map(|mv| tree.start().sgf_point(mv)).unwrap_or_default();
    let imposed: Vec<_> = tree.steps(end).iter().take(game.imposed(end)).map(|it| it[1]).collect();
    let (mut text, mut in_line) = (String::new(), 0);
    for visit in tree.walk(NodeId::ROOT).skip(1) {
        match visit {
            Visit::Open => {
                text += if text.is_empty() { "(" } else { "\n(" };
                in_line = 0;
            }
            // A variation must have a node, even if it has no move.
            Visit::Close => text += if in_line == 0 { ";)" } else { ")" },
            Visit::Node(node) => {
                let passer = tree.parent(node).and_then(|parent| tree.passer(parent));
                let pass = passer.map(|side| (side, String::new()));
                let made = tree.mover(node).map(|side| (side, spell(tree.last_move(node))));
                for (side, point) in pass.into_iter().chain(made) {
                    if in_line > 0 && in_line % MOVES_A_LINE == 0 {
                        text.push('\n');
                    }
                    text.extend([';', initial(side), '[']);
                    text.extend([&point, "]"]);
                    in_line += 1;
                }
                // During an opening rule a clock is no one colour's.
                let is_played =
                    || tree.parent(node).is_some_and(|it| game.opening(it).due().1 == Due::Move);
                if let Some((side, left)) =
                    tree.mover(node).zip(tree.left(node)).filter(|_| is_played())
                {
                    text += &format!("{}L[{}]", initial(side), in_seconds(left));
                }
                let note = note::write(&note_with_offers(game, node), imposed.contains(&node));
                // A choice of an opening rule is no move, so its note needs a node of its own.
                if tree.mover(node).is_none() && !note.is_empty() {
                    text.push(';');
                    in_line += 1;
                }
                text += &note;
            }
        }
    }
    text + ")\n"
}

fn set_position(points: impl Iterator<Item = (String, Option<Side>)>, turn: Side) -> String {
    let points: Vec<_> = points.collect();
    let mut text = String::new();
    for (name, side) in [("AB", Some(Side::Black)), ("AW", Some(Side::White)), ("AE", None)] {
        let own = points.iter().filter(|point| point.1 == side);
        let values: String = own.map(|(point, _)| format!("[{point}]")).collect();
        if !values.is_empty() {
            text += &format!("{name}{values}");
        }
    }
    text + &format!("PL[{}]", initial(turn))
}

pub fn initial(side: Side) -> char {
    if side == Side::Black { 'B' } else { 'W' }
}
