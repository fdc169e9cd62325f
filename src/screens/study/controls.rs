//! Who gets each event on the study board, and what each action does.

use super::StudyScreen;
use super::action::{Action, Page};
use super::choices::Choices;
use super::editor::Editor;
use super::nameplate::Nameplate;
use super::notepad::{Notepad, Wish};
use super::openings::OpeningList;
use crate::model::marks::judge;
use crate::model::{NodeId, OpenGame, Play};
use crate::screens::board::{
    CommentBanner, Look, Stored, ask_to_delete, line_buttons, replaying, rule_choice, step_along,
};
use crate::screens::review::ReviewScreen;
use crate::screens::search::Search;
use crate::screens::setup::Setup;
use crate::screens::{Context, GameScreen, Request, guess, sets};
use crate::ui::{Button, Buttons, Event, Key, Mouse, Reaction, Sound};
use crate::words::phrase;

impl<R: Look> StudyScreen<R> {
    pub(super) fn buttons(&self) -> Vec<Button<Action>> {
        let mut buttons = self.pane_buttons();
        buttons.extend(self.page_buttons(self.page));
        buttons.extend(rule_choice::button(&self.study, Action::AskForRule));
        buttons.extend(line_buttons(&self.study, [Action::MakeMain, Action::AskToDelete]));
        buttons
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        if event == Event::Tick {
            return self.tick(context);
        }
        if let Some(notepad) = &mut self.notepad {
            match notepad.handle(event) {
                Some(Wish::Judge(sign)) => self.act(Action::Judge(sign), context),
                Some(Wish::Done) => self.notepad = None,
                None => self.take_typing(context),
            }
        } else if let Some(nameplate) = &mut self.nameplate {
            match nameplate.handle(event) {
                true => self.nameplate = None,
                false => self.take_typing(context),
            }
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

    /// What a key does whose button is on another page.
    fn hidden_action(&self, event: Event) -> Option<Action> {
        let Event::Key(key) = event else { return None };
        let pages = [Page::Main, Page::More].map(|page| self.page_buttons(page));
        match Buttons::default().handle(event, &pages.into_iter().flatten().collect::<Vec<_>>()) {
            Reaction::Fired(action) if key != Key::Escape => Some(action),
            _ => (key == Key::Char('s')).then_some(Action::Search),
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
        let reaction = match self.buttons.handle(event, &self.buttons()) {
            Reaction::Ignored => {
                self.hidden_action(event).map_or(Reaction::Ignored, Reaction::Fired)
            }
            reaction => reaction,
        };
        match reaction {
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
                (_, Event::Key(Key::Delete)) => self.act(Action::AskToDelete, context),
                (_, Event::Key(Key::Tab)) => {
                    self.study.next_line().inspect(|&node| self.study.follow(node));
                    self.settle(context);
                }
                (_, Event::Press(Mouse::Left, _)) => match self.row {
                    Some(row) => self.play_row(row, context),
                    None if CommentBanner::is_asked_for(event) && self.banner().is_some() => {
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
            Action::Page(page) => self.page = page,
            Action::Back => self.take_back(context),
            Action::Forward => {
                self.study.ahead().take(1).for_each(|node| self.go_to(node, context))
            }
            Action::Review => {
                // The review needs the cores.
                self.analysis.forget();
                (self.is_reviewed, self.buttons) = (true, Buttons::default());
                let game = OpenGame::Study(self.study.clone());
                let review = ReviewScreen::new(game, self.notes.clone(), context);
                context.request(Request::Enter(Box::new(review)));
            }
            Action::Collect => sets::collect(self.study.game(), shown, context),
            Action::Guess => {
                self.analysis.stop(context.now);
                guess::offer(self.study.game(), self.study.end(), shown, context);
            }
            Action::Names => {
                self.nameplate = Some(Nameplate::new(&self.study.game().details));
                self.buttons = Buttons::default();
            }
            Action::Choose(choice) => {
                self.analysis.choices.take(choice);
                context.store.change(move |stored: &mut Choices| stored.take(choice));
                self.settle(context);
            }
            Action::Defences => {
                self.analysis.wants_defences ^= true;
                self.settle(context);
            }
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
                let tree = self.study.tree();
                let others = Stored::of(tree, shown).comments(Some(shown));
                self.notepad = Some(Notepad::new(self.study.number(), tree.comment(shown), others));
                self.row = None;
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
                self.fill_pane(context);
            }
            Action::Solve => self.analysis.solve(position, context),
            Action::Stop => self.analysis.stop(context.now),
            Action::MakeMain => {
                self.study.make_main();
                self.settle(context);
                context.confirm(phrase!(made_main));
            }
            Action::AskToDelete | Action::AskToCut => {
                let branch = self.study.branch().filter(|_| action == Action::AskToDelete);
                let node = branch.or((shown != NodeId::ROOT).then_some(shown));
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
