//! A position, and the marks that go on it. Marks differ by shape as well as by colour.

use super::grid::{Cursor, Grid, Spot};
use super::look::Look;
use crate::model::{Line, NodeId, Side, Tree};
use crate::ui::layout::{self, BOARD};
use crate::ui::{Canvas, Colour, Font, Pos, Rect, Stone, Target};
use std::f32::consts::PI;
use std::time::Duration;

/// Above the topmost stones, for a line of small text.
pub const TOP_STRIP: Rect = Rect::new(BOARD.x0 + 1, BOARD.y0 + 1, BOARD.x1 - 1, BOARD.y0 + 12);

pub const FLIP_TIME: Duration = Duration::from_millis(360);
/// The share of a flip's animation by which each disc lags behind its neighbour.
const RIPPLE: f32 = 0.08;

impl From<Side> for Stone {
    fn from(side: Side) -> Self {
        match side {
            Side::Black => Self::Black,
            Side::White => Self::White,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// A small square. Its edge is for an eye that sees no red.
    Last,
    /// It takes that square's place where the stone has a number.
    LastRing,
    Won,
    /// The coach speaks of this stone or point.
    Ring,
    /// The coach names this empty point, so it bears its name.
    Named,
    /// The side to move would play here.
    Ghost,
    /// Corner brackets, which leave the point itself in view.
    Best,
    /// It is edged to stand out on a stone of this side.
    Cross(Side),
    Number(usize),
}

pub struct Board<'a, R> {
    position: &'a R,
    grid: Grid,
}

impl<'a, R: Look> Board<'a, R> {
    pub fn new(position: &'a R) -> Self {
        Self { position, grid: position.grid() }
    }

    /// The table with its side panels, and the board's lines.
    pub fn draw_table(&self, canvas: &mut Canvas) {
        layout::draw_table(canvas, Colour::Brown);
        self.position.draw_lines(canvas, self.grid);
        canvas.target(self.grid.area(), Target::Board);
    }

    pub fn centre(&self, mv: R::Move) -> Option<Pos> {
        self.position.spot(mv).map(|spot| self.grid.centre(spot))
    }

    /// Whose stone stands where `mv` was played.
    pub fn stone(&self, mv: R::Move) -> Option<Side> {
        self.position.stone_at(self.position.spot(mv)?)
    }

    /// Letters and numbers, with those of the spot under the cursor picked out.
    pub fn draw_coordinates(&self, canvas: &mut Canvas, cursor: Option<Spot>) {
        let Grid { count, label_gap, counts_from_bottom, .. } = self.grid;
        let ink = |is_picked| if is_picked { Colour::White } else { Colour::Yellow };
        let (edge, outwards) = if counts_from_bottom { (count - 1, 1) } else { (0, -1) };
        // Two digits of the normal font do not fit beside the Gomoku board.
        let digits = if count > 9 { Font::Tiny } else { Font::Normal };
        for index in 0..count {
            let at =
                self.grid.centre(Spot { column: index, row: edge }).offset(0, outwards * label_gap);
            let is_picked = cursor.is_some_and(|spot| spot.column == index);
            canvas.centred_text(Font::Normal, at, char::from(b'A' + index), ink(is_picked));

            let at = self.grid.centre(Spot { column: 0, row: index }).offset(-label_gap, 0);
            let number = if counts_from_bottom { count - index } else { index + 1 };
            let is_picked = cursor.is_some_and(|spot| spot.row == index);
            canvas.centred_text(digits, at, number, ink(is_picked));
        }
    }

    /// The stones, `progress` of the way through turning over from the position `before`.
    pub fn draw_stones(&self, canvas: &mut Canvas, before: &R, progress: f32) {
        let Self { position, grid } = *self;
        let mut changed = grid.spots().filter(|_| progress < 1.0);
        let origin = changed
            .find(|&spot| before.stone_at(spot).is_some() != position.stone_at(spot).is_some());
        for spot in grid.spots() {
            let Some(side) = position.stone_at(spot) else { continue };
            let turned = match origin {
                Some(from) if before.stone_at(spot) == Some(side.other()) => {
                    let steps = spot.column.abs_diff(from.column).max(spot.row.abs_diff(from.row));
                    let lag = RIPPLE * f32::from(steps.min(6) - 1);
                    ((progress - lag) / (1.0 - 5.0 * RIPPLE)).clamp(0.0, 1.0)
                }
                _ => 1.0,
            };
            let face = if turned < 0.5 { side.other() } else { side };
            let half_width = (grid.radius as f32 * (turned * PI).cos().abs()).round() as i32;
            let lift = (3.0 * (turned * PI).sin()).round() as i32;
            let centre = grid.centre(spot).offset(0, -lift);
            canvas.turned_stone(face.into(), centre, grid.radius, half_width.max(1));
        }
    }

    pub fn draw_win(&self, canvas: &mut Canvas) {
        self.position.winning_stones().into_iter().for_each(|mv| self.mark(canvas, mv, Mark::Won));
    }

    /// A ring that spreads from a stone just placed, to lead the eye to it.
    pub fn draw_ripple(&self, canvas: &mut Canvas, mv: R::Move, progress: f32) {
        if let Some(centre) = self.centre(mv).filter(|_| progress < 1.0) {
            let radius = self.grid.radius + 3 + (8.0 * progress) as i32;
            canvas.ring(centre, radius, if progress < 0.5 { 2 } else { 1 }, Colour::Yellow);
        }
    }

    pub fn mark(&self, canvas: &mut Canvas, mv: R::Move, mark: Mark) {
        let (Some(centre), radius) = (self.centre(mv), self.grid.radius) else { return };
        let ink = self.stone(mv).map_or(Colour::White, |side| colour_of(side.other()));
        match mark {
            Mark::Last => {
                canvas.fill(Rect::around(centre, radius / 5 + 2), ink);
                canvas.fill(Rect::around(centre, radius / 5), Colour::LightRed);
            }
            Mark::LastRing => canvas.ring(centre, radius + 2, 2, Colour::LightCyan),
            Mark::Won => canvas.ring(centre, radius + 2, 2, Colour::Yellow),
            Mark::Ring => canvas.ring(centre, radius + 2, 3, Colour::LightCyan),
            Mark::Named => {
                let name = mv.to_string().to_ascii_uppercase();
                let tag = Rect::centred(centre, Font::Normal.width(&name) + 1, 11);
                canvas.fill(tag.grown(1), Colour::Black);
                canvas.fill(tag, Colour::Yellow);
                canvas.centred_text(Font::Normal, centre, name, Colour::Black);
            }
            Mark::Ghost => canvas.ghost_stone(self.position.turn().into(), centre, radius),
            Mark::Best => {
                let area = Rect::around(centre, radius + 2);
                canvas.brackets(area.offset(1, 1), area.width() / 3, Colour::Black);
                canvas.brackets(area, area.width() / 3, Colour::LightGreen);
            }
            Mark::Cross(side) => {
                let (reach, edge) = (radius / 2 + 1, colour_of(side.other()));
                for (dy, colour) in [(-1, edge), (1, edge), (0, Colour::LightRed)] {
                    for slope in [-reach, reach] {
                        let ends = [-1, 1].map(|end| centre.offset(end * reach, end * slope + dy));
                        canvas.thick_line(ends[0], ends[1], colour);
                    }
                }
            }
            Mark::Number(number) if self.stone(mv).is_some() => {
                let fits = Font::Normal.width(&number.to_string()) < 2 * radius - 4;
                let font = if fits { Font::Normal } else { Font::Tiny };
                canvas.centred_text(font, centre, number, ink);
            }
            Mark::Number(_) => {}
        }
    }

    /// The keyboard's frame, and if `may_play` a ghost of the stone that would be placed.
    pub fn draw_cursor(&self, canvas: &mut Canvas, cursor: &Cursor, may_play: bool) {
        if may_play {
            self.offer_points(canvas);
        }
        let Some(spot) = cursor.spot else { return };
        let is_legal = |&mv: &R::Move| may_play && self.position.after(mv).is_ok();
        if let Some(mv) = self.position.move_at(spot).filter(is_legal) {
            self.mark(canvas, mv, Mark::Ghost);
        }
        if cursor.is_keyboard {
            for grown in [1, 2] {
                canvas.outline(self.grid.stone_area(spot).grown(grown), Colour::LightCyan);
            }
        }
    }

    fn offer_points(&self, canvas: &mut Canvas) {
        canvas.target(self.grid.area(), Target::Points { pitch: self.grid.pitch });
    }

    /// The number of each move that leads to `node`.
    pub fn draw_numbers(&self, canvas: &mut Canvas, tree: &Tree<R>, node: NodeId) {
        for node in tree.ancestry(node) {
            tree.last_move(node)
                .inspect(|&mv| self.mark(canvas, mv, Mark::Number(tree.number(node))));
        }
    }

    /// The worth of each line's first move, where that is played. The best comes first.
    pub fn draw_scores(&self, canvas: &mut Canvas, lines: &[Line<R::Move>]) {
        for line in lines {
            if let Some(centre) = self.centre(line.moves[0]) {
                R::draw_score(canvas, centre, line, line.score == lines[0].score);
            }
        }
    }

    /// As [`Self::draw_cursor`], for a stone of `side` that may be set on any empty spot.
    pub fn draw_brush(&self, canvas: &mut Canvas, cursor: &Cursor, side: Side) {
        self.offer_points(canvas);
        if let Some(spot) = cursor.spot.filter(|&spot| self.position.stone_at(spot).is_none()) {
            canvas.ghost_stone(side.into(), self.grid.centre(spot), self.grid.radius);
        }
        self.draw_cursor(canvas, cursor, false);
    }
}

pub fn colour_of(side: Side) -> Colour {
    match side {
        Side::Black => Colour::Black,
        Side::White => Colour::White,
    }
}
