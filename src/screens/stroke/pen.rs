//! How clicks, drags and keys draw the line.

use crate::games::grid::{Cell, Direction};
use crate::games::puzzle::Attempt;
use crate::games::stroke::round::{Move, Round};
use crate::games::stroke::rules::Drawing;
use crate::screens::Context;
use crate::screens::cell_art::{Lattice, between, steering};
use crate::ui::{Event, Key, Mouse, Pos};
use crate::words::{Phrase, phrase};

/// A drag is followed in hops this long, so that a quick one skips no circle.
const HOP: i32 = 4;

#[derive(Default)]
pub struct Pen {
    /// Where the pointer was last, while the button is down.
    drag: Option<Pos>,
    pub hovered: Option<Cell>,
    /// Chooses the first circle from the keyboard.
    pub cursor: Option<Cell>,
}

impl Pen {
    pub fn handle(
        &mut self,
        event: Event,
        lattice: Lattice,
        attempt: &mut Attempt<Round>,
        context: &mut Context,
    ) {
        if let Some(at) = event.pointer() {
            (self.hovered, self.cursor) = (lattice.cell_at(at), None);
        }
        match event {
            Event::FocusLost => (self.drag, self.hovered) = (None, None),
            Event::Release(Mouse::Left, at) => {
                self.drag_to(at, lattice, attempt);
                self.drag = None;
            }
            _ if attempt.stars().is_some() => self.drag = None,
            Event::Press(Mouse::Left, at) => {
                let Some(cell) = lattice.cell_at(at) else { return };
                self.drag = Some(at);
                if let Err(refusal) = click(attempt, cell) {
                    context.refuse(refusal);
                }
            }
            Event::Move(at) => self.drag_to(at, lattice, attempt),
            Event::Key(key) => self.press(key, attempt, context),
            _ => {}
        }
    }

    fn drag_to(&mut self, to: Pos, lattice: Lattice, attempt: &mut Attempt<Round>) {
        let Some(from) = self.drag else { return };
        // Far outside the board, one place is as good as another.
        let near = lattice.area.grown(lattice.pitch);
        let to = Pos::new(to.x.clamp(near.x0, near.x1), to.y.clamp(near.y0, near.y1));
        self.drag = Some(to);
        let hops = (to.x - from.x).abs().max((to.y - from.y).abs()) / HOP + 1;
        let path = (0..=hops).map(|hop| between(from, to, hop as f32 / hops as f32));
        let mut cells: Vec<Option<Cell>> = path.map(|at| lattice.cell_at(at)).collect();
        cells.dedup();
        for cell in cells.into_iter().skip(1).flatten() {
            if attempt.stars().is_some() {
                return;
            } else if is_one_back(&attempt.position().game, cell) {
                attempt.undo();
            } else {
                reach(attempt, cell);
            }
        }
    }

    fn press(&mut self, key: Key, attempt: &mut Attempt<Round>, context: &mut Context) {
        let game = &attempt.position().game;
        let board = *game.board();
        let cursor = self.cursor.or(self.hovered).or(board.free.cells().next());
        let target = match (game.head(), steering(key)) {
            (Some(head), Some(direction)) => Some(head.step(direction)),
            (None, Some(direction)) => {
                // The first key only shows where the cursor is.
                let moved = self.cursor.map(|cell| cell.step(direction));
                self.cursor = moved.filter(|&cell| board.size().holds(cell)).or(cursor);
                None
            }
            (None, None) if matches!(key, Key::Enter | Key::Space) => cursor,
            _ => None,
        };
        let Some(cell) = target else { return };
        self.hovered = None;
        if is_one_back(game, cell) {
            attempt.undo();
        } else if !attempt.play(Move::Step(cell)) {
            context.refuse(phrase!(stroke_not_white));
        }
    }
}

fn is_one_back(game: &Drawing, cell: Cell) -> bool {
    game.line().iter().nth_back(1) == Some(&cell)
}

fn click(attempt: &mut Attempt<Round>, cell: Cell) -> Result<(), Phrase> {
    let game = &attempt.position().game;
    if !game.board().is_free(cell) {
        return Err(phrase!(stroke_blocked));
    }
    if game.line().contains(&cell) {
        while attempt.position().game.head() != Some(cell) && attempt.undo() {}
    } else if !reach(attempt, cell) {
        if attempt.position().game.line().len() > 1 {
            return Err(phrase!(stroke_out_of_reach));
        }
        // With no step taken yet, the player is choosing another start.
        attempt.undo();
        attempt.play(Move::Step(cell));
    }
    Ok(())
}

fn reach(attempt: &mut Attempt<Round>, cell: Cell) -> bool {
    let steps = route(&attempt.position().game, cell);
    !steps.is_empty() && steps.into_iter().all(|cell| attempt.play(Move::Step(cell)))
}

/// The steps that take the line to `cell` where the player can mean only one thing: a straight
/// run, or a corner that can be turned just one way.
pub fn route(game: &Drawing, cell: Cell) -> Vec<Cell> {
    let Some(head) = game.head() else {
        return [cell].into_iter().filter(|&cell| game.is_open(cell)).collect();
    };
    let mut corners = Vec::new();
    for direction in Direction::ALL {
        let run = std::iter::successors(Some(head), |cell| Some(cell.step(direction))).skip(1);
        let run: Vec<Cell> = run.take_while(|&cell| game.is_open(cell)).collect();
        if let Some(last) = run.iter().position(|&it| it == cell) {
            return run[..=last].to_vec();
        }
        corners.extend(run.first().copied().filter(|first| first.direction_to(cell).is_some()));
    }
    match corners[..] {
        [corner] if game.is_open(cell) => vec![corner, cell],
        _ => Vec::new(),
    }
}
