//! The play screen's buttons, and who gets each event.

use super::action::Action;
use super::coaching::Coaching;
use super::guide::Guide;
use super::{PlayScreen, dialogs};
use crate::model::{Act, Seat};
use crate::screens::board::comment::CommentStrip;
use crate::screens::board::move_list::{MoveList, PASS, ask_to_delete, line_buttons};
use crate::screens::board::{Duel, rule_choice, step_along};
use crate::screens::review::ReviewScreen;
use crate::screens::setup::beginning::begin_again;
use crate::screens::setup::{self, Setup};
use crate::screens::{Context, Request, TextReader, school};
use crate::teaching::school::Activity;
use crate::ui::layout::side_button;
use crate::ui::{Button, Buttons, Event, Key, Reaction, Rect, Sound};
use crate::words::{Phrase, phrase};

/// These two share the first row of the left panel.
const RESIGN: Rect = Rect::new(12, 128, 66, 143);
const DRAW: Rect = Rect { x0: 73, x1: 111, ..RESIGN };

impl<R: Duel> PlayScreen<R> {
    pub(super) fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        if let Some(buttons) = self.coaching.buttons() {
            return buttons;
        }
        let sitting = &self.sitting;
        let button = |row, label, action, key, tip: Phrase| {
            side_button(row, label, action).key(key).tip(tip)
        };
        let letter =
            |row, label, action, letter, tip| button(row, label, action, Key::Char(letter), tip);
        let mut buttons = vec![
            button(-3, phrase!(new_button), Action::New, Key::Ctrl('n'), phrase!(new_game_tip)),
            side_button(-2, phrase!(undo_button), Action::Undo)
                .tip(phrase!(undo_tip))
                .enabled(sitting.previous_turn().is_some()),
            button(-1, phrase!(redo_button), Action::Redo, Key::Ctrl('y'), phrase!(redo_tip))
                .enabled(!sitting.is_at_end()),
            letter(0, phrase!(quit_button), Action::Quit, 'q', phrase!(quit_tip)),
            letter(2, phrase!(hint_button), Action::Hint, 'h', phrase!(hint_tip))
                .enabled(self.may_advise()),
            letter(3, phrase!(scores_button), Action::Scores, 's', phrase!(scores_tip))
                .on(self.scores.is_on()),
            letter(4, phrase!(review_button), Action::Review, 'r', phrase!(review_tip))
                .enabled(sitting.tree().number(sitting.end()) > 0),
            letter(5, phrase!(watch_button), Action::Watch, 'w', phrase!(option_coach_watches_tip))
                .on(context.settings().coach_watches),
        ];
        if R::HAS_NUMBERS {
            let numbers =
                letter(6, phrase!(numbers_button), Action::Numbers, 'n', phrase!(numbers_tip));
            buttons.push(numbers.on(self.shows_numbers));
        }
        if self.has_comments {
            let comments =
                letter(7, phrase!(comments_button), Action::Comments, 'c', phrase!(comments_tip));
            buttons.push(comments.on(self.shows_comments));
        }
        if sitting.filing.is_record {
            let play_on =
                letter(-4, phrase!(play_on_button), Action::PlayOn, 'p', phrase!(play_on_tip));
            buttons.push(play_on.enabled(!sitting.is_over()));
        } else if sitting.game().seats.contains(&Seat::Person) {
            let resign = Button::new(RESIGN, phrase!(resign_button), Action::AskToResign);
            let draw = Button::new(DRAW, phrase!(draw_button), Action::OfferDraw);
            let is_open = !sitting.is_finished() && !sitting.is_over() && sitting.has_begun();
            buttons.extend([
                resign.key(Key::Char('g')).tip(phrase!(resign_tip)).enabled(is_open),
                draw.key(Key::Char('a')).tip(phrase!(draw_tip)).enabled(self.may_offer_draw()),
            ]);
        }
        buttons.extend(rule_choice::button(sitting, Action::AskForRule));
        if sitting.position().may_pass() {
            let pass = Button::new(PASS, phrase!(pass_button), Action::Pass);
            // In a record, that key is PLAY ON's.
            let pass = if sitting.filing.is_record { pass } else { pass.key(Key::Char('p')) };
            let is_due = sitting.is_persons_turn() && sitting.allows(Act::Pass);
            buttons.push(pass.tip(phrase!(pass_tip)).enabled(is_due));
        }
        if let Some(guide) = Guide::of(sitting) {
            buttons.extend(guide.buttons());
        } else {
            buttons.extend(line_buttons(sitting, [Action::MakeMain, Action::AskToDelete]));
        }
        buttons.extend(self.comment_strip().and_then(|strip| strip.button(Action::ReadComment)));
        buttons
    }

    pub(super) fn comment_strip(&self) -> Option<CommentStrip> {
        (self.shows_comments && self.coaching.demo().is_none())
            .then(|| CommentStrip::of(&self.sitting))?
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        if let Some(question) = &mut self.question {
            match question.handle(event) {
                Reaction::Fired(action) => self.act(action, context),
                _ if event.is_undo() => self.act(Action::Dismiss, context),
                _ => {}
            }
        } else if event == Event::Tick {
            self.tick(context);
        } else if event.is_undo() {
            match self.coaching.demo_mut().filter(|demo| !demo.is_at_start()) {
                Some(demo) => demo.step_back(),
                None => self.act(Action::Undo, context),
            }
        } else if let Some(node) = step_along(&self.sitting.line(), self.sitting.shown(), event) {
            self.travel(|sitting| sitting.show(node), context);
        } else if !self.offer_to_controls(event, context)
            && let Some(spot) = self.cursor.handle(event, self.sitting.position().grid())
        {
            self.place(spot, context);
        }
    }

    fn offer_to_controls(&mut self, event: Event, context: &mut Context) -> bool {
        let on_box =
            self.result_box.as_mut().map_or(Reaction::Ignored, |dialog| dialog.handle(event));
        let reaction = match on_box {
            Reaction::Ignored => self.buttons.handle(event, &self.buttons(context)),
            reaction => reaction,
        };
        match reaction {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if matches!(event, Event::Press(_, at) if Guide::of(&self.sitting).is_some_and(|it| it.covers(at))) =>
                {}
            Reaction::Ignored => match (self.list.handle(event), event) {
                (Reaction::Fired(node), _) => self.travel(|sitting| sitting.show(node), context),
                (Reaction::Used, _) => {}
                (_, Event::Key(Key::Tab)) => match self.sitting.next_line() {
                    Some(node) => self.travel(|sitting| sitting.follow(node), context),
                    None => return false,
                },
                (_, Event::Key(Key::Delete)) => self.act(Action::AskToDelete, context),
                (_, Event::Press(_, at)) => {
                    return self.comment_strip().is_some_and(|it| it.covers(at));
                }
                _ => return false,
            },
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let was_asking = self.question.take().is_some();
        match action {
            Action::New => setup::start::<R>(context),
            Action::Again => begin_again(self.sitting.game(), context),
            Action::Challenge(level) => school::begin::<R>(Activity::Play(level), context),
            Action::Undo => match self.sitting.previous_turn() {
                Some(node) => {
                    context.sound(Sound::TakeBack);
                    self.travel(|sitting| sitting.show(node), context);
                }
                None => context.say(phrase!(nothing_to_undo)),
            },
            Action::Redo => {
                let node = self.sitting.next_turn().unwrap_or(self.sitting.end());
                self.travel(|sitting| sitting.show(node), context);
            }
            Action::Quit => context.request(Request::Home),
            Action::Hint => {
                self.coaching.hint(self.sitting.position(), self.sitting.swap2(), context.pace)
            }
            Action::Step => self.coaching.demo_mut().into_iter().for_each(|it| it.step(context)),
            Action::Hush => self.coaching = Coaching::Silent,
            Action::Watch => {
                let is_on = !context.settings().coach_watches;
                context.change_settings(move |settings| settings.coach_watches = is_on);
            }
            Action::Scores => {
                self.scores.toggle();
                self.advise(context);
            }
            Action::Review => self.review(context),
            Action::Numbers => self.shows_numbers = !self.shows_numbers,
            Action::PlayOn => {
                let tree = self.sitting.tree().only_play(self.sitting.shown());
                let dialog = Setup::playing_on(tree, context);
                context.show(dialog);
            }
            Action::Comments => self.shows_comments = !self.shows_comments,
            Action::ReadComment => {
                let comment = &self.sitting.tree().note(self.sitting.shown()).comment;
                let title = phrase!(comment_title, number = self.sitting.number());
                context.show(TextReader::new(title, comment));
            }
            Action::MakeMain => {
                self.sitting.make_main();
                self.settle(context);
                context.confirm(phrase!(made_main));
            }
            Action::AskToDelete => {
                let ask = |node| {
                    ask_to_delete(
                        self.sitting.tree(),
                        node,
                        [Action::Delete(node), Action::Dismiss],
                    )
                };
                (self.question, self.buttons) =
                    (self.sitting.branch().map(ask), Buttons::default());
            }
            Action::Delete(node) => {
                self.travel(|sitting| sitting.delete(node), context);
                self.has_comments = self.sitting.tree().has_comments();
            }
            Action::AskForRule => {
                self.question = rule_choice::ask(&self.sitting, Action::Rule, Action::Dismiss);
                self.buttons = Buttons::default();
            }
            Action::Rule(option) => {
                rule_choice::change(&mut self.sitting, option, context);
                self.list = MoveList::new(R::LIST_TOP, self.sitting.position().may_pass());
                self.settle(context);
            }
            Action::AskToResign => {
                (self.question, self.buttons) =
                    (Some(dialogs::ask_to_resign(&self.sitting)), Buttons::default());
            }
            Action::Resign => {
                self.sitting.resign();
                self.after_move(context);
            }
            Action::OfferDraw => self.offer_draw(context),
            Action::AcceptDraw => {
                self.sitting.agree_to_draw();
                self.after_move(context);
            }
            Action::Pass => self.play(Act::Pass, context),
            Action::Take(side) => self.play(Act::Take(side), context),
            Action::AddTwo => self.play(Act::AddTwo, context),
            Action::Dismiss if was_asking => {}
            Action::Dismiss => self.result_box = None,
        }
    }

    /// The review needs the cores, so this screen stops thinking until that has left.
    fn review(&mut self, context: &mut Context) {
        self.sitting.take_advice();
        self.keep(context);
        (self.reply, self.result_box, self.buttons) = (None, None, Buttons::default());
        self.scores.forget();
        self.offer = None;
        self.coaching = Coaching::Silent;
        self.is_paused = true;
        let review = ReviewScreen::new(self.sitting.clone(), context);
        context.request(Request::Enter(Box::new(review)));
    }
}
