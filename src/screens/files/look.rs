//! Where the file dialog's parts lie, and how a row of its list looks.

use super::folder::{Item, Kind};
use crate::ui::{Canvas, Colour, Column, ColumnList, Font, Pos, Rect};
use crate::words::text::legible;
use crate::words::{Phrase, phrase, verbatim};
use std::path::Path;

pub const WINDOW: Rect = Rect::new(26, 60, 611, 444);
const LEFT: i32 = WINDOW.x0 + 12;
pub const LIST: Rect = Rect::sized(Pos::new(146, 112), 456, 14 * ColumnList::ROW_HEIGHT);
pub const NAME: Rect = Rect::new(LIST.x0, 376, LIST.x1, 397);
const PATH: Pos = Pos::new(LIST.x0, 90);
const FOOT: i32 = 413;
pub const ACCEPT: Rect = Rect::sized(Pos::new(LIST.x1 - 168, FOOT), 80, 18);
pub const CANCEL: Rect = ACCEPT.offset(88, 0);
pub const WHOLE_FOLDER: Rect = Rect { x0: ACCEPT.x0 - 108, x1: ACCEPT.x0 - 9, ..ACCEPT };
/// Open has it where the choice of a database has the other.
pub const ENCODING: Rect = Rect { x0: WHOLE_FOLDER.x0 - 2, ..WHOLE_FOLDER };
/// More drives than fit are reached by typing their letters.
pub const MAX_PLACES: usize = 10;

pub const COLUMNS: &[Column] = &[
    (Phrase::EMPTY, 1),
    (phrase!(name_column), 32),
    (phrase!(size_column), 8),
    (phrase!(date_column), 10),
];

pub fn place_area(row: usize) -> Rect {
    Rect::sized(Pos::new(LEFT, LIST.y0 + 1 + 26 * row as i32), 96, 18)
}

pub fn filter_area(column: usize, is_saving: bool) -> Rect {
    let pitch = if is_saving { 68 } else { 88 };
    Rect::sized(Pos::new(LIST.x0 + 1 + pitch * column as i32, FOOT), pitch - 8, 18)
}

pub fn draw_labels(canvas: &mut Canvas, folder: &Path, filter: Phrase) {
    for (y, label) in [
        (PATH.y + 4, phrase!(folder_label)),
        (NAME.y0 + 7, phrase!(name_label)),
        (FOOT + 5, filter),
    ] {
        canvas.label(Pos::new(LEFT, y), label, Colour::Black);
    }
    // The end of a long path says the most.
    let path = legible(folder.as_os_str());
    let end = Font::Tall.tail(&path, LIST.width() - 24);
    let cut = if end.len() < path.len() { "..." } else { "" };
    canvas.text(Font::Tall, PATH, format_args!("{cut}{end}"), Colour::Blue);
}

/// Draws the row's icon, and gives its text.
pub fn cells(canvas: &mut Canvas, item: &Item, row: Rect) -> Vec<Phrase> {
    let (corner, name) = (row.top_left().offset(3, 3), verbatim(&item.name));
    let mut shape = |area: Rect, face| {
        canvas.fill(area.offset(corner.x, corner.y), face);
        canvas.outline(area.offset(corner.x, corner.y), Colour::DarkGrey);
    };
    let Kind::File { bytes, changed } = item.kind else {
        shape(Rect::new(0, 0, 6, 3), Colour::Yellow);
        shape(Rect::new(0, 2, 13, 11), Colour::Yellow);
        if item.kind == Kind::Parent {
            canvas.arrowhead(corner.offset(7, 5), (0, -1), 4, Colour::Black);
            return vec![Phrase::EMPTY, phrase!(parent_folder)];
        }
        return vec![Phrase::EMPTY, name];
    };
    shape(Rect::new(2, 0, 11, 12), Colour::White);
    [3, 6, 9].into_iter().for_each(|y| shape(Rect::new(4, y, 9, y), Colour::White));
    let size = match bytes.div_ceil(1000) {
        size @ ..10_000 => phrase!(kilobytes, size = verbatim(format_args!("{size:>5}"))),
        size => phrase!(megabytes, size = verbatim(format_args!("{:>5}", size / 1000))),
    };
    vec![Phrase::EMPTY, name, size, changed.map_or(Phrase::EMPTY, verbatim)]
}
