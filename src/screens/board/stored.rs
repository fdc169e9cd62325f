//! All that a tree holds for one position, in any symmetry and move order.
//!
//! There is no table of positions. A line can reach a position only if each of its moves is on one
//! of that position's stones, in some symmetry, which rules out nearly every line at once.

use super::grid::Spot;
use super::look::Look;
use super::marks::{add_marks, draw_marks_beside, marked_spots, move_marks};
use super::widget::colour_of;
use crate::model::{NodeId, Note, Place, Side, Symmetry, Tree};
use crate::ui::{Canvas, Colour};
use std::collections::HashSet;

pub struct Stored<'a, R: Look> {
    tree: &'a Tree<R>,
    position: &'a R,
    /// Each node that has the position, with the symmetry that takes its board to this one.
    twins: Vec<(NodeId, Symmetry)>,
}

impl<'a, R: Look> Stored<'a, R> {
    /// What `node` itself has comes first.
    pub fn of(tree: &'a Tree<R>, node: NodeId) -> Self {
        let mut stored = Self::of_position(tree, tree.position(node));
        stored.twins.retain(|twin| twin.0 != node);
        stored.twins.insert(0, (node, Symmetry::ALL[0]));
        stored
    }

    pub fn of_position(tree: &'a Tree<R>, position: &'a R) -> Self {
        let (stones, set) = (position.all_stones(), tree.start().all_stones());
        let fitting = Fitting::of(position);
        let ways =
            set.iter().fold(u8::MAX, |ways, &(place, side)| ways & fitting.ways(place, side));
        let moves = stones.len().checked_sub(set.len());
        let (mut twins, mut waiting) = (Vec::new(), vec![(NodeId::ROOT, ways)]);
        while let Some((node, ways)) = waiting.pop() {
            if Some(tree.number(node)) == moves && tree.turn(node) == position.turn() {
                // Where stones keep their colour, the points alone have settled it.
                let is_same = |&way: &Symmetry| {
                    let has = |(place, side): (Place, _)| {
                        position.stone(place.turned(way, position.lines())) == Some(side)
                    };
                    ways >> way.0 & 1 != 0
                        && (R::HAS_NUMBERS || tree.position(node).all_stones().into_iter().all(has))
                };
                twins.extend(Symmetry::ALL.into_iter().find(is_same).map(|way| (node, way)));
            }
            let side = tree.turn(node);
            for &child in tree.children(node).iter().rev() {
                let place = tree.last_move(child).and_then(R::place);
                let ways = place.map_or(ways, |place| ways & fitting.ways(place, side));
                waiting.extend((ways != 0).then_some((child, ways)));
            }
        }
        Self { tree, position, twins }
    }

    /// Each move that is stored, once, with a node that it leads to.
    pub fn moves(&self) -> Vec<(R::Move, NodeId)> {
        let mut seen = HashSet::new();
        let moves = self.twins.iter().flat_map(|&(node, way)| {
            let turned =
                move |&child| Some((self.position.turned(self.tree.last_move(child)?, way), child));
            self.tree.children(node).iter().filter_map(turned)
        });
        moves.filter(|it| seen.insert(it.0)).collect()
    }

    /// The different comments, a paragraph each, but for that of the node that is `left_out`.
    pub fn comments(&self, left_out: Option<NodeId>) -> String {
        let comment = |node| self.tree.comment(node).trim();
        let mut seen: HashSet<_> = left_out.map(comment).into_iter().chain([""]).collect();
        let comments = self.twins.iter().map(|twin| comment(twin.0));
        comments.filter(|it| seen.insert(it)).collect::<Vec<_>>().join("\n\n")
    }

    /// Each point has the mark of the first node that gives it one.
    fn marks(&self) -> Note {
        let (position, mut marks) = (self.position, Note::default());
        for (index, &(node, way)) in self.twins.iter().enumerate() {
            let mut note = self.tree.read_note(node).into_owned();
            move_marks(&mut note, |spot| {
                position.spot(position.turned(position.move_at(spot)?, way))
            });
            if index == 0 { marks = note } else { add_marks(&mut marks, note) }
        }
        marks
    }

    /// A move is a small stone, or a ring round a score or a mark. If it is the only one, it is
    /// drawn only if that `may_show`.
    pub fn draw(&self, canvas: &mut Canvas, scored: &[Spot], may_show: bool) {
        let (grid, side) = (self.position.grid(), self.position.turn());
        let (moves, marks) = (self.moves(), self.marks());
        let (marked, is_shown) = (marked_spots(&marks), may_show || moves.len() > 1);
        for spot in moves.iter().filter(|_| is_shown).filter_map(|it| self.position.spot(it.0)) {
            let centre = grid.centre(spot);
            if scored.contains(&spot) {
                canvas.ring(centre, grid.radius + 2, 2, colour_of(side));
            } else if marked.contains(&spot) {
                canvas.ring(centre, grid.radius - 1, 2, colour_of(side));
            } else {
                canvas.disc(centre, 5, Colour::LightCyan);
                canvas.disc(centre, 4, colour_of(side));
            }
        }
        draw_marks_beside(canvas, grid, &marks, scored);
    }
}

/// For a stone of each side on each place, a bit for each symmetry that takes it onto a position's.
struct Fitting([[u8; Place::COUNT]; 2]);

impl Fitting {
    fn of<R: Look>(position: &R) -> Self {
        let (mut table, lines) = ([[0; Place::COUNT]; 2], position.lines());
        for place in (0..lines).flat_map(|column| (0..lines).map(move |row| Place(column, row))) {
            for way in Symmetry::ALL {
                let Some(owner) = position.stone(place.turned(way, lines)) else { continue };
                // A disc may have been turned over since it was played.
                for side in Side::BOTH.into_iter().filter(|&it| it == owner || !R::HAS_NUMBERS) {
                    table[side as usize][place.index()] |= 1 << way.0;
                }
            }
        }
        Self(table)
    }

    fn ways(&self, place: Place, side: Side) -> u8 {
        self.0[side as usize][place.index()]
    }
}
