//! The screen's buttons and result box, and who gets each event.

use super::action::Action;
use super::chooser::Chooser;
use super::saved::SavedAttempt;
use super::{PuzzleScreen, View};
use crate::games::puzzle::{Advise, Attempt, Puzzle, Source};
use crate::screens::{Context, Request};
use crate::ui::label;
use crate::ui::layout::side_button;
use crate::ui::{Button, Dialog, Event, Key, Pos, Reaction, Rect};
use crate::words::phrase;

const PREVIOUS: Rect = Rect::sized(Pos::new(531, 426), 43, 16);
const NEXT: Rect = PREVIOUS.offset(52, 0);

impl<V: View> PuzzleScreen<V> {
    pub(super) fn side_buttons(&self) -> Vec<Button<Action>> {
        let has_moves = !self.attempt.moves.is_empty();
        vec![
            side_button(-4, label!(levels_button, 'l', levels_tip), Action::Choose),
            side_button(-3, label!(reset_button, 'r', reset_tip), Action::Reset).enabled(has_moves),
            side_button(-2, label!(step_back_button, 'u', undo_tip), Action::Undo)
                .enabled(has_moves),
            side_button(-1, label!(redo_button, Key::Ctrl('y'), redo_tip), Action::Redo)
                .enabled(!self.attempt.undone.is_empty()),
            side_button(0, label!(quit_button, 'q', quit_tip), Action::Quit),
            side_button(2, phrase!(hint_button), Action::Hint)
                .key(Key::Char('h'))
                .tip((!self.is_hinted).then_some(phrase!(puzzle_hint_tip)))
                .enabled(self.attempt.stars().is_none()),
            Button::new(PREVIOUS, phrase!(previous_button), Action::Previous)
                .key(Key::Char('p'))
                .enabled(self.previous().is_some()),
            Button::new(NEXT, phrase!(next_button), Action::Next)
                .key(Key::Char('n'))
                .enabled(self.next().is_some()),
        ]
    }

    pub(super) fn result_box(&self) -> Option<Dialog<Action>> {
        let (text, centre) = self.view.result(&self.attempt)?;
        let onward = self.next().map(|_| (phrase!(result_next), Action::Next));
        let (title, first) = match (self.attempt.stars(), self.attempt.source) {
            (None, _) => (phrase!(result_failed), Some((phrase!(result_undo), Action::Undo))),
            (_, Source::Level(number)) => (phrase!(result_level_solved, number), onward),
            _ => (phrase!(result_solved), onward),
        };
        let others = [
            (phrase!(result_levels), Action::Choose),
            (phrase!(result_again), Action::Reset),
            (phrase!(close), Action::Close),
        ];
        let choices: Vec<_> = first.into_iter().chain(others).collect();
        let dialog = Dialog::new(title, text, &choices);
        Some(match centre {
            Some(centre) => dialog.centred_on(centre),
            None => dialog.beside_board(),
        })
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        // Every part must see these, or it would think that the pointer had not left it.
        let is_for_all = matches!(event, Event::Move(_) | Event::FocusLost | Event::Tick);
        if event != Event::Tick {
            self.shows_tips = matches!(event, Event::Move(_));
        }
        let mut reaction = Reaction::Ignored;
        if let Some(chooser) = &mut self.chooser {
            reaction = chooser.handle(event);
        } else if self.shown_result(context).is_some() || event == Event::Key(Key::Enter) {
            reaction = self.result.as_mut().map_or(reaction, |result| result.handle(event));
        }
        if reaction == Reaction::Ignored || is_for_all {
            reaction = self.buttons.handle(event, &self.side_buttons());
        }
        match (reaction, event) {
            (Reaction::Fired(action), _) => self.act(action, context),
            (Reaction::Used, _) => {}
            _ if event.is_undo() => self.act(Action::Undo, context),
            (_, Event::Key(Key::Ctrl('n'))) => self.act(Action::Choose, context),
            _ if self.making.is_some() && !is_for_all => {}
            _ => self.changing(context, |screen, context| {
                screen.view.handle(event, &mut screen.attempt, context);
            }),
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        // A button may fire by its key in the middle of a drag, which must end there.
        self.view.handle(Event::FocusLost, &mut self.attempt, context);
        let mut change = |change: fn(&mut Attempt<V::Puzzle>)| {
            self.changing(context, |screen, _| change(&mut screen.attempt));
        };
        match action {
            Action::Reset => change(Attempt::reset),
            Action::Undo => change(|attempt| _ = attempt.undo()),
            Action::Redo => change(|attempt| _ = attempt.redo()),
            Action::Choose => {
                self.progress = context.store.load();
                let has_challenge = V::Puzzle::challenge().is_some();
                let is_at_hand = |saved: &&SavedAttempt| match saved.source {
                    Source::File(number) => {
                        self.opened.get(number.wrapping_sub(1)) == Some(&saved.board)
                    }
                    _ => true,
                };
                let unfinished =
                    self.unfinished.iter().filter(is_at_hand).map(|saved| saved.source).collect();
                let (source, has_file) = (self.attempt.source, !self.opened.is_empty());
                self.chooser = Some(Chooser::new(source, has_challenge, has_file, unfinished));
            }
            Action::GoTo(source) => self.go_to(source, context),
            Action::Previous => self.previous().into_iter().for_each(|it| self.go_to(it, context)),
            Action::Next if self.making.is_some() => {}
            Action::Next => self.next().into_iter().for_each(|it| self.go_to(it, context)),
            Action::Hint if self.hinting.is_some() => {}
            Action::Hint => self.hinting = Some(context.ask(&Advise::on(&self.attempt))),
            Action::Close if self.chooser.is_some() => self.chooser = None,
            Action::Close => self.result = None,
            Action::Quit => context.request(Request::Home),
        }
    }
}
