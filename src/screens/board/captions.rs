//! The words around the board that its screens share.

use super::{Look, TOP_STRIP};
use crate::model::{Details, NodeId, Play, Player, Rules, Seat, Tree};
use crate::teaching::opening_at;
use crate::ui::layout::{self, BOARD, LEFT_PANEL};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, draw_window, label_width};
use crate::words::{Phrase, coordinates, phrase};
use std::fmt::Display;

const PASS_BANNER: Rect = Rect::centred(Pos::new(BOARD.centre().x, 433), 290, 24);

/// The name of the last opening that was reached, under the title and any rule.
pub fn draw_opening<R: Look>(canvas: &mut Canvas, tree: &Tree<R>, node: NodeId) {
    let Some(name) = opening_at(tree, node).map(|opening| opening.name.to_string()) else { return };
    let y = if tree.start().variant() == Phrase::EMPTY { 88 } else { 110 };
    let lines = Font::for_text(&name).wrap(&name, LEFT_PANEL.width() - 6).join("\n");
    layout::draw_caption(canvas, LEFT_PANEL, y, lines, Colour::LightGreen);
}

/// Says that the position at `node` follows a pass.
pub fn draw_pass<R: Rules>(canvas: &mut Canvas, tree: &Tree<R>, node: NodeId) {
    if let Some(side) = tree.passer(node) {
        draw_window(canvas, PASS_BANNER, Phrase::EMPTY);
        let at = PASS_BANNER.top_left();
        canvas.text(Font::Double, at.offset(14, 5), phrase!(pass_banner), Colour::Red);
        canvas.text(Font::Tall, at.offset(110, 4), phrase!(has_no_move, side), Colour::Black);
    } else if let Some(side) = tree.mover(node).filter(|_| tree.play(node) == Some(Play::Pass)) {
        // The banner would hide a row of Gomoku's points.
        draw_strip(canvas, Colour::Red, phrase!(side_passes, side), [0, 1]);
    }
}

/// A line of text above the stones. The share that is `done` of `all` is green.
pub fn draw_strip(canvas: &mut Canvas, face: Colour, text: Phrase, [done, all]: [usize; 2]) {
    canvas.hide(TOP_STRIP);
    canvas.fill(TOP_STRIP, face);
    let width = TOP_STRIP.width() * done as i32 / all as i32;
    canvas.fill(Rect::sized(TOP_STRIP.top_left(), width, TOP_STRIP.height()), Colour::Green);
    canvas.centred_text(Font::Normal, TOP_STRIP.centre(), text, Colour::White);
}

/// A word between two rules, across a side panel.
pub fn draw_heading(canvas: &mut Canvas, centre: Pos, text: Phrase) {
    let text = &text.to_string();
    let half = label_width(text) / 2 + 5;
    for side in [-1, 1] {
        canvas.line(centre.offset(side * half, 0), centre.offset(side * 38, 0), Colour::LightBlue);
    }
    canvas.centred_label(centre, text, Colour::LightCyan);
}

/// A record's names in full, which the cards have no room for, where the small font spells them.
pub fn draw_pairing(canvas: &mut Canvas, Details { black, white, event, date, .. }: &Details) {
    if black.is_empty() && white.is_empty() {
        return;
    }
    let [black, white] = [black, white].map(|name| if name.is_empty() { "?" } else { name });
    let (names, width) = (format!("{black} - {white}"), BOARD.width() - 40);
    if !Font::Normal.spells(&names) {
        return;
    }
    let longer = [[&names, event, date].as_slice(), &[&names, date]].map(|parts| {
        let parts = parts.iter().map(|it| it.as_str()).filter(|it| !it.is_empty());
        parts.collect::<Vec<_>>().join("  ")
    });
    let fits = |text: &String| Font::Normal.spells(text) && Font::Normal.width(text) <= width;
    let text = longer.into_iter().find(fits).unwrap_or_else(|| Font::Normal.shorten(&names, width));
    canvas.centred_text(Font::Normal, TOP_STRIP.centre(), &text, Colour::White);
}

pub fn cannot_play(mv: impl Display, why: impl Into<Phrase>) -> Phrase {
    phrase!(cannot_play, mv = coordinates(mv), why = why.into())
}

pub fn player_name(seats: [Seat; 2], player: Player) -> Phrase {
    match (seats[player as usize], player) {
        (Seat::Computer(level), _) => level.creature(),
        _ if seats != Seat::FRIENDS => phrase!(you),
        (_, Player::First) => phrase!(first_player),
        (_, Player::Second) => phrase!(second_player),
    }
}
