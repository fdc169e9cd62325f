//! Play with a friend at another screen: the way into a room, and the room itself.

mod action;
mod controls;
mod door;
mod draw;
mod links;
mod notices;

use super::tabletop::{Sight, Tabletop};
use super::{Context, GameScreen, Request, Screen, games};
use crate::model::{POLL, Player};
use crate::room::{
    Call, Favour, Invitation, Line, News, Presence, Proposal, Reason, Saying, Standing, View, Visit,
};
use crate::screens::board::sounds;
use crate::ui::{Buttons, Canvas, Dialog, Event, Sound};
use crate::words::Phrase;
use action::Action;
use door::Door;
use links::Links;
use notices::Notice;
use std::time::Duration;

const SAYING_TIME: Duration = Duration::from_secs(5);

pub struct RoomScreen {
    line: Line,
    /// With the name of its game. There is none until the room has been seen.
    table: Option<(&'static str, Box<dyn Tabletop>)>,
    /// The view before the line's, to tell what is new.
    earlier: Option<View>,
    keeping: Keeping,
    last_tick: Duration,
    /// Until when it is shown.
    said: Option<(Player, Saying, Duration)>,
    /// From the top down: what the room has to ask or tell, a question about the player's own
    /// click, the links, and the result.
    notice: Option<(Notice, Dialog<Action>)>,
    question: Option<Dialog<Action>>,
    links: Option<Links>,
    result_box: Option<Dialog<Action>>,
    buttons: Buttons<Action>,
    /// The player has asked to leave, and waits until then for the room's last word.
    leaving: Option<Duration>,
}

/// How the visit stands with the store.
#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    /// The store may still have an earlier one.
    New,
    Kept,
    /// It is a watcher's, or has ended, or another window has taken it.
    Never,
}

/// The room that the player was in when the program closed.
pub fn resume(context: &mut Context) -> Option<Box<dyn Screen>> {
    let visit = context.store.session()?;
    Some(Box::new(RoomScreen { keeping: Keeping::Kept, ..RoomScreen::new(visit) }))
}

pub fn invite(proposal: Proposal, context: &mut Context) {
    let door = Door::to_invite(proposal, enter, context);
    context.show(door);
}

/// `is_bound` is whether the player is in a room already.
pub fn join(invitation: Option<Invitation>, is_bound: bool, context: &mut Context) {
    match invitation {
        Some(it) if it.is_to_watch => context.request(Request::Play(watch(it))),
        _ => {
            let door = Door::to_join(invitation, is_bound, enter, context);
            context.show(door);
        }
    }
}

fn enter(visit: Visit, context: &mut Context) {
    context.play(RoomScreen::new(visit));
}

pub fn watch(invitation: Invitation) -> Box<dyn Screen> {
    Box::new(RoomScreen::new(Visit::invited(String::new(), invitation)))
}

impl RoomScreen {
    fn new(visit: Visit) -> Self {
        Self {
            keeping: if visit.is_watching() { Keeping::Never } else { Keeping::New },
            line: Line::new(visit),
            table: None,
            earlier: None,
            last_tick: Duration::ZERO,
            said: None,
            notice: None,
            question: None,
            links: None,
            result_box: None,
            buttons: Buttons::default(),
            leaving: None,
        }
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    fn sight(&self) -> Option<(Sight<'_>, &dyn Tabletop)> {
        Some((sight_of(&self.line)?, &*self.table.as_ref()?.1))
    }

    /// Whether the game is past all play, so that the coach may look at it.
    fn is_done(&self) -> bool {
        self.line.view().is_some_and(|it| it.is_over() || it.who_is(Presence::Left).is_some())
    }

    fn hear(&mut self, news: News, context: &mut Context) {
        match news {
            News::Seen if self.see(context).is_none() => self.line.refuse(Reason::Garbled),
            News::Seen => {}
            News::Said(player, saying) => {
                self.said = Some((player, saying, context.now + SAYING_TIME));
                context.sound(Sound::Saying);
            }
            News::Declined(favour) => context.confirm(notices::declined(favour)),
            News::Denied(denial) => context.refuse(notices::denied(denial)),
        }
    }

    /// `None` if the view makes no sense.
    fn see(&mut self, context: &mut Context) -> Option<()> {
        let view = self.line.view()?.clone();
        let listing = games::find(&view.game.game)?;
        self.table.take_if(|(name, _)| *name != listing.name);
        let tabletop = listing.two_player.as_ref()?.tabletop;
        let (_, table) = self.table.get_or_insert_with(|| (listing.name, tabletop()));
        let game = table.show(&view, &Vec::from_iter(self.line.unheard()), context)?;
        self.line.visit.note(&view, game, &mut context.store);
        let earlier = self.earlier.replace(view.clone());
        self.announce(earlier.as_ref(), &view, context);
        Some(())
    }

    fn announce(&mut self, earlier: Option<&View>, view: &View, context: &mut Context) {
        let is_new = |holds: &dyn Fn(&View) -> bool| holds(view) && !earlier.is_some_and(holds);
        let has_changed = |holds: &dyn Fn(&View) -> bool| is_new(holds) && earlier.is_some();
        let is_asked = |view: &View| view.asked.is_some_and(|it| Some(it.0.other()) == view.you);
        if earlier.is_some_and(|it| it.moment != view.moment) {
            context.clear_refusal();
        }
        if is_new(&View::is_waiting) && view.you.is_some() {
            self.links = Some(Links::new(false, &self.line));
        } else if has_changed(&|view| !view.is_waiting()) {
            self.links = None;
        }
        if is_new(&|view| view.knock.is_some()) || is_new(&is_asked) {
            context.sound(Sound::Knock);
            if context.is_game_covered && view.asked.is_some_and(|it| it.1 == Favour::Rematch) {
                self.banner().into_iter().for_each(|banner| context.confirm(banner.text));
            }
        }
        if let Some(ending) = view.game.result.filter(|_| is_new(&View::is_over)) {
            let own = view.you.zip(self.sight()).map(|(you, (_, table))| table.side_of(you));
            earlier.inspect(|_| context.sound(sounds::of_ending(ending, own)));
            (self.question, self.result_box) = (None, self.announcement());
        } else if has_changed(&|view| !view.is_over()) {
            // The coach is off again, so a review of the last game closes.
            self.result_box = None;
            context.request(Request::Uncover);
        } else if earlier.is_some_and(|it| it.moment.line != view.moment.line) {
            context.sound(Sound::TakeBack);
        } else if has_changed(&|view| view.who_is(Presence::Left).is_some()) {
            self.question = None;
            self.result_box = self.result_box.take().and(self.announcement());
        }
    }

    fn keep(&mut self, context: &mut Context) {
        if self.keeping == Keeping::New {
            let earlier = context.store.session::<Visit>();
            earlier.into_iter().for_each(|mut it| it.end(&*context.network, &mut context.store));
            self.keeping = Keeping::Kept;
        }
        match self.line.standing() {
            _ if self.keeping == Keeping::Never => {}
            Standing::Refused(Reason::Closed) => self.end(context),
            Standing::Refused(_) => {}
            _ => context.store.keep(&self.line.visit),
        }
    }

    fn end(&mut self, context: &mut Context) {
        let is_elsewhere = *self.line.standing() == Standing::Refused(Reason::Elsewhere);
        self.line.refuse(Reason::Closed);
        if std::mem::replace(&mut self.keeping, Keeping::Never) == Keeping::Kept && !is_elsewhere {
            self.line.visit.end(&*context.network, &mut context.store);
        }
    }
}

fn sight_of(line: &Line) -> Option<Sight<'_>> {
    Some(Sight { view: line.view()?, is_live: line.is_inside() })
}

impl Screen for RoomScreen {
    fn name(&self) -> &'static str {
        "room"
    }

    fn topic(&self) -> &'static str {
        self.table.as_ref().map_or(self.name(), |(name, _)| name)
    }

    fn keep_time(&mut self, context: &mut Context) {
        let elapsed =
            context.now.saturating_sub(std::mem::replace(&mut self.last_tick, context.now));
        if let Some((sight, (_, table))) = sight_of(&self.line).zip(self.table.as_mut()) {
            table.run_clock(elapsed, sight, context);
        }
        let mut has_changed = self.keeping == Keeping::New;
        let before = (self.line.standing().clone(), self.line.visit.venue.clone());
        while let Some(news) = self.line.poll(&*context.network, context.now) {
            has_changed = true;
            self.hear(news, context);
        }
        if has_changed || before != (self.line.standing().clone(), self.line.visit.venue.clone()) {
            self.keep(context);
        }
        self.links.iter_mut().for_each(|links| links.follow(&self.line, context));
        self.said.take_if(|said| context.now >= said.2);
        self.update_notice();
        if self.leaving.take_if(|time| context.now >= *time || !self.line.is_inside()).is_some() {
            context.request(Request::Home);
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        self.route(event, context);
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.draw_room(canvas, context);
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        self.draw_banner(canvas);
    }

    fn has_banner(&self) -> bool {
        self.banner().is_some()
    }

    fn status(&self, _: &Context) -> Phrase {
        self.status_line()
    }

    fn is_binding(&self) -> bool {
        match self.line.standing() {
            Standing::Refused(reason) => reason.may_pass() && self.line.visit.has_game(),
            _ => !self.line.visit.is_watching() && !self.is_done(),
        }
    }

    fn invitation(&self) -> Option<Invitation> {
        self.line.visit.invitation().filter(|_| !self.line.has_stopped())
    }

    fn leave(&mut self, context: &mut Context) {
        self.line.send(&Call::Leave);
        self.end(context);
    }

    fn game(&self) -> Option<&dyn GameScreen> {
        self.table.as_ref().filter(|_| self.is_done()).map(|(_, table)| &**table as _)
    }

    fn wake_after(&self, context: &Context) -> Option<Duration> {
        let is_eager = self.line.unheard().next().is_some() || self.leaving.is_some();
        let poll = context.network.poll_pause().filter(|_| !self.line.has_stopped());
        let times = [self.line.next_try(), self.said.map(|it| it.2)];
        let waits = times.map(|time| Some(time?.saturating_sub(context.now)));
        let table = self.sight().and_then(|(sight, table)| table.wake_after(sight));
        waits
            .into_iter()
            .chain([poll, poll.filter(|_| is_eager).and(Some(POLL)), table])
            .flatten()
            .min()
    }
}
