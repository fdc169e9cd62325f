//! The shapes and letters that an annotator puts on points.

use super::grid::{Grid, Spot};
use crate::model::Note;
use crate::model::marks::{CIRCLE, LABEL, SHAPES, SQUARE, TRIANGLE};
use crate::ui::{Canvas, Colour, Font, Pos, Rect};

/// How far a mark stands from a score, both across and up.
const ASIDE: i32 = 12;

pub fn letters(Spot { column, row }: Spot) -> String {
    [column, row].into_iter().map(|line| char::from(b'a' + line)).collect()
}

fn spot(text: &str) -> Option<Spot> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = text.as_bytes() else { return None };
    Some(Spot { column: column - b'a', row: row - b'a' })
}

/// Gives each point of a rectangle such as `aa:bc` a value of its own.
fn spell_out(note: &mut Note) {
    if note.properties.iter().all(|(name, _)| !SHAPES.contains(&&**name)) {
        return;
    }
    let points = |(name, value): (String, String)| {
        let corners = value.split_once(':').and_then(|(first, last)| spot(first).zip(spot(last)));
        let Some((first, last)) = corners.filter(|_| SHAPES.contains(&&*name)) else {
            return vec![(name, value)];
        };
        let row = |column| (first.row..=last.row).map(move |row| Spot { column, row });
        (first.column..=last.column).flat_map(row).map(|it| (name.clone(), letters(it))).collect()
    };
    note.properties = std::mem::take(&mut note.properties).into_iter().flat_map(points).collect();
}

/// The point of a mark, and what follows it.
pub fn marked<'a>(name: &str, value: &'a str) -> Option<(Spot, &'a str)> {
    let (point, rest) =
        value.split_at_checked(2).filter(|_| name == LABEL || SHAPES.contains(&name))?;
    Some((spot(point)?, rest))
}

/// Goes on to the next shape at `at`, then to the first free letter, and then to nothing.
pub fn mark(note: &mut Note, at: Spot) {
    spell_out(note);
    let properties = &mut note.properties;
    let is_here =
        |(name, value): &(String, String)| marked(name, value).is_some_and(|it| it.0 == at);
    let mut names = SHAPES.into_iter().chain([LABEL]);
    let next = match properties.iter().find(|it| is_here(it)) {
        Some((now, _)) => names.skip_while(|name| name != now).nth(1),
        None => names.next(),
    };
    properties.retain(|it| !is_here(it));
    let Some(name) = next else { return };
    let is_free = |label: &String| properties.iter().all(|(_, value)| !value.ends_with(label));
    let label = ('A'..='Z').map(|letter| format!(":{letter}")).find(is_free).unwrap_or(":?".into());
    // SGF allows a property once in a node, so its values stay together.
    let place =
        properties.iter().rposition(|it| it.0 == name).map_or(properties.len(), |it| it + 1);
    properties.insert(place, (name.into(), letters(at) + if name == LABEL { &label } else { "" }));
}

/// Moves each mark to where `turn` takes its point.
pub fn move_marks(note: &mut Note, turn: impl Fn(Spot) -> Option<Spot>) {
    spell_out(note);
    for (name, value) in &mut note.properties {
        if let Some((to, rest)) =
            marked(name, value).and_then(|(from, rest)| Some((turn(from)?, rest)))
        {
            *value = letters(to) + rest;
        }
    }
}

/// Adds the marks of `other`, on the points that have none.
pub fn add_marks(note: &mut Note, other: Note) {
    let taken = marked_spots(note);
    let is_new = |(name, value): &(String, String)| {
        marked(name, value).is_some_and(|(spot, _)| !taken.contains(&spot))
    };
    note.properties.extend(other.properties.into_iter().filter(is_new));
}

pub fn marked_spots(note: &Note) -> Vec<Spot> {
    note.properties.iter().filter_map(|(name, value)| Some(marked(name, value)?.0)).collect()
}

pub fn draw_marks(canvas: &mut Canvas, grid: Grid, note: &Note) {
    draw_marks_beside(canvas, grid, note, &[]);
}

/// On a point that is `scored`, a mark is small and stands at the top left.
pub fn draw_marks_beside(canvas: &mut Canvas, grid: Grid, note: &Note, scored: &[Spot]) {
    let mut note = Note { comment: String::new(), properties: note.properties.clone() };
    spell_out(&mut note);
    for (name, value) in &note.properties {
        let is_on_board = |(spot, _): &(Spot, &str)| spot.column.max(spot.row) < grid.count;
        let Some((spot, rest)) = marked(name, value).filter(is_on_board) else { continue };
        let (centre, reach) = match scored.contains(&spot) {
            true => (grid.centre(spot).offset(-ASIDE, -ASIDE), 3),
            false => (grid.centre(spot), grid.radius / 2 + 1),
        };
        if name == LABEL {
            draw_label(canvas, centre, rest.get(1..).unwrap_or_default(), grid.pitch);
        } else {
            // The shadow shows it on a white stone.
            draw_shape(canvas, name, centre.offset(1, 1), reach, Colour::Black);
            draw_shape(canvas, name, centre, reach, Colour::LightGreen);
        }
    }
}

/// As much of it as the `width` of a point holds.
fn draw_label(canvas: &mut Canvas, centre: Pos, label: &str, width: i32) {
    let is_legible =
        |c: &char| !c.is_whitespace() && Font::Normal.spells(c.encode_utf8(&mut [0; 4]));
    let label: String = label.chars().filter(is_legible).take(4).collect();
    let label = &label[..Font::Normal.fitting(&label, width - 1)];
    let area = Rect::centred(centre, Font::Normal.width(label) + 1, 11);
    canvas.hide(area);
    canvas.fill(area, Colour::Blue);
    canvas.centred_text(Font::Normal, centre, label, Colour::Yellow);
}

fn draw_shape(canvas: &mut Canvas, name: &str, centre: Pos, reach: i32, colour: Colour) {
    let strokes: &[[(i32, i32); 2]] = match name {
        CIRCLE => return canvas.ring(centre, reach + 1, 2, colour),
        TRIANGLE => &[[(0, -1), (1, 1)], [(1, 1), (-1, 1)], [(-1, 1), (0, -1)]],
        SQUARE => &[[(-1, -1), (1, -1)], [(1, -1), (1, 1)], [(1, 1), (-1, 1)], [(-1, 1), (-1, -1)]],
        _ => &[[(-1, -1), (1, 1)], [(1, -1), (-1, 1)]],
    };
    for (stroke, shift) in
        strokes.iter().flat_map(|it| [(0, 0), (-1, 0), (0, -1)].map(|by| (it, by)))
    {
        let [from, to] =
            stroke.map(|(x, y)| centre.offset(x * reach + shift.0, y * reach + shift.1));
        canvas.line(from, to, colour);
    }
}
