//! What must hold for any bytes at all. `.fuzz/` feeds these, and so do this folder's tests.
//!
//! Each format's bytes follow its signature, so that the fuzzer's time goes to its reader.

#[path = "rooms.rs"]
mod rooms;

use black_and_white_world::games::{curling, gomoku, reversi, stroke};
use black_and_white_world::host::protocols::{gomocup, nboard};
use black_and_white_world::model::{Level, Rules, Stop, lines};
use black_and_white_world::records::{self, Format, GameKind, MoveLists, Record};
use black_and_white_world::words::text::{self, Lines};
use std::time::Duration;

const GAMES: usize = 8;
const COMMANDS: usize = 40;

pub struct Target {
    pub name: &'static str,
    pub signature: &'static [u8],
    /// Something that it reads, to start from.
    pub seeds: &'static [&'static [u8]],
    /// Whether any of the bytes were accepted.
    check: fn(&[u8]) -> bool,
}

impl Target {
    pub fn named(name: &str) -> &'static Self {
        TARGETS.iter().find(|target| target.name == name).expect("there is a target of that name")
    }

    pub fn run(&self, bytes: &[u8]) -> bool {
        (self.check)(&[self.signature, bytes].concat())
    }
}

pub const TARGETS: [Target; 22] = [
    Target {
        name: "typed",
        signature: b"",
        seeds: &[
            b"Club night\n1. f5 d6 {good} (1... f6) 2. c3 d3 ; 3. c4 -- pass 34-30\nRule: Renju",
            b"[Black \"A\"]\n[GameType \"60,15\"]\n1. h8 -- 2. h9 -- 3. h10 black 4. g7 -- 5. -- i7 6. i8 i7",
            b"gomoku 20x20 renju black=h8i9 white=g7 turn=white j10\nhttps://renju-note.com/#g:h8i9,b:a1,o:i",
            b"  a b c d e f g h\n1 --------\n2 --------\n3 --------\n4 ---OX---\n5 ---XO---\n6 --------\n7 --------\n8 --------\nX to move\nf5",
            b"X........\n.O.......\n.........\n.........\n.........\n.........\n.........\n.........\n........X",
            b"[FEN \"8/8/8/8/8/8/8/Pp6 w\"]\n1. c1: +04 10",
        ],
        check: record,
    },
    Target {
        name: "sgf",
        signature: b"(;FF[4]",
        seeds: &[
            b"GM[4]SZ[15]RU[4]CA[gbk]PB[\xd0\xbb]DT[2021-06]RE[W+R]AB[aa:bb]PL[W];W[hh]C[opening move](;B[ii]LB[aa:x])(;B[tt]))",
            b"GM[2]AE[d4];B[fe];W[d6];B[PA])(;GM[1];B[hh])",
        ],
        check: record,
    },
    Target {
        name: "ggf",
        signature: b"(;GM[Othello]",
        seeds: &[b"PB[A]DT[945277754]TI[1.02:03:04/5/6]TY[8]RE[-2.0:r]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[f5/1/2.5]W[d6];)"],
        check: record,
    },
    Target {
        name: "psq",
        signature: b"Piskvorky 1",
        seeds: &[b"5x15, 11:11, 1\r\n8,8,0\r\n9,9,40\r\nhomo-A\r\n\"b\"\r\n-1\r\n1,Renju\r\n"],
        check: record,
    },
    Target {
        name: "wthor",
        signature: &[20, 22, 6, 26],
        seeds: &[b"\x01\0\0\0\0\0\xe5\x07\x08\0\x18\0\0\0\x01\0\x02\0\x28\x28\x38\x42\x22\x39\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"],
        check: record,
    },
    Target {
        name: "rif",
        signature: b"<database>",
        seeds: &[b"<rule id='1' name='Gomoku'/><player id='1' name='A &amp; B' surname='C'/><tournament id='1' name='T' start='2020-01-02'/><game id='1' rule='1' black='1' tournament='1' bresult='0.5'><move>h8 i9 -</move><info>x</info></game></database>"],
        check: record,
    },
    Target {
        name: "renlib",
        signature: b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff",
        seeds: &[b"\0\0\x78\x08a\x08b\0\x69\xd1\0\x01A\0\x68\x20a\xe2\x58\x42"],
        check: record,
    },
    Target { name: "yixin", signature: b"15\n", seeds: &[b"15\n2\n7 7\n6 8\n"], check: record },
    Target {
        name: "c5",
        signature: b"{[C5]",
        seeds: &[b"[A][B][\xcf\xc8\xca\xd6\xca\xa4][2020.01.02][Cup];B(H,8)MARK[1];W(I,9)}"],
        check: record,
    },
    Target { name: "pos", signature: b"", seeds: &[b"\x05pqo\xf0r", b"\npbr~TF_aqc\0"], check: record },
    Target {
        name: "bdt",
        signature: b",=[,,,88,,,]\n",
        seeds: &[b"2020,Cup=[A,B,+,8899A877AA00BB,J7,R,x]\n,=[,,=,11]"],
        check: record,
    },
    Target {
        name: "book",
        signature: b"abcdefghi\nX........\n.O.......\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n",
        seeds: &[b"Renju, white to play\n+---------+\n9|..X......|\n...O.....\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n\nh8"],
        check: record,
    },
    Target {
        name: "grid",
        signature: b"",
        seeds: &[
            b"A - B\n. . . . . . . .\n. . . . . . . .\n. . 3 4 . . . .\n. . 5 () ## . . .\n. . . ## () 1 . .\n. . . 2 . . . .\n. . . . . . . .\n. . . . . . . .\n",
            b"1|||||||||1\n,,,,,,,\n|||||||\n4|||X|O|X||||\n|||X|O|1||\n|||||||\n|||||||\n|||||||\n",
        ],
        check: record,
    },
    Target {
        name: "named",
        signature: b"f5d6c3  Tiger\nf5d6c5  Cat\n",
        seeds: &[b"Rule: renju\nh8 h9, Two (a) ; b\n1. f5 d6"],
        check: record,
    },
    Target {
        name: "link",
        signature: b"https://renjuportal.com/?",
        seeds: &[
            b"mvs=7786A4&mv=00",
            b"kifu=f5d6&start_color=white&start_board=--------------------------OOX------XO---------------------------%20X",
        ],
        check: record,
    },
    Target {
        name: "lines",
        signature: b"",
        seeds: &[
            b"Rule: renju\r\n1. h8 i9\r2. j10 pass k11\n20x20 black=a1 t20",
            b"---------------------------OX------XO--------------------------- X",
        ],
        check: line_at_a_time,
    },
    Target { name: "puzzles", signature: b"", seeds: &[b"2 1\n3 2\n0 0\n", b"ooX\no.o\n"], check: puzzle },
    Target {
        name: "stored",
        signature: b"",
        seeds: &[
            b"renju 15 white black:h8\ni9 (j10 k11) (g7)",
            b"---------------------------OX------XO--------------------------- X\nf5 () (d6)",
        ],
        check: stored,
    },
    Target {
        name: "gomocup",
        signature: b"INFO timeout_turn 0\nSTART ",
        seeds: &[b"5\nINFO rule 4\nINFO time_left -1\nINFO timeout_match 9\nINFO max_memory 1\nBEGIN\nTURN 1,1\nTAKEBACK 1,1\nRESTART\nRECTSTART 9,9\nBOARD\n1,1,1\n2,2,2\nDONE\nSWAP2BOARD\nDONE\nABOUT"],
        check: gomocup,
    },
    Target {
        name: "nboard",
        signature: b"nboard 2\n",
        seeds: &[
            b"set depth 2\nset game (;GM[Othello]TI[1:00/2]B[F5//1.5];)\nmove d6/0/3\ngo\nhint 2\nping 1\nlearn",
            b"set game (;GM[Othello]BO[8 O*-----O******-O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*O*- *];)\nmove PA\nanalyze\ngo",
        ],
        check: nboard,
    },
    Target { name: "hall", signature: b"", seeds: rooms::CALLS, check: rooms::hall },
    Target { name: "guest", signature: b"", seeds: rooms::WORDS, check: rooms::guest },
];

/// Whatever is read can be written, and comes back with the same moves.
fn record(bytes: &[u8]) -> bool {
    let Ok(games) = records::read(bytes) else { return false };
    let read =
        |index| games.read(index, None).or_else(|_| games.read(index, Some(GameKind::Gomoku)));
    let readings = (0..games.count().min(GAMES)).filter_map(|index| read(index).ok());
    readings.map(|reading| comes_back(&reading.record)).count() > 0
}

fn comes_back(record: &Record) {
    for text in Format::ALL.into_iter().flat_map(|format| records::write(record, format)) {
        let again = records::read(text.as_bytes()).and_then(|games| {
            assert_eq!(games.count(), 1, "{text}");
            games.read(0, None)
        });
        let again = again.unwrap_or_else(|error| panic!("{error}\n{text}")).record;
        assert_eq!((again.kind(), again.squares()), (record.kind(), record.squares()), "{text}");
    }
}

fn line_at_a_time(bytes: &[u8]) -> bool {
    let (mut games, mut diagrams) = (MoveLists::default(), MoveLists::default());
    let read = |line: &String| {
        let position = line.parse::<reversi::rules::Position>();
        position.iter().for_each(|it| assert_eq!(it.to_string().parse(), Ok(*it)));
        let fouls = diagrams.diagram(line).ok().flatten().map(|it| it.fouls());
        games.game(line, None).is_ok_and(|it| it.is_some()) || fouls.is_some() || position.is_ok()
    };
    Lines::new(bytes).flatten().take(COMMANDS).filter(read).count() > 0
}

fn puzzle(bytes: &[u8]) -> bool {
    let text = text::decode(bytes);
    let rinks = curling::read(&text).flatten().map(|board| {
        assert_eq!(curling::read(&board.to_string()).next(), Some(Ok(board)));
    });
    let circles = stroke::read(&text).map(|it| assert_eq!(stroke::read(&it.to_string()), Ok(it)));
    rinks.count() > 0 || circles.is_ok()
}

/// A stored game's start, and on the next line its moves.
fn stored(bytes: &[u8]) -> bool {
    fn reopens<R: Rules>(start: &str, moves: &str) -> bool {
        let read = |start, moves| lines::read(R::from_text(start).ok()?, moves).ok().map(|it| it.0);
        let Some(tree) = read(start, moves) else { return false };
        let (start, moves) = (tree.start().to_text(), lines::write(&tree));
        assert_eq!(lines::read(R::from_text(&start).unwrap(), &moves).unwrap().0, tree);
        true
    }
    let text = String::from_utf8_lossy(bytes);
    let (start, moves) = text.split_once('\n').unwrap_or((&text, ""));
    reopens::<gomoku::rules::Position>(start, moves)
        || reopens::<reversi::rules::Position>(start, moves)
}

/// The searches are stopped before they start, since it is the talk that is on trial.
fn stopped() -> Stop {
    let stop = Stop::default();
    stop.raise();
    stop
}

fn gomocup(bytes: &[u8]) -> bool {
    let mut session = gomocup::Session::new(Level::CLUB, 1, stopped());
    let answers = Lines::new(bytes).flatten().take(COMMANDS).flat_map(|it| session.answer(Ok(&it)));
    let is_move = |answer: &String| {
        let words = ["OK", "ERROR ", "UNKNOWN ", "MESSAGE ", "name=", "SWAP"];
        let is_point =
            |line: &str| line.split(',').map(|it| it.parse::<u8>().is_ok()).eq([true; 2]);
        // In Swap2 an answer lays up to three stones.
        let is_known = |line: &str| {
            line.splitn(3, ' ').all(is_point) || words.iter().any(|it| line.starts_with(it))
        };
        assert!(answer.lines().all(is_known) && answer.lines().count() <= 2, "{answer}");
        is_point(answer)
    };
    answers.filter(is_move).count() > 0
}

fn nboard(bytes: &[u8]) -> bool {
    let mut out = Vec::new();
    let mut session = nboard::Session::new(&mut out, Level::MASTER, Duration::ZERO, 1);
    Lines::new(bytes).flatten().take(COMMANDS).for_each(|line| _ = session.obey(&line, &stopped()));
    let out = String::from_utf8(out).unwrap();
    let words = ["set myname ", "=== ", "search ", "analysis ", "status", "pong", "learned"];
    assert!(out.lines().all(|line| words.iter().any(|word| line.starts_with(word))), "{out}");
    out.contains("=== ")
}
