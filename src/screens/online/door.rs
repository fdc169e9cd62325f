//! The dialog before a room: the player's name, and where the room is or is to be.

use crate::room::{Invitation, Proposal, Server, Venue, Visit, Wish, is_name};
use crate::screens::{Context, Request, Screen};
use crate::store::{Document, Profile, Shelf, Versioned};
use crate::ui::layout::CLIENT;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, TextField,
    draw_window,
};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use std::rc::Rc;

const WINDOW: Rect = Rect::centred(CLIENT.centre().offset(0, -20), 460, 222);
const FIRST_ROW: Rect = Rect::new(WINDOW.x0 + 120, WINDOW.y0 + 34, WINDOW.x1 - 12, WINDOW.y0 + 55);
const ROW_PITCH: i32 = 31;
const ADVICE: Rect = Rect::new(WINDOW.x0 + 12, row(3).y0, WINDOW.x1 - 10, WINDOW.y1 - 34);

const fn row(number: i32) -> Rect {
    FIRST_ROW.offset(0, number * ROW_PITCH)
}

/// What was typed last time.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Habit {
    name: String,
    server: String,
    uses_server: bool,
}

impl Versioned for Habit {}

impl Document for Habit {
    const NAME: &str = "rooms";
    const SHELF: Shelf = Shelf::Choices;
}

/// It is offered again, so that a slip in it can be mended.
#[derive(Clone, Default)]
struct LastCode(Rc<RefCell<String>>);

enum Purpose {
    Invite {
        proposal: Proposal,
        uses_server: bool,
    },
    /// By a code or a link that is still to be typed.
    Join,
    Follow(Invitation),
}

/// In the order of their rows.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Name,
    Code,
    Server,
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    UseServer(bool),
    Go,
    Cancel,
}

pub struct Door {
    purpose: Purpose,
    /// Puts the room on the screen.
    enter: fn(Visit, &mut Context),
    fields: [TextField; 3],
    focus: Field,
    can_host: bool,
    /// What is wrong, or else what going on would cost.
    warning: Option<Phrase>,
    buttons: Buttons<Action>,
}

impl Door {
    pub fn to_invite(
        proposal: Proposal,
        enter: fn(Visit, &mut Context),
        context: &mut Context,
    ) -> Self {
        let uses_server = !context.network.can_host() || context.store.load::<Habit>().uses_server;
        Self::new(Purpose::Invite { proposal, uses_server }, enter, context)
    }

    /// It warns if the player `is_bound` to another room.
    pub fn to_join(
        invitation: Option<Invitation>,
        is_bound: bool,
        enter: fn(Visit, &mut Context),
        context: &mut Context,
    ) -> Self {
        let door = Self::new(invitation.map_or(Purpose::Join, Purpose::Follow), enter, context);
        Self { warning: is_bound.then_some(phrase!(joining_leaves)), ..door }
    }

    fn new(purpose: Purpose, enter: fn(Visit, &mut Context), context: &mut Context) -> Self {
        let Habit { mut name, server, .. } = context.store.load();
        if name.is_empty() {
            name.extend(context.store.roster().get(context.store.profile()).map(|it| &*it.name));
        }
        // A page has most likely come from the server that is meant.
        let origin = context.network.origin().filter(|_| server.is_empty());
        let server = origin.map_or(server, |origin| origin.to_string());
        let focus = if matches!(purpose, Purpose::Join) && !name.is_empty() {
            Field::Code
        } else {
            Field::Name
        };
        let mut fields = [0, 1, 2].map(|number| TextField::new(row(number)));
        fields[Field::Name as usize].offer(name);
        fields[Field::Code as usize].offer(context.shared::<LastCode>().0.borrow().clone());
        fields[Field::Server as usize].offer(server);
        let (can_host, buttons) = (context.network.can_host(), Buttons::default());
        Self { purpose, enter, fields, focus, can_host, warning: None, buttons }
    }

    fn text(&self, field: Field) -> &str {
        self.fields[field as usize].text().trim()
    }

    fn shown(&self) -> &'static [Field] {
        match &self.purpose {
            Purpose::Invite { uses_server: true, .. } => &[Field::Name, Field::Server],
            Purpose::Join if Invitation::needs_server(self.text(Field::Code)) => {
                &[Field::Name, Field::Code, Field::Server]
            }
            Purpose::Join => &[Field::Name, Field::Code],
            _ => &[Field::Name],
        }
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let area = |dx| Rect::centred(Pos::new(WINDOW.centre().x + dx, WINDOW.y1 - 19), 96, 20);
        let go = if matches!(self.purpose, Purpose::Invite { .. }) {
            phrase!(invite)
        } else {
            phrase!(knock)
        };
        let mut buttons = vec![
            Button::new(area(-54), go, Action::Go).key(Key::Enter),
            Button::new(area(54), phrase!(cancel), Action::Cancel).key(Key::Escape),
        ];
        if let Purpose::Invite { uses_server, .. } = self.purpose {
            let half =
                |place: i32| Rect::sized(row(1).top_left().offset(2 + place * 167, 2), 157, 18);
            let here = Button::new(half(0), phrase!(on_this_network), Action::UseServer(false));
            let away = Button::new(half(1), phrase!(through_server), Action::UseServer(true));
            buttons.extend([
                here.tip(phrase!(on_this_network_tip)).enabled(self.can_host).on(!uses_server),
                away.tip(phrase!(through_server_tip)).on(uses_server),
            ]);
        }
        buttons
    }

    /// An error has the field that is at fault.
    fn visit(&self, context: &mut Context) -> Result<Visit, (Field, Phrase)> {
        let name: String =
            self.text(Field::Name).chars().filter(|&c| is_name(&c.to_string())).collect();
        if !is_name(&name) {
            return Err((Field::Name, phrase!(name_too_long, most = Profile::LONGEST_NAME)));
        }
        let server =
            Server::typed(self.text(Field::Server)).ok_or((Field::Server, phrase!(not_a_server)));
        Ok(match &self.purpose {
            Purpose::Follow(invitation) => Visit::invited(name, invitation.clone()),
            Purpose::Join => {
                let code = self.text(Field::Code);
                let server = Invitation::needs_server(code).then_some(server).transpose()?;
                let invitation =
                    Invitation::typed(code, server).ok_or((Field::Code, phrase!(not_a_code)))?;
                Visit::invited(name, invitation)
            }
            Purpose::Invite { proposal, uses_server } => {
                let venue = match uses_server {
                    true => Venue::Server(server?),
                    false => Venue::Home { id: format!("{:016x}", context.fresh_id()), port: None },
                };
                Visit::new(name, venue, Wish::Open(proposal.clone()))
            }
        })
    }

    fn go(&mut self, context: &mut Context) {
        let visit = match self.visit(context) {
            Ok(visit) => visit,
            Err((field, why)) => {
                // Enter after the name only goes on to a field that is still empty.
                let is_next = self.focus != field && self.text(field).is_empty();
                (self.focus, self.warning) = (field, Some(why).filter(|_| !is_next));
                return;
            }
        };
        context.shared::<LastCode>().0.replace(match &self.purpose {
            Purpose::Follow(invitation) => invitation.to_string(),
            _ => self.text(Field::Code).into(),
        });
        let name = visit.name.clone();
        let server =
            self.shown().contains(&Field::Server).then(|| self.text(Field::Server).to_owned());
        let is_invitation = matches!(self.purpose, Purpose::Invite { .. });
        context.store.change(move |habit: &mut Habit| {
            habit.name = name.clone();
            habit.uses_server = if is_invitation { server.is_some() } else { habit.uses_server };
            server.iter().for_each(|server| habit.server = server.clone());
        });
        (self.enter)(visit, context);
    }

    fn advice(&self) -> Phrase {
        match &self.purpose {
            Purpose::Invite { uses_server: false, .. } => phrase!(door_at_home),
            Purpose::Invite { .. } => phrase!(door_on_server),
            Purpose::Join => phrase!(door_to_join),
            Purpose::Follow(_) => phrase!(door_to_follow),
        }
    }
}

impl Screen for Door {
    fn name(&self) -> &'static str {
        "door"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let shown = self.shown();
        let place = shown.iter().position(|&field| field == self.focus).unwrap_or(0);
        self.focus = match event {
            Event::Key(Key::Tab | Key::Down) => shown[(place + 1) % shown.len()],
            Event::Key(Key::Up) => shown[(place + shown.len() - 1) % shown.len()],
            Event::Press(Mouse::Left, at) => *shown
                .iter()
                .find(|&&field| row(field as i32).contains(at))
                .unwrap_or(&shown[place]),
            _ => shown[place],
        };
        self.fields[self.focus as usize].handle(event);
        match (self.buttons.handle(event, &self.buttons()), &mut self.purpose) {
            (Reaction::Fired(Action::Go), _) => self.go(context),
            (Reaction::Fired(Action::Cancel), _) => context.request(Request::Close),
            (Reaction::Fired(Action::UseServer(chosen)), Purpose::Invite { uses_server, .. }) => {
                (*uses_server, self.warning) = (chosen, None);
                self.focus = if chosen { Field::Server } else { Field::Name };
            }
            _ => {}
        }
    }

    /// A link belongs in the field for it, wherever the caret is, and may come with a message.
    fn paste(&mut self, text: &str, context: &mut Context) {
        match Invitation::in_text(text).filter(|_| matches!(self.purpose, Purpose::Join)) {
            Some(invitation) => self.fields[Field::Code as usize].offer(invitation.to_string()),
            None => self.type_line(text, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let is_inviting = matches!(self.purpose, Purpose::Invite { .. });
        draw_window(
            canvas,
            WINDOW,
            if is_inviting { phrase!(invitation_title) } else { phrase!(join_title) },
        );
        let mut caption = |number, text: Phrase| {
            canvas.text(Font::Tall, Pos::new(ADVICE.x0, row(number).y0 + 3), text, Colour::Black)
        };
        is_inviting.then(|| caption(1, phrase!(where_label)));
        for &field in self.shown() {
            let labels = [phrase!(your_name_label), phrase!(code_label), phrase!(server_label)];
            caption(field as i32, labels[field as usize].clone());
        }
        // A host puts its keyboard at the first field that is drawn.
        self.fields[self.focus as usize].draw(canvas);
        let idle = self.shown().iter().filter(|&&field| field != self.focus);
        idle.for_each(|&field| self.fields[field as usize].draw_idle(canvas));
        let (text, ink) =
            self.warning.clone().map_or((self.advice(), Colour::Blue), |it| (it, Colour::Red));
        canvas.paragraph(Font::Tall, ADVICE, &text.to_string(), ink);
        self.buttons.draw(canvas, &self.buttons());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(door_status))
    }

    fn takes_text(&self) -> bool {
        true
    }

    fn invitation(&self) -> Option<Invitation> {
        if let Purpose::Follow(invitation) = &self.purpose {
            Some(invitation.clone())
        } else {
            None
        }
    }
}
