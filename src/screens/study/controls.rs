//! The study board's buttons, and who gets each event.

use super::StudyScreen;
use super::action::Action;
use super::editor::Editor;
use super::notepad::Notepad;
use super::openings::OpeningList;
use crate::model::marks::judge;
use crate::model::{NodeId, Play};
use crate::screens::board::{
    CommentStrip, Look, ask_to_delete, line_buttons, replaying, rule_choice, step_along,
};
use crate::screens::search::Search;
use crate::screens::setup::Setup;
use crate::screens::{Context, GameScreen, Request};
use crate::ui::{Button, Buttons, Event, Key, Label, Mouse, Reaction, Rect, Sound, label};
use crate::words::{phrase, verbatim};

const FIRST_BUTTON: Rect = Rect::new(17, 128, 107, 143);
const PITCH: i32 = 28;
/// The numbers for [`replaying::turned`] that are a turn and a mirror in both games.
const TURN: u8 = 5;
const MIRROR: u8 = 2;

/// A button across the left panel's row of this number.
fn whole(row: i32, label: Label, action: Action) -> Button<Action> {
    Button::new(FIRST_BUTTON.offset(0, PITCH * row), label, action)
}

fn half(row: i32, column: i32, label: Label, action: Action) -> Button<Action> {
    let area = Rect { x1: FIRST_BUTTON.x0 + 41, ..FIRST_BUTTON };
    Button::new(area.offset(49 * column, PITCH * row), label, action)
}

impl<R: Look> StudyScreen<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        let (study, position) = (&self.study, self.study.position());
        let has_move = study.tree().last_move(study.shown()).is_some();
        let sign = |column, sign: char, letter, tip| {
            let label = Label::new(verbatim(sign), letter, tip);
            half(7, column, label, Action::Judge(sign)).enabled(has_move)
        };
        let mut buttons = vec![
            whole(0, label!(set_up_button, 'u', set_up_tip), Action::SetUp),
            whole(1, label!(openings_button, 'o', openings_tip), Action::Openings),
            whole(2, label!(search_button, 's', search_tip), Action::Search),
            whole(3, label!(play_here_button, 'p', play_on_tip), Action::Play)
                .enabled(position.outcome().is_none()),
            whole(4, label!(quit_button, 'q', quit_tip), Action::Quit),
            whole(6, label!(comment_button, 'c', comment_tip), Action::Comment),
            sign(0, '!', 'i', phrase!(good_sign_tip)),
            sign(1, '?', 'j', phrase!(bad_sign_tip)),
            whole(8, label!(mark_button, 'k', mark_tip), Action::Mark).on(self.is_marking),
            whole(9, label!(numbers_button, 'n', numbers_tip), Action::Numbers)
                .on(self.shows_numbers),
            half(10, 0, label!(turn_button, 't', turn_tip), Action::Turn(TURN)),
            half(10, 1, label!(flip_button, 'f', flip_tip), Action::Turn(MIRROR)),
        ];
        let pass = whole(11, label!(pass_button, 'a', pass_tip), Action::Pass);
        buttons.extend(position.may_pass().then(|| pass.enabled(study.check(Play::Pass).is_ok())));
        buttons.extend(rule_choice::button(study, Action::AskForRule));
        buttons.extend(self.pane_buttons());
        buttons.extend(line_buttons(study, [Action::MakeMain, Action::AskToDelete]));
        buttons
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        if event == Event::Tick {
            return self.tick(context);
        }
        if let Some(notepad) = &mut self.notepad {
            let is_done = notepad.handle(event);
            self.take_comment(context);
            self.notepad.take_if(|_| is_done);
        } else if let Some(question) = &mut self.question {
            match question.handle(event) {
                Reaction::Fired(action) => self.act(action, context),
                _ if event.is_undo() => self.question = None,
                _ => {}
            }
        } else if event.is_undo() {
            self.take_back(context);
        } else if let Some(node) = step_along(&self.study.line(), self.study.shown(), event) {
            self.go_to(node, context);
        } else if !self.offer_to_controls(event, context)
            && let Some(mv) = self.pane.handle(event, self.study.position())
        {
            self.click(mv, context);
        }
    }

    fn take_back(&mut self, context: &mut Context) {
        let Some(parent) = self.study.tree().parent(self.study.shown()) else {
            return context.refuse(phrase!(nothing_to_undo));
        };
        context.sound(Sound::TakeBack);
        self.go_to(parent, context);
    }

    fn offer_to_controls(&mut self, event: Event, context: &mut Context) -> bool {
        self.row = event
            .pointer()
            .map_or(self.row.filter(|_| event != Event::FocusLost), |at| self.pane_row(at));
        match self.buttons.handle(event, &self.buttons()) {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored => match (self.list.handle(event), event) {
                (Reaction::Fired(node), _) => self.go_to(node, context),
                (Reaction::Used, _) => {}
                (_, Event::Text('!' | '！')) => self.act(Action::Judge('!'), context),
                (_, Event::Text('?' | '？')) => self.act(Action::Judge('?'), context),
                (_, Event::Text(digit @ '1'..='9')) => {
                    self.play_row(digit as usize - '1' as usize, context)
                }
                (_, Event::Key(Key::Ctrl('y'))) => {
                    let next = self.study.ahead().next();
                    next.inspect(|&node| self.go_to(node, context));
                }
                (_, Event::Key(Key::Delete)) => self.act(Action::AskToDelete, context),
                (_, Event::Key(Key::Tab)) => {
                    self.study.next_line().inspect(|&node| self.study.follow(node));
                    self.settle(context);
                }
                (_, Event::Press(Mouse::Left, at)) => match self.row {
                    Some(row) => self.play_row(row, context),
                    None if CommentStrip::of(&self.study).is_some_and(|it| it.covers(at)) => {
                        self.act(Action::Comment, context)
                    }
                    None => return false,
                },
                _ => return false,
            },
        }
        true
    }

    fn play_row(&mut self, row: usize, context: &mut Context) {
        if let Some(line) = self.pane_line(row).map(<[_]>::to_vec) {
            self.play(&line, context);
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        self.question = None;
        let (shown, position) = (self.study.shown(), self.study.position());
        match action {
            Action::SetUp => self.set_up(context),
            Action::Openings => {
                self.analysis.stop(context.now);
                context.show(OpeningList::new(self.study.clone()));
            }
            Action::Search => Search::show(position.clone(), context),
            Action::Play => {
                self.analysis.stop(context.now);
                Setup::play_on(&self.study, context);
            }
            Action::Quit => context.request(Request::Home),
            Action::Comment => {
                self.notepad =
                    Some(Notepad::new(self.study.number(), &self.study.tree().note(shown).comment));
                self.buttons = Buttons::default();
            }
            Action::Judge(sign) if self.study.tree().last_move(shown).is_some() => {
                judge(self.study.note_mut(), sign);
                self.save(context);
            }
            Action::Mark => self.is_marking = !self.is_marking,
            Action::Numbers => self.shows_numbers = !self.shows_numbers,
            Action::Turn(number) => {
                self.study = replaying::turned(&self.study, number).unwrap_or(self.study.clone());
                self.pane.animate(None, context);
                self.settle(context);
            }
            Action::Pass => {
                _ = self.study.play(Play::Pass);
                self.settle(context);
            }
            Action::Tab(tab) => {
                self.shelf.set_tab(tab);
                self.tab = tab;
                self.settle(context);
            }
            Action::Longer => {
                self.analysis.lengthen();
                self.analysis.follow(position, context);
            }
            Action::Solve => self.analysis.solve(position, context),
            Action::Stop => self.analysis.stop(context.now),
            Action::MakeMain => {
                self.study.make_main();
                self.settle(context);
                context.confirm(phrase!(made_main));
            }
            Action::AskToDelete => {
                let node = self.study.branch().or((shown != NodeId::ROOT).then_some(shown));
                let ask = |node| ask_to_delete(&self.study, node, Action::Delete, Action::Dismiss);
                (self.question, self.buttons) = (node.map(ask), Buttons::default());
            }
            Action::Delete(node) => {
                self.study.delete(node);
                self.settle(context);
            }
            Action::AskForRule => {
                self.question = rule_choice::ask(&self.study, Action::Rule, Action::Dismiss);
                self.buttons = Buttons::default();
            }
            Action::Rule(option) => {
                rule_choice::change(&mut self.study, option, context);
                self.settle(context);
            }
            Action::Judge(_) | Action::Dismiss => {}
        }
    }

    /// The editor gives way to a new screen of the study board, so this one stops for good.
    pub(super) fn set_up(&mut self, context: &mut Context) {
        self.analysis.forget();
        let editor = Editor::new(self.study.clone(), context);
        context.request(Request::Enter(Box::new(editor)));
    }
}
