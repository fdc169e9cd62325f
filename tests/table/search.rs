//! Searching databases, in the window and from the console.

use crate::common::Player;
use crate::console::{folder_with, run};
use crate::seating::{Reversi, names};
use crate::study::studying;
use black_and_white_world::model::{Game, NodeId, Rules, Seat, Tree};
use black_and_white_world::records::index::{Filter, Index};
use black_and_white_world::ui::Key;
use std::path::Path;

/// The second is the first turned, and the third reaches its fifth position in another order.
const GAMES: [(&str, &str, &str, &str); 4] = [
    ("Ada", "1997", "40-24", "f5 d6 c3 d3 c4 f4"),
    ("Bo", "2001", "20-44", "c4 e3 f6 e6 f5 c5"),
    ("Cy", "2005", "32-32", "f5 d6 c4 d3 c3 b3"),
    ("adam", "2010", "10-54", "f5 f6 e6 f4"),
];

fn pgn(games: &[(&str, &str, &str, &str)]) -> String {
    let game = |(black, year, result, moves): &(_, _, _, _)| {
        let tags = format!("[Event \"Open\"]\n[Date \"{year}\"]\n[Black \"{black}\"]\n");
        format!("{tags}[White \"Dee\"]\n[Result \"{result}\"]\n{moves}\n\n")
    };
    games.iter().map(game).collect()
}

fn open_database(player: &mut Player, path: &Path, key: Key) {
    player.letters("s");
    player.key(Key::Ctrl('d'));
    player.wait(20);
    player.type_text(path.to_str().unwrap());
    player.key(Key::Enter);
    player.wait(50);
    if key != Key::Enter {
        player.key(key);
    }
    player.wait(100);
}

#[test]
fn a_folder_is_searched_in_any_symmetry_and_move_order_and_filtered() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("early.pgn"), pgn(&GAMES[..2])).unwrap();
    std::fs::write(folder.path().join("late.PGN"), pgn(&GAMES[2..])).unwrap();
    let mut player = studying::<Reversi>("f5 d6 c3 d3 c4");
    open_database(&mut player, folder.path(), Key::Ctrl('d'));
    player.shoot("search");
    assert!(player.sees("3 of 4 games"));
    player.key(Key::Escape);
    player.wait(50);
    player.shoot("study-games");
    assert!(player.sees("2  50%") && player.sees("1  50%"));

    player.letters("s");
    player.type_text("AD");
    assert!(player.sees("1 of 4 games"));
    [Key::Backspace, Key::Backspace, Key::Tab, Key::Tab].into_iter().for_each(|it| player.key(it));
    player.type_text("2000-2003");
    assert!(player.sees("1 of 4 games") && player.sees("Bo"));
    player.key(Key::Enter);
    player.wait(100);
    assert_eq!(player.studied::<Reversi>(), "c4 e3 f6 e6 f5");
}

#[test]
fn a_game_that_cannot_be_read_is_reported_and_costs_no_other() {
    let games = pgn(&[GAMES[0], ("Eve", "1999", "0-64", "f5 a1"), GAMES[1]]);
    let (folder, mut player) = (folder_with(&games), studying::<Reversi>(""));
    open_database(&mut player, &folder.path().join("in.txt"), Key::Enter);
    assert!(player.sees("could not be read"));
    player.key(Key::Escape);
    assert!(player.sees("2 of 2 games"));
}

/// With a database of `GAMES` open and the first game's row alone listed, the file is rewritten.
fn open_row_after_rewriting(games: &[(&str, &str, &str, &str)]) -> Player {
    let (folder, mut player) = (folder_with(&pgn(&GAMES)), studying::<Reversi>("f5 d6 c3"));
    let path = folder.path().join("in.txt");
    open_database(&mut player, &path, Key::Tab);
    player.key(Key::Tab);
    player.type_text("1997");
    assert!(player.sees("1 of 4 games"));
    std::fs::write(path, pgn(games)).unwrap();
    player.key(Key::Enter);
    player.wait(100);
    if player.sees("has changed") {
        player.shoot("search-changed");
        player.key(Key::Escape);
        player.wait(100);
    }
    player
}

#[test]
fn a_row_opens_its_own_game_though_that_has_moved_in_the_file() {
    let player = open_row_after_rewriting(&[GAMES[3], GAMES[2], GAMES[0]]);
    let (tree, details) =
        (player.study::<Reversi>().tree(), &player.study::<Reversi>().game().details);
    assert_eq!((&*details.black, &*names(tree, tree.main_end())), (GAMES[0].0, GAMES[0].3));
}

#[test]
fn a_row_whose_game_is_gone_or_altered_opens_no_other_and_the_list_is_renewed() {
    let (black, year, result, moves) = GAMES[0];
    let cases = [
        (GAMES[1], "0 of 2 games"),
        (("Eve", year, result, moves), "1 of 2 games"),
        ((black, year, "24-40", moves), "1 of 2 games"),
        ((black, year, result, "f5 d6 c3 d3 c4 b3"), "1 of 2 games"),
    ];
    for (first, count) in cases {
        let player = open_row_after_rewriting(&[first, GAMES[2]]);
        assert!(player.app.top().name() == "search" && player.sees(count), "{first:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_counts_once_however_many_links_lead_to_it() {
    let (folder, elsewhere) = (folder_with(&pgn(&GAMES[..3])), folder_with(&pgn(&GAMES[3..])));
    let links = [
        ("loop", Path::new(".")),
        ("alias.pgn", Path::new("in.txt")),
        ("self.pgn", Path::new("self.pgn")),
        ("more", elsewhere.path()),
        ("more-again", elsewhere.path()),
    ];
    for (name, target) in links {
        std::os::unix::fs::symlink(target, folder.path().join(name)).unwrap();
    }
    let mut player = studying::<Reversi>("");
    open_database(&mut player, folder.path(), Key::Ctrl('d'));
    assert!(player.sees("4 of 4 games"));
}

#[test]
fn the_console_names_openings_and_picks_games() {
    let folder = folder_with(&pgn(&GAMES));
    let lines = |command| {
        let (is_done, out, errors) = run(folder.path(), command);
        assert!(is_done, "{errors}");
        out.lines().map(String::from).collect::<Vec<_>>()
    };
    assert_eq!(lines("opening in.txt")[..3], ["Tiger", "Tiger", "Aubrey"]);
    assert_eq!(lines("moves in.txt --through f5d6c3d3c4").len(), 3);
    assert_eq!(lines("moves in.txt --player ADA").len(), 2);
    assert_eq!(lines("moves in.txt --player ada --through d3c3"), ["reversi f5 f6 e6 f4"]);
    assert_eq!(run(folder_with("h8 h9 i9").path(), "opening").1, "Kagetsu\n");

    assert!(run(folder.path(), "convert in.txt out.png").2.contains("choose with --game"));
    lines("convert in.txt out.png --game 1");
    assert!(std::fs::read(folder.path().join("out.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn the_index_finds_the_games_that_a_plain_replay_finds() {
    let (mut rng, mut index) = (fastrand::Rng::with_seed(1), Index::<Reversi, ()>::default());
    let mut games: Vec<Vec<Reversi>> = Vec::new();
    for _ in 0..60 {
        let (mut tree, mut node) = (Tree::new(Reversi::default()), NodeId::ROOT);
        // Some games are left unfinished, and two moves in three are the first legal one.
        for _ in 0..rng.usize(..120) {
            let moves = tree.position(node).legal_moves();
            let among = if rng.u8(..3) == 0 { moves.len() } else { moves.len().min(1) };
            let Some(&mv) = rng.choice(&moves[..among]) else { break };
            node = tree.add(node, mv).unwrap();
        }
        games.push(tree.line(node).into_iter().map(|it| tree.position(it).to_owned()).collect());
        index.add(&Game::new(tree, Seat::FRIENDS), ());
    }
    let likenesses: Vec<Vec<_>> =
        games.iter().map(|game| game.iter().map(Rules::canonical_hash).collect()).collect();
    for (position, sought) in games.iter().flatten().zip(likenesses.iter().flatten()) {
        let reaches = |(number, game): (u32, &Vec<_>)| {
            Some((number, game.iter().position(|it| it == sought)? as u16))
        };
        let expected: Vec<_> = (0..).zip(&likenesses).filter_map(reaches).collect();
        let found = index.search(position, &Filter::default());
        let go_on =
            |&&(game, moves): &&(u32, u16)| games[game as usize].len() > usize::from(moves) + 1;
        let counted: u32 = found.moves.iter().map(|played| played.games).sum();
        assert_eq!(counted as usize, expected.iter().filter(go_on).count());
        assert_eq!(found.games, expected);
    }
}

#[test]
fn a_row_of_my_games_opens_the_study_itself_and_not_once_it_is_deleted() {
    let mut player = studying::<Reversi>("");
    player.touch::<Reversi>("f5 d6");
    let id = player.study::<Reversi>().info.id;
    player.letters("s");
    player.key(Key::Ctrl('g'));
    player.wait(100);
    player.key(Key::Enter);
    assert_eq!((player.app.top().name(), player.study::<Reversi>().info.id), ("reversi-study", id));

    crate::keeping::open_my_games(&mut player);
    [Key::Delete, Key::Left, Key::Enter, Key::Escape].into_iter().for_each(|key| player.key(key));
    player.letters("s");
    player.wait(100);
    player.key(Key::Enter);
    assert!(player.sees("has been deleted") && player.studied::<Reversi>().is_empty());
}
