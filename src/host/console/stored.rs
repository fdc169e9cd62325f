//! `my-games` and `progress`. They change nothing that is stored, so a window may be open.

use crate::disk::Access;
use crate::games::{gomoku, reversi};
use crate::records::{self, Format, GameKind};
use crate::screens::{games, players};
use crate::store::Store;
use crate::store::saves::{self, Entry};
use crate::teaching::{Progress, Teach};
use anyhow::{Context, Result, bail};
use std::io::{self, BufWriter, Write};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print every game and study in My games, as one SGF collection
    #[command(after_help = "Example:\n  bww-cli my-games > all.sgf")]
    MyGames {
        #[command(flatten)]
        whose: Whose,
    },
    /// Print the rating and the progress at a game's school, as a JSON object
    #[command(after_help = "Example:\n  bww-cli progress reversi")]
    Progress {
        #[arg(value_enum, ignore_case = true)]
        game: GameKind,
        #[command(flatten)]
        whose: Whose,
    },
}

#[derive(clap::Args)]
pub struct Whose {
    /// The player's name. Without it, the one who played last
    #[arg(long, value_name = "NAME")]
    profile: Option<String>,
}

impl Whose {
    fn store(&self) -> Result<Store> {
        let mut store = Store::open(Access::ReadOnly);
        if let Some(name) = &self.profile {
            let roster = store.roster();
            let Some(profile) = players::called(&roster, name) else {
                let names: Vec<_> =
                    roster.shown().map(|it| players::name(&roster, it).to_string()).collect();
                bail!("there is no player called {name:?}. The players are: {}", names.join(", "));
            };
            store.switch_to(profile.id)?;
        }
        Ok(store)
    }
}

#[derive(serde::Serialize)]
struct Summary {
    rating: Option<i32>,
    provisional: bool,
    games: usize,
    tries: usize,
    lessons: usize,
    next_level: usize,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let (Self::MyGames { whose } | Self::Progress { whose, .. }) = &self;
        let mut store = whose.store()?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut faults = Vec::new();
        match self {
            Self::MyGames { .. } => {
                saves::upgrade(&mut store);
                for entry in saves::my_games(&store)().iter().rev() {
                    match sgf(entry) {
                        Ok(text) => out.write_all(text.as_bytes())?,
                        Err(why) => faults.push(format!("the game of {}: {why}", entry.date)),
                    }
                }
            }
            Self::Progress { game, .. } => {
                let summary = match game {
                    GameKind::Gomoku => summary::<gomoku::rules::Position>(&mut store),
                    GameKind::Reversi => summary::<reversi::rules::Position>(&mut store),
                };
                // The figures of a file that cannot be read would be a newcomer's.
                if let Some(notice) = store.notice() {
                    bail!("{notice}");
                }
                writeln!(out, "{}", serde_json::to_string(&summary)?)?;
            }
        }
        out.flush()?;
        faults.extend(std::iter::from_fn(|| store.notice()).map(|notice| notice.to_string()));
        if faults.is_empty() { Ok(()) } else { bail!("{}", faults.join("\n")) }
    }
}

fn sgf(entry: &Entry) -> Result<String> {
    let record = games::of_entry(entry).and_then(|its| (its.record)(entry))?;
    let record = record.with_context(|| format!("SGF cannot hold a game of {}", entry.game))?;
    Ok(records::write_among_others(&record, Format::Sgf)?)
}

fn summary<R: Teach>(store: &mut Store) -> Summary {
    let progress = store.load::<Progress<R>>();
    let rating = progress.rating();
    Summary {
        rating: (!progress.games.is_empty()).then(|| rating.points()),
        provisional: rating.is_provisional(),
        games: progress.games.len(),
        tries: progress.tries.len(),
        lessons: R::LESSONS.iter().filter(|lesson| progress.has_done(lesson)).count(),
        next_level: progress.opponent().index() + 1,
    }
}
