//! A player's line to a room. It mends itself, and sends again each move that may not have arrived.

use super::limits::{BEAT, SILENCE};
use super::messages::{
    Call, Deed, Denial, Favour, Hello, Moment, PROTOCOL, Presence, Reason, Saying, View, Wish,
    Word, is_name, json,
};
use super::network::{Heard, House, Link, Network};
use super::visit::{Venue, Visit};
use crate::model::Player;
use crate::words::{Phrase, phrase};
use std::time::Duration;

/// The pause before another try doubles from the first of these to the second.
const FIRST_PAUSE: Duration = Duration::from_millis(250);
const LONGEST_PAUSE: Duration = Duration::from_secs(4);

#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    /// No word has come yet.
    Calling,
    Knocking,
    Inside,
    /// It goes on trying. The clause says what went wrong last.
    Cut(Phrase),
    /// It has stopped trying.
    Refused(Reason),
}

pub enum News {
    /// There is a new view.
    Seen,
    Said(Player, Saying),
    Declined(Favour),
    Denied(Denial),
}

pub struct Line {
    pub visit: Visit,
    standing: Standing,
    view: Option<View>,
    /// Our plays that the room has yet to show.
    unheard: Vec<(Moment, String)>,
    /// It is dropped before the house that it may lead to.
    link: Option<Box<dyn Link>>,
    house: Option<Box<dyn House>>,
    heard: Duration,
    sent: Duration,
    next_try: Duration,
    pause: Duration,
}

impl Line {
    /// It calls at the first poll.
    pub fn new(visit: Visit) -> Self {
        let (view, unheard, link, house, heard, sent, next_try) = Default::default();
        let (standing, pause) = (Standing::Calling, FIRST_PAUSE);
        Self { visit, standing, view, unheard, link, house, heard, sent, next_try, pause }
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    /// The room as it was last seen.
    pub fn view(&self) -> Option<&View> {
        self.view.as_ref()
    }

    pub fn unheard(&self) -> impl Iterator<Item = &str> {
        self.unheard.iter().map(|(_, play)| play.as_str())
    }

    pub fn house(&self) -> Option<&dyn House> {
        self.house.as_deref()
    }

    pub fn is_inside(&self) -> bool {
        self.standing == Standing::Inside
    }

    pub fn has_stopped(&self) -> bool {
        matches!(self.standing, Standing::Refused(_))
    }

    /// When it next calls, if it waits to.
    pub fn next_try(&self) -> Option<Duration> {
        (self.link.is_none() && !self.has_stopped()).then_some(self.next_try)
    }

    pub fn try_again(&mut self) {
        (self.standing, self.link, self.next_try) = (Standing::Calling, None, Duration::ZERO);
    }

    pub fn send(&mut self, call: &Call) {
        self.link.iter_mut().for_each(|link| link.send(json(call)));
    }

    /// `play` is spelt as in a stored game, and follows any that are still unheard.
    pub fn play(&mut self, play: String) {
        let Some(Moment { line, plays }) = self.view.as_ref().map(|view| view.moment) else {
            return;
        };
        let at = Moment { line, plays: plays + self.unheard.len() };
        self.unheard.push((at, play.clone()));
        self.send(&Call::Do(Deed::Play { at, play }));
    }

    /// Hangs up, closes any house, and stops trying.
    pub fn refuse(&mut self, reason: Reason) {
        (self.standing, self.link, self.house) = (Standing::Refused(reason), None, None);
        self.unheard.clear();
    }

    /// The next thing that has happened. The caller sees each view in turn, and so every result.
    pub fn poll(&mut self, network: &dyn Network, now: Duration) -> Option<News> {
        if self.next_try().is_some_and(|time| now >= time) {
            self.call(network, now).unwrap_or_else(|why| self.cut(why, now));
        }
        while let Some(heard) = self.link.as_mut()?.poll() {
            self.heard = now;
            match heard {
                Heard::Down(why) => self.cut(why, now),
                Heard::Text(text) => {
                    let word = serde_json::from_str(&text).unwrap_or(Word::Bye(Reason::Garbled));
                    if let Some(news) = self.hear(word, now) {
                        return Some(news);
                    }
                }
            }
        }
        if now >= self.heard + SILENCE {
            self.cut(phrase!(link_silent), now);
        } else if now >= self.sent + BEAT {
            self.sent = now;
            self.send(&Call::Beat);
        }
        None
    }

    fn call(&mut self, network: &dyn Network, now: Duration) -> Result<(), Phrase> {
        let mut link = match &mut self.visit.venue {
            Venue::Server(server) => network.connect(server),
            Venue::Home { id, port } => {
                self.house = None;
                let house = self.house.insert(network.open_house(id, *port)?);
                *port = Some(house.port());
                house.link()
            }
        };
        let Visit { name, wish, .. } = self.visit.clone();
        link.send(json(&Hello { version: PROTOCOL, name, wish }));
        (self.link, self.heard, self.sent) = (Some(link), now, now);
        Ok(())
    }

    fn cut(&mut self, why: Phrase, now: Duration) {
        (self.standing, self.link, self.next_try) = (Standing::Cut(why), None, now + self.pause);
        self.pause = LONGEST_PAUSE.min(2 * self.pause);
    }

    fn hear(&mut self, word: Word, now: Duration) -> Option<News> {
        match word {
            Word::View(view) => return self.see(*view),
            Word::Said(player, saying) => return Some(News::Said(player, saying)),
            Word::Declined(favour) => return Some(News::Declined(favour)),
            // A view follows, which puts the board right.
            Word::Denied(Denial::NotNow) => self.unheard.clear(),
            Word::Denied(denial) => return Some(News::Denied(denial)),
            Word::Beat => {}
            Word::Ticket { code, secret } => {
                if matches!(self.visit.wish, Wish::Enter { .. }) {
                    (self.standing, self.view) = (Standing::Knocking, None);
                }
                self.visit.wish = Wish::Enter { code, secret: Some(secret) };
            }
            Word::Bye(Reason::Busy) if self.view.is_some() => self.cut(phrase!(link_busy), now),
            Word::Bye(reason) => self.refuse(reason),
        }
        None
    }

    fn see(&mut self, view: View) -> Option<News> {
        let knocker = view.knock.iter().map(|knock| knock.name.clone());
        if !view.names().into_iter().chain(knocker).all(|name| is_name(&name)) {
            self.refuse(Reason::Garbled);
            return None;
        }
        let Moment { line, plays } = view.moment;
        self.unheard.retain(|(at, _)| at.line == line && at.plays >= plays && !view.is_over());
        if !self.is_inside() {
            for (at, play) in self.unheard.clone() {
                self.send(&Call::Do(Deed::Play { at, play }));
            }
        }
        (self.standing, self.pause) = (Standing::Inside, FIRST_PAUSE);
        if view.who_is(Presence::Left).is_some() {
            // Nothing more can happen there, so the room may go.
            self.send(&Call::Leave);
            self.refuse(Reason::Closed);
        }
        self.view = Some(view);
        Some(News::Seen)
    }
}
