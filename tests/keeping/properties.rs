//! Random games through every format, and records that are cut and altered.

use crate::formats::wthor;
use crate::reading::*;
use black_and_white_world::games::gomoku::rules as gomoku;
use black_and_white_world::games::reversi::rules as reversi;
use black_and_white_world::model::{
    Cause, Details, Ending, Game, NodeId, Outcome, Rules, Seat, Side, Tree,
};
use black_and_white_world::records::{self, Format, Record};
use fastrand::Rng;

pub const AWKWARD: [&str; 20] = [
    "Ann",
    "黑",
    "é",
    "[",
    "]",
    "\\",
    "\n",
    "\r",
    " ",
    "\"",
    ";",
    ")",
    "-1",
    "8,8,0",
    "];B[aa]",
    "(;GM[Othello]",
    "B[d3]",
    "Piskvorky 15x15",
    "[Event \"x\"]",
    "renju",
];

fn play_on<R: Rules>(start: R, most: usize, random: &mut Rng) -> Game<R> {
    let (mut tree, mut node) = (Tree::new(start), NodeId::ROOT);
    for _ in 0..random.usize(..=most) {
        let Some(mv) = random.choice(tree.position(node).legal_moves()) else { break };
        node = tree.add(node, mv).unwrap();
    }
    let mut name = || (0..random.usize(..4)).map(|_| AWKWARD[random.usize(..20)]).collect();
    let (black, white) = (name(), name());
    let lost = |cause| Some(Ending { outcome: Outcome::Win(Side::White), cause });
    let results =
        [None, Some(Ending::unstated(Outcome::Draw)), lost(Cause::Resignation), lost(Cause::Time)];
    let result =
        random.choice(results).flatten().filter(|_| tree.position(node).outcome().is_none());
    let details = Details { black, white, date: "2021-06-26".into(), ..Details::default() };
    Game { result, details, ..Game::new(tree, Seat::FRIENDS) }
}

pub fn random_record(random: &mut Rng) -> Record {
    let is_set = random.u8(..4) == 0;
    let turn = if is_set && random.bool() { Side::White } else { Side::Black };
    if random.bool() {
        let (discs, colours) = (random.u64(..), random.u64(..));
        let [black, white] = [discs & colours, discs & !colours].map(reversi::Bitboard);
        let set = reversi::Position::from_discs(black, white, turn).filter(|_| is_set);
        return Record::Reversi(play_on(set.unwrap_or_default(), 90, random));
    }
    let lines = if random.bool() { 15 } else { random.u8(5..=20) };
    let size = gomoku::Size::new(lines).unwrap();
    let mut points: Vec<_> = size.points().collect();
    random.shuffle(&mut points);
    points.truncate(if is_set { random.usize(..8) } else { 0 });
    let stones: Vec<_> = points.into_iter().map(|p| (p, Side::BOTH[random.usize(..2)])).collect();
    let rule = random.choice(gomoku::Rule::ALL).unwrap();
    let start = gomoku::Position::from_stones(size, rule, &stones, turn).unwrap();
    let most = if random.bool() { 4 } else { 60 };
    Record::Gomoku(play_on(start, most, random))
}

/// The record with only what `format` has room for.
fn as_held_by(format: Format, mut record: Record) -> Record {
    let (Record::Reversi(Game { details, result, .. })
    | Record::Gomoku(Game { details, result, .. })) = &mut record;
    for name in [&mut details.black, &mut details.white] {
        *name = name.replace(['\n', '\r'], " ").trim().into();
    }
    match format {
        Format::Text => (*details, *result) = (Details::default(), None),
        Format::Psq => (details.date, *result) = (String::new(), None),
        Format::Sgf | Format::Ggf => {}
    }
    record
}

#[test]
fn random_games_come_back_from_every_format() {
    let mut random = Rng::with_seed(1);
    let records: Vec<Record> = (0..1500).map(|_| random_record(&mut random)).collect();
    for format in Format::ALL {
        let (mut file, mut in_file, mut written) = (String::new(), Vec::new(), 0);
        for record in &records {
            let Ok(text) = records::write(record, format) else { continue };
            let expected = Ok(as_held_by(format, record.clone()));
            assert_eq!(read_all(&text), std::slice::from_ref(&expected), "{text}");
            written += 1;
            if let Ok(text) = records::write_among_others(record, format) {
                file += &text;
                in_file.push(expected);
            }
        }
        assert!(written > 500, "{format:?}");
        assert!(format == Format::Psq || read_all(file) == in_file, "{format:?}");
    }
}

fn mangle(bytes: &mut Vec<u8>, random: &mut Rng) {
    let pieces = [
        "(",
        ")",
        "{",
        "[",
        "]",
        ":",
        "=",
        "0",
        "99999999999999999999",
        "z99",
        "pass",
        "Ｆ５",
        "（",
        "；",
        "\n\n",
        "1.",
        "AB[aa:zz]",
        "SZ[0]",
        "20x20",
        "black=",
        "[FEN \"8/9 b\"]",
        "\0",
    ];
    let place = random.usize(..=bytes.len());
    let end = bytes.len().min(place + random.usize(..12));
    let replacement = match random.u8(..6) {
        0 => return bytes.truncate(place),
        1 => Vec::new(),
        2 => vec![random.u8(..)],
        3 => bytes[place..end].repeat(2),
        4 => AWKWARD[random.usize(..AWKWARD.len())].into(),
        _ => pieces[random.usize(..pieces.len())].into(),
    };
    bytes.splice(place..if random.bool() { end } else { place }, replacement);
}

#[test]
fn a_mangled_record_gives_legal_games_or_errors() {
    let mut random = Rng::with_seed(2);
    let mut samples = vec![
        wthor(&[&[56, 66, 34, 57, 58, 48, 76, 68, 75, 74], &[43]]),
        "Title\n[Event \"A\"]\n[Result \"1-0\"]\n1. f5 {x} d6 (f6) 2. c3 ; y\n1-0".into(),
        "Game 1: 黑ｈ８ 白i9\nGame 2: h8 g7 f6".encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for _ in 0..15 {
        let record = random_record(&mut random);
        let texts = Format::ALL.into_iter().flat_map(|format| records::write(&record, format));
        samples.extend(texts.map(String::into_bytes));
    }
    let (mut opened, mut refused) = (0, 0);
    for _ in 0..30_000 {
        let mut bytes = samples[random.usize(..samples.len())].clone();
        (0..random.u8(1..4)).for_each(|_| mangle(&mut bytes, &mut random));
        for game in read_all(&bytes) {
            let Ok(record) = game else {
                refused += 1;
                continue;
            };
            let again = read_one(records::write(&record, Format::Sgf).unwrap());
            assert_eq!(again.squares(), record.squares());
            opened += 1;
        }
    }
    assert!(opened > 3000 && refused > 3000, "{opened} opened, {refused} refused");
}

/// A reader that scanned to the end from each of these would never finish.
#[test]
fn a_long_run_of_one_thing_is_read_in_one_pass() {
    let runs =
        ["(", "(;", "( ", "{", "[", "[A \"", "\" ", ";", "-", "x:", "1.", "h8", "h8\n", "\\"];
    for run in runs {
        for start in ["", "(;GM[4]", "[A \"", "Piskvorky 15x15\n"] {
            let text = format!("{start}{}", run.repeat(100_000));
            let mut games = read_all(&text).into_iter().flatten();
            assert!(games.all(|game| game.squares().is_empty()), "{start}{run}");
        }
    }
}
