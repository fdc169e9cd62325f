//! Searching databases, in the window and from the console.

use crate::common::Player;
use crate::console::{folder_with, run};
use crate::seating::{Reversi, names};
use crate::study::studying;
use black_and_white_world::host::DISK;
use black_and_white_world::model::{Game, NodeId, Rules, Seat, Stop, Tree};
use black_and_white_world::records::index::{Filter, Index};
use black_and_white_world::screens::search::load;
use black_and_white_world::store::Store;
use black_and_white_world::ui::Key;
use std::cell::Cell;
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
    [Key::Backspace; 2].into_iter().chain([Key::Tab; 3]).for_each(|it| player.key(it));
    player.type_text("2000-2003");
    assert!(player.sees("1 of 4 games") && player.sees("Bo"));
    player.key(Key::Enter);
    player.wait(100);
    player.letters("t");
    assert_eq!(player.studied::<Reversi>(), "c4 e3 f6 e6 f5");
}

/// Ann Lee always answers f5 with d6. It is her opponents who play f6.
const LEE: &str = "\
    [Black \"Bo\"]\n[White \"Lee Ann\"]\n[Result \"20-44\"]\nf5 d6 c3\n\
    [Black \"Lee Ann\"]\n[White \"Cy\"]\n[Result \"44-20\"]\nf5 f6 e6\n\
    [Black \"Cy\"]\n[White \"Lee Ann\"]\n[Result \"32-32\"]\nf5 d6 c5\n\
    [Black \"Al\"]\n[White \"Lee Bob\"]\nf5 d6 c5 f4 e7 f6 g5 e6 e3\n";

fn preparing(moves: &str) -> (Player, tempfile::TempDir) {
    let (folder, mut player) = (folder_with(LEE), studying::<Reversi>(moves));
    open_database(&mut player, &folder.path().join("in.txt"), Key::Enter);
    (player, folder)
}

#[test]
fn a_player_is_found_by_colour_and_has_their_own_score() {
    let (mut player, _folder) = preparing("");
    player.key(Key::Tab);
    player.type_text("lee");
    assert!(player.sees("3 of 4 games") && player.sees("2 players as White"));
    player.key(Key::Ctrl('a'));
    player.type_text("ANN, lee");
    player.shoot("search-player");
    assert!(player.sees("Lee Ann as White: 75% (won 1, drawn 1, lost 0)"));
    player.key(Key::Escape);
    player.wait(50);
    assert!(player.sees("2  75%"), "her score, although Black is to move");
    player.letters("s");
    player.click_on("<>");
    assert!(player.sees("Lee Ann as Black: 100% (won 1, drawn 0, lost 0)"));

    let folder = folder_with(LEE);
    let moves = |options| run(folder.path(), &format!("moves in.txt {options}")).1;
    assert_eq!(moves("--white ann,lee"), "reversi f5 d6 c3\nreversi f5 d6 c5\n");
    assert_eq!(moves("--black cy --white LEE"), "reversi f5 d6 c5\n");
}

#[test]
fn a_list_sorts_by_a_heading_and_a_game_is_looked_at_with_the_study_left_as_it_was() {
    let (mut player, folder) = preparing("f5");
    let before = player.study::<Reversi>().clone();
    let heading = player.find_below("Black", 190).unwrap();
    let order =
        |it: &Player| ["Al", "Bo", "Cy"].map(|name| it.find_below(name, heading.y + 8).unwrap().y);
    player.click(heading);
    player.shoot("search-sorted");
    assert!(order(&player).is_sorted() && player.sees("64-0"));
    player.click(heading);
    assert!(order(&player)[0] > order(&player)[1]);
    player.key(Key::Enter);
    player.wait(100);
    player.key(Key::End);
    player.shoot("viewer");
    assert!(player.sees("Lee Ann - Cy") && player.sees("Move 3 of 3"));
    player.key(Key::Escape);

    // The index holds enough to show a game whose file has gone.
    drop(folder);
    [Key::PageDown, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.wait(100);
    assert!(player.sees("Al - Lee Bob") && player.sees("Move 1 of 9") && player.sees("64-0"));
    [Key::Escape; 2].into_iter().for_each(|key| player.key(key));
    assert_eq!(*player.study::<Reversi>(), before);
}

#[test]
fn a_long_file_is_sorted_a_part_at_a_time() {
    let games: String =
        (0..2_500).map(|it| format!("(;GM[2]PB[{}];B[fe])", (it * 7 + 3) % 2_500)).collect();
    let (folder, mut player) = (folder_with(&games), Player::default());
    player.app.open_file(folder.path().join("in.txt"));
    player.wait(20);
    let heading = player.find_below("Black", 90).unwrap();
    (0..2).for_each(|_| player.click(heading));
    assert!(player.sees("Sorting"));
    player.wait(20);
    player.key(Key::Enter);
    assert_eq!(player.open_game::<Reversi>().game().details.black, "2499");
}

#[test]
fn a_large_database_is_remembered_until_a_file_or_its_names_change() {
    let (home, folder) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut games =
        [&[20, 22, 6, 26][..], &5_000u32.to_le_bytes(), &[0, 0, 0xe5, 7, 8, 0, 24, 0]].concat();
    games.extend([&[0, 0, 0, 0, 0, 0, 40, 40, 56, 64][..], &[0; 58]].concat().repeat(5_000));
    let name = |name: &str| {
        std::fs::write(folder.path().join("WTHOR.JOU"), format!("{:\0<16}{name:\0<20}", ""))
    };
    let (path, store) = (folder.path().join("a.wtb"), Store::open_in(home.path()));
    std::fs::write(&path, &games).and(name("Ada")).unwrap();
    let open = |stop: &Stop| {
        let reports = Cell::new(0);
        let loaded = load::from_path::<Reversi>(DISK, &path, store.cache().as_ref(), stop, &|_| {
            reports.set(1)
        });
        let index = loaded.ok()?.database.index;
        let next = index.search(&Reversi::default(), &Filter::default()).moves[0];
        Some((
            reports.get() == 0,
            index.listed(0).black.to_owned(),
            next.games,
            index.outline(9).game().moves().len(),
        ))
    };
    let (go_on, stopped) = (Stop::default(), Stop::default());
    stopped.raise();
    assert_eq!(open(&stopped), None);
    assert_eq!(open(&go_on), Some((false, "Ada".into(), 5_000, 2)));
    assert_eq!(open(&go_on), Some((true, "Ada".into(), 5_000, 2)));

    let kept = std::fs::read_dir(home.path().join("cache")).unwrap().map(|it| it.unwrap().path());
    let kept = kept.into_iter().find(|it| it.extension().is_some()).unwrap();
    let mut bytes = std::fs::read(&kept).unwrap();
    bytes[5_000] ^= 1;
    std::fs::write(kept, bytes).unwrap();
    assert_eq!(open(&go_on), Some((false, "Ada".into(), 5_000, 2)));
    std::fs::write(folder.path().join("WTHOR.JOU"), format!("{:\0<16}{:\0<40}", "", "Bo")).unwrap();
    assert_eq!(open(&go_on), Some((false, "Bo".into(), 5_000, 2)));
    games.extend_from_within(16..16 + 68);
    std::fs::write(&path, &games).unwrap();
    assert_eq!(open(&go_on), Some((false, "Bo".into(), 5_001, 2)));

    assert!(Store::in_memory().cache().is_none());
    (0..20).for_each(|name| store.cache().unwrap().put(name, 0, b"x"));
    let files = std::fs::read_dir(home.path().join("cache")).unwrap();
    assert_eq!(files.filter(|it| it.as_ref().unwrap().path().extension().is_some()).count(), 8);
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
    [Key::Tab; 2].into_iter().for_each(|key| player.key(key));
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
    let mut player = open_row_after_rewriting(&[GAMES[3], GAMES[2], GAMES[0]]);
    player.letters("t");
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
    player.letters("t");
    assert_eq!((player.app.top().name(), player.study::<Reversi>().info.id), ("reversi-study", id));

    crate::keeping::open_my_games(&mut player);
    [Key::Delete, Key::Left, Key::Enter, Key::Escape].into_iter().for_each(|key| player.key(key));
    player.letters("s");
    player.wait(100);
    player.key(Key::Enter);
    assert!(player.sees("has been deleted") && player.studied::<Reversi>().is_empty());
}
