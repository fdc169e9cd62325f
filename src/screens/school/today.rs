//! The strip above the map, which lists today's practice and leads through it.

use super::page::{Action, MARGIN, SHEET};
use crate::screens::Context;
use crate::screens::board::Look;
use crate::teaching::{Activity, Chore, Part, Progress, Today};
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Pos, Rect, Sound, label_width};
use crate::words::{Phrase, phrase};

pub const STRIP: Rect = Rect { y1: SHEET.y0 + 51, ..SHEET };
const GO: Rect = Rect::new(SHEET.x1 - 72, STRIP.y0 + 9, SHEET.x1 - 9, STRIP.y1 - 9);

/// Plays the tune if today's practice has just come to its end, and returns whether it has.
pub fn end_day<R: Look>(context: &mut Context) -> bool {
    let ends = Progress::<R>::end_day(&mut context.store, context.wall.date());
    if ends {
        context.sound(Sound::DayDone);
    }
    ends
}

pub fn button(today: &Today) -> Option<Button<Action>> {
    today.next.map(|_| Button::new(GO, phrase!(go), Action::Next).tip(phrase!(go_tip)))
}

fn advice<R: Look>(today: &Today) -> Phrase {
    let title = |index: usize| R::LESSONS[index].title.clone();
    match (today.next, today.next_part()) {
        (None, _) => phrase!(today_done),
        (Some(Activity::Lesson(index)), _) => phrase!(advise_lesson, title = title(index)),
        (Some(Activity::Drill(index)), _) => phrase!(advise_drill, title = title(index)),
        (Some(Activity::Play(level)), _) => phrase!(advise_game, level = level.creature()),
        (_, Some(Part::Mistakes)) => phrase!(advise_mistakes),
        _ => phrase!(advise_problems),
    }
}

fn name(Chore { part, done, due }: Chore) -> Phrase {
    match part {
        Part::Mistakes => phrase!(chore_mistakes, done, due),
        Part::Stop => phrase!(chore_stop),
        Part::Problems => phrase!(chore_problems, done, due),
        Part::Game => phrase!(chore_game),
    }
}

pub fn draw<R: Look>(canvas: &mut Canvas, today: &Today) {
    let face = if today.next.is_some() { Colour::White } else { Colour::Yellow };
    canvas.panel(STRIP, face, Bevel::SUNKEN);
    canvas.text(Font::Tall, Pos::new(MARGIN, STRIP.y0 + 6), advice::<R>(today), Colour::Blue);
    let mut at = Pos::new(MARGIN, STRIP.y1 - 14);
    for &chore in &today.chores {
        canvas.outline(Rect::around(at.offset(5, 0), 5), Colour::Black);
        if chore.is_done() {
            canvas.check_mark(at.offset(2, 0), Colour::Green);
        }
        canvas.label(at.offset(15, -3), name(chore), Colour::Black);
        at.x += label_width(name(chore)) + 25;
    }
}
