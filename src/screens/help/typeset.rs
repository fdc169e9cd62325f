//! Sets a page's text and diagrams.

use super::page::{Block, Page};
use crate::ui::{Canvas, Colour, Font, Pos, Rect};

/// The room for text and diagrams together.
const BODY: Rect = Rect::new(28, 103, 611, 444);
pub const DIAGRAM_COLUMN: Rect = Rect { x0: BODY.x1 - 183, ..BODY };
const TEXT_COLUMN: Rect = Rect { x1: BODY.x0 + 383, ..BODY };

const FONT: Font = Font::Tall;
const LINE: i32 = FONT.line_height();
const INDENT: i32 = 16;
/// Between paragraphs, and between diagrams. A full page gets less.
const WIDEST_GAP: i32 = 12;

impl Page {
    /// A page without diagrams is all text.
    pub fn text_area(&self) -> Rect {
        if self.diagrams.is_empty() { BODY } else { TEXT_COLUMN }
    }

    pub fn draw_text(&self, canvas: &mut Canvas) {
        let area = self.text_area();
        let lines: usize = self.blocks.iter().map(|block| self.lines(block).1.len()).sum();
        let gaps = self.blocks.iter().filter(|block| **block == Block::Gap).count();
        let gap = share(area.height() - lines as i32 * LINE, gaps);

        let mut at = area.top_left();
        for block in &self.blocks {
            let mut ink = Colour::Black;
            match block {
                Block::Heading(text) => {
                    ink = Colour::Red;
                    let rule = Rect::new(at.x + FONT.width(text) + 8, at.y + 8, area.x1, at.y + 8);
                    canvas.fill(rule, Colour::DarkGrey);
                    canvas.fill(rule.offset(0, 1), Colour::White);
                }
                Block::Bullet(_) => canvas.disc(at.offset(5, 8), 2, Colour::Blue),
                Block::Row(left, _) => canvas.text(FONT, at, left, Colour::Blue),
                Block::Gap => at.y += gap,
                Block::Paragraph(_) => {}
            }
            let (indent, lines) = self.lines(block);
            for line in lines {
                canvas.text(FONT, at.offset(indent, 0), line, ink);
                at.y += LINE;
            }
        }
    }

    pub fn draw_diagrams(&self, canvas: &mut Canvas) {
        // Only a painter knows its heights, so the first pass measures, on a canvas of no size.
        let height = self.stack_diagrams(&mut Canvas::new(0, 0, Colour::Black), 0);
        let gaps = self.diagrams.len().saturating_sub(1);
        self.stack_diagrams(canvas, share(DIAGRAM_COLUMN.height() - height, gaps));
    }

    /// Returns the height of the stack.
    fn stack_diagrams(&self, canvas: &mut Canvas, gap: i32) -> i32 {
        let mut at = Pos::new(DIAGRAM_COLUMN.centre().x, DIAGRAM_COLUMN.y0 + 2);
        for diagram in &self.diagrams {
            at.y += (self.painter)(canvas, at, &diagram.rows) + 3;
            let caption = FONT.wrap(diagram.caption, DIAGRAM_COLUMN.width());
            for line in caption.into_iter().filter(|line| !line.is_empty()) {
                canvas.text(FONT, at.offset(-FONT.width(line) / 2, 0), line, Colour::Blue);
                at.y += LINE;
            }
            at.y += gap;
        }
        at.y - DIAGRAM_COLUMN.y0
    }

    /// A block's indent and its wrapped lines.
    fn lines<'a>(&self, block: &'a Block) -> (i32, Vec<&'a str>) {
        let (indent, text) = match block {
            Block::Heading(text) => (0, *text),
            Block::Paragraph(text) => (0, text.as_str()),
            Block::Bullet(text) => (INDENT, *text),
            Block::Row(_, right) => (self.widest_left_cell() + INDENT, *right),
            Block::Gap => return (0, Vec::new()),
        };
        (indent, FONT.wrap(text, self.text_area().width() - indent))
    }

    fn widest_left_cell(&self) -> i32 {
        let width =
            |block: &Block| if let Block::Row(left, _) = block { FONT.width(left) } else { 0 };
        self.blocks.iter().map(width).max().unwrap_or(0)
    }
}

fn share(spare: i32, gaps: usize) -> i32 {
    (spare / gaps.max(1) as i32).clamp(0, WIDEST_GAP)
}
