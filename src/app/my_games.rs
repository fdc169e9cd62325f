//! My games: every game that was finished or replaced, and the score against each level.

use super::duels;
use super::game_list::{self, Column, GameList, WINDOW};
use crate::duel::level::Level;
use crate::duel::rules::{Outcome, Side};
use crate::duel::{Players, SavedGame};
use crate::games;
use crate::gfx::{Canvas, Colour, Font, Pos};
use crate::job::{Job, News, POLL};
use crate::ui::{Context, Event, MessageBox, Screen};
use std::collections::BTreeMap;
use std::time::Duration;

const COLUMNS: &[Column] =
    &[("Date", 16), ("Game", 7), ("Opponent", 16), ("Moves", 5), ("Result", 10), ("Help", 11)];
const TALLY_LENGTH: usize = 11;

#[derive(Clone, Copy, Default)]
struct Tally {
    won: usize,
    lost: usize,
    helped_wins: usize,
}

impl Tally {
    /// The count in brackets gives way when a column cannot hold it too.
    fn text(&self) -> String {
        let Self { won, lost, helped_wins } = *self;
        let full = format!("{won}({helped_wins})-{lost}");
        if helped_wins > 0 && full.len() <= TALLY_LENGTH { full } else { format!("{won}-{lost}") }
    }
}

#[derive(Default)]
struct Shelf {
    games: Vec<SavedGame>,
    tallies: BTreeMap<(String, Level), Tally>,
}

pub struct MyGames {
    loading: Option<Job<Shelf>>,
    shelf: Shelf,
    list: GameList,
}

impl Shelf {
    fn new(games: Vec<SavedGame>) -> Self {
        let mut tallies = BTreeMap::<_, Tally>::new();
        for game in &games {
            if let (&Players::Computer { level, human }, Some(Outcome::Win(winner))) =
                (&game.players, game.result)
            {
                let tally = tallies.entry((game.game.clone(), level)).or_default();
                tally.won += usize::from(winner == human);
                tally.lost += usize::from(winner != human);
                tally.helped_wins += usize::from(winner == human && (game.hints || game.undo));
            }
        }
        Self { games, tallies }
    }
}

impl MyGames {
    pub fn new(context: &mut Context) -> Self {
        duels::file_orphans(&mut context.store);
        let read = SavedGame::archived(&context.store);
        let loading = Some(Job::start(context.pace, move |_, _| Shelf::new(read())));
        Self { loading, shelf: Shelf::default(), list: GameList::new(COLUMNS, 13) }
    }

    fn draw_tallies(&self, canvas: &mut Canvas) {
        let at = |column: i32, row: i32| {
            Pos::new(WINDOW.x0 + 160 + 96 * column, WINDOW.y0 + 38 + 18 * row)
        };
        let label = |row| Pos::new(WINDOW.x0 + 14, at(0, row).y - 3);
        canvas.text(Font::Normal, label(0), "Won-lost", Colour::Black);
        for (row, name) in (1..).zip(duels::NAMES) {
            canvas.text(Font::Normal, label(row), title(name), Colour::Black);
            for (column, level) in (0..).zip(Level::ALL) {
                canvas.centred_text(Font::Normal, at(column, 0), &level.to_string(), Colour::Black);
                let tally = self.shelf.tallies.get(&(name.into(), level));
                let text = tally.map_or("-".into(), Tally::text);
                canvas.centred_text(Font::Normal, at(column, row), &text, Colour::Blue);
            }
        }
        if self.shelf.tallies.values().any(|tally| tally.helped_wins > 0) {
            let key = "In brackets: how many of the wins used hints or undo.";
            canvas.text(Font::Normal, label(3), key, Colour::DarkGrey);
        }
    }
}

fn title(name: &str) -> &str {
    games::find(name).map_or(name, |game| game.title)
}

fn cells(game: &SavedGame) -> Vec<String> {
    let opponent = match &game.players {
        Players::Friends => "A friend".into(),
        Players::Computer { level, human } => format!("{level} ({})", human.other()),
        Players::Record(details) if details.black.is_empty() && details.white.is_empty() => {
            "A record".into()
        }
        players => Side::BOTH.map(|side| players.name(side)).join(" - "),
    };
    let result = match (game.result, &game.players) {
        (None, _) => "Unfinished".into(),
        (Some(Outcome::Win(side)), Players::Computer { human, .. }) => {
            if side == *human { "You won" } else { "You lost" }.into()
        }
        (Some(outcome), _) => outcome.to_string(),
    };
    let help = [("hints", game.hints), ("undo", game.undo)].into_iter().filter(|kind| kind.1);
    let help = help.map(|kind| kind.0).collect::<Vec<_>>().join(", ");
    vec![
        game.date.clone(),
        title(&game.game).into(),
        opponent,
        format!("{:>4}", game.length()),
        result,
        help,
    ]
}

impl Screen for MyGames {
    fn name(&self) -> &'static str {
        "my games"
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        if let Some(news) = self.loading.as_ref().and_then(Job::poll) {
            self.loading = None;
            match news {
                News::Done(shelf) => self.shelf = shelf,
                _ => context.show(MessageBox::new("My games", "The list could not be read.")),
            }
            self.list.set_length(self.shelf.games.len());
        }
        if let Some(row) = self.list.handle(event, context)
            && let Err(why) = duels::open_saved(&self.shelf.games[row], context)
        {
            context
                .show(MessageBox::new("My games", &format!("This game cannot be opened: {why}.")));
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let footer = match self.shelf.games.len() {
            _ if self.loading.is_some() => "Reading...".into(),
            0 => "Games come here when they end, or are replaced.".into(),
            1 => "1 game".into(),
            count => format!("{count} games"),
        };
        self.list.draw(canvas, "My games", &footer, |row| cells(&self.shelf.games[row]));
        self.draw_tallies(canvas);
    }

    fn status(&self, _: &Context) -> String {
        game_list::STATUS.into()
    }

    fn wake_after(&self, _: &Context) -> Option<Duration> {
        self.loading.as_ref().map(|_| POLL)
    }
}

#[test]
fn a_tally_fits_its_column() {
    assert_eq!(Tally { won: 12, lost: 3, helped_wins: 2 }.text(), "12(2)-3");
    assert_eq!(Tally { won: 1000, lost: 1000, helped_wins: 143 }.text(), "1000-1000");
}
