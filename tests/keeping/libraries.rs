//! Large trees, which are packed: as they are read, changed and stored.

use crate::foreign::library;
use crate::properties::AWKWARD;
use crate::random_libraries;
use crate::random_trees::grow;
use crate::reading::{read_one, told};
use crate::trees::random_tree;
use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::model::{
    Game, NodeId, OpenGame, Play, Rules, SaveInfo, Scoresheet, Study,
};
use black_and_white_world::records::{self, Format, Record};
use black_and_white_world::screens::board::replaying::turned;
use black_and_white_world::store::Store;
use black_and_white_world::store::saves::{self, Board};
use fastrand::Rng;
use std::fs;
use std::path::{Path, PathBuf};

/// Only a long text is packed.
fn padded(sgf: &str) -> String {
    sgf.replacen("CA[", &format!("{}CA[", " ".repeat(200_000)), 1)
}

fn study<R: Rules>(game: Game<R>, has_work: bool) -> Study<R> {
    Study::new(Scoresheet::new(game, SaveInfo { id: 7, has_work, ..SaveInfo::default() }))
}

fn assert_alike<R: Rules>(packed: &Game<R>, plain: &Game<R>) {
    assert!(packed.tree.is_packed() && !plain.tree.is_packed());
    assert!(packed == plain && packed.moves() == plain.moves());
    let facts = |game: &Game<R>| {
        let tree = &game.tree;
        let of =
            |it| (tree.position(it).clone(), tree.turn(it), tree.number(it), tree.note(it).clone());
        (tree.has_comments(), tree.nodes(NodeId::ROOT).map(of).collect::<Vec<_>>())
    };
    assert!(facts(packed) == facts(plain));
}

/// The same seed makes the same changes in two trees that are alike.
fn change<R: Rules>(game: &mut Game<R>, seed: u64) {
    let (tree, rng) = (&mut game.tree, &mut Rng::with_seed(seed));
    grow(tree, rng.usize(..20), 4, rng);
    for _ in 0..rng.usize(..8) {
        let node = rng.choice(tree.nodes(NodeId::ROOT).collect::<Vec<_>>()).unwrap();
        match rng.u8(..4) {
            0 => tree.delete(node),
            1 => tree.make_main(node),
            2 => *tree.note_mut(node) = Default::default(),
            _ => tree.note_mut(node).comment = AWKWARD.concat(),
        }
    }
    *game = game.clone().with_result(game.result);
}

fn behaves_alike<R: Rules>(mut packed: Game<R>, mut plain: Game<R>, rng: &mut Rng) {
    let mut store = Store::in_memory();
    for _ in 0..3 {
        assert_alike(&packed, &plain);
        let seed = rng.u64(..);
        [&mut packed, &mut plain].into_iter().for_each(|game| change(game, seed));
        let mut kept = study(packed, rng.bool());
        let node = rng.choice(kept.tree().nodes(NodeId::ROOT).collect::<Vec<_>>()).unwrap();
        kept.follow(node);
        store.delete_game(kept.info.id);
        saves::keep(Board::Study, &kept, &mut store);
        store = store.reopen();
        let back = saves::resume::<R>(Board::Study, &mut store).unwrap();
        assert_eq!([back.shown(), back.end()], [kept.shown(), kept.end()]);
        packed = back.game().clone();
    }
    assert_alike(&packed, &plain);
}

#[test]
fn a_packed_tree_is_a_plain_one_through_changes_and_restarts() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let sgf = records::write(&random_tree(&mut rng), Format::Sgf).unwrap();
        let packed = read_one(padded(&sgf));
        assert_eq!(records::write(&packed, Format::Sgf).unwrap(), sgf);
        match (packed, read_one(&sgf)) {
            (Record::Gomoku(packed), Record::Gomoku(plain)) => {
                behaves_alike(packed, plain, &mut rng)
            }
            (Record::Reversi(packed), Record::Reversi(plain)) => {
                behaves_alike(packed, plain, &mut rng)
            }
            _ => panic!("{sgf}"),
        }
    }
}

#[test]
fn fouls_passes_clocks_and_odd_letters_are_packed_too() {
    let sgf = "(;CA[UTF-8]GM[4]RU[Renju]TM[60]C['''\t\\\\9\\\\];B[hh]BL[58.5];W[aa];B[ih];W[ac]\
        ;B[jg];W[ae];B[jf](;W[];B[bb])(;W[ag](;B[jh];W[ai])(;B[jh])))";
    let [packed, plain] = [&padded(sgf), sgf].map(|it| read_one(it).into_game::<Gomoku>().unwrap());
    assert_alike(&packed, &plain);
    let [packed, plain] = [packed, plain].map(|game| turned(&study(game, true), 5).unwrap());
    let mut store = Store::in_memory();
    saves::keep(Board::Study, &packed, &mut store);
    assert_alike(saves::kept(Board::Study, &mut store.reopen()).unwrap().game(), plain.game());
}

fn large() -> Game<Gomoku> {
    read_one(random_libraries::library(120_000)).into_game().unwrap()
}

#[test]
fn a_library_opens_whole_and_is_written_whole() {
    let game = large();
    let labels = |node| game.tree.read_note(node).properties.len();
    assert_eq!(game.tree.nodes(NodeId::ROOT).count(), 120_001);
    assert_eq!(game.tree.nodes(NodeId::ROOT).map(labels).sum::<usize>(), 120_000);
    let record = Record::Gomoku(game);
    assert!(read_one(records::write(&record, Format::Sgf).unwrap()) == record);
}

fn libraries(folder: &Path) -> Vec<PathBuf> {
    let files = ["libraries", "playing/1"].map(|it| fs::read_dir(folder.join(it)));
    let paths = files.into_iter().flatten().flatten().map(|it| it.unwrap().path());
    paths.filter(|path| path.metadata().unwrap().len() > 100_000).collect()
}

#[test]
fn a_library_is_stored_once_and_goes_with_its_game() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut study) = (Store::open_in(folder.path()), study(large(), false));
    let keep = |study: &Study<Gomoku>, store: &mut Store| {
        saves::keep(Board::Study, study, store);
        let OpenGame::Study(queued) = saves::kept(Board::Study, store).unwrap() else { panic!() };
        assert!(queued == *study);
        store.flush();
        let [path] = libraries(folder.path()).try_into().unwrap();
        (path.metadata().unwrap().modified().unwrap(), path)
    };
    assert!(keep(&study, &mut store).1.ends_with("gomoku-study-library.toml"));
    study.note_mut().comment = "Mine".into();
    let first = keep(&study, &mut store);
    study.play(Play::Move("a1".parse().unwrap())).unwrap();
    assert_eq!(keep(&study, &mut store), first);
    assert!(fs::read_to_string(&first.1).unwrap().parse::<toml::Table>().is_ok());
    let document = fs::read_to_string(folder.path().join("games/0000000000000007.toml")).unwrap();
    assert!(document.starts_with("version = 4\n") && document.len() < 1000, "{document}");

    let study = turned(&study, 5).unwrap();
    assert_ne!(keep(&study, &mut store).1, first.1);
    saves::rename(7, "Kagetsu", &mut store).unwrap();
    let [entry] = saves::my_games(&store)().try_into().unwrap();
    assert!(entry.open::<Gomoku>().unwrap().game() == study.game());
    store.delete_game(7);
    store.flush();
    assert_eq!(libraries(folder.path()), [""; 0].map(PathBuf::from));
}

#[test]
fn two_windows_that_change_a_library_at_once_each_keep_theirs() {
    let folder = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Store::open_in(folder.path()));
    let mut ours = study(large(), true);
    saves::keep(Board::Study, &ours, &mut first);
    first.flush();
    saves::hold(7, &mut second).unwrap();
    let theirs = turned(&ours, 5).unwrap();
    saves::keep(Board::Study, &theirs, &mut second);
    second.flush();
    ours.note_mut().comment = "Mine".into();
    saves::keep(Board::Study, &ours, &mut first);
    first.flush();
    let games: Vec<_> = saves::my_games(&first)().iter().map(|it| it.open().unwrap()).collect();
    assert!([ours, theirs].iter().all(|study| games.iter().any(|it| it.game() == study.game())));
}

#[test]
fn a_library_that_is_changed_or_lost_on_the_disk_is_reported() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = Store::open_in(folder.path());
    saves::keep(Board::Study, &study(large(), true), &mut store);
    store.flush();
    let [path] = libraries(folder.path()).try_into().unwrap();
    let why = || saves::my_games(&store)()[0].open::<Gomoku>().unwrap_err().to_string();
    fs::write(&path, fs::read_to_string(&path).unwrap().replacen(" h8", " h9", 1)).unwrap();
    assert_eq!(why(), "the file of its library has been changed");
    fs::remove_file(path).unwrap();
    assert!(why().starts_with("the file of its library cannot be read: "), "{}", why());
}

#[test]
fn the_end_of_its_file_ends_a_library_and_a_cut_is_told_from_a_saved_branch() {
    for (nodes, count, is_cut) in [
        (&b"\x78\0\x69\0\x7a\0"[..], 3, false),
        (b"\x78\0\x69\x80\x7a\x80", 3, false),
        (b"\x78\0\x69\x80\x7a\xc0\x7b\x40", 4, false),
        (b"\x78\0\x69\xc0\x7a\0", 3, true),
        (b"\x78\0\x69\xc0\x7a\xc0", 3, true),
    ] {
        let reading = records::read(library(nodes)).unwrap().read(0, None).unwrap();
        let tree = reading.record.into_game::<Gomoku>().unwrap().tree;
        assert_eq!(tree.nodes(NodeId::ROOT).count(), count + 1);
        assert_eq!(reading.caveat.is_some_and(|it| it.to_string().contains("cut short")), is_cut);
    }
    for cut in [&b"\x78\0\x69"[..], b"\x78\x08ab"] {
        assert_eq!(told(library(cut)), "the record breaks off before the game's end");
    }
}

#[test]
fn a_library_past_the_limit_is_refused() {
    let nodes = [b"\x78\xc0".repeat(20_000_000), b"\x78\x40".into()].concat();
    assert_eq!(told(library(&nodes)), "the library has 20000001 moves, and the limit is 20000000");
}
