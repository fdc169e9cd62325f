//! Above the board after a game with the computer: the opponent's few words, and after a loss the
//! one lesson that it calls for.

use crate::model::{Level, Match, Seat, Side};
use crate::screens::Context;
use crate::screens::board::{BANNER_TEXT, Card, Look};
use crate::screens::creatures::{FACE, draw_face, parting_words};
use crate::screens::school::end_day;
use crate::teaching::{Findings, Progress, Pupil, Scrutiny, Success};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Font, Key, Pos, Reaction, Rect};
use crate::words::{Phrase, phrase};

const TEXT: Rect = Rect { x0: BANNER_TEXT.x0 + FACE + 8, y0: BANNER_TEXT.y0 + 4, ..BANNER_TEXT };
const LESSON: Rect = Rect::new(TEXT.x1 - 196, TEXT.y1 - 19, TEXT.x1 - 4, TEXT.y1 - 3);

pub struct Parting<R: Look> {
    level: Level,
    person: Side,
    result: Success,
    /// Whether the game was the last part of today's practice.
    ends_day: bool,
    /// Of the player's moves, in a game that they lost.
    review: Option<Findings<R>>,
    buttons: Buttons<usize>,
}

impl<R: Look> Parting<R> {
    /// `None` unless a person has finished `game` against the computer.
    pub fn of(game: &Match<R>, context: &mut Context) -> Option<Self> {
        let (level, person) = Seat::challenge(game.sides())?;
        let result = Success::of(game.ending()?.outcome, person);
        let review = (result == Success::Lost).then(|| {
            let stage = context.store.load::<Progress<R>>().stage_so_far();
            let pupil = Pupil { side: Some(person), stage: Some(stage) };
            let mut findings = Findings::new(game.game(), game.end(), pupil).only(person);
            findings.start(Scrutiny::Usual, &*context.runner);
            findings
        });
        let ends_day = end_day::<R>(context);
        Some(Self { level, person, result, ends_day, review, buttons: Buttons::default() })
    }

    pub fn is_busy(&self) -> bool {
        self.review.as_ref().is_some_and(Findings::is_busy)
    }

    fn button(&self) -> Option<Button<usize>> {
        let habit = self.review.as_ref()?.summary(self.person)?.habits.first()?;
        let index = R::lesson_on(&habit.code)?;
        Some(Button::new(LESSON, R::LESSONS[index].title.clone(), index).key(Key::Char('l')))
    }

    /// It fires the place of the lesson that it offers.
    pub fn handle(&mut self, event: Event) -> Reaction<usize> {
        if event == Event::Tick {
            self.review.iter_mut().for_each(|findings| _ = findings.poll());
        }
        self.buttons.handle(event, &Vec::from_iter(self.button()))
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        Card::banner(Colour::Magenta, &Phrase::EMPTY, &[]).draw(canvas);
        draw_face(canvas, self.level, Pos::new(BANNER_TEXT.x0, BANNER_TEXT.centre().y - FACE / 2));
        let words = if self.ends_day {
            phrase!(today_done)
        } else {
            parting_words(self.level, self.result)
        };
        canvas.paragraph(Font::Tall, TEXT, &words.to_string(), Colour::Black);
        if let Some(button) = self.button() {
            canvas.text(
                Font::Tall,
                Pos::new(TEXT.x0, LESSON.y0),
                phrase!(lesson_offer),
                Colour::Blue,
            );
            self.buttons.draw(canvas, &[button]);
        }
    }
}
