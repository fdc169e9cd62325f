//! Which screens are up, and what changes them.

use super::App;
use super::badge::Badge;
use crate::screens::games::{self, GAMES};
use crate::screens::{
    Context, Detour, GameScreen, Listing, Prompt, Request, Screen, TwoPlayer, online,
};
use crate::store::{ProfileId, Roster, Session, Versioned, saves};
use crate::ui::{Dialog, Event};
use crate::words::{Phrase, phrase};
use serde::{Deserialize, Serialize};

/// The game that is on the table, for the next start to open on.
#[derive(Serialize, Deserialize)]
struct OnTable {
    game: Option<String>,
}

impl Versioned for OnTable {}

impl Session for OnTable {
    const NAME: &str = "table";
}

const WHICH_SCHOOL: [Phrase; 3] = [phrase!(school), phrase!(which_school), phrase!(school_summary)];

type Room = fn(&Listing, &mut Context) -> Option<Box<dyn Screen>>;

impl App {
    /// The game that a start of the program would open on now.
    pub fn kept_game(&mut self) -> Option<Box<dyn Screen>> {
        online::resume(&mut self.context).or_else(|| {
            games::resume(&self.context.store.session::<OnTable>()?.game?, &mut self.context)
        })
    }

    /// The topmost screen that has a two-player game of its own.
    pub(super) fn shown_game(&self) -> Option<&dyn GameScreen> {
        self.table.iter().rev().find_map(|screen| screen.game())
    }

    pub(super) fn detour(&self) -> Option<Detour> {
        self.table.iter().find_map(|screen| screen.detour())
    }

    fn listing(&self) -> Option<&'static Listing> {
        games::find(self.game()?.topic())
    }

    /// Studies the game on the table, or else asks which is meant.
    pub(super) fn go_to_study(&mut self) {
        self.close_dialogs();
        let (detour, game) = (self.detour(), self.table.first().and_then(|it| it.game()));
        if !game.is_some_and(|game| game.study(detour, &mut self.context)) {
            let words = [phrase!(study), phrase!(which_study), phrase!(study_summary)];
            self.ask_which_game(words, games::study, |_, _| {});
        }
    }

    /// The school of the game on the table, or else it asks which is meant.
    pub(super) fn go_to_school(&mut self) {
        self.close_dialogs();
        if self.shown_game().is_some() {
            return self.open_school(self.listing());
        }
        self.ask_which_game(WHICH_SCHOOL, games::school, |_, _| {});
    }

    /// `room` makes the study board or the school of the game that is chosen, and `then` goes on there.
    fn ask_which_game(
        &mut self,
        [title, question, status]: [Phrase; 3],
        room: Room,
        then: fn(&TwoPlayer, &mut Context),
    ) {
        let games = GAMES.iter().enumerate().filter(|(_, game)| game.two_player.is_some());
        let games = games.map(|(place, game)| (game.title.clone(), Some(place)));
        let choices: Vec<_> = games.chain([(phrase!(cancel), None)]).collect();
        let dialog = Dialog::new(title, question, &choices);
        self.context.show(Prompt::new("game choice", dialog, status, move |place, context| {
            let Some(game) = place.map(|place| &GAMES[place]) else { return };
            room(game, context)
                .into_iter()
                .for_each(|screen| context.request(Request::Play(screen)));
            game.two_player.iter().for_each(|its| then(its, context));
        }));
    }

    fn open_school(&mut self, game: Option<&Listing>) {
        let school = game.and_then(|game| games::school(game, &mut self.context));
        self.set_game(school);
    }

    /// The game beneath them saves its clock, in case it is left.
    pub(super) fn close_dialogs(&mut self) {
        self.dialogs.clear();
        self.tell_top(Event::FocusLost);
    }

    pub(super) fn show_alone(&mut self, dialog: impl Screen) {
        self.dialogs.clear();
        self.context.show(dialog);
    }

    pub(super) fn change_screens(&mut self) {
        let requests = self.context.take_requests();
        if requests.is_empty() {
            return;
        }
        let last_play = requests.iter().rposition(|it| matches!(it, Request::Play(_)));
        for (place, request) in requests.into_iter().enumerate() {
            match request {
                Request::Play(game) => self.set_game(Some(game)),
                Request::Enter(screen) => self.table.push(screen),
                Request::Leave => {
                    self.table.pop();
                    self.tell_top(Event::Tick);
                }
                Request::Uncover => {
                    self.dialogs.clear();
                    self.table.truncate(1);
                }
                Request::Invite(proposal) => online::invite(proposal, &mut self.context),
                Request::Join(invitation) => {
                    online::join(invitation, self.is_bound(), &mut self.context)
                }
                Request::Study => self.go_to_study(),
                Request::School => self.go_to_school(),
                Request::FirstLesson => {
                    self.ask_which_game(WHICH_SCHOOL, games::school, |its, it| {
                        (its.first_lesson)(it)
                    })
                }
                Request::OtherSchool => {
                    self.open_school(self.listing().and_then(games::next_two_player))
                }
                Request::Switch(profile) => self.switch_to(profile),
                Request::Home => self.set_game(None),
                // The new game has been saved already, so the old one must not be made to save.
                Request::Show(_) if Some(place) < last_play => {}
                Request::Show(dialog) => {
                    self.tell_top(Event::FocusLost);
                    self.dialogs.push(dialog);
                }
                Request::Close => drop(self.dialogs.pop()),
                Request::Type(text) => {
                    let (top, context) = self.top_and_context();
                    top.paste(&text, context);
                }
                Request::Edit(id, change) => self.edit(id, change),
                Request::Deleted(id) => self.deleted(id),
                Request::Exit { even_unsaved: true } => self.has_exited = true,
                Request::Exit { .. } => self.exit(),
            }
        }
        // One change may have asked for another.
        self.change_screens();
    }

    /// Each player finds the table as they left it.
    fn switch_to(&mut self, profile: ProfileId) {
        self.close_dialogs();
        if profile != self.context.store.profile() {
            self.finish();
            if let Err(cause) = self.context.store.switch_to(profile) {
                return self
                    .context
                    .tell(phrase!(store_notice_title), phrase!(cannot_switch, cause));
            }
            self.context.store.change(move |roster: &mut Roster| roster.last = profile);
            saves::upgrade(&mut self.context.store);
            self.context.forget_shared();
            self.exchange = Default::default();
            let game = self.kept_game();
            self.lay(game);
        }
        self.badge = Badge::of(&mut self.context.store);
    }

    fn set_game(&mut self, game: Option<Box<dyn Screen>>) {
        self.dialogs.clear();
        self.put_on_table(game);
    }

    pub(super) fn put_on_table(&mut self, game: Option<Box<dyn Screen>>) {
        self.home.handle(Event::FocusLost, &mut self.context);
        self.leave_game();
        self.context.store.keep(&OnTable { game: game.as_ref().map(|game| game.name().into()) });
        self.lay(game);
    }

    pub(super) fn leave_game(&mut self) {
        self.table.first_mut().into_iter().for_each(|game| game.leave(&mut self.context));
    }

    pub(super) fn is_bound(&self) -> bool {
        self.game().is_some_and(Screen::is_binding)
    }

    /// Says so, if nothing else may take the table now.
    pub(super) fn refuses_others(&mut self) -> bool {
        if self.is_bound() {
            self.context.refuse(phrase!(leave_room_first));
        }
        self.is_bound()
    }

    pub(super) fn lay(&mut self, game: Option<Box<dyn Screen>>) {
        self.table = game.into_iter().collect();
        let study = self.listing().and_then(|it| it.two_player.as_ref()).map(|it| it.study_name);
        self.context.is_studying = self.game().is_some_and(|game| Some(game.name()) == study);
    }
}
