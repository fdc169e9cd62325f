//! Move text that reads back as the same game.

use crate::model::{Game, Play, Rules, Side};
use crate::records::draft::Labels;
use crate::records::{Record, gomoku, guess, reversi, with_game};

/// The bare moves that other programs take, unless they would leave something in doubt.
pub fn write(record: &Record) -> String {
    let bare = record.squares().concat() + "\n";
    let draft = super::reader::draft(&bare, Labels::default());
    let read = draft.and_then(|draft| guess::judge(&draft, None)).ok();
    if read.is_some_and(|read| read.has_same_play(record)) { bare } else { write_labelled(record) }
}

/// One line that names the game, and whatever is unusual about its start.
pub fn write_labelled(record: &Record) -> String {
    let mut words = vec![record.kind().to_string().to_lowercase()];
    match record {
        Record::Reversi(game) if *game.tree.start() == reversi::Position::default() => {}
        Record::Reversi(game) => words.push(game.tree.start().to_string()),
        Record::Gomoku(game) => words.extend(gomoku_labels(game.tree.start())),
    }
    words.push(write_moves(record, ""));
    words.join(" ").trim_end().to_owned() + "\n"
}

/// With `gap` between them, and with the passes that were made by choice.
pub fn write_moves(record: &Record, gap: &str) -> String {
    with_game!(record, game => moves(game, gap))
}

fn moves<R: Rules>(game: &Game<R>, gap: &str) -> String {
    let words =
        game.tree.line(game.tree.main_end()).into_iter().map(|node| match game.tree.play(node) {
            Some(Play::Move(mv)) => format!("{mv}{gap}"),
            Some(Play::Pass) => " pass ".into(),
            _ => String::new(),
        });
    words.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn gomoku_labels(start: &gomoku::Position) -> Vec<String> {
    let mut words = Vec::new();
    if start.size() != gomoku::Size::STANDARD {
        words.push(start.size().to_string());
    }
    if start.rule() != gomoku::Rule::default() {
        words.push(start.rule().to_string());
    }
    for side in Side::BOTH {
        let stones = start.points().filter(|&point| start.at(point) == Some(side));
        let stones: String = stones.map(|point| point.to_string()).collect();
        if !stones.is_empty() {
            words.push(format!("{side}={stones}"));
        }
    }
    if start.stones() > 0 || start.turn() != Side::Black {
        words.push(format!("turn={}", start.turn()));
    }
    words.iter().map(|word| word.to_lowercase()).collect()
}
