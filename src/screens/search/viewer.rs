//! One game of a database, to look through while the study and the list stay as they are.

use crate::model::{Details, Game, NodeId, Origin};
use crate::records::{Reading, discs};
use crate::screens::board::{Annotations, BoardPane, Look, Scene, desk, step_along};
use crate::screens::files::game_list::result;
use crate::screens::overlay::{self, Notice};
use crate::screens::{Context, Request, Screen, guess, launch};
use crate::store::saves;
use crate::ui::{Button, Buttons, Canvas, Colour, Event, Key, Reaction, Rect, label};
use crate::words::{Phrase, coordinates, phrase, verbatim};
use std::time::Duration;

const ABOUT: Rect = Rect { y1: desk::PANEL.y0 + 148, ..desk::PANEL };
const CARD: Rect = desk::space(ABOUT.y1 + 6, 4);

/// How the game gets to the study board.
#[allow(clippy::large_enum_variant, reason = "there is one at a time")]
pub enum Home {
    File(Reading, Option<Origin>),
    /// By its id.
    MyGames(u64),
}

#[derive(Clone, Copy, PartialEq)]
enum Action {
    /// By so many moves.
    Step(isize),
    Found,
    Read,
    Guess,
    Study,
    Close,
}

pub struct Viewer<R: Look> {
    game: Game<R>,
    home: Home,
    line: Vec<NodeId>,
    /// The places in that line of the position shown, and of the one that was searched for.
    shown: usize,
    found: usize,
    pane: BoardPane<R>,
    buttons: Buttons<Action>,
}

impl<R: Look> Viewer<R> {
    /// After so many moves of its main line.
    pub fn new(game: Game<R>, home: Home, moves: usize) -> Self {
        let line = game.tree.line(game.tree.main_end());
        let found = line.iter().rposition(|&node| game.tree.number(node) <= moves).unwrap_or(0);
        let (pane, buttons) = Default::default();
        Self { game, home, line, shown: found, found, pane, buttons }
    }

    pub fn position(&self) -> &R {
        self.game.tree.position(self.line[self.shown])
    }

    fn show(&mut self, place: usize, context: &Context) {
        let (place, before) = (place.min(self.line.len() - 1), self.position().clone());
        self.pane.animate(Some(&before).filter(|_| place == self.shown + 1), context);
        self.shown = place;
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let steps = [
            ("|<", Key::Home, isize::MIN),
            ("<", Key::Left, -1),
            (">", Key::Right, 1),
            (">|", Key::End, isize::MAX),
        ];
        let steps = (0..).zip(steps).map(|(column, (sign, key, step))| {
            let area = Rect::sized(desk::cell(3, 0).top_left().offset(53 * column, 0), 47, 17);
            let end = if step < 0 { 0 } else { self.line.len() - 1 };
            Button::new(area, verbatim(sign), Action::Step(step))
                .key(key)
                .enabled(self.shown != end)
        });
        let others = [
            desk::button(2, 0, label!(found_position, 'p', found_position_tip), Action::Found)
                .enabled(self.shown != self.found),
            desk::button(1, 0, label!(guess_button, 'g', guess_tip), Action::Guess),
            desk::button(1, 1, label!(study, 't', study_found_tip), Action::Study),
            desk::button(0, 1, label!(close, Key::Escape, close_viewer_tip), Action::Close),
        ];
        let read = Notice::button(&self.notices(), desk::cell(2, 1), Action::Read);
        steps.chain(others).chain(read).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (tree, node) = (&self.game.tree, self.line[self.shown]);
        match action {
            Action::Step(step) => self.show(self.shown.saturating_add_signed(step), context),
            Action::Found => self.show(self.found, context),
            Action::Read => Notice::read(&self.notices(), context),
            Action::Guess => guess::offer(&self.game, tree.main_end(), node, context),
            Action::Study => self.study(tree.number(node), context),
            Action::Close => context.request(Request::Close),
        }
    }

    fn study(&self, moves: usize, context: &mut Context) {
        let id = match &self.home {
            Home::File(reading, origin) => {
                return launch::open_record(reading.clone(), origin.clone(), moves, context);
            }
            Home::MyGames(id) => *id,
        };
        let entry = saves::hold(id, &mut context.store).ok_or(phrase!(deleted_since_listed));
        match entry.and_then(|it| it.open::<R>().map_err(|why| phrase!(cannot_open_entry, why))) {
            Ok(game) => launch::study_stored(game, moves, context),
            Err(why) => context.tell(phrase!(search_title), why),
        }
    }

    fn notices(&self) -> [Notice; 2] {
        let (tree, node) = (&self.game.tree, self.line[self.shown]);
        let Details { black, white, event, date, .. } = &self.game.details;
        let [black, white, event, date] = [black, white, event, date].map(verbatim);
        let about = Notice {
            area: ABOUT,
            title: result(self.game.ending().map(|it| it.outcome), discs(&self.game)),
            colour: Colour::Magenta,
            text: phrase!(about_game, black, white, event, date),
        };
        let next = self.line[self.shown + 1..].iter().find_map(|&it| tree.last_move(it));
        let side = self.position().turn();
        let first =
            next.map_or(Phrase::EMPTY, |mv| phrase!(next_played, side, mv = coordinates(mv)));
        let (number, count) = (tree.number(node), tree.number(tree.main_end()));
        let text = phrase!(two_paragraphs, first, second = verbatim(&tree.note(node).comment));
        let title = phrase!(move_of_game, number, count);
        [about, Notice { area: CARD, title, colour: Colour::DarkGrey, text }]
    }
}

impl<R: Look> Screen for Viewer<R> {
    fn name(&self) -> &'static str {
        "viewer"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        self.pane.tick(context);
        if let Reaction::Fired(action) = self.buttons.handle(event, &self.buttons()) {
            self.act(action, context);
        } else if let Some(node) = step_along(&self.line, self.line[self.shown], event) {
            self.show(self.game.tree.depth(node), context);
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut scene = Scene::new(&self.game.tree, self.line[self.shown], false, context);
        (scene.has_numbers, scene.annotations) = (R::HAS_NUMBERS, Annotations::Own);
        scene.last = scene.last.filter(|_| !R::HAS_NUMBERS);
        overlay::draw_board(canvas, &self.pane, &scene, context);
        self.notices().iter().for_each(|notice| notice.draw(canvas));
        overlay::draw_sides(canvas, self.position(), self.position().turn());
        self.buttons.draw(canvas, &self.buttons());
    }

    fn draw_above(&self, canvas: &mut Canvas) {
        overlay::draw_heading(canvas, &overlay::pairing(&self.game.details).unwrap_or_default());
    }

    fn status(&self, _: &Context) -> Phrase {
        self.buttons.tip(&self.buttons()).unwrap_or(phrase!(viewer_status))
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.pane.wake_after(None, false)
    }
}
