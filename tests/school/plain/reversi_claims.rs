//! What Reversi's lessons say, in their order.

use super::reversi::{
    Board, CORNERS, is_c_square, is_edge, is_x_square, nearest_corner, share_edge,
};
use super::{Case, Claim, Plain, Spot, same, touch};
use black_and_white_world::model::Side;
use black_and_white_world::teaching::Setting;

pub const MAXIMS: &[&str] = &[
    "The game ends when nobody can move",
    "each disc of yours beside an empty square",
    "Parity decides most close games",
];

pub const CLAIMS: &[Claim<Board>] = &[
    ("They turn black", |c| c.next().owns(Side::Black, &c.flips())),
    ("Trap a white disc", |c| c.flips().len() == 1),
    ("That is a move", |c| c.board.can(c.me, c.mv)),
    ("No white disc would lie between", |c| c.board.at(c.mv).is_none() && c.flips().is_empty()),
    ("One disc can trap in several directions", |c| c.lines().len() > 1),
    ("Flip five discs at once", |c| c.flips().len() == 5),
    ("Three lines at once", |c| c.lines().len() == 3),
    ("White has no disc left", |c| c.next().discs(c.you).is_empty()),
    ("traps only one line", |c| c.lines().len() == 1),
    ("traps two lines", |c| c.lines().len() == 2),
    ("the square that traps three", |c| c.board.lines(c.answers[0], c.me).len() == 3),
    // Passing.
    ("must pass, and the other goes again", |c| c.next().turn() == c.me),
    ("Leave White no move", |c| c.replies().is_empty()),
    ("White has far more discs, but cannot move", |c| {
        c.replies().is_empty() && c.next().discs(c.you).len() > 2 * c.next().discs(c.me).len()
    }),
    ("take the rest of the board", |c| c.next().can_fill(c.me)),
    ("White can still play B1", Case::allows_named),
    ("and now a corner too", |c| c.opened().iter().any(|it| CORNERS.contains(it))),
    ("Win the game", |c| c.wins() && c.board.along(&c.line).moves().is_empty()),
    ("You have more discs, so you win", |c| c.board.along(&c.line).margin(c.me) > 0),
    ("White takes B8, and wins", |c| c.next().after(c.named[0]).margin(c.you) > 0),
    // Corners.
    ("Look at all four", |c| same(&c.rings, &CORNERS)),
    ("Take a corner", |c| CORNERS.contains(&c.mv)),
    ("and so are the two beside it on the edge", |c| c.stable_gain() == 3),
    ("beside the corner, and not in it", |c| touch(c.mv, c.answers[0])),
    ("may last for only one move", |c| CORNERS.contains(&c.mv)),
    ("Find the corner that is open", |c| c.board.open_corners(c.me) == [c.mv]),
    ("Next turn it would have been too late", |c| {
        let others = c.board.moves().into_iter().filter(|&it| it != c.mv);
        others.map(|it| c.board.after(it)).all(|it| !it.after_each_move(|it| it.can(c.me, c.mv)))
    }),
    ("White answers D8, which flips your disc on C8", |c| {
        c.next().flips(c.named[0], c.you).contains(&c.named[1])
    }),
    ("The way into the corner is gone", |c| {
        c.next().after(c.named[0]).open_corners(c.me).is_empty()
    }),
    ("Here White can, over your edge discs", |c| {
        let flips = c.board.flips(c.rings[0], c.you);
        flips.len() > 1 && flips.into_iter().all(is_edge)
    }),
    ("Shut the ringed corner", |c| !c.allows(c.rings[0])),
    ("You flipped the disc that White needed", |c| c.flips().len() == 1 && !c.allows(c.rings[0])),
    ("takes the corner, and four of your edge discs", |c| {
        c.next().flips(c.rings[0], c.you).into_iter().filter(|&it| is_edge(it)).count() == 4
    }),
    ("White's last disc has a purpose", |c| {
        let earlier = Board::start(&Setting::find("", "")).along(&c.past[..c.past.len() - 1]);
        earlier.open_corners(c.you).is_empty() && !c.board.open_corners(c.you).is_empty()
    }),
    ("See the threat, and stop it", |c| c.next().open_corners(c.you).is_empty()),
    ("With E1 flipped, White has nothing to jump from", |c| {
        c.flips().contains(&c.named[0]) && c.next().open_corners(c.you).is_empty()
    }),
    ("White jumps along the top edge into A1", |c| {
        c.allows_named() && c.next().flips(c.named[0], c.you).iter().all(|it| it.1 == 0)
    }),
    // X-squares and C-squares.
    ("The ringed squares are X-squares", |c| {
        c.rings.iter().all(|&it| is_x_square(it) && c.board.at(nearest_corner(it)).is_none())
    }),
    ("Make a move that keeps off them", |c| !c.rings.contains(&c.mv)),
    ("Stay off the X-squares", |c| !is_x_square(c.mv)),
    ("is an X-square", |c| is_x_square(c.mv) && c.board.at(c.corner()).is_none()),
    ("one disc on the long diagonal to take the corner", |c| c.allows(c.corner())),
    ("White has played on an X-square", |c| {
        is_x_square(c.rings[0]) && c.board.owns(c.you, &c.rings)
    }),
    ("Use it", |c| CORNERS.contains(&c.mv)),
    ("You jumped over it", |c| c.flips().contains(&c.rings[0]) && CORNERS.contains(&c.mv)),
    ("C-squares (ringed) lie on the edge", |c| c.rings.iter().all(|&it| is_c_square(it))),
    ("Make a move that risks no corner", |c| {
        !touch(c.mv, c.corner()) && c.next().open_corners(c.you).is_empty()
    }),
    ("A C-square is least risky when", |c| !is_c_square(c.mv)),
    ("Black has H6, and jumps from there over your disc", |c| {
        c.board.owns(c.you, &c.named) && c.next().flips(c.corner(), c.you).contains(&c.mv)
    }),
    ("A lone disc on a C-square (ringed)", |c| {
        let mut discs = [c.me, c.you].into_iter().flat_map(|side| c.board.discs(side));
        is_c_square(c.rings[0]) && discs.all(|it| it == c.rings[0] || !share_edge(it, c.rings[0]))
    }),
    ("Attack it.", |c| c.next().can(c.me, nearest_corner(c.rings[0]))),
    ("Now you threaten H8, and White has to spend a move", |c| {
        c.next().can(c.me, c.named[0]) && !c.next().after_each_move(|it| it.can(c.me, c.named[0]))
    }),
    ("on the same edge, but leaves a gap", |c| {
        share_edge(c.mv, c.rings[0]) && !touch(c.mv, c.rings[0])
    }),
    ("Trap discs in two directions at once", |c| c.lines().len() >= 2),
    ("Your opponent could take a corner. Shut it", |c| {
        !c.board.open_corners(c.you).is_empty() && c.next().open_corners(c.you).is_empty()
    }),
    ("Jump over an X-square", |c| c.jumps_over(is_x_square)),
    ("Jump over a C-square", |c| c.jumps_over(is_c_square)),
    ("Leave your opponent no move", |c| c.replies().is_empty()),
    // Safe moves.
    ("A safe move is not beside an empty corner", |c| c.board.open_corners(c.you).is_empty()),
    ("Find the one safe move", Case::is_only_safe_move),
    ("Every other move would have put a corner at risk", Case::is_only_safe_move),
    ("That square is beside an empty corner", |c| {
        touch(c.mv, c.corner()) && c.board.at(c.corner()).is_none()
    }),
    ("far from the corners can be unsafe too", |c| c.board.open_corners(c.you).is_empty()),
    ("what it flips opens a corner", |c| !touch(c.mv, c.corner()) && !c.is_safe(c.mv)),
    // The opening.
    ("keep to the sixteen middle squares, from C3 to F6", |c| c.named == [(2, 2), (5, 5)]),
    ("Play inside the sixteen middle squares", Case::is_in_middle),
    ("Your disc is far from every corner", Case::is_in_middle),
    ("That steps outside, while there is still a move", |c| !c.is_in_middle()),
    ("The middle squares soon run out", |c| c.is_wanted(c.mv)),
    ("one middle square fewer for your opponent", |c| c.is_wanted(c.mv)),
    ("White has three answers", |c| c.past.len() == 1 && c.board.moves().len() == 3),
    ("do not flip the row beside Black's", |c| {
        c.next().discs(c.me).iter().any(|it| it.1 != c.mv.1)
    }),
    ("D6 is the perpendicular, and F6 the diagonal", |c| {
        c.named == c.answers && c.past == [(5, 4)]
    }),
    ("That is the parallel. Your discs lie in one row", |c| {
        c.next().discs(c.me).iter().all(|it| it.1 == c.mv.1)
    }),
    ("This is the diagonal opening", |c| c.past.starts_with(&[(5, 4), (5, 5)])),
    ("Flip one disc only, and stay in the middle", |c| c.flips().len() == 1 && c.is_in_middle()),
    ("Most named openings are made of such moves", Case::is_in_middle),
    // Stable discs.
    ("Gain stable discs on an edge", |c| c.stable_gain() > 0),
    ("Stable discs grow from a corner (ringed)", |c| c.board.anchored(c.me).contains(&c.rings[0])),
    ("Gain four stable discs on an edge", |c| c.stable_gain() == 4),
    ("The four on the edge are yours to the end", |c| c.stable_gain() == 4),
    ("adds nothing on the edge, and Black can take H4", |c| {
        c.stable_gain() == 0 && c.allows_named()
    }),
    ("Both sides want the same square", |c| c.is_wanted(c.mv)),
    ("Build out from a corner of yours", |c| c.stable_gain() > 0),
    ("Six discs on the left edge are yours for good", |c| {
        c.next().anchored(c.me).iter().filter(|it| it.0 == 0).count() == 6
    }),
    ("White can take A4 first, and keep those edge discs", |c| {
        let saved: Vec<_> =
            c.board.flips(c.named[0], c.me).into_iter().filter(|&it| is_edge(it)).collect();
        c.next().after(c.named[0]).after_each_move(|it| it.owns(c.you, &saved))
    }),
    // The fight for moves.
    ("Flip as few discs as you can", |c| c.flip_counts().min() == Some(c.flips().len())),
    ("One disc. Black stays on the outside", |c| {
        let next = c.next();
        let outside = |side| next.discs(side).into_iter().filter(|&it| next.is_outside(it)).count();
        c.flips().len() == 1 && outside(c.you) > outside(c.me)
    }),
    ("Six discs, the most on offer", |c| c.flips().len() == 6 && c.flip_counts().max() == Some(6)),
    ("flips several discs, and Black gets new moves through them", |c| {
        let is_through =
            |&&it: &&Spot| c.next().flips(it, c.you).iter().any(|it| c.flips().contains(it));
        c.flips().len() > 2 && c.opened().iter().filter(is_through).count() > 1
    }),
    ("There is a move that flips one", |c| c.flip_counts().min() == Some(1)),
    ("An inner disc (ringed) touches no empty square", |c| !c.next().is_outside(c.rings[0])),
    ("Flip only the ringed disc", |c| c.flips() == c.rings),
    ("That is a quiet move", Case::is_quiet),
    ("White has no more moves than before", |c| c.replies().len() <= c.board.moves_of(c.you).len()),
    ("flips an outside disc", |c| !c.is_quiet()),
    ("gives White a new move near the top", |c| c.opened().iter().any(|it| it.1 < 3)),
    ("Look for holes among the discs", Case::is_quiet),
    ("Take the quiet square that both sides want", |c| c.is_quiet() && c.is_wanted(c.mv)),
    ("one inner disc, and White wanted that square", |c| {
        c.flips().len() == 1 && c.is_quiet() && c.is_wanted(c.mv)
    }),
    ("leaves E3 to White", Case::allows_named),
    ("quiet too, but White cannot play there", |c| c.is_quiet() && !c.is_wanted(c.mv)),
    ("Black's outside discs (ringed) are a wall", |c| {
        c.board.owns(c.you, &c.rings) && c.rings.iter().all(|&it| c.board.is_outside(it))
    }),
    ("Black cannot play on that side", |c| {
        c.board.moves_of(c.you).iter().all(|mv| c.rings.iter().all(|ring| ring.1 < mv.1))
    }),
    ("Move without breaking the wall", |c| !c.breaks_wall()),
    ("The wall stands, and Black is left with a single move", |c| {
        !c.breaks_wall() && c.replies().len() == 1
    }),
    ("cuts through the wall. Black gets new moves", |c| c.breaks_wall() && c.opened().len() > 2),
    ("That keeps the wall", |c| !c.breaks_wall()),
    ("gives Black two new moves. Another gives none", |c| {
        c.opened().len() == 2 && c.opened_by(c.answers[0]).is_empty()
    }),
    ("is a tempo, and edges often hold one", |c| is_edge(c.mv) && c.opened().is_empty()),
    ("Give Black no new move", |c| c.opened().is_empty()),
    ("Nothing has opened", |c| c.opened().is_empty() && c.next().turn() == c.you),
    ("gives Black fresh moves. Look along the bottom edge", |c| {
        c.opened().len() > 1 && c.answers[0].1 == 7
    }),
    ("White has a long wall on the right, and few safe moves", |c| {
        let wall =
            c.board.discs(c.you).into_iter().filter(|&it| it.0 > 3 && c.board.is_outside(it));
        let safe = c.board.moves_of(c.you).into_iter().filter(|&it| !touch(it, nearest_corner(it)));
        wall.count() >= 8 && safe.count() <= 3
    }),
    ("Find the tempo", |c| c.opened().is_empty()),
    ("You passed the turn to White at no cost", |c| {
        c.opened().is_empty() && c.next().turn() == c.you
    }),
    ("breaks White's wall, and White can breathe", |c| !c.is_quiet() && c.opened().len() > 1),
    ("Find a quiet move", Case::is_quiet),
    ("So have as few as you can", |c| c.excess_outside() == 0),
    ("Leave yourself the fewest outside discs", |c| c.excess_outside() == 0),
    ("No other move keeps so much of you inside", |c| {
        c.excess_outside() == 0 && c.answers.len() == 1
    }),
    ("at least three more outside discs", |c| c.excess_outside() >= 3),
    ("A long flip along the outside", |c| c.flip_counts().max() >= Some(4)),
    ("Move without flipping the ringed wall", |c| {
        c.board.owns(c.you, &c.rings)
            && c.rings.iter().all(|&it| c.board.is_outside(it))
            && !c.breaks_wall()
    }),
    ("Leave your opponent few moves", |c| c.excess_replies() == 0),
    ("Leave your opponent as few moves as you can", |c| c.excess_replies() == 0),
    ("Your opponent has three moves at most", |c| c.replies().len() <= 3),
    ("at least three more moves than the best", |c| c.excess_replies() >= 3),
    ("A move can take replies away", |c| c.replies().len() < c.board.moves_of(c.you).len()),
    ("Give your opponent no new move", |c| c.opened().is_empty()),
    // The long diagonal.
    ("on an X-square, but holds the whole long diagonal", |c| {
        let is_held = |&corner: &Spot| {
            let discs = c.board.diagonal(corner);
            c.board.at(corner).is_none()
                && touch(discs[0], corner)
                && c.board.owns(c.you, &discs)
                && c.flips().iter().any(|it| discs.contains(it))
        };
        CORNERS.iter().any(is_held)
    }),
    ("Open a way into a corner that cannot be shut", Case::wins_corner),
    ("you can take a corner next", Case::wins_corner),
    ("no way into a corner yet", |c| c.next().open_corners(c.me).is_empty()),
    ("It is not enough to cut in", Case::wins_corner),
    ("opens a corner, but your opponent can shut it", |c| {
        !c.next().open_corners(c.me).is_empty() && !c.wins_corner()
    }),
    ("the whole long diagonal (ringed)", |c| same(&c.board.diagonal(c.corner()), &c.rings)),
    ("Take the whole ringed diagonal", |c| c.next().owns(c.me, &c.rings)),
    ("White cannot take H1 now", |c| c.holds_diagonal() && !c.allows_named()),
    ("a C-square beside white discs, and White takes the corner", |c| {
        is_c_square(c.mv) && c.allows(c.corner())
    }),
    ("You can play on two X-squares here", |c| {
        c.board.moves().into_iter().filter(|&it| is_x_square(it)).count() == 2
    }),
    ("Find the X-square that you can afford", Case::holds_diagonal),
    ("The diagonal is all black", Case::holds_diagonal),
    ("White has a disc on that diagonal, and can take the corner", |c| {
        let flips = c.next().flips(c.corner(), c.you);
        is_x_square(c.mv) && flips.contains(&c.mv)
    }),
    // The edges.
    ("between two of White's on an edge (ringed)", |c| {
        c.is_gap(c.mv) && c.rings.iter().all(|&it| touch(it, c.mv))
    }),
    ("It cannot be flipped, and it attacks the corner", |c| {
        c.keeps_wedge() && c.next().can(c.me, c.corner())
    }),
    ("Wedge in", |c| c.is_gap(c.mv)),
    ("White cannot flip the wedge, so nothing stops you taking A1", |c| {
        c.keeps_wedge() && c.next().after_each_move(|it| it.can(c.me, c.named[0]))
    }),
    ("can fill the gap at", Case::leaves_gap),
    ("between your own edge discs. Black just has", |c| c.is_gap(c.mv) && touch(c.last(), c.mv)),
    ("Punish it", |c| c.is_gap(c.mv)),
    ("You have taken the gap, and A5 with it", |c| {
        c.is_gap(c.mv) && c.flips().contains(&c.named[0])
    }),
    ("Five discs that reach one C-square (ringed)", |c| {
        let edge: Vec<_> =
            c.board.discs(c.you).into_iter().filter(|&it| share_edge(it, c.rings[0])).collect();
        same(&edge, &c.rings) && edge.len() == 5 && is_c_square(c.rings[0]) && is_x_square(c.mv)
    }),
    ("Offer White the corner H8", Case::allows_named),
    ("why White dare not take the corner", |c| {
        let taken = c.next().after(c.corner());
        taken.moves().into_iter().any(|it| taken.after(it).can(c.me, nearest_corner(c.rings[0])))
    }),
    ("White can play H7, and the edge is balanced: six discs", |c| {
        let discs = c.next().after(c.named[0]).discs(c.you);
        discs.into_iter().filter(|&it| share_edge(it, c.named[0])).count() == 6
    }),
    ("White has taken the corner, and that leaves a gap of one", |c| {
        CORNERS.contains(&c.last()) && c.is_gap(c.mv) && c.rings.iter().all(|&it| touch(it, c.mv))
    }),
    ("Finish the plan", |c| c.is_gap(c.mv)),
    ("The wedge wins H1, and all of the edge but H8", |c| {
        let (corner, lost) = (c.named[0], c.named[1]);
        let edge: Vec<_> = (0..8).map(|row| (corner.0, row)).filter(|&it| it != lost).collect();
        c.next().after_each_move(|it| it.can(c.me, corner) && it.after(corner).owns(c.me, &edge))
    }),
    ("invites a wedge", |c| c.is_own_gap(c.mv)),
    ("Fill the gap in your edge", |c| c.is_own_gap(c.mv)),
    ("Your discs are joined, and there is no room", |c| c.is_own_gap(c.mv)),
    ("can still wedge into the gap", |c| c.is_own_gap(c.answers[0]) && c.allows(c.answers[0])),
    ("A gap may have just come within reach", |c| {
        let earlier = Board::start(&Setting::find("", "")).along(&c.past[..c.past.len() - 1]);
        !earlier.can(c.you, c.mv)
    }),
    ("Attack the unbalanced edge from its X-square", Case::attacks_unbalanced_edge),
    // The ending.
    ("With two or three squares left", |c| (2..=3).contains(&c.line.len())),
    ("You counted right, and you win", Case::wins),
    ("That order loses", |c| c.next().margin(c.me) < 0),
    ("The biggest flip is not always the best", |c| c.flip_counts().max() > Some(c.flips().len())),
    ("Well counted. You win", Case::wins),
    ("flips more now, but it loses in the end", |c| {
        c.flips().len() > c.board.flips(c.answers[0], c.me).len() && c.next().margin(c.me) < 0
    }),
    ("The corner can wait. Take a square that both sides want", |c| {
        let corners = c.board.open_corners(c.me);
        !corners.is_empty()
            && corners.iter().all(|&it| !c.board.can(c.you, it))
            && c.is_wanted(c.mv)
    }),
    ("play where the number of empty squares is odd", |c| c.board.region(c.mv).len() % 2 == 1),
    ("You moved last in both regions", |c| {
        let lasts = c.plies().into_iter().filter(|(board, mv)| board.region(*mv).len() == 1);
        c.replies().len() == 1 && lasts.map(|it| it.0.turn()).eq([c.me; 2])
    }),
    ("two squares, so Black gets the last word there", |c| c.opens_pair().is_some()),
    ("Take the lone square first", |c| c.board.region(c.answers[0]).len() == 1),
    ("Count the empty squares of each region", |c| c.board.region(c.mv).len() % 2 == 1),
    ("a region of two, and White finishes it in the corner", |c| {
        c.opens_pair() == Some(c.corner())
    }),
    ("Black cannot play in the ringed corner, so it will still be there", |c| {
        c.can_wait(c.rings[0])
    }),
    ("First take what both sides want", |c| c.is_wanted(c.mv)),
    ("Black wanted F8 too, and H8 could wait", |c| {
        c.mv == c.named[0] && c.is_wanted(c.mv) && c.can_wait(c.named[1])
    }),
    ("Taking it now lets Black in beside it", |c| {
        CORNERS.contains(&c.mv) && c.opened().iter().any(|&it| touch(it, c.mv))
    }),
    ("Keep it until you need it, even if it is a corner", |c| {
        CORNERS.iter().any(|&it| c.can_wait(it))
    }),
    ("Only you could take A8", |c| c.mv != c.named[0] && c.can_wait(c.named[0])),
    ("That spends your spare move", |c| !c.is_wanted(c.mv)),
];
