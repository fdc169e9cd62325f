//! The review's buttons, and who gets each event.

use super::action::Action;
use super::talk::Talk;
use super::{ReviewScreen, Route, graph, summary};
use crate::screens::board::{Look, cannot_play, card, step_along};
use crate::screens::{Context, Request, school};
use crate::teaching::Activity;
use crate::ui::{Button, Buttons, Event, Key, Label, Mouse, Pos, Reaction, Rect, label};
use crate::words::phrase;

const FIRST_EXIT: Rect = Rect::sized(Pos::new(529, 388), 98, 17);

impl<R: Look> ReviewScreen<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        if self.route == Route::Summary {
            return summary::buttons(&self.findings);
        }
        let exit = |row: i32, label: Label, action| {
            Button::new(FIRST_EXIT.offset(0, card::BUTTON_PITCH * row), label, action)
        };
        let is_graded = self.verdict().is_some_and(|verdict| verdict.grade.is_some());
        let remedy = || card::button(0, label!(show_remedy, 'b', show_remedy_tip), Action::Remedy);
        let mut buttons = vec![
            match self.talk {
                Talk::Question | Talk::Clue(_) if is_graded => {
                    card::button(0, label!(show_fault, 's', show_fault_tip), Action::Fault)
                }
                Talk::Marked(_, true) | Talk::Remedy(_) if is_graded => {
                    card::button(0, label!(show_played, 'm', show_fault_tip), Action::Fault)
                }
                Talk::Question | Talk::Clue(_) | Talk::Fault(_) => remedy(),
                _ => card::button(0, label!(try_again, 't', try_again_tip), Action::Try)
                    .enabled(self.verdict().is_some_and(|verdict| !verdict.is_imposed)),
            },
            card::button(2, label!(previous_mistake, 'p', previous_mistake_tip), Action::Previous)
                .enabled(self.neighbour(Action::Previous).is_some()),
            card::button(3, label!(next_mistake, 'n', next_mistake_tip), Action::Next)
                .enabled(self.route == Route::Tour || self.neighbour(Action::Next).is_some()),
            exit(0, label!(summary, 'u', summary_tip), Action::Summary),
            exit(1, label!(play_on, 'o', play_on_review_tip), Action::PlayOn),
            exit(2, label!(close, Key::Escape, close_review_tip), Action::Close),
        ];
        buttons.extend(self.lesson().map(|index| {
            let tip =
                phrase!(lesson_row, number = index + 1, title = R::LESSONS[index].title.clone());
            exit(-1, Label::new(phrase!(lesson_link), 'l', tip), Action::Lesson(index))
        }));
        buttons.extend(match self.talk.demo() {
            Some(demo) => demo.step_button(Action::Step),
            None if self.talk.is_asking() => {
                Some(card::button(1, label!(clue_button, 'c', clue_tip), Action::Clue))
            }
            _ => None,
        });
        buttons
    }

    fn neighbour(&self, action: Action) -> Option<usize> {
        let mut stops = self.stops(self.route).into_iter();
        match action {
            Action::Previous => stops.rfind(|&index| index < self.index),
            _ => stops.find(|&index| index > self.index),
        }
    }

    pub(super) fn route_event(&mut self, event: Event, context: &mut Context) {
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if event.is_undo() && self.route != Route::Summary => self.go_back(),
            Reaction::Ignored => match self.pick(event) {
                Some(index) => self.select(index, Route::Free),
                None if self.route == Route::Summary => {}
                None => self.try_move(event, context),
            },
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let say = |talk: fn(&R, &_) -> Talk<R>| self.verdict().map(|it| talk(self.position(), it));
        match action {
            Action::Previous | Action::Next => match self.neighbour(action) {
                Some(index) => self.select(index, self.route),
                None => self.act(Action::Summary, context),
            },
            Action::Try => self.talk = Talk::Question,
            Action::Clue => self.talk = say(Talk::clue).unwrap_or(Talk::Waiting),
            Action::Fault => self.talk = say(Talk::fault).unwrap_or(Talk::Waiting),
            Action::Remedy => self.talk = say(Talk::remedy).unwrap_or(Talk::Waiting),
            Action::Step => self.talk.demo_mut().into_iter().for_each(|demo| demo.step(context)),
            Action::Summary => {
                (self.route, self.talk) = (Route::Summary, Talk::Waiting);
                self.buttons = Buttons::focused(Action::Start);
            }
            Action::Visit(index) => self.select(index, Route::Tour),
            Action::Start => self.select(self.stops(Route::Tour)[0], Route::Tour),
            Action::AllMoves => self.select(self.index, Route::Free),
            Action::PlayOn => self.play_on(context),
            Action::Lesson(index) => school::begin::<R>(Activity::Lesson(index), context),
            Action::Close => context.request(Request::Leave),
        }
    }

    /// A step of the line, or else what was said since the question, or else a move of the game.
    fn go_back(&mut self) {
        let is_opening = match self.talk {
            Talk::Question => self.verdict().is_some_and(|verdict| verdict.grade.is_some()),
            ref talk => matches!(talk, Talk::Waiting | Talk::Approval(_)),
        };
        match self.talk.demo_mut().filter(|demo| !demo.is_at_start()) {
            Some(demo) => demo.step_back(),
            None if is_opening => self.select(self.index.saturating_sub(1), Route::Free),
            None => self.select(self.index, self.route),
        }
    }

    /// The move that `event` goes to, by the list, the graph, the wheel or a key.
    fn pick(&mut self, event: Event) -> Option<usize> {
        if let Reaction::Fired(row) = self.list.handle(event) {
            return self.findings.mistakes().get(row).copied();
        }
        // Up and Down wake the keyboard's cursor at a question, and it then has all four arrows.
        let is_browsing = !(self.talk.is_asking() && self.pane.has_arrow_keys());
        match event {
            Event::Press(Mouse::Left, at) => graph::move_at(at, self.moves.len()),
            _ if self.route == Route::Summary => None,
            Event::Key(Key::Left) if is_browsing => Some(self.index.saturating_sub(1)),
            Event::Key(Key::Right) if is_browsing => Some(self.index + 1),
            _ => step_along(&self.moves, self.moves[self.index], event)
                .map(|node| self.game.tree().number(node) - 1),
        }
    }

    /// A click on the board is a try, whether or not the player was asked for one.
    fn try_move(&mut self, event: Event, context: &mut Context) {
        if !self.talk.is_asking() && matches!(event, Event::Key(_)) {
            return;
        }
        let position = self.position().clone();
        let Some(mv) = self.pane.handle(event, &position) else { return };
        let Some(known) = self.findings.get(self.index) else {
            return context.refuse(phrase!(try_too_soon));
        };
        if known.is_imposed {
            context.refuse(phrase!(imposed_status));
        } else if self.talk.demo().is_some_and(|demo| !demo.shows_start()) {
            self.talk = Talk::Question;
        } else if let Err(why) = position.after(mv) {
            context.refuse(cannot_play(mv, why));
        } else {
            self.talk = Talk::judge(&position, known, mv, context);
        }
    }
}
