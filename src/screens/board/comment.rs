//! The start of a comment, along an edge of the board.

use super::{Look, TOP_STRIP};
use crate::model::Scoresheet;
use crate::ui::layout::BOARD;
use crate::ui::{Button, Canvas, Colour, Font, Key, Pos, Rect};
use crate::words::phrase;

const LINES: usize = 2;
/// It ends where the stones of Gomoku's second row begin.
const TOP: Rect = Rect::new(BOARD.x0 + 2, BOARD.y0 + 2, BOARD.x1 - 2, BOARD.y0 + 36);
const BOTTOM: Rect = TOP.offset(0, BOARD.y1 - 2 - TOP.y1);
const MORE_WIDTH: i32 = 40;
/// More letters than the strip can hold, so that a long comment is not wrapped for every frame.
const ENOUGH: usize = 200;

pub struct CommentStrip {
    area: Rect,
    font: Font,
    lines: Vec<String>,
    is_cut: bool,
}

impl CommentStrip {
    /// For the position shown, at the edge where it hides less.
    pub fn of<R: Look>(sheet: &Scoresheet<R>) -> Option<Self> {
        let (tree, position) = (sheet.tree(), sheet.position());
        let comment = tree.note(sheet.shown()).comment.trim();
        let letters = comment.chars().take(ENOUGH).map(|c| if c.is_control() { ' ' } else { c });
        let text = Some(letters.collect::<String>()).filter(|text| !text.is_empty())?;

        let width = TOP.width() - 8;
        let (grid, last) =
            (position.grid(), tree.last_move(sheet.shown()).and_then(|mv| position.spot(mv)));
        let is_short = Font::Normal.spells(&text) && Font::Normal.width(&text) <= width;
        // Where the tall strip would hide a row, a few words go in the small letters above it.
        if is_short && grid.spots().any(|spot| TOP.contains(grid.centre(spot))) {
            return Some(Self {
                area: TOP_STRIP,
                font: Font::Normal,
                lines: vec![text],
                is_cut: false,
            });
        }
        let is_cut =
            Font::Tall.wrap(&text, width).len() > LINES || comment.chars().nth(ENOUGH).is_some();
        let lines = Font::Tall.wrap(&text, width - if is_cut { MORE_WIDTH + 6 } else { 0 });
        let lines = lines.into_iter().take(LINES).map(String::from).collect();

        let hidden = |area: &Rect| {
            let under = || grid.spots().filter(|&spot| area.contains(grid.centre(spot)));
            let hides_pass = *area == BOTTOM && tree.passer(sheet.shown()).is_some();
            let stones = under().filter(|&spot| position.stone_at(spot).is_some()).count();
            (hides_pass || under().any(|spot| Some(spot) == last), stones)
        };
        // The letters stand along one edge, and a comment names squares by them.
        let edges = if grid.counts_from_bottom { [TOP, BOTTOM] } else { [BOTTOM, TOP] };
        Some(Self { area: edges.into_iter().min_by_key(hidden)?, font: Font::Tall, lines, is_cut })
    }

    pub fn covers(&self, at: Pos) -> bool {
        self.area.contains(at)
    }

    /// Opens the whole comment, if the strip cannot hold it.
    pub fn button<A>(&self, action: A) -> Option<Button<A>> {
        let area =
            Rect::sized(Pos::new(self.area.x1 - MORE_WIDTH - 3, self.area.y1 - 19), MORE_WIDTH, 16);
        let button = Button::new(area, phrase!(more), action).key(Key::Char('o'));
        self.is_cut.then(|| button.tip(phrase!(more_tip)))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.hide(self.area.grown(1));
        canvas.fill(self.area, Colour::White);
        canvas.outline(self.area.grown(1), Colour::Black);
        let height = self.font.height();
        let top = self.area.y0 + (self.area.height() - height * self.lines.len() as i32) / 2;
        for (row, line) in (0..).zip(&self.lines) {
            let at = Pos::new(self.area.x0 + 4, top + height * row);
            canvas.text(self.font, at, line, Colour::Black);
        }
    }
}
