//! The play screen's buttons, and who gets each event.

use super::action::Action;
use super::coaching::Coaching;
use super::{PlayScreen, goal};
use crate::model::{Act, OpenGame, Play, Seat};
use crate::screens::board::guide::Guide;
use crate::screens::board::table_parts::{DRAW, RESIGN, ask_to_resign};
use crate::screens::board::{
    CommentBanner, LiveAnalysis, Look, MoveList, PASS, ask_to_delete, line_buttons, rule_choice,
    step_along,
};
use crate::screens::review::ReviewScreen;
use crate::screens::setup::beginning::begin_again;
use crate::screens::setup::{self, Setup};
use crate::screens::{Context, Request, TextReader, school};
use crate::teaching::Activity;
use crate::ui::layout::side_button;
use crate::ui::{Button, Buttons, Event, Key, Reaction, Sound, label};
use crate::words::phrase;

impl<R: Look> PlayScreen<R> {
    pub(super) fn buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let game = self.open_game();
        let mut buttons = vec![
            side_button(-3, label!(new_button, Key::Ctrl('n'), new_game_tip), Action::New),
            side_button(-2, phrase!(undo_button), Action::Undo)
                .tip(phrase!(undo_tip))
                .enabled(game.previous_turn().is_some()),
            side_button(-1, label!(redo_button, Key::Ctrl('y'), redo_tip), Action::Redo)
                .enabled(!game.is_at_end()),
            side_button(0, label!(quit_button, 'q', quit_tip), Action::Quit),
        ];
        buttons.extend(self.coaching.buttons().unwrap_or_else(|| self.coach_buttons(context)));
        if game.as_study().is_some() {
            let play_on = side_button(-4, label!(play_on_button, 'p', play_on_tip), Action::PlayOn);
            buttons.push(play_on.enabled(!game.is_over()));
        } else if let Some(game) =
            game.as_match().filter(|it| it.game().seats.contains(&Seat::Person))
        {
            let is_open = game.allows(self.table.person(), Act::Resign).is_ok();
            let may_offer =
                is_open && self.open_game().is_persons_turn() && self.table.offer.is_none();
            let resign =
                Button::new(RESIGN, label!(resign_button, 'g', resign_tip), Action::AskToResign);
            let draw = Button::new(DRAW, label!(draw_button, 'a', draw_tip), Action::OfferDraw);
            buttons.extend([resign.enabled(is_open), draw.enabled(may_offer)]);
        }
        buttons.extend(game.as_study().and_then(|it| rule_choice::button(it, Action::AskForRule)));
        if game.position().may_pass() {
            let pass = Button::new(PASS, phrase!(pass_button), Action::Pass);
            // In a record, that key is PLAY ON's.
            let pass = if game.as_study().is_some() { pass } else { pass.key(Key::Char('p')) };
            let is_due = game.is_persons_turn() && game.check(Play::Pass).is_ok();
            buttons.push(pass.tip(phrase!(pass_tip)).enabled(is_due));
        }
        if let Some(guide) = Guide::of(game) {
            buttons.extend(guide.buttons().into_iter().map(|it| it.map(Action::Decide)));
        } else {
            buttons.extend(line_buttons(game, [Action::MakeMain, Action::AskToDelete]));
        }
        buttons
    }

    fn coach_buttons(&self, context: &Context) -> Vec<Button<Action>> {
        let game = self.open_game();
        let mut buttons = vec![
            side_button(2, label!(hint_button, 'h', hint_tip), Action::Hint)
                .enabled(self.may_advise()),
            side_button(3, label!(scores_button, 's', scores_tip), Action::Scores)
                .on(self.shows_scores),
            side_button(4, label!(review_button, 'r', review_tip), Action::Review)
                .enabled(game.tree().number(game.end()) > 0),
            side_button(5, label!(watch_button, 'w', option_coach_watches_tip), Action::Watch)
                .on(context.settings().coach_watches),
        ];
        if R::HAS_NUMBERS {
            let numbers = side_button(6, label!(numbers_button, 'n', numbers_tip), Action::Numbers);
            buttons.push(numbers.on(self.shows_numbers));
        }
        if self.has_comments {
            let comments =
                side_button(7, label!(comments_button, 'c', comments_tip), Action::Comments);
            buttons.push(comments.on(self.shows_comments));
        }
        buttons
    }

    pub(super) fn comment_banner(&self) -> Option<CommentBanner> {
        (self.shows_comments && self.coaching.banner().is_none() && self.parting.is_none())
            .then(|| CommentBanner::of(self.open_game()))?
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        match self.parting.as_mut().map_or(Reaction::Ignored, |parting| parting.handle(event)) {
            Reaction::Fired(index) => return school::begin::<R>(Activity::Lesson(index), context),
            Reaction::Used => return,
            Reaction::Ignored => {}
        }
        let banner = || Vec::from_iter(self.coaching.banner().map(|it| it.prose));
        if self.glossary.handle(event, banner) {
            return;
        }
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
        } else if let Some(node) =
            step_along(&self.open_game().line(), self.open_game().shown(), event)
        {
            self.show(node, context);
        } else if !self.offer_to_controls(event, context)
            && let Some(mv) = self.pane.handle(event, self.table.game().position())
        {
            self.click(mv, context);
        }
    }

    fn offer_to_controls(&mut self, event: Event, context: &mut Context) -> bool {
        let on_box =
            self.result_box.as_mut().map_or(Reaction::Ignored, |dialog| dialog.handle(event));
        let reaction = match on_box {
            Reaction::Ignored => self.buttons.handle(event, &self.buttons(context)),
            reaction => reaction,
        };
        let guide = Guide::of(self.open_game());
        let is_covered = |at| {
            guide.is_some_and(|it| it.covers(at)) || (self.shows_goal() && goal::AREA.contains(at))
        };
        let is_on_card = matches!(event, Event::Press(_, at) if is_covered(at));
        match reaction {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if is_on_card => {}
            Reaction::Ignored => match (self.list.handle(event), event) {
                (Reaction::Fired(node), _) => self.show(node, context),
                (Reaction::Used, _) => {}
                (_, Event::Key(Key::Tab)) => match self.open_game().next_line() {
                    Some(node) => self.travel(|game| game.follow(node), context),
                    None => return false,
                },
                (_, Event::Key(Key::Delete)) => self.act(Action::AskToDelete, context),
                _ if CommentBanner::is_asked_for(event) || event == Event::Key(Key::Char('o')) => {
                    self.act(Action::ReadComment, context)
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
            Action::Again => begin_again(self.open_game().game(), context),
            Action::Challenge(level) => school::begin::<R>(Activity::Play(level), context),
            Action::Undo => match self.open_game().previous_turn() {
                Some(node) => {
                    context.sound(Sound::TakeBack);
                    self.show(node, context);
                }
                None => context.refuse(phrase!(nothing_to_undo)),
            },
            Action::Redo => {
                let node = self.open_game().next_turn().unwrap_or(self.open_game().end());
                self.show(node, context);
            }
            Action::Quit => context.request(Request::Home),
            Action::School => context.request(Request::School),
            Action::Hint => self.coaching.hint(self.table.game(), context),
            Action::Step => self.coaching.demo_mut().into_iter().for_each(|it| it.step(context)),
            Action::Hush => self.coaching = Coaching::Silent,
            Action::Watch => {
                let is_on = !context.settings().coach_watches;
                context.change_settings(move |settings| settings.coach_watches = is_on);
            }
            Action::Scores => {
                self.shows_scores = !self.shows_scores;
                self.advise(context);
            }
            Action::Review => self.review(context),
            Action::Numbers => self.shows_numbers = !self.shows_numbers,
            Action::PlayOn => Setup::play_on(self.open_game(), context),
            Action::Comments => self.shows_comments = !self.shows_comments,
            Action::ReadComment => {
                let Some(banner) = self.comment_banner() else { return };
                let title = phrase!(comment_title, number = self.open_game().number());
                context.show(TextReader::new(title, &banner.text));
            }
            Action::MakeMain => {
                self.change(OpenGame::make_main, context);
                context.confirm(phrase!(made_main));
            }
            Action::AskToDelete => {
                let game = self.open_game();
                self.ask(
                    game.branch()
                        .map(|node| ask_to_delete(game, node, Action::Delete, Action::Dismiss)),
                );
            }
            Action::Delete(node) => {
                self.travel(|game| game.delete(node), context);
                self.has_comments = self.open_game().tree().has_comments();
            }
            Action::AskForRule => {
                let study = self.open_game().as_study();
                self.ask(study.and_then(|it| rule_choice::ask(it, Action::Rule, Action::Dismiss)));
            }
            Action::Rule(option) => {
                let Some(mut study) = self.open_game().as_study().cloned() else { return };
                rule_choice::change(&mut study, option, context);
                self.list = MoveList::new(R::LIST_TOP, study.position().may_pass());
                self.change(|game| *game = OpenGame::Study(study), context);
            }
            Action::AskToResign => {
                let side = self.open_game().as_match().map(|it| it.side_of(self.table.person()));
                self.ask(side.map(|it| ask_to_resign(it, Action::Resign, Action::Dismiss)));
            }
            Action::Resign => _ = self.send(Act::Resign, context),
            Action::OfferDraw => _ = self.send(Act::OfferDraw, context),
            Action::AcceptDraw => _ = self.send(Act::AcceptDraw, context),
            Action::Pass => _ = self.send(Act::Play(Play::Pass), context),
            Action::Decide(decision) => _ = self.send(Act::Play(decision.play()), context),
            // The match ignores this unless the question was an offer.
            Action::Dismiss if was_asking => _ = self.send(Act::DeclineDraw, context),
            Action::Dismiss => self.result_box = None,
        }
    }

    /// The review needs the cores, so this screen stops thinking until that has left.
    fn review(&mut self, context: &mut Context) {
        self.table.take_advice(context);
        self.table.rest();
        self.scores = LiveAnalysis::default();
        (self.result_box, self.buttons) = (None, Buttons::default());
        self.coaching = Coaching::Silent;
        self.is_reviewed = true;
        let review = ReviewScreen::new(self.open_game().clone(), self.notes.clone(), context);
        context.request(Request::Enter(Box::new(review)));
    }
}
