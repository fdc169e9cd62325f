//! The board as play, review, study and the school all use it: its cursor, its marks and its flips.

use super::defences::draw_defences;
use super::demo::Demo;
use super::grid::Cursor;
use super::look::Look;
use super::marks::draw_marks_beside;
use super::opening::{draw_offers, draw_zone};
use super::stored::Stored;
use super::widget::{Board, FLIP_TIME, Mark};
use crate::model::{Line, NodeId, POLL, Side, Tree, Zone};
use crate::screens::{Context, FRAME};
use crate::ui::layout::BOARD;
use crate::ui::{Canvas, Event, Key};
use std::time::Duration;

/// The paging keys go this many moves.
const PAGE: isize = 10;

#[derive(Default)]
pub struct BoardPane<R> {
    cursor: Cursor,
    /// The position shown before this one, and when it was left, while discs turn over.
    flip: Option<(R, Duration)>,
}

/// What a screen has on the board just now.
pub struct Scene<'a, R: Look> {
    pub tree: &'a Tree<R>,
    pub node: NodeId,
    /// A line of the coach's, which takes the position's place.
    pub demo: Option<&'a Demo<R>>,
    pub has_coordinates: bool,
    /// Whether the side to move is shown where it may not play, and whether also where it may.
    pub guides: Option<bool>,
    pub has_cursor: bool,
    /// Whether the cursor carries a stone.
    pub may_play: bool,
    /// Whether a ring spreads from the last stone, since the player did not place it.
    pub has_ripple: bool,
    pub has_numbers: bool,
    /// How the last move is told from the others.
    pub last: Option<Mark>,
    /// They lie under the cursor.
    pub marks: Vec<(R::Move, Mark)>,
    /// Where an opening rule lets the next stone go, and the moves that were offered for it.
    pub zone: Zone,
    pub offers: &'a [R::Move],
    pub scores: &'a [Line<R::Move>],
    /// Whether those tell which points hold and which lose.
    pub are_defences: bool,
    pub annotations: Annotations,
}

/// How much the board shows of what the tree holds for its position.
#[derive(Clone, Copy, PartialEq)]
pub enum Annotations {
    None,
    /// The node's shapes and letters.
    Own,
    /// Those of any symmetry and move order, and the next moves.
    Stored,
    /// The same, but a lone next move is not given away.
    Forks,
}

impl<'a, R: Look> Scene<'a, R> {
    pub fn new(tree: &'a Tree<R>, node: NodeId, may_play: bool, context: &Context) -> Self {
        Self {
            tree,
            node,
            demo: None,
            has_coordinates: true,
            guides: may_play.then_some(context.settings().legal_moves),
            has_cursor: true,
            may_play,
            has_ripple: false,
            has_numbers: false,
            last: Some(Mark::Last),
            marks: Vec::new(),
            zone: Zone::Anywhere,
            offers: &[],
            scores: &[],
            are_defences: false,
            annotations: Annotations::None,
        }
    }
}

impl<R: Look> BoardPane<R> {
    /// Follows the pointer and the arrow keys. Returns the move if `event` makes one.
    pub fn handle(&mut self, event: Event, position: &R) -> Option<R::Move> {
        position.move_at(self.cursor.handle(event, position.grid())?)
    }

    pub fn has_arrow_keys(&self) -> bool {
        self.cursor.is_keyboard
    }

    /// Turns over the discs that have changed since the position `before`, if one is given.
    pub fn animate(&mut self, before: Option<&R>, context: &Context) {
        self.flip = before.map(|before| (before.clone(), context.now));
    }

    pub fn tick(&mut self, context: &Context) {
        self.flip.take_if(|(_, start)| context.animation(*start, FLIP_TIME) >= 1.0);
    }

    /// How soon the window must wake for this board, or for a job if `is_busy`.
    pub fn wake_after(&self, demo: Option<&Demo<R>>, is_busy: bool) -> Option<Duration> {
        let is_moving = self.flip.is_some() || demo.is_some_and(Demo::is_moving);
        is_moving.then_some(FRAME).or(is_busy.then_some(POLL))
    }

    /// The table, the lines and the coordinates, with nothing on them.
    pub fn draw_empty<'a>(
        &self,
        canvas: &mut Canvas,
        position: &'a R,
        has_coordinates: bool,
    ) -> Board<'a, R> {
        let board = Board::new(position);
        board.draw_table(canvas);
        if has_coordinates {
            board.draw_coordinates(canvas, self.cursor.spot);
        }
        board
    }

    /// Stones that are being set up, with one of `side` at the cursor.
    pub fn draw_set_up(&self, canvas: &mut Canvas, position: &R, side: Side) {
        let board = self.draw_empty(canvas, position, true);
        board.draw_stones(canvas, position, 1.0);
        board.draw_brush(canvas, &self.cursor, side);
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene<R>, context: &Context) {
        let &Scene { tree, node, demo, .. } = scene;
        let (position, last) = (tree.position(node), tree.last_move(node));
        // The coach names squares, so it shows coordinates whatever the option.
        let board = self.draw_empty(canvas, position, scene.has_coordinates || demo.is_some());
        draw_zone(canvas, position.grid(), scene.zone);
        if let Some(legal_moves) = scene.guides {
            position.draw_guides(canvas, position.grid(), legal_moves && scene.scores.is_empty());
        }
        if let Some(demo) = demo {
            demo.draw(canvas, context);
        } else {
            let (before, progress) = match &self.flip {
                Some((before, start)) => (before, context.animation(*start, FLIP_TIME)),
                None => (position, 1.0),
            };
            board.draw_stones(canvas, before, progress);
            if let Some(last) = last.filter(|_| scene.has_ripple) {
                canvas.clipped(BOARD, |canvas| board.draw_ripple(canvas, last, progress));
            }
            board.draw_win(canvas);
            if scene.has_numbers {
                board.draw_numbers(canvas, tree, node);
            }
            last.zip(scene.last).inspect(|&(mv, mark)| board.mark(canvas, mv, mark));
        }
        draw_offers(canvas, position, scene.offers);
        scene.marks.iter().for_each(|&(mv, mark)| board.mark(canvas, mv, mark));
        if scene.has_cursor {
            board.draw_cursor(canvas, &self.cursor, scene.may_play);
        }
        let scored = scene.scores.iter().filter_map(|line| position.spot(line.moves[0]));
        let scored: Vec<_> = scored.collect();
        match scene.annotations {
            _ if demo.is_some() => {}
            Annotations::None => {}
            Annotations::Own => {
                draw_marks_beside(canvas, position.grid(), tree.note(node), &scored)
            }
            shown => Stored::of(tree, node).draw(canvas, &scored, shown == Annotations::Stored),
        }
        match scene.are_defences {
            true => draw_defences(canvas, position, scene.scores),
            false => board.draw_scores(canvas, scene.scores),
        }
    }
}

/// Where `event` leads from the node `from` of `line`, if it is the wheel or a paging key.
pub fn step_along(line: &[NodeId], from: NodeId, event: Event) -> Option<NodeId> {
    let step = match event {
        Event::Wheel(notches) => notches as isize,
        Event::Key(Key::Home) => isize::MIN,
        Event::Key(Key::End) => isize::MAX,
        Event::Key(Key::PageUp) => -PAGE,
        Event::Key(Key::PageDown) => PAGE,
        _ => return None,
    };
    let place = line.iter().position(|&node| node == from)?;
    line.get(place.saturating_add_signed(step)).or(line.last()).copied()
}
