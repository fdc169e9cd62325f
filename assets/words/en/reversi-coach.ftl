## The edges

top_edge = top edge
bottom_edge = bottom edge
left_edge = left edge
right_edge = right edge

## Topics, and the habit that cures each

corner_given = A corner given
corner_given_habit = Before each move, look at every disc that it flips. Could your opponent then jump over one into a corner?
corner_timing = A corner mistimed
corner_timing_habit = Look at the four corners on every turn. Take one that you could lose, and keep one that only you can take as a spare move.
beside_corner = Beside an empty corner
beside_corner_habit = Stay off the three squares next to an empty corner, above all the diagonal one, for as long as you have another move.
edges = An edge lost
edges_habit = Before you play on or near an edge, work out who moves there last. Do not leave a gap of one between your edge discs.
moves_given = Moves given away
moves_given_habit = A safe move is one that risks no corner. Count those that you leave your opponent, and leave fewest. Do not break through their wall.
own_moves = Short of moves
own_moves_habit = Look one answer ahead, and count the safe moves, which risk no corner, that you will still have. Whoever runs out must give a corner up.
loud_moves = Too many discs flipped
loud_moves_habit = Until the last moves, flip few discs, and inner ones. Each disc of yours beside an empty square is a way in for your opponent.
stable_discs = Stable discs
stable_discs_habit = Only discs that can never be flipped are really yours. Grow them outward from your corners, along the edges.
last_moves = The last move lost
last_moves_habit = Near the end, count the empty squares of each region. Play where the number is odd, so that you move last there.

## Faults. A safe move is no X-square, and opens no corner

gives_corner = { $mv } opens the corner { $corner } to { $other }. A corner can never be flipped back.
corner_in_hand = { $mv } opens the corner { $corner } to { $other }, who can take it now or keep it for later. A corner can never be flipped back.
leaves_corner = { $other } can take the corner { $corner }. Another move would shut it, but { $mv } does not.
missed_corner = { $mv } passes up a corner (ringed), and after the reply { $side } cannot take it.
puts_off_corner = { $mv } puts off taking a corner (ringed). It would give { $side } a disc that can never be flipped.
x_square = { $mv } is an X-square, diagonally beside the empty corner { $corner }. It gives { $other } a disc to jump over into that corner.
x_square_loses = { $mv } is an X-square, diagonally beside an empty corner. Step on, and see { $other } take { $corner }.
c_square = { $mv } is a C-square, on the edge beside an empty corner. Step on, and see { $other } take { $corner }.
early_c_square = { $mv } is a C-square, on the edge beside the empty corner { $corner }. It gives { $other } a disc to attack on the way to that corner.
wedge = After { $mv }, { $other } wedges in at { $reply }, between the ringed discs, and goes on to take the corner { $corner }.
loses_corner = { $mv } costs a corner a little later. { $other } answers { $reply }, and goes on to take { $corner }.
corner_too_soon = The corner could wait: it would still be there next turn. Taking { $mv } now opens { $reply } to { $other }.
missed_corner_line = { $side } has a way to win the corner { $corner }. { $mv } lets that chance go.
missed_pass = { $mv } leaves { $other } somewhere to play (ringed). Another move would make { $other } pass.
forced_to_pass = After { $mv } and { $reply }, { $side } has no move at all. { $other } plays twice in a row.
breaks_wall = { $mv } breaks through { $other }'s wall (ringed), which gives { $other } { $count } new safe moves.
opens_moves = { $mv } gives { $other } { $count } new safe moves (ringed). Try to leave your opponent short of moves.
leaves_moves = { $mv } leaves { $other } { $count } safe moves (ringed). Another move would leave fewer.
greed = { $mv } grabs { $count } discs, too early to matter. The { $exposed } ringed ones touch empty squares, so they are easy targets.
frontier = { $mv } builds a wall: { $count } more discs (ringed) touch empty squares. { $other } needs just such discs to move.
runs_out =
    After { $mv } and the answer { $reply }, { $side } has { $count ->
        [0] no safe move left
        [one] one safe move left (ringed)
       *[other] { $count } safe moves left (ringed)
    }. Another move would keep { $due }.
runs_out_later =
    { $mv } leaves { $side } short of moves. Step on: { $plies } moves later, { $side } has { $count ->
        [0] no safe move
        [one] one safe move (ringed)
       *[other] { $count } safe moves (ringed)
    }, and could have had { $due }.
lets_off = { $mv } lets { $other } breathe. Step on: { $plies } moves later, { $other } has { $count } safe moves (ringed), and could have been held to { $due }.
long_wall =
    { $mv } leaves { $side } on the outside. Step on: { $plies ->
        [one] after the answer
       *[other] { $plies } moves later
    }, { $count } of { $side }'s discs (ringed) are targets, beside empty squares.
few_targets =
    { $mv } lets { $other } hide inside. Step on: { $plies ->
        [one] after the answer
       *[other] { $plies } moves later
    }, { $other } shows { $count } targets (ringed) beside empty squares, and could have shown { $due }.
missed_quiet = { $mv } flips outside discs (ringed), which become targets. There is a quiet move, that flips only inner ones.
key_square = Both sides can play { $reply }, and it is the best square for each. { $mv } lets { $other } get there first.
loses_corner_later = { $mv } costs a corner in the end. Step on, and see { $other } take { $corner }.
corner_could_wait = The corner could wait: it would still be there next turn. Taking { $mv } now gives { $other } time for { $reply }.
sweep = { $mv } leaves { $other } a big move. Step on, and see { $square } flip { $count } discs (ringed) that never come back.
gives_tempo = { $mv } leaves { $other } the quiet move { $reply }, which flips only inner discs. Another move would take it away.
private_region = { $other } could not play in the ringed region, so it could be kept for later. { $mv } lets { $other } in.
even_region = { $mv } starts on a region of { $count } empty squares (ringed). That is even, so { $other } gets the last move there.
loses_edge = { $mv } loses the fight for the { $edge }. Step on, and see { $other } get { $count } discs there (ringed).
gives_stable = { $mv } gives ground for good. Step on, and see { $other } gain { $count } discs (ringed) that can never be flipped.
missed_stable = { $mv } is too small. Another move would soon win { $side } the { $count } ringed squares, where discs can never be flipped.
loses_last_move = After { $mv }, { $other } gets the last move in the ringed region, and so has the last word there.

## Merits, each after its clue

only_move_clue = There is only one legal move.
only_move = { $mv } is the only move.
corner_clue = Look at the corners.
takes_corner = { $mv } takes the corner. That disc can never be flipped.
pass_clue = One move leaves { $other } with nowhere to play.
forces_pass = { $mv } leaves { $other } no move, so { $side } plays again.
corner_line_clue = { $side } can work toward the ringed corner.
wins_corner = { $mv } leads to a corner. Step on, and see { $side } take { $corner }.
wedge_clue = Look for a wedge between { $other }'s edge discs.
makes_wedge = { $mv } wedges in between { $other }'s discs (ringed).
guard_clue = { $other } threatens to take the ringed corner. Shut it.
keeps_corner_shut = After { $mv }, { $other } has no way into the corner { $corner }.
stable_clue = One move makes the ringed discs yours for good.
makes_stable = { $mv } makes { $count } discs stable (ringed): they can never be flipped.
fewest_clue = Find the move that leaves { $other } the fewest safe moves.
fewest_moves =
    { $mv } leaves { $other } { $count ->
        [0] no safe move
        [one] only one safe move
       *[other] { $count } safe moves
    }. Every other move leaves more.
quiet_clue = Look for a quiet move: one that flips only inner discs, such as what is ringed.
quiet_move = { $mv } is a quiet move. It flips only inner discs (ringed), which touch no empty square.
odd_clue = Play in a region with an odd number of empty squares.
plays_odd =
    { $mv } { $count ->
        [one] fills a lone empty square, so nobody can answer beside it
       *[other] starts on a region of { $count } squares (ringed). That is odd, so the first player there can hope to be the last
    }.
no_gift_clue = Find a move that gives { $other } no new square to play on.
no_new_moves = { $mv } gives { $other } no new square to play on.
frontier_clue = Keep your wall small: flip as few outside discs as you can.
least_frontier = { $mv } keeps the wall small. No move leaves fewer new targets beside empty squares.
fewer_moves =
    { $mv } leaves { $other } { $count ->
        [0] no safe move
        [one] one safe move
       *[other] { $count } safe moves
    } instead of { $given }.
thinner_wall =
    { $mv } adds { $count ->
        [0] no disc
        [one] only one disc
       *[other] only { $count } discs
    } to the wall.
more_left = After { $mv } and the answer { $reply }, { $side } still has { $count } safe moves (ringed).
more_left_later = { $mv } keeps { $side }'s choices open. Step on: { $plies } moves later, there are still { $count } safe moves (ringed).
squeezes =
    { $mv } keeps the pressure on. Step on: { $plies } moves later, { $other } has { $count ->
        [0] no safe move
        [one] one safe move (ringed)
       *[other] { $count } safe moves (ringed)
    }.
short_wall =
    { $mv } keeps { $side } more on the inside. Step on: { $plies ->
        [one] after the answer
       *[other] { $plies } moves later
    }, the targets beside empty squares are down to { $count }.
more_targets =
    { $mv } keeps { $other } on the outside. Step on: { $plies ->
        [one] after the answer
       *[other] { $plies } moves later
    }, { $count } of { $other }'s discs (ringed) are targets, beside empty squares.
fewer_flips =
    { $mv } flips only { $count ->
        [one] one disc
       *[other] { $count } discs
    } (ringed). Early on, few is good.
takes_square_first = { $mv } takes that square before { $other } can.
denies_reply = After { $mv }, { $other } cannot play { $reply }.
odd_region = { $mv } plays where the number of empty squares is odd (ringed), and { $side } moves last there.
keeps_edge = After { $mv }, { $side } gets { $count } discs on the { $edge } (ringed). Step on to see it.
gains_stable = { $mv } soon wins { $side } { $count } discs (ringed) that can never be flipped. Step on to see it.
moves_last = After { $mv }, it is { $side } who moves last in the ringed region.
