//! Sets of problems, from the teacher's board to the pupil's results, and guess the move.

use crate::common::{Pace, Player};
use crate::seating::{Gomoku, Reversi, friends};
use black_and_white_world::games::gomoku::rules::Rule;
use black_and_white_world::model::{NodeId, Rules, Side};
use black_and_white_world::records::{self, Record};
use black_and_white_world::screens::board::{Look, diagram};
use black_and_white_world::screens::guess::Guessing;
use black_and_white_world::screens::review::ReviewScreen;
use black_and_white_world::screens::sets::Solving;
use black_and_white_world::store::Store;
use black_and_white_world::ui::layout::BOARD;
use black_and_white_world::ui::{Colour, Key};
use std::fs;

/// Black has three in a row from h8, open at both ends.
const OPEN_THREE: &str = "GM[4]SZ[15]RU[0]AB[hh][ih][jh]AW[aa][ca][ea]PL[B]";
/// Black has h8 and i8, and no threat yet.
const QUIET: &str = "GM[4]SZ[15]RU[0]AB[hh][ih]AW[hg][ig]PL[B]";

fn homework() -> String {
    format!(
        "(;{OPEN_THREE}EV[Week 1]C[Win <now> & here]LB[gh:A](;B[gh]C[Both ends are open.];W[kh];B[fh])\
         (;B[oo]BM[1]C[Too slow.];W[gh]))\
         (;{QUIET}C[The teacher's move];B[jh])(;{OPEN_THREE}AW[oa]AB[oc])"
    )
}

impl Player {
    fn hit(&mut self, label: &str) {
        // The labels of buttons lie below any text that speaks of them.
        let lowest = std::iter::successors(self.find(label), |at| self.find_below(label, at.y + 4));
        let at = lowest.take_while(|at| at.y < 458).last();
        self.click(at.unwrap_or_else(|| panic!("{label:?} is not on the screen")));
        self.wait(50);
    }

    fn open_text(&mut self, name: &str, text: &str) {
        let path = self.desktop.folder().join(name);
        fs::write(&path, text).unwrap();
        self.app.open_file(path);
        self.wait(50);
    }

    /// Takes the name that the dialog offers, and gives the file's text.
    fn save_as(&mut self, name: &str) -> String {
        self.wait_until(|it| it.app.top().name() == "save" && it.sees(name));
        self.wait(50);
        self.key(Key::Enter);
        self.wait(50);
        fs::read_to_string(self.desktop.folder().join(name)).unwrap()
    }

    fn try_moves<R: Look>(&mut self, moves: &str) {
        for mv in moves.split(' ') {
            self.touch::<R>(mv);
            self.wait_until(|it| !it.top::<Solving<R>>().unwrap().is_busy());
        }
    }

    fn guess<R: Look>(&mut self, mv: &str) {
        self.wait_until(|it| !it.top::<Guessing<R>>().unwrap().is_busy());
        self.touch::<R>(mv);
        self.wait_until(|it| !it.top::<Guessing<R>>().unwrap().is_busy());
    }

    fn open_sets(&mut self) {
        self.key(Key::Ctrl('l'));
        if self.app.top().name() == "game choice" {
            self.key(Key::Enter);
        }
        self.wait(50);
        self.hit("Sets");
    }
}

fn pupil_with(text: &str) -> Player {
    let mut player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    player.open_text("sent.sgf", text);
    player.shoot("set-question");
    player.hit("Problems");
    player
}

/// What the card says once these moves are tried in the only problem of `sgf`.
fn verdict<R: Look>(sgf: &str, moves: &str) -> &'static str {
    let mut player = pupil_with(&format!("(;HO[1]{sgf})"));
    player.hit("Solve");
    player.try_moves::<R>(moves);
    let titles = ["Right!", "Not that", "Right so far"];
    titles.into_iter().find(|title| player.sees(title)).unwrap()
}

#[test]
fn a_pupil_solves_a_set_and_hands_in_results_that_outlast_a_restart() {
    let mut player = pupil_with(&homework());
    player.shoot("workbook");
    assert!(player.sees("Week 1") && !player.sees("G8"));
    player.hit("Solve");
    player.shoot("solving");
    assert!(player.sees("Win <now> & here") && !player.sees("Both ends"));
    player.try_moves::<Gomoku>("o1");
    player.shoot("solving-wrong");
    assert!(player.sees("Too slow."));
    player.try_moves::<Gomoku>("g8");
    assert_eq!(player.top::<Solving<Gomoku>>().unwrap().position().stones(), 8);
    player.try_moves::<Gomoku>("f8");
    player.shoot("solving-right");
    assert!(player.sees("Both ends are open."));
    player.hit("Next");
    player.hit("Answer");
    assert!(player.sees("The answer is J8."));
    player.hit("Try again");
    player.try_moves::<Gomoku>("j8");
    player.hit("Next");
    player.try_moves::<Gomoku>("k8");
    let is_free = |mv: &&str| {
        player.top::<Solving<Gomoku>>().unwrap().position().after(mv.parse().unwrap()).is_ok()
    };
    let five = ["g8", "l8"].into_iter().find(is_free).unwrap();
    player.try_moves::<Gomoku>(five);

    // The same file finds the same results, and makes no second set.
    let mut player = player.restart();
    player.open_text("again.sgf", &homework());
    player.hit("Problems");
    player.shoot("workbook-done");
    player.hit("Results...");
    let expected = "Week 1\nPlayer 1, 2026-12-25\nSolved at the first try: 1 of 3\n\n\
        1. solved after a wrong try (2026-12-25 12:00)\n   Win <now> & here\n   Wrong try: O1\n\n\
        2. the answer was shown (2026-12-25 12:00)\n   The teacher's move\n\n\
        3. solved at the first try (2026-12-25 12:00)\n";
    assert_eq!(player.save_as("Week 1 - Player 1.txt"), expected);
    player.open_sets();
    player.shoot("sets");
    player.hit("Delete");
    player.hit("Cancel");
    assert!(player.sees("Week 1"));
    [Key::Delete, Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.wait(50);
    assert!(player.app.top().name() == "sets" && !player.sees("Week 1"));
}

#[test]
fn the_lines_of_the_file_judge_first_and_the_solver_the_rest() {
    let cases = [
        // Another good move is not what the teacher asked for, unless it is proved to win as fast.
        (format!("{QUIET};B[jh]"), "g8", "Not that"),
        (format!("{OPEN_THREE};B[gh]"), "k8", "Right so far"),
        (format!("{OPEN_THREE};B[gh]"), "g8", "Right!"),
        (format!("{OPEN_THREE};B[gh]"), "h9", "Not that"),
        // A sign or a last word outweighs the order, and even the solver.
        (format!("{OPEN_THREE}(;B[kh]BM[1])(;B[gh])"), "k8", "Not that"),
        (format!("{QUIET}(;B[jh];W[kh]C[Wrong.])(;B[gh];W[fh]C[Correct])"), "j8", "Not that"),
        (format!("{QUIET}(;B[jh])(;B[aa]TE[1])"), "a15", "Right!"),
        // A variation with no sign is right, unless it is plainly a refutation.
        (format!("{OPEN_THREE}(;B[gh])(;B[kh])"), "k8", "Right!"),
        (format!("{OPEN_THREE}AW[ba](;B[da])(;B[oo];W[da])"), "o1", "Not that"),
        // With no line, a forced win is played out.
        (OPEN_THREE.into(), "g8", "Right so far"),
        (format!("{OPEN_THREE}AW[ba]"), "g8", "Not that"),
    ];
    for (sgf, moves, expected) in cases {
        assert_eq!(verdict::<Gomoku>(&sgf, moves), expected, "{moves} in {sgf}");
    }
}

#[test]
fn a_mirrored_answer_is_right_and_the_line_goes_on_mirrored() {
    let sgf = "GM[4]SZ[15]RU[0]AB[hh]PL[W];W[ig];B[jf];W[jg]";
    assert_eq!(verdict::<Gomoku>(sgf, "g7 f7"), "Right!");
    assert_eq!(verdict::<Gomoku>(sgf, "g7 j9"), "Not that");
}

#[test]
fn a_line_of_reversi_goes_on_through_a_pass() {
    // After Black's c1 White has no move, and c8 then ends the game.
    let sgf = "GM[2]AE[dd:ee]AB[aa][ah]AW[ba][bh]PL[B];B[ca];B[ch]";
    assert_eq!(verdict::<Reversi>(sgf, "c1"), "Right so far");
    assert_eq!(verdict::<Reversi>(sgf, "c1 c8"), "Right!");
}

#[test]
fn a_mistake_in_a_review_becomes_a_problem_in_an_ordinary_file() {
    let mut player = friends::<Gomoku>("h8 g8 i8 h9 j8 i9 k8 j9 l8");
    player.click_on("Review");
    player.wait_until(|it| !it.top::<ReviewScreen<Gomoku>>().unwrap().is_busy());
    player.click_on("A four not blocked");
    player.shoot("review-to-set");
    player.hit("To set");
    player.type_text("Block] it");
    player.shoot("collect");
    player.key(Key::Tab);
    player.type_text("Fours/1");
    player.hit("Add");
    // The same position again takes the place of the first.
    player.hit("To set");
    assert!(player.sees("as problem 1"));
    player.hit("Next move");
    player.type_text("Block] it now");
    player.hit("Replace");

    let mut player = player.restart();
    player.open_sets();
    player.hit("Open");
    player.hit("Save...");
    let text = player.save_as("Fours_1.sgf");
    let games = records::read_text(&text).unwrap();
    let Record::Gomoku(game) = games.read(0, None).unwrap().record else { panic!("{text}") };
    let (tree, start) = (&game.tree, game.tree.start());
    assert_eq!((games.count(), start.stones(), start.turn()), (1, 7, Side::White));
    assert_eq!(
        (&*game.details.event, &*tree.note(NodeId::ROOT).comment),
        ("Fours/1", "Block] it now")
    );
    let answers =
        tree.children(NodeId::ROOT).iter().map(|&it| tree.last_move(it).unwrap().to_string());
    assert_eq!(answers.collect::<Vec<_>>(), ["l8", "j9"]);

    let mut pupil = pupil_with(&text);
    pupil.hit("Solve");
    pupil.try_moves::<Gomoku>("j9");
    pupil.shoot("solving-ringed");
    assert!(pupil.sees("(ringed)") && pupil.canvas().pixels().contains(&Colour::LightCyan));
    pupil.try_moves::<Gomoku>("l8");
    assert!(pupil.sees("Right!"));
}

#[test]
fn a_set_is_edited_and_prints_with_its_answers_last() {
    let mut player = pupil_with(&homework());
    player.hit("Edit");
    player.shoot("workbook-editing");
    player.hit("Down");
    player.key(Key::Up);
    player.hit("Caption");
    player.type_text("</figure><script>");
    player.hit("OK");
    player.hit("Done");
    player.hit("Print...");
    let page = player.save_as("Week 1.html");
    let (problems, answers) = page.split_once("<section>").unwrap();
    assert!(!page.contains("<script") && problems.matches("<figure>").count() == 3);
    assert!(problems.contains("1. Black to move (Freestyle)</b><br>&lt;/figure&gt;&lt;script&gt;"));
    assert!(problems.contains("2. Black to move (Freestyle)</b><br>Win &lt;now&gt; &amp; here"));
    assert_eq!(problems.matches("class='black'").count(), 2 + 3 + 4);
    assert!(!problems.contains("Both ends") && answers.contains("●G8 ○K8 ●F8</b><br>Both ends"));
    let solved = answers.rsplit("<li>").next().unwrap();
    assert_eq!((solved.matches('●').count(), solved.matches('○').count()), (2, 1), "{solved}");

    player.hit("Edit");
    for left in ["0 of 3", "0 of 2", "0 of 1"] {
        assert!(player.sees(left));
        [Key::Char('r'), Key::Left, Key::Enter].into_iter().for_each(|key| player.key(key));
        player.wait(50);
    }
    assert_eq!(player.app.top().name(), "home");
}

#[test]
fn move_lists_are_posed_at_their_ends_and_what_is_no_problem_is_named() {
    let mut player = Player::default();
    player.open_text(
        "list.txt",
        "gomoku h8 a1 i8 a2 j8 a3\ngomoku h8 a1 i8 a2 j8 a3 k8 a4 l8\nreversi f5",
    );
    player.shoot("picker-with-sets");
    player.hit("Problems");
    player.shoot("set-rule");
    player.hit("Renju");
    assert!(player.sees("were left out: 2") && player.sees("the game is over"));
    player.key(Key::Enter);
    player.hit("Solve");
    let position = player.top::<Solving<Gomoku>>().unwrap().position();
    assert_eq!((position.stones(), position.rule()), (6, Rule::Renju));

    let mut player = Player::default();
    player.open_text("many.sgf", &format!("(;{QUIET})").repeat(1_001));
    player.hit("Problems");
    assert!(player.sees("at most 1000 problems"));
}

#[test]
fn a_long_caption_is_cut_on_its_card_and_can_be_read_whole() {
    let mut player =
        pupil_with(&format!("(;HO[1]{QUIET}C[{}The end.])", "Look again. ".repeat(30)));
    player.hit("Solve");
    player.shoot("solving-long");
    assert!(!player.sees("The end."));
    player.hit("Read all");
    assert!(player.sees("The end."));
}

#[test]
fn a_game_is_guessed_through_and_the_guesses_are_saved() {
    let mut player = Player::new(Store::in_memory(), 1, Pace::Thorough);
    let game =
        "(;GM[4]SZ[15]PB[Ada]PW[Bo];B[hh];W[aa];B[ih];W[ca];B[jh];W[ea];B[kh];W[ba];B[lh]C[Five!])";
    player.open_text("games.sgf", &game.repeat(2));
    player.hit("Guess");
    player.key(Key::Enter);
    player.shoot("guess");
    player.guess::<Gomoku>("h8");
    assert!(player.sees("Yes, H8 was played."));
    player.hit("Show move");
    player.guess::<Gomoku>("j8");
    player.guess::<Gomoku>("g8");
    player.shoot("guess-as-good");
    player.hit("Next");
    player.guess::<Gomoku>("o1");
    player.shoot("guess-worse");
    player.hit("Next");
    assert!(player.sees("The end of the game") && player.sees("Five!"));
    player.hit("Results...");
    let text = player.save_as("Ada - Bo - Player 1.txt");
    let expected = "The same: 2 of 5\nAs good: 1\nWorse: 1\nShown: 1\n\n1. Black H8: guessed\n\
        3. Black I8: shown\n5. Black J8: guessed\n7. Black K8: guessed G8, which is as good\n\
        9. Black L8: guessed O1, which is worse\n";
    assert!(text.ends_with(expected), "{text}");
}

#[test]
fn a_number_in_a_reversi_diagram_has_the_colour_of_its_player() {
    let games = records::read_text("reversi f5 f6 e6 f4 g5 e7 f7").unwrap();
    let Record::Reversi(game) = games.main_line(0, None).unwrap() else { panic!() };
    let (tree, picture) = (&game.tree, diagram(&game.tree, game.tree.main_end()));
    let mut turned = 0;
    for [_, node] in tree.steps(tree.main_end()) {
        let spot = game.end().spot(tree.last_move(node).unwrap()).unwrap();
        let centre = game.end().grid().centre(spot).offset(2 - BOARD.x0, 2 - BOARD.y0);
        let is_black = |dy| {
            [Colour::Black, Colour::DarkGrey].contains(&picture.get(centre.offset(0, dy)).unwrap())
        };
        assert_eq!(is_black(6), tree.mover(node) == Some(Side::Black), "{spot:?}");
        assert_eq!(is_black(-14), game.end().stone_at(spot) == Some(Side::Black), "{spot:?}");
        turned += usize::from(is_black(6) != is_black(-14));
    }
    assert!(turned > 0);
}
