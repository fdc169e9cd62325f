//! Every sentence of every lesson, and what each drill asks, held against a board that shares no code with the game's.
//!
//! A claim quotes the English words that it checks, so a sentence that is new or reworded fails
//! until it has a claim. The squares that it names are read from the sentence, in each language.

mod gomoku;
mod gomoku_claims;
mod gomoku_facts;
mod reversi;
mod reversi_claims;
mod reversi_facts;

use black_and_white_world::model::Side;
use black_and_white_world::teaching::{Goal, Lesson, Setting, Step, Teach};
use black_and_white_world::words::{Language, Phrase};
use std::collections::HashSet;

/// A column and a row, from 0.
type Spot = (i32, i32);
/// Words of a sentence, and whether they are true.
type Claim<B> = (&'static str, fn(&Case<B>) -> bool);

trait Plain: Clone + 'static {
    const CLAIMS: &[Claim<Self>];
    /// Words of the sentences that give advice, and say nothing of their position.
    const MAXIMS: &[&str];

    fn start(setting: &Setting) -> Self;
    fn turn(&self) -> Side;
    fn moves(&self) -> Vec<Spot>;
    /// It panics if the move is illegal.
    fn after(&self, spot: Spot) -> Self;

    fn along(&self, line: &[Spot]) -> Self {
        line.iter().fold(self.clone(), |board, &spot| board.after(spot))
    }
}

/// A sentence as it is said of one move.
struct Case<B> {
    board: B,
    /// The player, and the opponent.
    me: Side,
    you: Side,
    mv: Spot,
    answers: Vec<Spot>,
    /// The moves that led to the board.
    past: Vec<Spot>,
    rings: Vec<Spot>,
    line: Vec<Spot>,
    /// By the sentence, in its order.
    named: Vec<Spot>,
}

impl<B: Plain> Case<B> {
    fn next(&self) -> B {
        self.board.after(self.mv)
    }

    fn last(&self) -> Spot {
        self.past[self.past.len() - 1]
    }

    /// The board before each move of the line, and that move.
    fn plies(&self) -> Vec<(B, Spot)> {
        (0..self.line.len()).map(|n| (self.board.along(&self.line[..n]), self.line[n])).collect()
    }
}

/// Those among the words of `text`.
fn spots(text: &str) -> Vec<Spot> {
    let spot = |word: &str| {
        let (column, row) = word.split_at_checked(1)?;
        let column = "abcdefghijklmno".find(&column.to_lowercase())?;
        Some((column as i32, row.parse::<i32>().ok()? - 1))
    };
    text.split(|it: char| !it.is_ascii_alphanumeric()).filter_map(spot).collect()
}

fn name((column, row): Spot) -> String {
    format!("{}{}", char::from(b'a' + column as u8), row + 1)
}

fn touch(a: Spot, b: Spot) -> bool {
    (a.0 - b.0).abs().max((a.1 - b.1).abs()) == 1
}

fn same(a: &[Spot], b: &[Spot]) -> bool {
    a.iter().collect::<HashSet<_>>() == b.iter().collect()
}

#[derive(Default)]
struct Audit {
    faults: Vec<String>,
    quoted: HashSet<&'static str>,
}

impl Audit {
    /// The sentence must be true of each of `moves`, and false of each of `others`.
    fn hold<B: Plain>(&mut self, step: &Step, sentence: &Phrase, moves: &[Spot], others: &[Spot]) {
        let [english, chinese] =
            [Language::English, Language::Chinese].map(|it| it.spoken_in(|| sentence.to_string()));
        let is_quoted = |words: &&'static str| english.contains(words);
        let claims: Vec<_> = B::CLAIMS.iter().filter(|claim| is_quoted(&claim.0)).collect();
        let maxims: Vec<_> = B::MAXIMS.iter().copied().filter(is_quoted).collect();
        if claims.is_empty() && maxims.is_empty() {
            self.faults.push(format!("unchecked: {english}"));
        }
        self.quoted.extend(claims.iter().map(|claim| claim.0).chain(maxims));
        if spots(&english) != spots(&chinese) {
            self.faults.push(format!("other squares in Chinese: {english}"));
        }
        let mut case = case::<B>(&step.setting, spots(&english));
        for &mv in moves.iter().chain(others) {
            case.mv = mv;
            let is_true = claims.iter().all(|claim| claim.1(&case));
            if is_true != moves.contains(&mv) {
                self.faults.push(format!("{is_true} of {}: {english}", name(mv)));
            }
        }
    }

    fn question<B: Plain>(&mut self, step: &Step) {
        let Case { board, answers, .. } = case::<B>(&step.setting, Vec::new());
        // A move that does what is asked must be accepted, or have an answer of its own.
        let foreseen: Vec<_> = step.slips.iter().flat_map(|slip| spots(slip.0)).collect();
        let mut others = board.moves();
        others.retain(|it| !answers.contains(it) && !foreseen.contains(it));
        let others = if step.setting.goal == Goal::Win { Vec::new() } else { others };
        self.hold::<B>(step, &step.script.ask, &answers, &others);
    }

    fn step<B: Plain>(&mut self, step: &Step) {
        let Case { answers, .. } = case::<B>(&step.setting, Vec::new());
        self.question::<B>(step);
        self.hold::<B>(step, &step.script.tell, &answers, &[]);
        self.hold::<B>(step, &step.script.praise, &answers, &[]);
        for (moves, sentence) in step.slips {
            self.hold::<B>(step, sentence, &spots(moves), &[]);
        }
    }
}

fn case<B: Plain>(setting: &Setting, named: Vec<Spot>) -> Case<B> {
    let [past, rings, line] = [setting.moves, setting.rings, setting.line].map(spots);
    let board = B::start(setting).along(&past);
    let answers = if setting.goal == Goal::Win { vec![line[0]] } else { spots(setting.answers) };
    let me = board.turn();
    Case { board, me, you: me.other(), mv: answers[0], answers, past, rings, line, named }
}

fn faults<R: Teach, B: Plain>() -> Vec<String> {
    let mut audit = Audit::default();
    R::LESSONS.iter().flat_map(|lesson| lesson.steps).for_each(|step| audit.step::<B>(step));
    // A drill's tip is advice, which says nothing of any one position.
    R::LESSONS
        .iter()
        .flat_map(Lesson::drill_steps::<R>)
        .for_each(|step| audit.question::<B>(&step));
    let quotes = B::CLAIMS.iter().map(|claim| &claim.0).chain(B::MAXIMS);
    let unsaid = quotes.filter(|words| !audit.quoted.contains(*words));
    audit.faults.extend(unsaid.map(|words| format!("never said: {words}")));
    audit.faults
}

#[test]
fn every_sentence_of_a_gomoku_lesson_is_true() {
    let faults = faults::<crate::Gomoku, gomoku::Board>();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_sentence_of_a_reversi_lesson_is_true() {
    let faults = faults::<crate::Reversi, reversi::Board>();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_sentence_that_is_false_of_one_of_its_moves_or_has_no_check_is_caught() {
    let step = &crate::Reversi::LESSONS[0].steps[1];
    let mut audit = Audit::default();
    audit.hold::<reversi::Board>(step, &step.slips[0].1, &spots("c3 c4"), &[]);
    audit.hold::<reversi::Board>(step, &Phrase::Verbatim("A new one.".into()), &spots("c3"), &[]);
    let kinds: Vec<_> = audit.faults.iter().filter_map(|it| it.split(':').next()).collect();
    assert_eq!(kinds, ["false of c4", "unchecked"]);
}
