//! What Gomoku's lessons say, in their order.

use super::gomoku::Shape::{self, Five, Four, OpenFour, Overline, Three, Two};
use super::gomoku::{Board, WAYS, step, way_between};
use super::{Case, Claim, Plain, Spot, same, touch};
use black_and_white_world::model::Side;

const TWO_THREES: &[Shape] = &[Three, Three];
const FOUR_THREE: &[Shape] = &[Four, Three];

pub const MAXIMS: &[&str] = &[
    "The middle has most room",
    "The best stones do two jobs",
    "Whoever has more of them will be the one to attack",
    "no two open threes and no two fours with one stone",
    "white lines that pass through your forbidden points",
    "Six or more in a row is an overline",
    "In Swap2 you lay three stones",
    "The one who picks has a third choice",
    "Black offers several fifth stones",
    "Under RIF's rule there are two offers",
    "Soosorv-8: one lays three stones",
    "the more that White asks for",
    "Taraguchi-10: the other player may swap",
    "by offering ten fifth stones",
];

pub const CLAIMS: &[Claim<Board>] = &[
    ("You have 4 already (ringed)", |c| c.is_ringed(c.me, 4, Five)),
    ("Make five in a row", |c| c.begins(&[Five])),
    ("Five in a row!", |c| c.makes(&[Five])),
    ("The five stones must touch", |c| {
        !c.makes(&[Five]) && c.rings.iter().any(|&it| way_between(c.mv, it) == Some(WAYS[0]))
    }),
    ("Its last stone may go in the middle", |c| c.is_ringed(c.me, 4, Five) && c.is_gap(c.mv, c.me)),
    ("Make five on a slant", |c| c.is_slanting_gap(c.mv, c.me, Five)),
    ("Slanting rows are the easiest to miss", |c| c.is_slanting_gap(c.mv, c.me, Five)),
    ("three and two, with a gap", |c| {
        c.board.row(c.mv, c.me, WAYS[2]) == 3 && c.next().row(c.answers[0], c.me, WAYS[2]) == 6
    }),
    // Fours.
    ("Black has one (ringed), and you are White", |c| {
        c.is_ringed(Side::Black, 4, Five) && c.me == Side::White
    }),
    ("Your opponent has a four. Stop it", |c| c.stops(&[Five])),
    ("Stop Black's five", |c| c.stops(&[Five])),
    ("both its ends are shut", |c| {
        c.stops(&[Five]) && [-5, 0].iter().all(|&n| c.next().owns(c.me, step(c.mv, WAYS[0], n)))
    }),
    ("Your own three is too slow. Black makes five", |c| c.makes(&[Three]) && c.allows(&[Five])),
    ("A four can have a gap, and lie on a slant", |c| c.is_slanting_gap(c.mv, c.you, Five)),
    ("all four lines through the last stone", |c| way_between(c.mv, c.last()).is_some()),
    ("Find the four, and stop it", |c| c.stops(&[Five])),
    ("the gap is the only point that makes five", |c| c.board.points(c.you, &[Five]) == [c.mv]),
    ("in the gap, and not at the end of the row", |c| {
        c.allows(&[Five]) && way_between(c.mv, c.answers[0]).is_some()
    }),
    ("Now each side has a four", |c| c.board.can(c.me, &[Five]) && c.board.can(c.you, &[Five])),
    ("Find the best move", |c| c.makes(&[Five])),
    ("The first five wins", |c| c.makes(&[Five])),
    ("That blocks, but you had a five", |c| c.stops(&[Five]) && c.board.can(c.me, &[Five])),
    ("It has two ways to make five", |c| c.ends().len() == 2),
    ("Make an open four", |c| c.begins(&[OpenFour])),
    ("White can block one end, but you make five", Case::cannot_be_stopped),
    ("That four has a gap, so one stone blocks it", Case::makes_four_with_gap),
    ("It may have a gap, as yours has (ringed)", |c| {
        c.is_ringed(c.me, 3, OpenFour) && c.is_gap(c.mv, c.me)
    }),
    ("An open four always wins", Case::cannot_be_stopped),
    ("only a plain four. White blocks it in the gap", Case::makes_four_with_gap),
    // Threes.
    ("an open three (ringed) must be blocked", |c| c.is_ringed(c.you, 3, OpenFour)),
    ("Block the three.", Case::stops_three),
    ("only a closed three. Black can still make a four of it", |c| {
        c.allows(&[Four]) && !c.allows(&[OpenFour]) && !c.next().wins_by_fours(5)
    }),
    ("Your three is a move behind", |c| c.makes(&[Three]) && c.allows(&[OpenFour])),
    ("Black makes an open four at the other end", |c| {
        let points = c.next().points(c.you, &[OpenFour]);
        points.len() == 1 && (points[0].0 - c.mv.0).abs() == 5
    }),
    ("a three that nobody saw. There is one here", |c| c.board.can(c.you, &[OpenFour])),
    ("Find the three, and block it", Case::stops_three),
    ("blocked in the gap, or at either end", |c| c.stops_three() && c.answers.len() == 3),
    ("Your three comes too late. Black's slanting three", |c| {
        c.makes(&[Three])
            && c.is_slanting_gap(c.next().points(c.you, &[OpenFour])[0], c.you, OpenFour)
    }),
    ("This three (ringed) can be blocked in three places", |c| {
        let blocks =
            c.board.moves().into_iter().filter(|&it| !c.board.after(it).can(c.you, &[OpenFour]));
        c.is_ringed(c.you, 3, OpenFour) && blocks.count() == 3
    }),
    ("Block it in the best place", Case::stops_three),
    ("above Black's two stones in the H column", |c| {
        c.mv.0 == 7
            && c.board.row(c.mv, c.you, WAYS[1]) == 3
            && c.board.owns(c.you, (7, c.mv.1 - 2))
    }),
    ("That stops the three, but Black plays in the gap", |c| {
        c.stops_three() && c.allows_attack_from_gap()
    }),
    ("it makes a line of your own", |c| c.is_ringed(c.you, 3, OpenFour) && c.twos() > 0),
    ("Block the three, and build too", |c| c.stops_three() && c.twos() > 0),
    ("It blocks, and lines up with your stone on H9", |c| {
        let way = way_between(c.mv, c.named[0]).unwrap();
        c.stops_three() && c.board.owns(c.me, c.named[0]) && c.board.shape(c.mv, c.me, way) == Two
    }),
    ("That only blocks. White takes the gap", |c| {
        c.stops_three() && c.twos() == 0 && c.allows_attack_from_gap()
    }),
    // Twos.
    ("Start a row that is free at both ends", |c| c.twos() == 1),
    ("That is an open two", |c| c.twos() == 1),
    ("White already shuts one end of that line", |c| {
        let way = way_between(c.mv, c.rings[0]);
        c.twos() == 0 && way.is_some() && way == way_between(c.rings[0], c.last())
    }),
    ("A corner is far from the fight", |c| c.mv.0 % 14 == 0 && c.mv.1 % 14 == 0),
    ("Spoil a two, and make a two", |c| c.twos() > 0 && c.stops(&[Three])),
    ("It splits Black's pair, and makes a pair of yours", |c| {
        c.is_gap(c.mv, c.you) && c.twos() == 1
    }),
    ("That hinders Black, but builds nothing", |c| {
        c.twos() == 0
            && c.next().points(c.you, &[Three]).len() < c.board.points(c.you, &[Three]).len()
    }),
    ("Make two open twos with one stone", |c| c.twos() >= 2),
    ("It lines up with both your stones", |c| {
        c.twos() == 2 && c.rings.iter().all(|&it| way_between(c.mv, it).is_some())
    }),
    ("That makes only one open two", |c| c.twos() == 1),
    ("Leave one free, and it becomes a three", |c| c.is_ringed(c.you, 2, Three)),
    ("Block White's two", |c| c.stops(&[Three])),
    ("makes a two of its own. Now White has nothing to attack with", |c| {
        c.twos() > 0 && !c.allows(&[Three]) && !c.allows(&[Four])
    }),
    ("White is free to make an open three, and you will have to follow", |c| {
        c.allows(&[Three]) && !c.next().can(c.me, &[Four]) && !c.next().can(c.me, &[OpenFour])
    }),
    // Room, and closed threes.
    ("Such a row is dead", |c| c.makes(&[Three])),
    ("Make an open three, where there is room", |c| c.begins(&[Three])),
    ("That three has room at both ends", |c| c.makes(&[Three])),
    ("That row is dead. It can never be five", Case::is_dead_three),
    ("Three stones in a dead row threaten nothing", |c| c.makes(&[Three])),
    ("That is a real threat", |c| c.next().can(c.me, &[OpenFour])),
    ("Three in a row, but with no room", Case::is_dead_three),
    ("shut at one end is a closed three", Case::faces_closed_three),
    ("One three is open, and one is closed", |c| c.stops_three() && c.faces_closed_three()),
    ("The open three could not wait", |c| c.stops_three() && !c.next().wins_by_fours(6)),
    ("That three was closed already", |c| {
        c.takes(&[Four]) && c.allows(&[OpenFour]) && !c.allows_four_in_line()
    }),
    ("Your opponent has only a closed three", |c| {
        c.board.can(c.you, &[Four]) && !c.board.can(c.you, &[OpenFour])
    }),
    ("make an open three of your own", |c| c.begins(&[Three])),
    ("your opponent who has something to answer", |c| !c.next().wins_by_fours(6)),
    ("no need to block that, and your stone threatens nothing", |c| {
        c.takes(&[Four]) && c.makes(&[])
    }),
    // The initiative.
    ("Keep it with threats that build as well", |c| c.makes(&[Three])),
    ("Make an open three and a new open two", |c| {
        c.makes(&[Three]) && c.board.shapes(c.mv, c.me, Two).len() > 1
    }),
    ("The three must be answered, and you have a two", |c| !c.allows(&[Four])),
    ("That three builds nothing new", |c| {
        c.makes(&[Three]) && c.board.shapes(c.mv, c.me, Two).len() == 1
    }),
    ("Both sides have an open two", |c| {
        c.board.can(c.me, &[Three]) && c.board.can(c.you, &[Three])
    }),
    ("Your opponent has to follow", |c| !c.allows(&[Four])),
    ("That only blocks, and hands", |c| c.takes(&[Three]) && c.makes(&[]) && c.twos() == 0),
    // Holding an attack.
    ("If your block is a threat too", Case::stops_three),
    ("Block the three, and make a threat", |c| !c.makes(&[]) && c.stops_three()),
    ("That blocks, and makes a threat of your own", |c| !c.makes(&[]) && c.stops_three()),
    ("That blocks, but threatens nothing", |c| c.makes(&[]) && c.stops_three()),
    ("One may pass through a blocking point", Case::stops_three),
    ("no open three, yet a run of fours would win", |c| !c.board.can(c.you, &[OpenFour])),
    ("Your opponent can win by fours. Spoil that", |c| {
        c.stops_fours() && c.board.passed().wins_by_fours(6)
    }),
    ("The run of fours no longer works", Case::stops_fours),
    ("Your three is too slow. The fours come first", |c| c.makes(&[Three]) && !c.stops_fours()),
    ("When your opponent has closed threes", |c| c.board.can(c.you, &[Four])),
    // Openings.
    ("the opening is direct", |c| c.past == [(7, 7), (7, 8)]),
    ("Touch both stones, and make a two on a slant", |c| {
        c.past.iter().all(|&it| touch(it, c.mv)) && c.makes_slanting_two()
    }),
    ("That is Kagetsu", |c| [(6, 8), (8, 8)].contains(&c.mv)),
    ("lies behind White's, and makes no two", |c| {
        c.board.is_between(c.last(), c.me, WAYS[1]) != c.next().is_between(c.last(), c.me, WAYS[1])
            && c.twos() == 0
    }),
    ("White has blocked. Do not chase", |c| c.you == Side::White && !c.board.can(c.me, &[Three])),
    ("White can block only one of them", |c| c.twos() >= 2),
    ("the opening is indirect", |c| c.past == [(7, 7), (8, 8)]),
    ("Touch your stone on a slant, in line with White's", |c| {
        touch(c.past[0], c.mv) && c.makes_slanting_two() && way_between(c.mv, c.last()).is_some()
    }),
    ("That is Hogetsu", |c| [(8, 6), (6, 8)].contains(&c.mv) && c.twos() == 1),
    ("White's stone lies on that line, so this is no open two", |c| {
        c.twos() == 0 && way_between(c.mv, c.last()) == Some(WAYS[2])
    }),
    ("you are White, against Hogetsu", |c| c.past == [(7, 7), (8, 8), (8, 6)]),
    ("gives Black a two to think about", |c| c.twos() > 0),
    // Opening rules.
    ("choose the one that makes no open two", Case::is_weakest_ring),
    ("make Black play the one with no open two", Case::is_weakest_ring),
    ("Good. Black has no open two", |c| c.me == Side::Black && !c.next().can(c.me, &[Three])),
    ("Click its mirror image", Case::mirrors_ring),
    ("That would be the same position", Case::mirrors_ring),
    ("near enough the centre for this stone", |c| c.rings.contains(&c.mv) && c.is_in_zone(c.mv)),
    ("The other two lie outside the square", |c| {
        c.rings.iter().filter(|&&it| !c.is_in_zone(it)).count() == 2
    }),
    // Saving threats.
    ("You could make a four now", |c| c.board.can(c.me, &[Four]) && !c.board.wins_by_fours(5)),
    ("Threaten nothing yet. Prepare a four and a three", |c| c.prepares(FOUR_THREE)),
    ("Your next stone can make two threats at once, and the four is still in hand", |c| {
        c.prepares(FOUR_THREE)
    }),
    ("White blocks, and your row is dead", |c| {
        let blocked = c.next().after(c.ends()[0]);
        c.makes(&[Four]) && !blocked.can(c.me, &[Four]) && !blocked.can(c.me, &[OpenFour])
    }),
    ("A three is spent in the same way", |c| c.board.can(c.me, &[Three])),
    ("Make no three. Prepare two at once", |c| c.prepares(TWO_THREES)),
    ("one more stone makes two open threes", |c| c.prepares(TWO_THREES)),
    ("One three alone is easily blocked", |c| c.makes(&[Three])),
    // Double threats.
    ("where two of your lines cross", |c| c.makes(TWO_THREES)),
    ("Make two open threes", |c| c.begins(TWO_THREES)),
    ("White blocks one, and the other becomes an open four", Case::cannot_be_stopped),
    ("That is a single three", |c| c.makes(&[Three])),
    ("the point that lies on both ringed lines", |c| {
        c.rings.iter().all(|&it| way_between(c.answers[0], it).is_some())
    }),
    ("Your opponent may gain time with a four", |c| c.line_of(c.you).contains(&Four)),
    ("Win the game", |c| c.line_of(c.me).last() == Some(&Five)),
    ("Your stone made two open threes", |c| c.makes(TWO_THREES)),
    ("A four with an open three is stronger still", |c| c.makes(FOUR_THREE)),
    ("Make a four and a three", |c| c.begins(FOUR_THREE)),
    ("White had an open three too, but never got a free move", |c| {
        c.board.can(c.you, &[OpenFour]) && c.is_run_of_fours()
    }),
    ("a four alone, and the block lands on the very point", |c| {
        c.makes(&[Four]) && c.ends() == c.answers
    }),
    ("There is no need to block", |c| c.stops_three() && c.board.wins_by_fours(3)),
    ("Black has a three with a gap", |c| c.takes(&[OpenFour]) && c.is_gap(c.mv, c.you)),
    ("One stone blocked a three, and made a four and a three", |c| {
        c.stops_three() && c.makes(FOUR_THREE)
    }),
    ("Ask where Black would play, with another turn", |c| c.board.threats(c.mv, c.you).len() == 2),
    ("Take the point where Black's lines cross", |c| c.board.threats(c.mv, c.you).len() == 2),
    ("Black would have made a four and a three there", |c| c.takes(FOUR_THREE)),
    ("Black makes a four and a three, and wins", |c| {
        c.allows(FOUR_THREE) && c.next().wins_by_fours(3)
    }),
    ("Take the point where your opponent would make two threats", |c| {
        c.board.threats(c.mv, c.you).len() >= 2
    }),
    ("Where two of them cross, one stone makes two fours", |c| c.begins(&[Four, Four])),
    ("Make two fours with one stone", |c| c.begins(&[Four, Four])),
    ("You have two ways to make five", |c| c.ends().len() == 2 && !c.allows(&[Five])),
    ("That is one four alone", Case::makes_one_four),
    ("Those are the ones that your opponent overlooks", |c| {
        let next = c.next();
        c.ends().into_iter().any(|end| WAYS.into_iter().any(|way| next.is_between(end, c.me, way)))
    }),
    ("Black has no three yet", |c| {
        !c.board.can(c.you, &[OpenFour]) && !c.board.can(c.you, &[Four])
    }),
    ("Take the crossing point", |c| c.takes(TWO_THREES)),
    ("One stone has spoiled both lines", |c| {
        let next = c.next();
        let spoiled = WAYS.into_iter().filter(|&way| c.board.shape(c.mv, c.you, way) == Three);
        let mut points = spoiled.flat_map(|way| (-4..=4).map(move |n| (step(c.mv, way, n), way)));
        c.takes(TWO_THREES)
            && points.all(|(it, way)| !next.is_free(it) || next.shape(it, c.you, way) < Three)
    }),
    ("two open twos cross, and makes two threes there", |c| {
        same(&c.next().points(c.you, TWO_THREES), &c.answers)
    }),
    // Forced wins.
    ("a four whose stone gives you another four", Case::is_run_of_fours),
    ("A run of fours leaves Black no choice", Case::is_run_of_fours),
    ("the order in which each one makes the next", Case::is_run_of_fours),
    ("Look for such a run", Case::is_run_of_fours),
    ("never give a free move, until two threats come at once", |c| {
        let is_double = |(board, mv): &(Board, Spot)| board.threats(*mv, c.me).len() == 2;
        c.never_lets_go() && c.plies().iter().step_by(2).any(is_double)
    }),
    ("That is VCT", |c| c.never_lets_go() && !c.board.wins_by_fours(8)),
    ("since White has fours to play", |c| c.line_of(c.you).contains(&Four)),
    ("a three that also makes a new two", |c| {
        c.board.shapes(c.mv, c.me, Two).starts_with(&[Three, Two])
    }),
    ("You kept the attack through all of White's fours", Case::never_lets_go),
    ("no three or four is good enough yet", |c| !c.board.wins_by_fours(8) && c.makes(&[])),
    ("those that do not look like threats", |c| c.makes(&[])),
    // Renju.
    ("Make a double threat that is allowed", |c| c.board.threats(c.mv, c.me).len() == 2),
    ("A four and a three is always allowed", |c| {
        c.makes(FOUR_THREE) && !c.board.is_foul(c.mv, c.me)
    }),
    ("two open threes, which is a foul", |c| c.makes(TWO_THREES) && c.board.is_foul(c.mv, c.me)),
    ("Make exactly five", |c| c.makes(&[Five])),
    ("A five always wins", |c| c.makes(&[Five])),
    ("That would make six in a row", |c| {
        c.makes(&[Overline]) && c.board.row(c.mv, c.me, WAYS[0]) == 6
    }),
    ("the ringed point: it would make two threes", |c| {
        c.board.threats(c.rings[0], c.you) == TWO_THREES && c.board.is_foul(c.rings[0], c.you)
    }),
    ("Make a four that Black may not block", Case::is_unblockable),
    ("Only H6 stops your five, and Black may not", |c| c.is_unblockable() && c.ends() == c.named),
    ("That is a four, but Black blocks it at G5", |c| {
        c.makes(&[Four]) && c.ends() == c.named && !c.is_unblockable()
    }),
    ("Use your fours to bring a line of yours across it", |c| {
        let (blocked, five) =
            (c.board.along(&c.line[..c.line.len() - 2]), c.line[c.line.len() - 1]);
        c.is_run_of_fours() && blocked.is_foul(five, c.you)
    }),
];
