//! Variations and comments, through SGF and through the store.

use crate::properties::{AWKWARD, random_record};
use crate::random_trees::grow;
use crate::reading::*;
use black_and_white_world::games::gomoku::rules::Position as Gomoku;
use black_and_white_world::model::{
    Cause, Ending, Game, Level, Match, NodeId, OpenGame, Outcome, Play, Rules, SaveInfo,
    Scoresheet, Seat, Side, Study,
};
use black_and_white_world::records::{self, Format, Reading, Record};
use black_and_white_world::store::Store;
use black_and_white_world::store::saves::{self, Board, Entry, Saved};
use fastrand::Rng;

const CAUSES: [Cause; 4] = [Cause::Resignation, Cause::Time, Cause::Foul, Cause::Unstated];

/// Grows, prunes, reorders and comments the game. A file cannot tell `\r` from a line break.
fn annotate<R: Rules>(game: &mut Game<R>, rng: &mut Rng) {
    let tree = &mut game.tree;
    grow(tree, rng.usize(..80), rng.usize(1..12), rng);
    let text = |rng: &mut Rng| {
        let pieces = (0..rng.usize(1..6)).map(|_| AWKWARD[rng.usize(..AWKWARD.len())]);
        pieces.collect::<String>().replace('\r', "\t")
    };
    for _ in 0..rng.usize(..12) {
        let node = rng.choice(tree.nodes(NodeId::ROOT).collect::<Vec<_>>()).unwrap();
        match rng.u8(..8) {
            0 => tree.delete(node),
            1 => tree.make_main(node),
            2 => {
                let property = |name: &str| (name.into(), format!("hh:{}", text(rng)));
                tree.note_mut(node).properties = ["LB", "N"].map(property).into();
            }
            _ => tree.note_mut(node).comment = text(rng),
        }
    }
    let outcome = Outcome::Win(Side::BOTH[rng.usize(..2)]);
    let result = rng.choice(CAUSES).filter(|_| rng.bool()).map(|cause| Ending { outcome, cause });
    (game.details.black, game.details.white) = ("Ann".into(), String::new());
    *game = game.clone().with_result(result);
}

pub fn random_tree(rng: &mut Rng) -> Record {
    let mut record = random_record(rng);
    match &mut record {
        Record::Reversi(game) => annotate(game, rng),
        Record::Gomoku(game) => annotate(game, rng),
    }
    record
}

fn read(text: &str) -> Reading {
    records::read(text.as_bytes()).unwrap().read(0, None).unwrap()
}

/// The SGF that `text` is written back as, from its second line on.
fn rewritten(text: &str) -> String {
    let written = records::write(&read(text).record, Format::Sgf).unwrap();
    written.split_once('\n').unwrap().1.replace('\n', "")
}

#[test]
fn any_tree_survives_sgf_and_keeps_its_main_line() {
    let (mut rng, mut forked) = (Rng::with_seed(1), 0);
    for _ in 0..600 {
        let record = random_tree(&mut rng);
        let text = records::write(&record, Format::Sgf).unwrap();
        let reading = read(&text);
        assert!(reading.record == record && reading.caveat.is_none(), "{text}");
        let main_line = records::read(text.as_bytes()).unwrap().main_line(0, None).unwrap();
        assert_eq!(main_line.squares(), record.squares(), "{text}");
        forked += usize::from(text.contains(")\n("));
    }
    assert!(forked > 400, "{forked}");
}

fn survives_the_store<R: Rules>(mut game: Game<R>, rng: &mut Rng) {
    let seats = [Seat::Person, Seat::Computer(Level::CLUB)];
    game.seats = [rng.choice(seats).unwrap(), rng.choice(seats).unwrap()];
    game.details.event = AWKWARD.concat();
    let nodes: Vec<_> = game.tree.nodes(NodeId::ROOT).collect();
    let end = nodes[rng.usize(..nodes.len())];
    let shown = rng.choice(game.tree.line(end)).unwrap();
    let (id, is_record, used_hints, has_work) = (rng.u64(..), rng.bool(), rng.bool(), rng.bool());
    let sheet =
        Scoresheet::new(game, SaveInfo { id, has_work, ..SaveInfo::default() }).at(shown, end);
    let mut played = Match::new(sheet.clone());
    played.conduct.used_hints = used_hints;
    let open = if is_record { OpenGame::Study(Study::new(sheet)) } else { OpenGame::Match(played) };

    let mut store = Store::in_memory();
    saves::keep(Board::Table, &open, &mut store);
    let mut store = store.reopen();
    let kept = saves::kept::<R>(Board::Table, &mut store).unwrap();
    assert_eq!(kept.info, open.info);
    assert_eq!(kept.as_match().map(|it| &it.conduct), open.as_match().map(|it| &it.conduct));
    let filed = saves::my_games(&store)();
    assert_eq!(filed.len(), usize::from(open.info.has_work));
    for back in filed.iter().map(|entry: &Entry| entry.open::<R>().unwrap()).chain([kept]) {
        assert!(back.game() == open.game(), "{:?}", open.entry());
        let place = |it: &OpenGame<R>| [it.shown(), it.end()].map(|node| it.tree().moves(node));
        assert_eq!(place(&back), place(&open));
    }
}

#[test]
fn any_tree_survives_the_store_with_the_players_place_in_it() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..400 {
        match random_tree(&mut rng) {
            Record::Reversi(game) => survives_the_store(game, &mut rng),
            Record::Gomoku(game) => survives_the_store(game, &mut rng),
        }
    }
}

#[test]
fn sgf_is_written_back_with_its_variations_comments_and_marks() {
    for (text, expected) in [
        (
            ";B[hh]C[a \\] b](;W[ii];B[jj])(;W[gg]C[黑])",
            ";B[hh]C[a \\] b](;W[ii];B[jj])(;W[gg]C[黑]))",
        ),
        (
            "C[Title]BR[3d](;C[first]B[hh])(;B[aa]LB[aa:A][bb:B])",
            "BR[3d]C[Title](;B[hh]C[first])(;B[aa]LB[aa:A][bb:B]))",
        ),
        // Some editors put a bracket round every move, or a comment in a node of its own.
        ("(;B[hh](;W[ii];C[one](;C[two])))", ";B[hh];W[ii]C[onetwo])"),
        // The game ends, and a variation shows what might have followed.
        ("RE[B+Resign];B[hh](;C[over])(;W[ii])", "RE[B+R];B[hh]C[over](;)(;W[ii]))"),
        (";B[hh](;W[ii])(;W[ii];B[jj])", ";B[hh](;W[ii])(;W[ii];B[jj]))"),
        ("RE[W+Time]", "RE[W+T])"),
        ("RE[W+F]", "RE[W+F])"),
        // A node holds a property once, a mark a point once, and a label one bare colon.
        (
            ";B[aa]N[x]TR[aa]LB[cc:1];N[y]TR[aa][bb]LB[cc:2];W[bb]GB[1];GB[2]",
            ";B[aa]N[x]TR[aa][bb]LB[cc:1];N[y]LB[cc:2];W[bb]GB[1];GB[2])",
        ),
        (";B[hh]LB[ig:3\\:2\\]]", ";B[hh]LB[ig:3\\:2\\]])"),
        ("DT[2021-06-26,27]RE[Void]", "DT[2021-06-26,27]RE[Void])"),
        ("RE[B+12];B[hh]", "RE[B+12];B[hh])"),
        ("RE[W+Draw];B[hh]", "RE[0];B[hh])"),
    ] {
        assert_eq!(rewritten(&format!("(;GM[4]{text})")), expected);
    }
}

#[test]
fn a_date_or_a_result_is_carried_along_only_while_it_is_true() {
    let Record::Gomoku(mut game) = read("(;GM[4]DT[2021-06,07]RE[Void];B[hh])").record else {
        panic!()
    };
    assert_eq!((game.details.date.as_str(), game.ending()), ("2021-06", None));
    game.details.date = "2022".into();
    game.result = Some(Ending::unstated(Outcome::Draw));
    let text = records::write(&Record::Gomoku(game), Format::Sgf).unwrap();
    assert!(text.ends_with("\nDT[2022]RE[0]\n;B[hh])\n"), "{text}");
}

#[test]
fn a_comment_on_a_choice_of_swap2_has_a_node_of_its_own() {
    let Record::Gomoku(mut game) = read("(;GM[4];B[hh]C[stone])").record else { panic!() };
    let choice = game.tree.add_play(game.tree.main_end(), Play::Branch).unwrap();
    game.tree.note_mut(choice).comment = "choice".into();
    let text = records::write(&Record::Gomoku(game), Format::Sgf).unwrap();
    assert!(text.ends_with(";B[hh]C[stone];C[choice])\n"), "{text}");
}

#[test]
fn only_the_mark_itself_imposes_a_stone() {
    let imposed = |moves: &str| read(&format!("(;GM[4]{moves})")).record.details().imposed;
    assert_eq!(imposed(";B[hh]C[opening moves like this are bad]"), 0);
    assert_eq!(imposed(";B[hh]C[opening move];W[aa]C[opening move, and a bad one]"), 1);
    for (count, comment) in [(0, "opening move"), (0, "opening move\n\nx"), (1, "x"), (1, "")] {
        let Record::Gomoku(mut game) = read("h8 i9").record else { panic!() };
        game.details.imposed = count;
        game.tree.note_mut(game.tree.children(NodeId::ROOT)[0]).comment = comment.into();
        let record = Record::Gomoku(game);
        assert_eq!(read(&records::write(&record, Format::Sgf).unwrap()).record, record);
    }
}

#[test]
fn a_pass_in_a_variation_may_be_written_or_left_out() {
    let moves = ";B[fe];W[ff];B[dc];W[ge];B[he];W[hd];B[fg]";
    let expected = format!("{moves}(;W[ce])(;W[hf]C[stuck];B[];W[eg]))");
    for variation in
        [";W[hf];B[]C[stuck];W[eg]", ";W[hf]C[stuck];W[eg]", ";W[hf]C[stuck];B[tt];W[eg]"]
    {
        assert_eq!(rewritten(&format!("(;GM[2]{moves}(;W[ce])({variation}))")), expected);
    }
}

#[test]
fn a_variation_that_breaks_the_rules_costs_no_other_and_stays_as_text() {
    let text = "(;GM[4];B[hh](;W[ii])(;W[gg];B[hh]C[oops](;W[aa])(;W[bb]))(;AB[cc])(;W[dd]))";
    let Reading { record: Record::Gomoku(game), caveat, .. } = read(text) else { panic!() };
    assert!(caveat.unwrap().to_string().starts_with("2 variations break the rules."));
    let fork = game.tree.children(NodeId::ROOT)[0];
    let &[_, cut, last] = game.tree.children(fork) else { panic!() };
    assert_eq!(
        game.tree.note(cut).comment,
        "Not playable (move 3, h8, is illegal: the point is taken): (;B[hh]C[oops](;W[aa])(;W[bb]))"
    );
    assert!(game.tree.note(fork).comment.ends_with("(;AB[cc])"));
    assert_eq!(game.tree.last_move(last), "d12".parse().ok());
    assert_eq!(
        read_one(records::write(&Record::Gomoku(game.clone()), Format::Sgf).unwrap()),
        Record::Gomoku(game)
    );
}

#[test]
fn past_the_limits_the_main_line_still_opens() {
    let text = |count| format!("(;GM[2];B[fe](;W[df]){})", "(;W[ff])".repeat(count));
    assert_eq!(read(&text(150_000)).caveat, None);
    let marked = |count| format!("[df]TR{}", "[aa]".repeat(count));
    let Reading { record, caveat, .. } = read(&text(0).replace("[df]", &marked(500_001)));
    assert_eq!(record.squares(), ["f5", "d6"]);
    assert!(caveat.unwrap().to_string().contains("limit of 20000000 moves or 500000 marks"));
    // The limit of marks is for one line.
    let labelled = text(2).replace("[ff]", &marked(300_000));
    assert_eq!(read(&labelled).caveat, None);
}

#[test]
fn a_stored_tree_that_makes_no_sense_is_set_aside_with_the_cause() {
    for (moves, notes, cause) in [
        ("h8 (i9) (h8)", "", "move 2, h8, is illegal: the point is taken"),
        ("h8 (i9", "", "its brackets do not match"),
        ("h8 i9)", "", "its brackets do not match"),
        ("h8 (zz)", "", "move 2, zz, is no move"),
        ("h8", "[notes.2]\ncomment = 'x'", "a comment belongs to no move"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let text = format!(
            "version = 2\ngame = 'gomoku'\nid = '1'\ndate = ''\nstart = 'freestyle 15 black'\n\
             moves = '{moves}'\nshown = 0\nend = 0\nlength = 0\nseats = ['person', 'club']\n\
             record = false\nhints = false\nundo = false\nchanged = false\n{notes}"
        );
        crate::kept::plant(&folder.path().join("playing/1/gomoku.toml"), text);
        let mut store = Store::open_in(folder.path());
        saves::upgrade(&mut store);
        assert_eq!(saves::kept::<Gomoku>(Board::Table, &mut store), None);
        crate::kept::assert_says_only(&mut store, cause);
    }
}
