//! A player's own examples of one fault, from several games, to try again.

use super::discussion::{Ask, Discussion};
use crate::model::{NodeId, Tree};
use crate::screens::board::{Card, Glossary, Look, desk};
use crate::screens::{Context, Request, Screen, school};
use crate::teaching::{Activity, Topic, Verdict};
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Reaction, Rect, label};
use crate::words::{Phrase, phrase};
use std::time::Duration;

const HABIT: Rect = Rect { y1: desk::PANEL.y0 + 148, ..desk::PANEL };
const CARD: Rect = desk::space(HABIT.y1 + 6, 3);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Ask(Ask),
    /// To the example at this place.
    Go(usize),
    Lesson(usize),
    Close,
}

pub struct Example<R: Look> {
    /// It ends before the mistake.
    pub line: Tree<R>,
    pub verdict: Verdict<R::Move>,
    /// Of its game.
    pub date: Phrase,
}

pub struct Retry<R: Look> {
    topic: Topic,
    examples: Vec<Example<R>>,
    place: usize,
    discussion: Discussion<R>,
    glossary: Glossary,
    buttons: Buttons<Action>,
}

impl<R: Look> Example<R> {
    fn node(&self) -> NodeId {
        self.line.main_end()
    }

    fn discussion(&self) -> Discussion<R> {
        let position = self.line.position(self.node());
        Discussion::new(position, self.verdict.played.moves[0], Some(&self.verdict))
    }
}

impl<R: Look> Retry<R> {
    /// `None` with no example.
    pub fn new(topic: Topic, examples: Vec<Example<R>>) -> Option<Self> {
        let (glossary, buttons) = Default::default();
        Some(Self {
            discussion: examples.first()?.discussion(),
            topic,
            examples,
            place: 0,
            glossary,
            buttons,
        })
    }

    pub fn commentary(&self) -> Phrase {
        self.discussion.text()
    }

    fn cards(&self) -> [Card; 2] {
        let title = (self.topic.name.clone(), Colour::Magenta);
        let habit = Card::new(HABIT, title, &self.topic.habit, R::TERMS);
        [habit, self.discussion.card(CARD, &self.commentary())]
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let [previous, next] = [self.place.saturating_sub(1), self.place + 1].map(Action::Go);
        let mut buttons = self.discussion.buttons(2, Action::Ask);
        buttons.extend([
            desk::button(1, 0, label!(previous_mistake, 'p', previous_mistake_tip), previous)
                .enabled(self.place > 0),
            desk::button(1, 1, label!(next_mistake, 'n', next_mistake_tip), next),
            desk::button(0, 1, label!(close, Key::Escape, close_retry_tip), Action::Close),
        ]);
        buttons.extend(self.discussion.lesson_button(0, Action::Lesson));
        buttons
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Ask(ask) => self.discussion.act(ask, context),
            Action::Go(place) if place < self.examples.len() => {
                (self.place, self.discussion) = (place, self.examples[place].discussion());
            }
            Action::Lesson(index) => school::begin::<R>(Activity::Lesson(index), context),
            Action::Go(_) | Action::Close => context.request(Request::Leave),
        }
    }
}

impl<R: Look> Screen for Retry<R> {
    fn name(&self) -> &'static str {
        "retry"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let texts = self.cards().map(|card| card.prose);
        if self.glossary.handle(event, || texts.into()) {
            return;
        }
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event == Event::Tick => self.discussion.tick(context),
            Reaction::Ignored if event.is_undo() => _ = self.discussion.go_back(),
            Reaction::Ignored => self.discussion.try_move(event, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let example = &self.examples[self.place];
        self.discussion.draw_board(canvas, &example.line, example.node(), context);
        self.cards().iter().for_each(|card| card.draw(canvas));
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        let (example, place, count) =
            (&self.examples[self.place], self.place + 1, self.examples.len());
        let number = example.line.number(example.node()) + 1;
        let text = phrase!(example_heading, place, count, number);
        desk::draw_heading(canvas, text, Some(example.date.clone()), Colour::Black);
        self.glossary.draw(canvas);
    }

    fn status(&self, _: &Context) -> Phrase {
        let tip = self.buttons.tip(&self.buttons());
        tip.or_else(|| self.discussion.status()).unwrap_or(phrase!(trying_status))
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.discussion.wake_after(false)
    }
}
