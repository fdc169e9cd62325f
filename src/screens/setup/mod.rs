//! The original's 1P vs 2P / 1P vs CPU dialog, with our choices in a panel below it.

pub mod beginning;
mod elsewhere;
mod friend;
mod opponent;
pub mod preferences;
mod rows;

use super::board::Look;
use super::{Context, Request, Screen, play};
use crate::model::{Beginning, Game, Level, NodeId, Player, Scoresheet, Seat, Side, Terms, Tree};
use crate::room::Proposal;
use crate::store::saves::{self, Board};
use crate::teaching::Progress;
use crate::ui::{
    Button, Buttons, Canvas, Colour, Event, Font, Key, Mouse, Pos, Reaction, Rect, draw_window,
    label, label_width,
};
use crate::words::{Phrase, phrase, verbatim};
use beginning::begin;
use opponent::{RUNG, SUGGESTED};
use preferences::Preferences;
use rows::{Page, Pick, Row};

const PANEL: Rect = Rect::new(210, 190, 430, 310);
const FRIENDS: Rect = Rect::new(220, 205, 310, 295);
const COMPUTER: Rect = Rect::new(330, 205, 420, 295);
/// Centred so that the English falls on the original's pixels.
const CAPTIONS: [[(Font, Pos, Phrase); 3]; 2] = [
    [
        (Font::Double, Pos::new(265, 227), phrase!(first_player)),
        (Font::Normal, Pos::new(264, 248), phrase!(versus)),
        (Font::Double, Pos::new(265, 272), phrase!(second_player)),
    ],
    [
        (Font::Double, Pos::new(378, 227), phrase!(first_player)),
        (Font::Normal, Pos::new(377, 248), phrase!(versus)),
        (Font::Double, Pos::new(378, 272), phrase!(computer_player)),
    ],
];
const HEADER_BOTTOM: i32 = 186;
const CHOICES_LEFT: i32 = 104;
const CHOICES_TOP: i32 = 314;
const ROW_PITCH: i32 = 25;
const CHOICES_WIDTH: i32 = 433;
const BUTTON_GAP: i32 = 7;
/// From the first button of a row to the end of its last.
const ROW_WIDTH: i32 = 348;
const REMINDER_HEIGHT: i32 = 20;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Friends,
    Computer,
    Invite,
    Join,
    Continue,
    Cancel,
    Turn(Page),
    Pick(Pick),
    NextFriend,
    /// So many rungs up the ladder.
    Climb(isize),
}

enum Offer<R: Look> {
    Fresh,
    /// A fresh game, or the one that was kept, which stands before the move of this number.
    Continue(usize),
    /// Playing on after this line.
    From(Tree<R>),
}

pub struct Setup<R: Look> {
    offer: Offer<R>,
    preferences: Preferences<R>,
    suggested: Level,
    pair: Option<friend::Pair>,
    /// Whether a new game would make an unfinished one count as lost.
    has_game_at_stake: bool,
    is_watching: bool,
    page: Page,
    buttons: Buttons<Action>,
}

/// Asks who is to play, which is how every game of `R` begins.
pub fn start<R: Look>(context: &mut Context) {
    let kept = saves::kept::<R>(Board::Table, &mut context.store)
        .filter(|kept| kept.tree().main_end() != NodeId::ROOT && !kept.is_over());
    // Enter must not put away an unfinished game by accident.
    let focus = if kept.is_some() { Action::Continue } else { Action::Computer };
    let offer = kept.map_or(Offer::<R>::Fresh, |kept| Offer::Continue(kept.number() + 1));
    let setup = Setup::new(offer, focus, context);
    context.show(setup);
}

impl<R: Look> Setup<R> {
    fn new(offer: Offer<R>, focus: Action, context: &mut Context) -> Self {
        let progress = context.store.load::<Progress<R>>();
        Self {
            suggested: progress.opponent(),
            pair: friend::Pair::new(context.store.roster(), context.store.profile()),
            offer,
            preferences: context.store.load(),
            has_game_at_stake: progress.at_stake().next().is_some(),
            is_watching: false,
            page: Page::Usual,
            buttons: Buttons::focused(focus),
        }
    }

    /// Offers to play on from the position shown, by default as the side to move.
    pub fn play_on(from: &Scoresheet<R>, context: &mut Context) {
        let line = from.tree().only_play(from.shown());
        let mut setup = Self::new(Offer::From(line), Action::Computer, context);
        setup.preferences.side = from.position().turn();
        context.show(setup);
    }

    /// What is said of a way to begin a game, and of the dialog.
    fn warning_or(&self, tip: Phrase) -> Phrase {
        if self.has_game_at_stake { phrase!(walking_away) } else { tip }
    }

    fn level(&self) -> Level {
        self.preferences.level.unwrap_or(self.suggested)
    }

    fn is_fresh(&self) -> bool {
        !matches!(self.offer, Offer::From(_))
    }

    fn rows(&self) -> Vec<Row> {
        match self.page {
            Page::Usual => {
                rows::usual(&self.preferences, self.level(), self.is_watching, self.is_fresh())
            }
            Page::More => rows::more(&self.preferences, self.is_fresh()),
            Page::Rules => rows::rules(&self.preferences),
            Page::Time => rows::time(&self.preferences),
        }
    }

    /// That of More and Cancel, which need the room of two choices.
    fn last_row(&self) -> i32 {
        let rows = self.rows().len() as i32;
        match self.page {
            Page::Usual => (rows - 1).max(2),
            Page::More => (rows - 1).max(1),
            Page::Rules | Page::Time => rows,
        }
    }

    fn reminder(&self) -> Option<Phrase> {
        rows::reminder(&self.preferences, self.is_fresh()).filter(|_| self.page == Page::Usual)
    }

    fn header(&self) -> Rect {
        let height = if let Offer::Continue(_) = self.offer { 56 } else { 22 };
        Rect { y0: HEADER_BOTTOM - height, y1: HEADER_BOTTOM, ..PANEL }
    }

    fn choices_panel(&self) -> Rect {
        let reminder = self.reminder().map_or(0, |_| REMINDER_HEIGHT);
        let height = (self.last_row() + 1) * ROW_PITCH + 11 + reminder;
        Rect::sized(Pos::new(CHOICES_LEFT, CHOICES_TOP), CHOICES_WIDTH, height)
    }

    fn buttons(&self) -> Vec<Button<Action>> {
        let mut buttons = vec![
            Button::new(FRIENDS, Phrase::EMPTY, Action::Friends)
                .tip(self.warning_or(phrase!(friends_tip))),
            Button::new(COMPUTER, Phrase::EMPTY, Action::Computer)
                .tip(self.warning_or(phrase!(computer_tip))),
        ];
        if let Offer::Continue(number) = self.offer {
            let label = phrase!(continue_at, number);
            let area = Rect::new(FRIENDS.x0, HEADER_BOTTOM - 27, COMPUTER.x1, HEADER_BOTTOM - 8);
            let tip = phrase!(continue_tip);
            buttons.push(Button::new(area, label, Action::Continue).tip(tip));
        }

        buttons.extend(elsewhere::buttons(self.pair.is_some(), [Action::Invite, Action::Join]));

        for (number, row) in (0..).zip(self.rows()) {
            let widest = row.picks.iter().map(|pick| label_width(&pick.1) + 16).max();
            let most = (ROW_WIDTH + BUTTON_GAP) / row.picks.len() as i32 - BUTTON_GAP;
            let width = widest.unwrap_or(0).max(64).min(most);
            for (column, (pick, label, tip)) in (0..).zip(row.picks) {
                let button = Button::new(place(number, column, width), label, Action::Pick(pick));
                let is_on = pick == row.chosen && row.is_enabled;
                buttons.push(button.on(is_on).enabled(row.is_enabled).tip(tip));
            }
        }
        let arrows = [
            (-1, '<', RUNG.x0, phrase!(rung_down_tip)),
            (1, '>', RUNG.x1 - 17, phrase!(rung_up_tip)),
        ];
        for (rungs, arrow, x0, tip) in arrows {
            let area = Rect { x0, x1: x0 + 17, ..RUNG };
            let button = Button::new(area, verbatim(arrow), Action::Climb(rungs));
            buttons.push(button.enabled(self.level().above(rungs).is_some()).tip(tip));
        }
        let suggested = Button::new(SUGGESTED, phrase!(suggested), Action::Pick(Pick::Level(None)));
        let tip = phrase!(suggested_tip, level = self.suggested.creature());
        buttons.push(suggested.on(self.preferences.level.is_none()).tip(tip));
        let friend = Button::new(friend::CHANGE, phrase!(next_friend), Action::NextFriend);
        buttons.extend(self.pair.as_ref().map(|_| friend.tip(phrase!(next_friend_tip))));
        let (label, page) = match self.page {
            Page::Usual => (label!(more_choices, 'm', more_choices_tip), Page::More),
            _ => (label!(usual_choices, 'b', usual_choices_tip), Page::Usual),
        };
        buttons.push(Button::new(place(self.last_row(), 3, 64), label, Action::Turn(page)));
        if self.page == Page::More {
            let label = label!(other_time, 't', other_time_tip);
            buttons.push(Button::new(
                place(self.last_row(), 2, 64),
                label,
                Action::Turn(Page::Time),
            ));
        }
        let cancel = Button::new(place(self.last_row(), 4, 64), phrase!(cancel), Action::Cancel);
        buttons.push(cancel.key(Key::Escape));
        buttons
    }

    /// The game on offer, if the one who chose it has `side`.
    fn game(&self, seats: [Seat; 2], side: Side) -> Game<R> {
        let (tree, terms) = match &self.offer {
            Offer::From(line) => {
                let terms =
                    Terms { clock: self.preferences.clock, beginning: Beginning::Continued };
                (line.clone(), terms)
            }
            _ => {
                let (start, terms) = self.preferences.game(side);
                (Tree::new(start), terms)
            }
        };
        Game { terms, ..Game::new(tree, seats) }
    }

    fn begin(&self, seats: [Seat; 2], context: &mut Context) {
        let pair = self.pair.as_ref().filter(|_| seats == Seat::FRIENDS);
        let names = pair.and_then(|it| it.names(self.preferences.friend)).unwrap_or_default();
        let side = Seat::challenge(seats).map_or(Side::Black, |(_, side)| side);
        begin(self.game(seats, side).between(names), context);
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        let (level, side) = (self.level(), self.preferences.side);
        match action {
            Action::Friends => self.begin(Seat::FRIENDS, context),
            Action::Computer if self.is_watching => self.begin([Seat::Computer(level); 2], context),
            Action::Computer => self.begin(Seat::against(level, side), context),
            Action::Invite => {
                let game = self.game(Seat::FRIENDS, side);
                context.request(Request::Invite(Proposal::of(&game, Player::holding(side, false))));
            }
            Action::Join => context.request(Request::Join(None)),
            Action::Cancel => context.request(Request::Close),
            Action::Continue => {
                let screen = play::resume::<R>(context);
                context.request(screen.map_or(Request::Home, Request::Play));
            }
            Action::NextFriend => {
                let friend = self.pair.as_ref().and_then(|it| it.after(self.preferences.friend));
                self.preferences.friend = friend;
                context.store.change(move |chosen: &mut Preferences<R>| chosen.friend = friend);
            }
            Action::Turn(page) | Action::Pick(Pick::Page(page)) => self.page = page,
            Action::Climb(rungs) => {
                self.act(Action::Pick(Pick::Level(level.above(rungs).or(Some(level)))), context)
            }
            Action::Pick(Pick::Watch) => self.is_watching = true,
            Action::Pick(pick) => {
                self.is_watching &= !matches!(pick, Pick::Side(_));
                pick.apply(&mut self.preferences);
                // Only this choice is stored, so it undoes no other window's.
                context.store.change(move |chosen: &mut Preferences<R>| pick.apply(chosen));
            }
        }
    }
}

fn place(row: i32, column: i32, width: i32) -> Rect {
    Rect::sized(row_start(row).offset(62 + column * (width + BUTTON_GAP), 0), width, 16)
}

const fn row_start(row: i32) -> Pos {
    Pos::new(CHOICES_LEFT + 12, CHOICES_TOP + 10 + row * ROW_PITCH)
}

impl<R: Look> Screen for Setup<R> {
    fn name(&self) -> &'static str {
        "setup"
    }

    fn topic(&self) -> &'static str {
        R::NAME
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        match (self.buttons.handle(event, &self.buttons()), event) {
            (Reaction::Fired(action), _) => self.act(action, context),
            (_, Event::Press(Mouse::Right, _)) => context.request(Request::Close),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let title = match &self.offer {
            Offer::From(line) => phrase!(play_on_at, number = line.number(line.main_end()) + 1),
            _ => R::TITLE,
        };
        // They share their outlines, and each covers the shadow of the one before.
        draw_window(canvas, self.header(), title);
        draw_window(canvas, PANEL, Phrase::EMPTY);
        elsewhere::draw(canvas, self.pair.is_some());
        self.pair.iter().for_each(|it| it.draw(canvas, R::NAME, self.preferences.friend));
        opponent::draw::<R>(canvas, self.level());
        draw_window(canvas, self.choices_panel(), Phrase::EMPTY);
        for (number, row) in (0..).zip(self.rows()) {
            let ink = if row.is_enabled { Colour::Black } else { Colour::DarkGrey };
            canvas.label(row_start(number).offset(0, 4), row.label, ink);
        }
        if let Some(reminder) = self.reminder() {
            let y = row_start(self.last_row() + 1).y + 6;
            let centre = Pos::new(self.choices_panel().centre().x, y);
            canvas.centred_label(centre, reminder, Colour::Red);
        }

        let buttons = self.buttons();
        self.buttons.draw(canvas, &buttons);
        for (button, caption) in buttons.iter().zip(CAPTIONS) {
            let sink = self.buttons.is_sunk(button).into();
            let ink = if self.buttons.is_hovered(button) { Colour::Blue } else { Colour::Black };
            for (font, at, text) in caption {
                canvas.centred_text(font, at.offset(sink, sink), text, ink);
            }
        }
    }

    fn status(&self, _: &Context) -> Phrase {
        let prompt = self.warning_or(phrase!(setup_status));
        self.buttons.tip(&self.buttons()).unwrap_or(prompt)
    }
}
