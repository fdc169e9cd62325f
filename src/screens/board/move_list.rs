//! The line that is followed, a move a row, with the other moves that were tried at each fork.

use crate::model::marks::judgement;
use crate::model::{Due, NodeId, Play, Rules, Scoresheet};
use crate::ui::{Button, Canvas, Colour, Dialog, Event, Font, List, Pos, Reaction, Rect, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};

const ROW_HEIGHT: i32 = 12;
const BOTTOM: i32 = 452;
/// The buttons for lines take the place of the last rows, once there is more than one line.
const MAKE_MAIN: Rect = Rect::new(530, BOTTOM - 15, 567, BOTTOM);
const DELETE: Rect = Rect { x0: 574, x1: 626, ..MAKE_MAIN };
/// Where a pass is allowed, its button takes the place of the first rows.
pub const PASS: Rect = Rect::new(530, 130, 626, 145);
/// During an opening rule, its card takes the place of the rows from here down.
pub const GUIDE_TOP: i32 = 238;
const ROWS_FOR_BUTTONS: i32 = 2;
/// Where the bracket stands that joins the moves of a fork.
const FORK_X: i32 = 4;

/// A fork with more ways than this is folded, so that the line stays in view.
const MOST_WAYS: usize = 3;

#[derive(Clone, Copy)]
struct Row {
    node: NodeId,
    is_followed: bool,
    is_main: bool,
    /// The fork that must be unfolded for it to show.
    fold: Option<NodeId>,
    /// If any, it is no move, but stands for so many others of the fork at `node`.
    others: usize,
}

pub struct MoveList {
    top: i32,
    list: List,
    all_rows: Vec<Row>,
    /// Those that are not folded away.
    rows: Vec<Row>,
    unfolded: Option<NodeId>,
    pointer: Option<Pos>,
}

fn area(top: i32, has_buttons: bool) -> Rect {
    let height = (BOTTOM - top + 1) / ROW_HEIGHT * ROW_HEIGHT;
    let given_up = if has_buttons { ROWS_FOR_BUTTONS * ROW_HEIGHT } else { 0 };
    Rect::new(530, BOTTOM + 1 - height, 626, BOTTOM - given_up)
}

impl MoveList {
    pub fn new(top: i32, has_pass: bool) -> Self {
        let top = if has_pass { top + ROWS_FOR_BUTTONS * ROW_HEIGHT } else { top };
        let (all_rows, rows, unfolded, pointer) = Default::default();
        Self {
            top,
            list: List::new(area(top, false), ROW_HEIGHT),
            all_rows,
            rows,
            unfolded,
            pointer,
        }
    }

    /// The moves of a fork keep their order whichever is followed, so none moves under a click.
    pub fn follow<R: Rules>(&mut self, sheet: &Scoresheet<R>) {
        let (tree, line) = (sheet.tree(), sheet.line());
        let main_line = tree.line(tree.main_end());
        let row = |node| {
            let is_in = |line: &[NodeId]| line.get(tree.depth(node)) == Some(&node);
            let (is_followed, is_main) = (is_in(&line), is_in(&main_line));
            Row { node, is_followed, is_main, fold: None, others: 0 }
        };
        self.all_rows = vec![row(NodeId::ROOT)];
        for &fork in &line {
            let ways = tree.children(fork).iter().map(|&node| row(node));
            if ways.len() <= MOST_WAYS {
                self.all_rows.extend(ways);
                continue;
            }
            let (taken, others): (Vec<_>, Vec<_>) = ways.partition(|it| it.is_followed);
            self.all_rows.extend(taken);
            self.all_rows.push(Row { others: others.len(), ..row(fork) });
            self.all_rows.extend(others.into_iter().map(|it| Row { fold: Some(fork), ..it }));
        }
        let whole = area(self.top, tree.has_forks());
        let above_guide = (GUIDE_TOP - whole.y0) / ROW_HEIGHT * ROW_HEIGHT;
        let has_guide = sheet.due().1 != Due::Move;
        self.list.set_area(if has_guide {
            Rect { y1: whole.y0 + above_guide - 1, ..whole }
        } else {
            whole
        });
        self.unfold(None);

        // The choices for the next move come into view too, as far as there is room.
        let next = tree.depth(sheet.shown()) + 1;
        let depth = |row: &Row| tree.depth(row.node) + usize::from(row.others > 0);
        let last_choice = self.rows.iter().rposition(|row| depth(row) <= next);
        let first_choice = self.rows.iter().position(|row| depth(row) + 2 >= next);
        let shown = self.rows.iter().position(|row| row.node == sheet.shown());
        [last_choice, first_choice, shown]
            .into_iter()
            .flatten()
            .for_each(|row| self.list.reveal(row));
    }

    fn unfold(&mut self, fork: Option<NodeId>) {
        self.unfolded = fork;
        self.rows = self.all_rows.clone();
        self.rows.retain(|row| row.fold.is_none() || row.fold == fork);
        self.list.set_length(self.rows.len());
    }

    /// Unfolds the fork at `node` with the move that is taken there at the top, or folds it again.
    fn toggle(&mut self, node: NodeId) {
        self.unfold(Some(node).filter(|_| self.unfolded != Some(node)));
        let Some(row) = self.rows.iter().position(|it| it.node == node && it.others > 0) else {
            return;
        };
        if self.unfolded.is_some() {
            self.list.reveal(row + self.rows[row].others);
        }
        self.list.reveal(row - 1);
    }

    pub fn handle(&mut self, event: Event) -> Reaction<NodeId> {
        self.pointer = event.pointer().or(self.pointer.filter(|_| event != Event::FocusLost));
        match self.list.handle(event) {
            Reaction::Fired(row) if self.rows[row].others > 0 => {
                self.toggle(self.rows[row].node);
                Reaction::Used
            }
            Reaction::Fired(row) => Reaction::Fired(self.rows[row].node),
            Reaction::Used => Reaction::Used,
            Reaction::Ignored => Reaction::Ignored,
        }
    }

    /// What the status line says while the pointer is on another line's move.
    pub fn tip(&self) -> Option<Phrase> {
        let row = self.rows[self.list.row_at(self.pointer?)?];
        if row.others > 0 {
            return Some(phrase!(other_moves_tip));
        }
        let tip = if row.is_main { phrase!(main_line_tip) } else { phrase!(variation_tip) };
        (!row.is_followed).then_some(tip)
    }

    pub fn draw<R: Rules>(&self, canvas: &mut Canvas, sheet: &Scoresheet<R>) {
        let tree = sheet.tree();
        self.list.draw(canvas, Colour::LightGrey, |canvas, index, area| {
            let Row { node, is_followed, is_main, fold, others } = self.rows[index];
            if others > 0 {
                return draw_others(canvas, area, others, self.unfolded == Some(node));
            }
            let number = tree.number(node);
            let (face, ink) = match (is_followed, is_main) {
                _ if node == sheet.shown() => (Colour::Cyan, Colour::White),
                (false, true) => (Colour::White, Colour::Black),
                (false, false) => (Colour::White, Colour::Blue),
                _ if tree.depth(node) > tree.depth(sheet.shown()) => {
                    (Colour::LightGrey, Colour::DarkGrey)
                }
                (true, true) => (Colour::LightGrey, Colour::Black),
                (true, false) => (Colour::LightGrey, Colour::Blue),
            };
            canvas.fill(area, face);
            let at = area.top_left().offset(2, 2);
            // A sign after the move leaves no room for it, and promises a comment anyway.
            if !tree.note(node).comment.is_empty() && judgement(tree.note(node)).len() < 2 {
                draw_comment_sign(canvas, Pos::new(area.x1 - 8, at.y), ink);
            }
            let Some(play) = tree.play(node) else {
                return canvas.text(Font::Normal, at.offset(8, 0), phrase!(start_row), ink);
            };
            if let Some(fork) = tree.parent(node).filter(|&parent| tree.is_fork(parent)) {
                let ways = tree.ways(fork);
                let joins = match fold {
                    _ if tree.children(fork).len() <= MOST_WAYS => {
                        [ways.first(), ways.last()].map(|end| end != Some(&node))
                    }
                    None => [false, true],
                    _ => [true, self.rows.get(index + 1).is_some_and(|next| next.fold == fold)],
                };
                draw_fork(canvas, area, joins);
            }
            let (label, stone, name) = match play {
                Play::Move(mv) => (
                    verbatim(format_args!("{number:>3}")),
                    tree.mover(node),
                    coordinates(format_args!("{mv}{}", judgement(tree.note(node)))),
                ),
                Play::Pass => (Phrase::EMPTY, tree.mover(node), phrase!(pass_row)),
                Play::Take(side) => (Phrase::EMPTY, Some(side), phrase!(take_row)),
                Play::Branch
                    if sheet.game().opening_rule().is_some_and(|it| it.branches_to_offers()) =>
                {
                    (Phrase::EMPTY, None, phrase!(offer_ten_row))
                }
                Play::Branch => (Phrase::EMPTY, None, phrase!(add_two_row)),
                Play::Declare(count) => (Phrase::EMPTY, None, phrase!(declare_row, count)),
                Play::Offer(mv) => {
                    (verbatim(format_args!("{:>3}?", number + 1)), None, coordinates(mv))
                }
            };
            canvas.text(Font::Normal, at.offset(3, 0), label, ink);
            stone.inspect(|&side| canvas.stone(side.into(), Pos::new(at.x + 35, at.y + 3), 4));
            canvas.text(Font::Normal, at.offset(44, 0), name, ink);
        });
    }
}

/// The buttons that make a line the main one and that delete it, once there is more than one.
pub fn line_buttons<R: Rules, A>(
    sheet: &Scoresheet<R>,
    [make_main, delete]: [A; 2],
) -> Vec<Button<A>> {
    let buttons = [
        Button::new(MAKE_MAIN, label!(main_button, 'm', main_tip), make_main)
            .enabled(!sheet.is_on_main_line()),
        Button::new(DELETE, label!(delete_button, 'd', delete_tip), delete)
            .enabled(sheet.branch().is_some()),
    ];
    if sheet.tree().has_forks() { buttons.into() } else { Vec::new() }
}

/// Enter says no, so that nothing is lost by accident.
pub fn ask_to_delete<R: Rules, A: Copy + PartialEq>(
    sheet: &Scoresheet<R>,
    node: NodeId,
    delete: fn(NodeId) -> A,
    no: A,
) -> Dialog<A> {
    let (tree, yes) = (sheet.tree(), delete(node));
    let mv = tree.last_move(node).map_or(Phrase::EMPTY, coordinates);
    let (number, count) = (tree.number(node), tree.nodes(node).count() - 1);
    let text = phrase!(delete_question, number, mv, count);
    Dialog::new(phrase!(delete_title), text, &[(phrase!(delete), yes), (phrase!(cancel), no)])
        .focused(no)
}

fn draw_others(canvas: &mut Canvas, row: Rect, count: usize, is_unfolded: bool) {
    canvas.fill(row, Colour::White);
    draw_fork(canvas, row, [true, is_unfolded]);
    let (tip, way) = if is_unfolded { ((12, 8), (0, 1)) } else { ((14, 6), (1, 0)) };
    canvas.arrowhead(row.top_left().offset(tip.0, tip.1), way, 4, Colour::Blue);
    let text = phrase!(other_moves, count);
    canvas.text(Font::Normal, row.top_left().offset(19, 2), text, Colour::Blue);
}

/// This row's part of the bracket, which may go on above it and below.
fn draw_fork(canvas: &mut Canvas, row: Rect, [above, below]: [bool; 2]) {
    let middle = row.centre().y;
    let (y0, y1) = (if above { row.y0 } else { middle - 1 }, if below { row.y1 } else { middle });
    canvas.fill(Rect::new(row.x0, y0, row.x0 + 1, y1), Colour::Red);
    canvas.fill(Rect::new(row.x0, middle - 1, row.x0 + FORK_X, middle), Colour::Red);
}

/// A speech bubble.
fn draw_comment_sign(canvas: &mut Canvas, at: Pos, ink: Colour) {
    let bubble = Rect::sized(at, 8, 6);
    canvas.fill(bubble, Colour::Yellow);
    canvas.outline(bubble, ink);
    canvas.line(at.offset(2, 6), at.offset(1, 8), ink);
}
