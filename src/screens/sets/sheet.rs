//! A set as a page to print, in black and white, with the answers on a page of their own.

use super::report::one_line;
use super::unpacked::Unpacked;
use crate::model::marks::LABEL;
use crate::model::{NodeId, Side};
use crate::screens::board::{Look, Spot, marked};
use crate::teaching::sets::Question;
use crate::teaching::{Remark, steps};
use crate::words::{Language, Phrase, coordinates, phrase};
use std::fmt::{Display, Write};

/// The styles, and the shapes of the marks under their names in SGF.
const START: &str = include_str!("../../../assets/sheet.html");
/// From one point to the next.
const PITCH: i32 = 20;

/// Whatever a player wrote stays text.
fn escape(text: impl Display) -> String {
    let text = one_line(&text.to_string());
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub fn write<R: Look>(set: &Unpacked<R>, answers: &[Remark<R::Move>]) -> String {
    let (title, name) = (escape(&set.title), escape(phrase!(sheet_name)));
    let code = if Language::spoken() == Language::Chinese { "zh" } else { "en" };
    let mut page = format!("{START}<title>{title}</title>\n<body lang='{code}'>\n");
    _ = writeln!(page, "<header><h1>{title}</h1>{name}</header>");
    for (number, (_, question)) in (1..).zip(&set.problems) {
        let task = match (question.side(), question.position().variant()) {
            (side, rule) if rule == Phrase::EMPTY => phrase!(side_to_move, side),
            (side, rule) => phrase!(side_to_move_under, side, rule),
        };
        let (board, task, caption) = (board(question), escape(task), escape(question.caption()));
        _ = write!(page, "<figure>{board}<figcaption><b>{number}. {task}</b><br>{caption}");
        page += "</figcaption></figure>";
    }
    _ = write!(page, "\n<section><h2>{}</h2><ol>\n", escape(phrase!(sheet_answers)));
    for ((_, question), answer) in set.problems.iter().zip(answers) {
        let line = line(question.position(), &answer.line);
        _ = writeln!(page, "<li><b>{line}</b><br>{}</li>", escape(&answer.text));
    }
    page + "</ol></section>\n"
}

/// Each move after its colour, since a pass can give a side two in a row.
fn line<R: Look>(start: &R, line: &[R::Move]) -> String {
    let placed = steps(start, line).filter(|&(_, mv)| R::place(mv).is_some());
    let spell = |(position, mv): (R, _)| {
        let stone = if position.turn() == Side::Black { '●' } else { '○' };
        format!("{stone}{}", coordinates(mv))
    };
    placed.map(spell).collect::<Vec<_>>().join(" ")
}

fn centre(Spot { column, row }: Spot) -> [i32; 2] {
    [column, row].map(|line| PITCH * i32::from(line))
}

fn board<R: Look>(question: &Question<R>) -> String {
    let position = question.position();
    let grid = position.grid();
    // Stones that stay put lie on crossings, and discs in squares.
    let (inset, lines) = if R::HAS_NUMBERS { (0, grid.count) } else { (PITCH / 2, grid.count + 1) };
    let (last, span) = (PITCH * (i32::from(grid.count) - 1), PITCH * (i32::from(lines) - 1));
    let (gap, font) = if R::HAS_NUMBERS { (19, 12) } else { (16, 7) };
    let (corner, size) = (-gap - font * 2 / 3, last + gap + font * 2 / 3 + 12);
    let top = if grid.counts_from_bottom { -12 } else { corner };
    let mut svg = format!("<svg viewBox='{corner} {top} {size} {size}' font-size='{font}'>");
    let (from, to) = (-inset, span - inset);
    for at in (from..=to).step_by(PITCH as usize) {
        for [x1, y1, x2, y2] in [[from, at, to, at], [at, from, at, to]] {
            _ = write!(svg, "<line class='lines' x1='{x1}' y1='{y1}' x2='{x2}' y2='{y2}'/>");
        }
    }
    _ = write!(svg, "<rect class='edge' x='{from}' y='{from}' width='{span}' height='{span}'/>");
    for index in 0..grid.count {
        let (at, letter) = (PITCH * i32::from(index), char::from(b'A' + index));
        let (y, number) = if grid.counts_from_bottom {
            (last + gap, grid.count - index)
        } else {
            (-gap, index + 1)
        };
        _ = write!(svg, "<text x='{at}' y='{y}'>{letter}</text>");
        _ = write!(svg, "<text x='-{gap}' y='{at}'>{number}</text>");
    }
    let radius = if R::HAS_NUMBERS { 9.4 } else { 8.3 };
    for (spot, side) in grid.spots().filter_map(|spot| Some((spot, position.stone_at(spot)?))) {
        let ([x, y], class) = (centre(spot), side.to_string().to_lowercase());
        _ = write!(svg, "<circle class='{class}' cx='{x}' cy='{y}' r='{radius}'/>");
    }
    let marks = question.tree().note(NodeId::ROOT).properties.iter();
    svg.extend(marks.filter_map(|(name, value)| mark(position, name, value)));
    svg + "</svg>"
}

/// A caption may speak of the points that are marked.
fn mark<R: Look>(position: &R, name: &str, value: &str) -> Option<String> {
    let (spot, rest) = marked(name, value)?;
    position.grid().facing(spot.column, spot.row)?;
    let ([x, y], stone) = (centre(spot), position.stone_at(spot));
    let class = if stone == Some(Side::Black) { "light" } else { "dark" };
    let place = format!("class='{class}' x='{x}' y='{y}'");
    let mark = match name {
        LABEL => {
            let text = escape(rest.chars().skip(1).take(2).collect::<String>());
            format!("<text {place} font-size='13'>{text}</text>")
        }
        shape => format!("<use {place} href='#{shape}'/>"),
    };
    let ground =
        stone.is_none().then(|| format!("<circle class='blank' cx='{x}' cy='{y}' r='7'/>"));
    Some(ground.unwrap_or_default() + &mark)
}
