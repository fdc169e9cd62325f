//! The card with a room's code, its link and that link's QR code.

use super::action::Action;
use crate::model::{Job, News};
use crate::room::{Code, Invitation, Line, Server, Venue, Wish, home_code};
use crate::screens::Context;
use crate::ui::layout::BOARD;
use crate::ui::{Bevel, Button, Canvas, Colour, Font, Key, Pos, Rect, draw_window, label};
use crate::words::{Phrase, phrase, verbatim};
use qrcodegen::{QrCode, QrCodeEcc};
use std::net::{Ipv4Addr, SocketAddrV4};
use std::time::Duration;

const CARD: Rect = Rect::centred(BOARD.centre(), 388, 344);
const QR: Rect = Rect::sized(CARD.top_left().offset(12, 32), 150, 150);
/// The white border that a camera needs, in modules.
const QUIET_ZONE: i32 = 4;
const CODE: Rect = Rect::new(QR.x1 + 10, QR.y0, CARD.x1 - 10, QR.y0 + 33);
const ADVICE: Rect = Rect { y0: CODE.y1 + 8, y1: QR.y1 + 26, ..CODE };
const LINK: Rect = Rect::new(QR.x0, ADVICE.y1 + 4, CODE.x1, CARD.y1 - 58);
const FIRST_BUTTON: Rect = Rect::sized(Pos::new(QR.x0, CARD.y1 - 53), 176, 18);
/// A computer may join a network, or change it, while the card is up.
const LOOK_AGAIN: Duration = Duration::from_secs(2);

pub struct Links {
    is_for_watchers: bool,
    /// This computer's, where the room is its own.
    addresses: Vec<Ipv4Addr>,
    chosen: usize,
    next_look: Duration,
    copying: Option<Job<Result<(), Phrase>>>,
}

impl Links {
    pub fn new(is_for_watchers: bool, line: &Line) -> Self {
        let addresses = line.house().map(|house| house.addresses()).unwrap_or_default();
        Self { is_for_watchers, addresses, chosen: 0, next_look: Duration::ZERO, copying: None }
    }

    pub fn follow(&mut self, line: &Line, context: &mut Context) {
        if let Some(house) = line.house().filter(|_| context.now >= self.next_look) {
            (self.addresses, self.next_look) = (house.addresses(), context.now + LOOK_AGAIN);
        }
        match self.copying.as_ref().and_then(Job::poll) {
            None => return,
            Some(News::Done(Ok(()))) => context.confirm(phrase!(room_link_copied)),
            Some(News::Done(Err(why))) => context.refuse(why),
            Some(_) => context.refuse(phrase!(errand_failed)),
        }
        self.copying = None;
    }

    /// With the code that may be typed instead. There is neither on a computer with no network.
    fn invitation(&self, line: &Line) -> Option<(Invitation, Option<Code>)> {
        let code = match &line.visit.wish {
            Wish::Enter { code, .. } if !self.is_for_watchers => code.clone(),
            _ => line.view()?.watch_code.clone(),
        };
        let (server, typed) = match &line.visit.venue {
            Venue::Server(server) => {
                (server.clone(), Some(code.clone()).filter(|it| it.length() == Code::ON_SERVER))
            }
            Venue::Home { port, .. } => {
                let address = self.addresses.get(self.chosen % self.addresses.len().max(1))?;
                let address = SocketAddrV4::new(*address, (*port)?);
                (Server::at(address), home_code(address, &code))
            }
        };
        let is_to_watch = self.is_for_watchers;
        Some((Invitation { server, code, is_to_watch }, typed.filter(|_| !is_to_watch)))
    }

    pub fn act(&mut self, action: Action, line: &Line, context: &Context) {
        match action {
            Action::OtherLink => self.is_for_watchers = !self.is_for_watchers,
            Action::OtherAddress => self.chosen += 1,
            _ => {
                let link = self.invitation(line).map(|(invitation, _)| invitation.to_string());
                self.copying =
                    link.map(|link| context.start(move |desktop, _, _| desktop.copy(&link)));
            }
        }
    }

    pub fn buttons(&self, line: &Line) -> Vec<Button<Action>> {
        let place = |column: i32, row: i32| FIRST_BUTTON.offset(column * 188, row * 27);
        let copy = Button::new(
            place(0, 0),
            label!(copy_room_link, 'c', copy_room_link_tip),
            Action::CopyLink,
        );
        let mut buttons = vec![copy.enabled(self.invitation(line).is_some())];
        if !line.visit.is_watching() {
            let label = match self.is_for_watchers {
                true => label!(link_for_friend, 'f', link_for_friend_tip),
                false => label!(link_for_watchers, 'w', link_for_watchers_tip),
            };
            buttons.push(Button::new(place(1, 0), label, Action::OtherLink));
        }
        if self.addresses.len() > 1 {
            let label = label!(other_address, 'o', other_address_tip);
            buttons.push(Button::new(place(0, 1), label, Action::OtherAddress));
        }
        let last = match line.view().is_some_and(|view| view.is_waiting() && view.you.is_some()) {
            true => Button::new(place(1, 1), phrase!(close_room), Action::AskToLeave),
            false => Button::new(place(1, 1), phrase!(close), Action::Dismiss),
        };
        buttons.push(last.key(Key::Escape));
        buttons
    }

    pub fn draw(&self, canvas: &mut Canvas, line: &Line) {
        let title =
            if self.is_for_watchers { phrase!(watchers_title) } else { phrase!(invitation_title) };
        draw_window(canvas, CARD, title);
        let Some((invitation, code)) = self.invitation(line) else {
            let area = Rect { x0: QR.x0, y0: QR.y0, ..ADVICE };
            return canvas.paragraph(
                Font::Tall,
                area,
                &phrase!(on_no_network).to_string(),
                Colour::Red,
            );
        };
        let (link, has_page) = (invitation.to_string(), line.view().is_some_and(|it| it.has_page));
        let advice = match (&line.visit.venue, has_page, &code) {
            (_, true, _) if self.is_for_watchers => phrase!(advice_for_watchers),
            (_, true, None) => phrase!(advice_link_only),
            (_, false, None) => phrase!(advice_paste_only),
            (Venue::Home { .. }, true, _) => phrase!(advice_at_home),
            (Venue::Home { .. }, false, _) => phrase!(advice_at_home_without_page),
            (Venue::Server(_), true, _) => phrase!(advice_on_server),
            (Venue::Server(_), false, _) => phrase!(advice_on_server_without_page),
        };
        // Only a browser has a use for the QR code.
        let left = if has_page { CODE.x0 } else { QR.x0 };
        has_page.then(|| draw_qr_code(canvas, &link));
        let top = code.map_or(CODE.y0, |code| {
            let (area, text) = (Rect { x0: left, ..CODE }, code.grouped());
            let font =
                if Font::Double.width(&text) < area.width() { Font::Double } else { Font::Tall };
            canvas.panel(area, Colour::Black, Bevel::SUNKEN);
            canvas.centred_text(font, area.centre(), verbatim(text), Colour::Yellow);
            ADVICE.y0
        });
        canvas.paragraph(
            Font::Tall,
            Rect { x0: left, y0: top, ..ADVICE },
            &advice.to_string(),
            Colour::Black,
        );
        canvas.paragraph(Font::Tall, LINK, &link, Colour::Blue);
    }
}

fn draw_qr_code(canvas: &mut Canvas, link: &str) {
    let Ok(code) = QrCode::encode_text(link, QrCodeEcc::Low) else { return };
    let pitch = QR.width() / (code.size() + 2 * QUIET_ZONE);
    let corner = Rect::centred(QR.centre(), pitch * code.size(), pitch * code.size()).top_left();
    canvas.fill(QR, Colour::White);
    for Pos { x, y } in Rect::sized(Pos::default(), code.size(), code.size()).positions() {
        if code.get_module(x, y) {
            canvas.fill(
                Rect::sized(corner.offset(x * pitch, y * pitch), pitch, pitch),
                Colour::Black,
            );
        }
    }
}
