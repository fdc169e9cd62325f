//! A room's buttons, and who gets each event.

use super::action::Action;
use super::links::Links;
use super::notices::{self, Notice};
use super::{RoomScreen, sight_of};
use crate::model::{Outcome, Player};
use crate::room::{Call, Deed, Favour, Presence, Saying, Wish};
use crate::screens::board::BANNER_TEXT;
use crate::screens::board::table_parts::{DRAW, RESIGN, ask_to_resign};
use crate::screens::tabletop::Sight;
use crate::screens::{Context, Request, Screen};
use crate::ui::layout::side_button;
use crate::ui::{Button, Buttons, Dialog, Event, Pos, Reaction, Rect, label};
use crate::words::phrase;
use std::time::Duration;

const FIRST_SAYING: Rect = Rect::sized(Pos::new(12, 285), 100, 16);
const SAYING_PITCH: i32 = 23;
pub const YES: Rect =
    Rect::sized(Pos::new(BANNER_TEXT.x1 - 126, BANNER_TEXT.centre().y - 11), 58, 22);
const NO: Rect = YES.offset(66, 0);
/// How long to wait for the result that leaving may bring.
const LAST_WORD: Duration = Duration::from_secs(2);

impl RoomScreen {
    /// What the friend has asked of the player.
    pub(super) fn asked(&self) -> Option<(Player, Favour)> {
        let view = self.line.view().filter(|_| self.line.is_inside())?;
        view.asked.filter(|(by, _)| Some(by.other()) == view.you)
    }

    /// They lie on the banner, and leave the board free, so that asking cannot run a clock down.
    pub(super) fn answers(&self) -> Vec<Button<Action>> {
        let answers = |(_, favour)| {
            [
                Button::new(YES, label!(yes_button, 'y', yes_tip), Action::Answer(favour, true)),
                Button::new(NO, label!(no_button, 'n', no_tip), Action::Answer(favour, false)),
            ]
        };
        self.asked().into_iter().flat_map(answers).collect()
    }

    pub(super) fn side_buttons(&self) -> Vec<Button<Action>> {
        let Some((sight, table)) = self.sight() else { return Vec::new() };
        let (view, is_open) = (sight.view, sight.is_open());
        let links = side_button(-3, label!(links_button, 'l', links_tip), Action::ShowLinks);
        let mut buttons = vec![
            links.enabled(sight.is_live),
            side_button(0, label!(quit_button, 'q', leave_tip), Action::AskToLeave),
        ];
        buttons.extend(table.buttons(sight).into_iter().map(|it| it.map(Action::Choose)));
        if self.is_done() {
            let review = side_button(-1, label!(review_button, 'r', review_tip), Action::Review);
            buttons.push(review.enabled(view.game.length > 0));
        }
        if view.you.is_none() {
            return buttons;
        }
        let may_ask = is_open && view.asked.is_none();
        if view.is_over() {
            let again = label!(rematch_button, 'a', rematch_tip);
            buttons.push(side_button(-2, again, Action::Ask(Favour::Rematch)).enabled(may_ask));
        } else {
            let undo = side_button(-2, phrase!(undo_button), Action::Ask(Favour::TakeBack));
            let resign =
                Button::new(RESIGN, label!(resign_button, 'g', resign_tip), Action::AskToResign);
            let draw =
                Button::new(DRAW, label!(draw_button, 'a', draw_tip), Action::Ask(Favour::Draw));
            buttons.extend([
                undo.tip(phrase!(take_back_asking_tip)).enabled(may_ask && view.moment.plays > 0),
                resign.enabled(is_open && table.is_under_way()),
                draw.enabled(may_ask && table.is_under_way()),
            ]);
        }
        buttons.extend((0..).zip(Saying::ALL).map(|(row, saying)| {
            let area = FIRST_SAYING.offset(0, row * SAYING_PITCH);
            let button = Button::new(area, notices::words(saying), Action::Say(saying));
            button.tip(phrase!(say_tip)).enabled(is_open)
        }));
        buttons
    }

    /// Those that can be pressed now.
    pub(super) fn live_buttons(&self) -> Vec<Button<Action>> {
        let mut buttons = self.links.as_ref().map(|it| it.buttons(&self.line)).unwrap_or_default();
        buttons.extend(self.answers());
        if self.result_box.is_none() {
            buttons.extend(self.side_buttons());
        }
        buttons
    }

    /// The box that names the winner.
    pub(super) fn announcement(&self) -> Option<Dialog<Action>> {
        let (sight, table) = self.sight()?;
        let (outcome, text) = table.result()?;
        let has_won = |player: &Player| outcome == Outcome::Win(table.side_of(*player));
        let title = match Player::BOTH.into_iter().find(has_won) {
            winner @ Some(_) if winner == sight.view.you => phrase!(you_win),
            Some(winner) => phrase!(side_wins, side = sight.who(winner)),
            None => outcome.into(),
        };
        let mut choices = vec![
            (phrase!(review), Action::Review),
            (phrase!(quit), Action::AskToLeave),
            (phrase!(close), Action::Dismiss),
        ];
        if sight.is_open() && sight.view.you.is_some() {
            choices.insert(0, (phrase!(play_again), Action::Ask(Favour::Rematch)));
            choices.insert(2, (notices::words(Saying::GoodGame), Action::Say(Saying::GoodGame)));
        }
        Some(Dialog::new(title, text, &choices).beside_board())
    }

    pub(super) fn update_notice(&mut self) {
        let notice = Notice::of(&self.line).filter(|_| self.leaving.is_none());
        if notice.as_ref() != self.notice.as_ref().map(|it| &it.0) {
            self.notice = notice.map(|it| (it.clone(), it.dialog()));
        }
    }

    /// Offers the event to each part, from the topmost down to the board.
    pub(super) fn route(&mut self, event: Event, context: &mut Context) {
        let modal = self.question.as_mut().or(self.notice.as_mut().map(|it| &mut it.1));
        let mut reaction = match modal.filter(|_| event != Event::Tick) {
            _ if self.leaving.is_some() => return,
            Some(dialog) => match dialog.handle(event) {
                Reaction::Ignored if event.is_undo() && self.question.is_some() => {
                    Reaction::Fired(Action::Dismiss)
                }
                Reaction::Ignored => Reaction::Used,
                reaction => reaction,
            },
            None => self.result_box.as_mut().map_or(Reaction::Ignored, |it| it.handle(event)),
        };
        if reaction == Reaction::Ignored {
            reaction = self.buttons.handle(event, &self.live_buttons());
        }
        match reaction {
            Reaction::Fired(action) => self.act(action, context),
            Reaction::Used => {}
            Reaction::Ignored if self.links.is_some() && event != Event::Tick => {}
            Reaction::Ignored if event.is_undo() => self.ask_to_take_back(context),
            Reaction::Ignored => {
                if let Some((sight, (_, table))) = sight_of(&self.line).zip(self.table.as_mut())
                    && let Reaction::Fired(play) = table.handle(event, sight, context)
                {
                    self.line.play(play);
                }
            }
        }
    }

    fn ask_to_take_back(&mut self, context: &mut Context) {
        let Some((sight, table)) = self.sight() else { return };
        match sight.view.you {
            None => context.refuse(phrase!(click_as_watcher)),
            Some(_) if sight.view.is_over() => context.refuse(phrase!(room_game_over)),
            Some(_) if !sight.is_open() => context.refuse(table.status(sight)),
            Some(_) => self.act(Action::Ask(Favour::TakeBack), context),
        }
    }

    fn ask(&mut self, question: Option<Dialog<Action>>) {
        (self.question, self.buttons) = (question, Buttons::default());
    }

    fn ask_to_leave(&mut self, context: &mut Context) {
        let is_friend_here =
            |(sight, _): (Sight, _)| sight.is_open() && sight.view.who_is(Presence::Away).is_none();
        let text = match self.sight() {
            _ if !self.is_binding() => return self.act(Action::Leave, context),
            Some(it) if it.0.view.is_waiting() => phrase!(close_room_question),
            Some(it) if !it.1.is_under_way() => phrase!(leave_early_question),
            Some(it) if is_friend_here(it) => match it.0.view.game.terms.clock {
                Some(_) => phrase!(leave_resigns_question),
                None => phrase!(leave_or_adjourn_question),
            },
            _ => phrase!(leave_unfinished_question),
        };
        let choices = [(phrase!(leave), Action::Leave), (phrase!(stay), Action::Dismiss)];
        self.ask(Some(Dialog::new(phrase!(leave_title), text, &choices).focused(Action::Dismiss)));
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let was_asking = self.question.take().is_some();
        let mut send = |deed| self.line.send(&Call::Do(deed));
        match action {
            Action::Ask(favour) => send(Deed::Ask(favour)),
            Action::Answer(favour, yes) => send(Deed::Answer { favour, yes }),
            Action::Say(saying) => send(Deed::Say(saying)),
            Action::Resign => send(Deed::Resign),
            Action::Admit(knock, yes) => send(Deed::Admit { knock, yes }),
            Action::Choose(choice) => {
                let table = sight_of(&self.line).zip(self.table.as_mut());
                let play =
                    table.and_then(|(sight, (_, table))| table.choose(choice, sight, context));
                play.into_iter().for_each(|play| self.line.play(play));
            }
            Action::AskToResign => {
                let side = self.sight().and_then(|(it, table)| Some(table.side_of(it.view.you?)));
                self.ask(side.map(|side| ask_to_resign(side, Action::Resign, Action::Dismiss)));
            }
            Action::Review => {
                (self.result_box, self.buttons) = (None, Buttons::default());
                self.sight().inspect(|(_, table)| table.review(context));
            }
            Action::ShowLinks => {
                let is_for_friend = self.line.view().is_some_and(|view| {
                    view.you.is_some()
                        && (view.is_waiting() || view.who_is(Presence::Away).is_some())
                });
                self.links = Some(Links::new(!is_for_friend, &self.line));
            }
            Action::CopyLink | Action::OtherLink | Action::OtherAddress => {
                self.links.iter_mut().for_each(|links| links.act(action, &self.line, context))
            }
            Action::TryAgain => self.line.try_again(),
            Action::Retype => {
                context.request(Request::Home);
                context.request(match self.line.visit.wish.clone() {
                    Wish::Open(proposal) => Request::Invite(proposal),
                    _ => Request::Join(None),
                });
            }
            Action::AskToLeave => self.ask_to_leave(context),
            Action::Leave if self.line.is_inside() && self.is_binding() => {
                self.line.send(&Call::Leave);
                self.leaving = Some(context.now + LAST_WORD);
            }
            Action::Leave => context.request(Request::Home),
            Action::Dismiss if was_asking => {}
            Action::Dismiss if self.links.is_some() => self.links = None,
            Action::Dismiss => self.result_box = None,
        }
    }
}
