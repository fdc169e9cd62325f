//! What an exercise shows.

use super::subject::{Series, Subject};
use super::{Exercise, Stage};
use crate::screens::Context;
use crate::screens::board::{Card, Look, Mark, Scene, desk, draw_pass};
use crate::screens::cell_art::draw_stars;
use crate::screens::overlay::draw_sides;
use crate::teaching::stars_for;
use crate::ui::{Canvas, Colour, Font, Pos, Rect};

const BRIEF: Rect = Rect { y1: desk::PANEL.y0 + 148, ..desk::PANEL };
/// The middle of the strip at the foot of the question, for marks, stars or a rating.
const FOOT: Pos = Pos::new(BRIEF.centre().x, BRIEF.y1 - 11);
pub const CARD: Rect = desk::space(BRIEF.y1 + 6, 3);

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

    /// The question, and under it the coach's card.
    pub(super) fn cards(&self) -> [Card; 2] {
        let ((title, text), (heading, brief)) = (self.commentary(), self.brief());
        [
            Card::new(BRIEF, (heading, Colour::Magenta), &brief, R::TERMS),
            Card::new(CARD, title, &text, R::TERMS),
        ]
    }

    pub(super) fn draw_panels(&self, canvas: &mut Canvas) {
        self.cards().iter().for_each(|card| card.draw(canvas));
        self.draw_tally(canvas);
        let position = self.demo().map_or(self.task.position(), |demo| demo.position());
        draw_sides(canvas, position, self.task.side);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_tally(&self, canvas: &mut Canvas) {
        let marks = &self.tally.marks;
        match self.subject {
            Subject::Step { series: Series::Lesson(_), .. } => {}
            Subject::Step { series: Series::Drill(_), .. }
                if self.subject.is_last() && self.is_solved() =>
            {
                draw_stars(canvas, FOOT.offset(0, -10), 17, stars_for(marks))
            }
            Subject::Step { count, .. } => {
                for place in 0..count {
                    let at = FOOT.offset(20 * place as i32 - 10 * (count as i32 - 1), 0);
                    let ink =
                        |&is_solved| if is_solved { Colour::LightGreen } else { Colour::LightRed };
                    canvas.disc(at, 7, Colour::Black);
                    canvas.disc(at, 6, marks.get(place).map_or(Colour::LightGrey, ink));
                    if marks.get(place) == Some(&true) {
                        canvas.check_mark(at.offset(-4, 1), Colour::Black);
                    }
                }
            }
            Subject::Problem(..) => {
                self.rating_line()
                    .inspect(|line| canvas.centred_text(Font::Tall, FOOT, line, Colour::Blue));
            }
        }
    }
}
