//! Two players at two computers, whose time passes together.

use crate::common::Player;
use crate::common::network::{FakeNetwork, FakeServer};
use black_and_white_world::model::{Match, OpenGame, Rules, lines};
use black_and_white_world::room::{HOME_PORTS, Line, Venue, View, Wish, home_code};
use black_and_white_world::screens::board::Look;
use black_and_white_world::screens::online::RoomScreen;
use black_and_white_world::store::saves::{self, Entry};
use black_and_white_world::ui::Key;
use std::net::SocketAddrV4;
use std::time::Duration;

pub const SERVER: &str = "games.test";
const STEP: Duration = Duration::from_millis(50);

pub struct Pair {
    pub host: Player,
    pub guest: Player,
    /// Watchers and strangers.
    pub others: Vec<Player>,
    pub server: Option<FakeServer>,
    pub network: FakeNetwork,
}

impl Player {
    pub fn line(&self) -> &Line {
        self.game::<RoomScreen>().expect("a room").line()
    }

    pub fn view(&self) -> &View {
        self.line().view().expect("a view")
    }

    /// As the room last told it.
    pub fn told<R: Rules>(&self) -> Match<R> {
        let OpenGame::Match(game) = self.view().game.open().unwrap() else { panic!("a study") };
        game
    }

    pub fn moves<R: Rules>(&self) -> String {
        lines::write(self.told::<R>().tree())
    }

    pub fn stone<R: Look>(&mut self, name: &str) {
        self.click(self.on_board(self.told::<R>().position(), name));
    }

    pub fn my_games(&self) -> Vec<Entry> {
        saves::my_games(&self.app.context().store)()
    }

    /// What the card of links shows.
    pub fn code(&self) -> String {
        let Wish::Enter { code, .. } = &self.line().visit.wish else { panic!("no code yet") };
        let address = SocketAddrV4::new(self.network.address(), HOME_PORTS.start);
        match self.line().visit.venue {
            Venue::Home { .. } => home_code(address, code).unwrap().grouped(),
            Venue::Server(_) => code.grouped(),
        }
    }

    pub fn knock(&mut self, name: &str, code: &str) {
        self.choose("Gomoku");
        self.click_on("Join");
        self.type_text(name);
        self.key(Key::Tab);
        self.type_text(code);
        if self.sees("Server") {
            self.key(Key::Tab);
            self.type_text(SERVER);
        }
        self.key(Key::Enter);
    }

    /// The topmost box is below the middle of the screen, where its buttons are.
    pub fn answer(&mut self, button: &str) {
        let at = self.find_below(button, 262).unwrap_or_else(|| panic!("no button {button}"));
        self.click(at);
    }
}

impl Pair {
    pub fn apart(uses_server: bool) -> Self {
        let network = FakeNetwork::default();
        let [host, guest] = [1, 2].map(|seed| Player::beside(&network, seed));
        let server = uses_server.then(|| network.serve(SERVER));
        Self { host, guest, others: Vec::new(), server, network }
    }

    /// The host clicks on each of `choices` in the set-up, and then opens a room.
    pub fn invite(&mut self, game: &str, choices: &[&str]) {
        self.host.choose(game);
        choices.iter().for_each(|choice| self.host.answer(choice));
        self.host.click_on("Invite");
        self.host.type_text("Ann");
        if self.server.is_some() {
            self.host.click_on("Further away");
            self.host.type_text(SERVER);
        }
        self.host.key(Key::Enter);
        self.wait(200);
    }

    pub fn seated(game: &str, choices: &[&str], uses_server: bool) -> Self {
        let mut pair = Self::apart(uses_server);
        pair.invite(game, choices);
        pair.guest.knock("小明", &pair.host.code());
        pair.wait(200);
        pair.host.click_on("Let in");
        pair.wait(200);
        pair
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds / STEP.as_millis() as u64 {
            let players = [&mut self.host, &mut self.guest].into_iter().chain(&mut self.others);
            players.for_each(|player| player.tick(STEP));
        }
    }

    pub fn due<R: Rules>(&mut self) -> &mut Player {
        let is_hosts = self.host.view().you == Some(self.host.told::<R>().due().0);
        if is_hosts { &mut self.host } else { &mut self.guest }
    }

    /// Each is made by whoever is to act.
    pub fn play<R: Look>(&mut self, moves: &str) {
        for name in moves.split(' ') {
            self.due::<R>().stone::<R>(name);
            self.wait(100);
        }
    }

    /// Somebody else pastes the link for watchers.
    pub fn add_watcher(&mut self) {
        self.host.click_on("LINK");
        self.host.click_on("Copy link");
        self.host.key(Key::Escape);
        let mut watcher = Player::beside(&self.network, 9);
        *watcher.desktop.clipboard.lock().unwrap() =
            self.host.desktop.clipboard.lock().unwrap().clone();
        watcher.key(Key::Ctrl('v'));
        self.others.push(watcher);
        self.wait(200);
    }

    pub fn restart_host(self) -> Self {
        Self { host: self.host.restart(), ..self }
    }

    pub fn restart_guest(self) -> Self {
        Self { guest: self.guest.restart(), ..self }
    }
}
