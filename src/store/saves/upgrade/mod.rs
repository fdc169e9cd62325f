//! From formats 1 and 2 to documents, once.
//!
//! Those formats had an archive, `my-games.txt`, to which a game was added again each time that it
//! was filed, and a whole copy of each board's game in its window's folder.

mod formats;
mod history;

use super::boards::OnBoard;
use super::entry::Entry;
use crate::model::Finish;
use crate::store::{Conversion, OldFile, Remains, Store, decode, encode, text_of};
use formats::Old;
use history::Fate;
use std::collections::HashSet;

const ARCHIVE: &str = "my-games.txt";
const BOARDS: [&str; 4] = ["gomoku", "reversi", "gomoku-study", "reversi-study"];

/// Converts whatever is stored in an older format. It comes before any other use of the store.
pub fn upgrade(store: &mut Store) {
    let archive = store.old_file(ARCHIVE);
    let (filed, damaged) =
        archive.as_ref().map(|it| formats::archive(&it.bytes)).unwrap_or_default();
    let (board_files, on_boards): (Vec<_>, Vec<_>) =
        store.old_sessions(is_old_board).into_iter().filter_map(read_board).unzip();
    let (is_listed, fates) = history::judge(&filed, &on_boards);

    let mut documents = Documents::default();
    let listed = filed.into_iter().zip(is_listed).filter(|(_, is_listed)| *is_listed);
    let games = listed.filter_map(|(old, _)| documents.make(old)).collect();
    let remains = match damaged.len() {
        0 => Remains::Nothing,
        count => Remains::Damaged(count, damaged.join(&b'\n')),
    };
    let archive = archive.map(|old| Conversion { old, games, remains });

    // Only the archive tells that a board's game was deleted, so such a board goes before it. Only
    // a board tells that an entry was outgrown, so every other board goes after it.
    let (mut before, mut after) = (Vec::new(), Vec::new());
    for ((file, old), fate) in board_files.into_iter().zip(on_boards).zip(fates) {
        let id = old.document_id();
        let (games, draft) = match fate {
            Fate::Document => (documents.make(old).into_iter().collect(), None),
            Fate::Draft => (Vec::new(), Some(old.entry)),
            Fate::Deleted => {
                before.push(Conversion { old: file, games: Vec::new(), remains: Remains::Nothing });
                continue;
            }
        };
        if let Ok(text) = encode(&OnBoard::new(id, draft)) {
            after.push(Conversion { old: file, games, remains: Remains::Text(text) });
        }
    }
    store.convert(before.into_iter().chain(archive).chain(after).collect());
}

/// A release that met a newer one's file saved beside it, as in `gomoku.v1.toml`.
fn is_old_board(name: &str, start: &[u8]) -> bool {
    name.split_once('.').is_some_and(|(board, _)| BOARDS.contains(&board))
        && !start.starts_with(b"version = 3\n")
}

/// A file that is damaged is set aside when its board is next used.
fn read_board(file: OldFile) -> Option<(OldFile, Old)> {
    let mut old = decode::<Old>(&text_of(&*file.bytes)).ok()?.on_board();
    old.entry.study = file.path.file_name()?.to_string_lossy().contains("-study");
    Some((file, old))
}

#[derive(Default)]
struct Documents {
    /// Two boards could have the same game.
    ids: HashSet<u64>,
    /// The results that count already. One could stand in two entries of the same game.
    results: HashSet<(String, usize, bool)>,
}

impl Documents {
    fn make(&mut self, old: Old) -> Option<(u64, String)> {
        let id = Some(old.document_id()).filter(|&id| self.ids.insert(id))?;
        let Old { id: game, entry, .. } = old;
        let score = entry.result.and_then(|ending| {
            Finish::of(entry.seats, ending.outcome, entry.length, entry.hints || entry.undo)
        });
        let is_new = |it: &Finish| self.results.insert((game, it.length, it.won));
        let scores = score.filter(is_new).into_iter().collect();
        Some((id, encode(&Entry { scores, ..entry }).ok()?))
    }
}
