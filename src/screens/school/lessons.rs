//! The dialog that lists the lessons.

use super::activity::begin;
use crate::screens::board::Look;
use crate::screens::{Context, Request, Screen};
use crate::teaching::{Activity, Progress};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Key, Mouse, Pos, Reaction, Rect, draw_window,
};
use crate::words::{Phrase, phrase};

const PITCH: i32 = 28;

/// A button's action is its lesson's place, and Close has none.
pub struct LessonList<R> {
    progress: Progress<R>,
    buttons: Buttons<Option<usize>>,
}

impl<R: Look> LessonList<R> {
    const ROWS: usize = R::LESSONS.len().div_ceil(2);
    const WINDOW: Rect = Rect::centred(CLIENT.centre(), 540, 70 + PITCH * Self::ROWS as i32);

    pub fn new(progress: Progress<R>) -> Self {
        let next = R::LESSONS.iter().position(|lesson| !progress.has_done(lesson));
        Self { progress, buttons: Buttons::focused(next) }
    }

    fn area(index: usize) -> Rect {
        let (column, row) = ((index / Self::ROWS) as i32, (index % Self::ROWS) as i32);
        Rect::sized(Self::WINDOW.top_left().offset(30 + 264 * column, 34 + PITCH * row), 232, 19)
    }

    fn buttons(&self) -> Vec<Button<Option<usize>>> {
        let rows = R::LESSONS.iter().enumerate().map(|(index, lesson)| {
            let label = phrase!(lesson_row, number = index + 1, title = lesson.title.clone());
            Button::new(Self::area(index), label, Some(index))
        });
        let close = Rect::centred(Pos::new(CLIENT.centre().x, Self::WINDOW.y1 - 18), 80, 18);
        rows.chain([Button::new(close, phrase!(close), None).key(Key::Escape)]).collect()
    }
}

impl<R: Look> Screen for LessonList<R> {
    fn name(&self) -> &'static str {
        "lessons"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (self.buttons.handle(event, &self.buttons()), event) {
            (Reaction::Fired(index), _) => {
                context.request(Request::Close);
                index.inspect(|&index| begin::<R>(Activity::Lesson(index), context));
            }
            (_, Event::Press(Mouse::Right, _)) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        draw_window(canvas, Self::WINDOW, phrase!(lessons_heading));
        for (index, lesson) in R::LESSONS.iter().enumerate() {
            if self.progress.has_done(lesson) {
                canvas.check_mark(Self::area(index).top_left().offset(-13, 10), Colour::Green);
            }
        }
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        phrase!(lessons_status)
    }
}
