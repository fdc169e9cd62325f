//! What a room's screen shows, and what its status line says.

use super::controls::YES;
use super::{RoomScreen, notices};
use crate::room::{Presence, Standing};
use crate::screens::Context;
use crate::screens::board::table_parts::draw_winner;
use crate::screens::board::{BANNER_TEXT, Card, Prose, draw_heading};
use crate::ui::layout::{self, CLIENT, LEFT_CENTRE, LEFT_PANEL};
use crate::ui::{Canvas, Colour, Pos, Rect};
use crate::words::{Phrase, phrase};

pub struct Banner {
    colour: Colour,
    pub text: Phrase,
}

impl RoomScreen {
    pub(super) fn draw_room(&self, canvas: &mut Canvas, context: &Context) {
        canvas.fill(CLIENT, Colour::Blue);
        if let Some((sight, table)) = self.sight() {
            table.draw(canvas, sight, context);
            if sight.view.you.is_some() {
                draw_heading(canvas, Pos::new(LEFT_CENTRE, 272), phrase!(say_heading));
            }
            if let count @ 1.. = sight.view.watchers {
                layout::draw_caption(
                    canvas,
                    LEFT_PANEL,
                    447,
                    phrase!(watching, count),
                    Colour::LightCyan,
                );
            }
            self.buttons.draw(canvas, &self.side_buttons());
            if let Some((result, (outcome, _))) = self.result_box.as_ref().zip(table.result()) {
                result.draw(canvas);
                draw_winner(canvas, result.emblem(), outcome);
            }
        }
        if let Some(links) = &self.links {
            links.draw(canvas, &self.line);
            self.buttons.draw(canvas, &links.buttons(&self.line));
        }
        self.question
            .as_ref()
            .or(self.notice.as_ref().map(|it| &it.1))
            .inspect(|it| it.draw(canvas));
    }

    /// The most pressing thing that there is to say above the board.
    pub(super) fn banner(&self) -> Option<Banner> {
        let (sight, _) = self.sight()?;
        let view = sight.view;
        let (colour, text) = if let Standing::Cut(why) = self.line.standing() {
            (Colour::Red, phrase!(cut_banner, why = why.clone()))
        } else if let Some((by, favour)) = self.asked() {
            (Colour::Magenta, notices::asks(sight.who(by), favour))
        } else if let Some((by, saying, _)) = self.said {
            (Colour::Green, phrase!(says, who = sight.label(by), words = notices::words(saying)))
        } else if let Some(player) = view.who_is(Presence::Left) {
            (Colour::Brown, phrase!(has_left_room, who = sight.who(player)))
        } else if let Some(player) = view.who_is(Presence::Away).filter(|_| sight.is_live) {
            let is_timed = view.game.terms.clock.is_some() && !view.is_held && !view.is_over();
            let who = sight.who(player);
            (
                Colour::Brown,
                if is_timed { phrase!(is_away_timed, who) } else { phrase!(is_away, who) },
            )
        } else {
            match view.asked.filter(|_| sight.is_live)? {
                (_, favour) if view.you.is_some() => (Colour::Cyan, notices::have_asked(favour)),
                (by, favour) => (Colour::Cyan, notices::asks(sight.who(by), favour)),
            }
        };
        Some(Banner { colour, text })
    }

    pub(super) fn draw_banner(&self, canvas: &mut Canvas) {
        let Some(Banner { colour, text }) = self.banner() else { return };
        let answers = self.answers();
        let area = Rect {
            x1: if answers.is_empty() { BANNER_TEXT.x1 } else { YES.x0 - 6 },
            ..BANNER_TEXT
        };
        Card::banner(colour, &Phrase::EMPTY, &[]).draw(canvas);
        Prose::new(area, &text, &[]).centred().draw(canvas);
        self.buttons.draw(canvas, &answers);
    }

    pub(super) fn status_line(&self) -> Phrase {
        match self.sight() {
            _ if self.question.is_some() || self.notice.is_some() => phrase!(question_status),
            Some((sight, table)) => {
                self.buttons.tip(&self.live_buttons()).unwrap_or_else(|| table.status(sight))
            }
            None => Phrase::EMPTY,
        }
    }
}
