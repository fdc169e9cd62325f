//! The wins and losses against each rung.

use crate::model::{Finish, Level};
use crate::screens::Listing;
use crate::screens::files::game_list::WINDOW;
use crate::screens::games::GAMES;
use crate::store::saves::Entry;
use crate::ui::{Canvas, Colour, Pos};
use crate::words::phrase;
use std::collections::BTreeMap;

const COLUMNS: usize = Level::NAMED.len();
const CELL_LENGTH: usize = 11;

#[derive(Clone, Copy, Default)]
struct Count {
    won: usize,
    lost: usize,
    helped_wins: usize,
}

impl Count {
    fn add(&mut self, score: &Finish) {
        self.won += usize::from(score.won);
        self.lost += usize::from(!score.won);
        self.helped_wins += usize::from(score.won && score.helped);
    }

    /// The count in brackets gives way when a column cannot hold it too.
    fn text(&self) -> String {
        let Self { won, lost, helped_wins } = *self;
        let full = format!("{won}({helped_wins})-{lost}");
        if helped_wins > 0 && full.len() <= CELL_LENGTH { full } else { format!("{won}-{lost}") }
    }
}

/// `None` is the column of all rungs that have none of their own.
type Column = Option<Level>;

pub struct Tally {
    columns: Vec<Column>,
    counts: BTreeMap<(String, Column), Count>,
}

impl Tally {
    /// `games` has the latest first, and their rungs get the columns. Named levels fill the rest.
    pub fn of(games: &[Entry]) -> Self {
        let scores = || games.iter().flat_map(|game| game.scores.iter().map(move |it| (game, it)));
        let mut levels = Vec::new();
        let mut add = |level| {
            if !levels.contains(&level) {
                levels.push(level);
            }
            levels.len()
        };
        let played = scores().map(|(_, score)| add(score.level)).max().unwrap_or(0);
        Level::NAMED.into_iter().for_each(|level| _ = add(level));
        let has_others = played > COLUMNS;
        levels.truncate(COLUMNS - usize::from(has_others));
        levels.sort();

        let mut counts = BTreeMap::<_, Count>::new();
        for (game, score) in scores() {
            let column = Some(score.level).filter(|level| levels.contains(level));
            counts.entry((game.game.clone(), column)).or_default().add(score);
        }
        Self {
            columns: levels.into_iter().map(Some).chain(has_others.then_some(None)).collect(),
            counts,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let at = |column: i32, row: i32| {
            Pos::new(WINDOW.x0 + 160 + 96 * column, WINDOW.y0 + 35 + 18 * row)
        };
        let label = |row| Pos::new(WINDOW.x0 + 14, at(0, row).y - 3);
        canvas.label(label(0), phrase!(tally_heading), Colour::Black);
        for (place, column) in (0..).zip(&self.columns) {
            let heading = column.map_or(phrase!(other_rungs), Level::label);
            canvas.centred_label(at(place, 0), heading, Colour::Black);
        }
        let games = GAMES.iter().filter(|game| game.two_player.is_some());
        for (row, Listing { name, title, .. }) in (1..).zip(games) {
            canvas.label(label(row), title, Colour::Black);
            for (place, &column) in (0..).zip(&self.columns) {
                let text =
                    self.counts.get(&(name.to_string(), column)).map_or("-".into(), Count::text);
                canvas.centred_label(at(place, row), &text, Colour::Blue);
            }
        }
        if self.counts.values().any(|count| count.helped_wins > 0) {
            canvas.label(label(3), phrase!(tally_key), Colour::DarkGrey);
        }
    }
}

#[test]
fn a_count_fits_its_column() {
    assert_eq!(Count { won: 12, lost: 3, helped_wins: 2 }.text(), "12(2)-3");
    assert_eq!(Count { won: 1000, lost: 1000, helped_wins: 143 }.text(), "1000-1000");
}
