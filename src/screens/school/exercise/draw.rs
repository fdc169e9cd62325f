//! What an exercise shows.

use super::subject::Subject;
use super::{Exercise, Stage};
use crate::model::Side;
use crate::screens::Context;
use crate::screens::board::{Look, Mark, Scene, card, draw_pass, draw_strip};
use crate::ui::layout::{self, RIGHT_PANEL};
use crate::ui::{Canvas, Colour, Font, Pos, Rect};
use crate::words::phrase;

const BRIEF: Rect = Rect::new(526, 54, 630, 345);
const OWN_STONE: Pos = Pos::new(543, 366);

impl<R: Look> Exercise<R> {
    pub(super) fn draw_board(&self, canvas: &mut Canvas, context: &Context) {
        let (tree, node) = (self.task.tree(), self.task.node());
        let may_play = self.is_asking() && self.demo().is_none_or(|demo| demo.is_at_start());
        let mut scene = Scene::new(tree, node, may_play, context);
        scene.demo = self.demo().filter(|_| !self.task.is_won());
        if let Stage::Judging(mv, _) = self.stage {
            scene.marks.push((mv, Mark::Ghost));
        } else if may_play {
            scene.marks.extend(self.rings().into_iter().map(|mv| (mv, Mark::Ring)));
        }
        // The answer to an illegal move speaks of the legal ones, so they show whatever the option.
        if self.is_refuted() && self.demo().is_some_and(|it| it.first_move().is_none()) {
            scene.guides = Some(true);
        }
        self.pane.draw(canvas, &scene, context);
        if scene.demo.is_none() {
            draw_pass(canvas, tree, node);
        }
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        let ((title, text), (heading, brief)) = (self.commentary(), self.brief());
        card::draw(canvas, title, &text);
        card::draw_at(canvas, BRIEF, (heading, Colour::Magenta), &brief);
        if let Subject::Step(index, _) = self.subject {
            let title =
                phrase!(lesson_title, number = index + 1, title = R::LESSONS[index].title.clone());
            draw_strip(canvas, Colour::DarkGrey, title, [0, 1]);
        }
        self.draw_sides(canvas);
        layout::draw_caption(canvas, RIGHT_PANEL, 390, self.particulars(), Colour::LightCyan);
        self.buttons.draw(canvas, &self.buttons());
    }

    /// The player's colour, and the rule or else the count of discs on the board that is shown.
    fn draw_sides(&self, canvas: &mut Canvas) {
        let position = self.demo().map_or(self.task.position(), |demo| demo.position());
        for (index, side) in (0..).zip(Side::BOTH) {
            if R::HAS_NUMBERS && side != self.task.side {
                continue;
            }
            let at = OWN_STONE.offset(if R::HAS_NUMBERS { -6 } else { 50 * index }, 0);
            canvas.disc(at, 10, if side == self.task.side { Colour::Yellow } else { Colour::Blue });
            canvas.stone(side.into(), at, 8);
            if R::HAS_NUMBERS {
                canvas.label(at.offset(15, -3), position.variant(), Colour::White);
            } else {
                let count = position.all_stones().iter().filter(|stone| stone.1 == side).count();
                canvas.text(Font::Normal, at.offset(14, -3), count, Colour::White);
            }
        }
    }
}
