## The edges

top_edge = top edge
bottom_edge = bottom edge
left_edge = left edge
right_edge = right edge

## Terms: how each is spelt, and a meaning of one line

pass_term = must pass
pass_meaning = A player who can flip nothing must pass the turn.
x_square_term = X-square|X-squares
x_square_meaning = X-square: the square diagonally beside a corner.
c_square_term = C-square|C-squares
c_square_meaning = C-square: an edge square next to a corner.
stable_term = stable
stable_meaning = A stable disc can never be flipped again.
quiet_move_term = quiet move|quiet moves
quiet_move_meaning = Quiet move: what it flips touches no empty square.
wall_term = wall
wall_meaning = Wall: a side's discs that face the empty squares.
safe_move_term = safe move|safe moves
safe_move_meaning = Safe move: not beside an empty corner, and opens none.
wedge_term = wedge|wedges
wedge_meaning = Wedge: an edge disc between two of the other side's.
region_term = region
region_meaning = Region: a group of empty squares that touch.
spare_move_term = spare move
spare_move_meaning = Spare move: only you can play it, so it can wait.

## Topics, and the habit that cures each

corner_given = A corner given
corner_given_habit = Before each move, look at every disc that it flips. Could your opponent then jump over one into a corner?
corner_missed = A corner missed
corner_missed_habit = Look at the corners on every turn. If you can take one, take it: it is yours for good.
on_x_square = An X-square
on_x_square_habit = While a corner is empty, keep off its X-square. A disc there is your opponent's stepping stone into the corner.
on_c_square = A C-square
on_c_square_habit = While a corner is empty, keep off the C-squares beside it for as long as you have a safe move.
corner_unguarded = A corner unguarded
corner_unguarded_habit = After each of your opponent's moves, ask whether it leads to a corner. If so, flip the disc that they would jump from.
grabbing = Too greedy
grabbing_habit = Do not flip the most. Only the last count matters, and until then many discs leave you few moves, and force you to give up corners.
corner_timing = A corner mistimed
corner_timing_habit = Take a corner that you could lose. One that only you can take is a spare move, so keep it until you need it.
edges = An edge lost
edges_habit = Before you play on an edge, work out who moves there last. A gap of one between your discs invites a wedge.
moves_given = Moves given away
moves_given_habit = Leave your opponent few safe moves, and do not break through their wall. Whoever runs out must risk a corner.
loud_moves = The outside flipped
loud_moves_habit = Look first for a quiet move. Each disc of yours in the wall is a way in for your opponent.
stable_discs = Discs lost for good
stable_discs_habit = Only stable discs are really yours. Near the end, look for your opponent's biggest move before you make yours.
last_moves = The last move lost
last_moves_habit = Near the end, count the empty squares of each region. Play where the number is odd, so that you move last there.

## Faults. None names the better move, since each also answers a wrong try

gives_corner = { $mv } opens the corner { $corner } to { $other }. A corner can never be flipped back.
x_square_gives = { $mv } is an X-square, and { $other } can jump over it into the corner { $corner }. A corner can never be flipped back.
leaves_corner = { $other } can take the corner { $corner }. Another move would shut it, but { $mv } does not.
missed_corner = { $side } can take a corner (ringed). After { $mv } and the reply, the chance is gone.
puts_off_corner = { $side } can take a corner (ringed), which can never be flipped back. { $mv } does not.
x_square = { $mv } is an X-square. It gives { $other } a stepping stone into the empty corner { $corner }.
x_square_loses = { $mv } is an X-square, a stepping stone into the corner. Step on, and see { $other } take { $corner }.
c_square = { $mv } is a C-square, on the edge beside an empty corner. Step on, and see { $other } take { $corner }.
early_c_square = { $mv } is a C-square, beside the empty corner { $corner }. { $other } can attack it on the way to that corner.
wedge = After { $mv }, { $other } wedges in at { $reply }, between the ringed discs, and goes on to take the corner { $corner }.
loses_corner = { $mv } costs a corner a little later. { $other } answers { $reply }, and goes on to take { $corner }.
loses_corner_later = { $mv } costs a corner in the end. Step on, and see { $other } take { $corner }.
corner_too_soon = The corner could wait: it would still be there next turn. Taking { $mv } now leaves { $other } the safe move { $reply }.
corner_could_wait = The corner { $mv } could wait. Another move keeps it from { $other }, as a spare move for later.
missed_corner_line = { $side } has a way to win the corner { $corner }. { $mv } lets that chance go.
missed_pass = { $mv } leaves { $other } somewhere to play (ringed). After another move, { $other } must pass.
forced_to_pass = After { $mv }, { $other } plays { $reply }, and { $side } must pass. { $other } plays twice in a row.
runs_out = After { $mv } and the answer { $reply }, { $side } has no safe move left.
breaks_wall = { $mv } breaks through { $other }'s wall (ringed). Now { $other } has new safe moves on that side.
opens_moves = { $mv } gives { $other } new safe moves (ringed). Try to leave your opponent short of them.
greed = { $mv } flips as many as it can, but that does not matter yet. { $other } can flip the ringed discs back, and needs them to move.
frontier = { $mv } adds the ringed discs to your own wall. { $other } needs just such discs to move.
missed_quiet = { $mv } flips outside discs (ringed), which { $other } can use. There is a quiet move.
key_square = Both sides can play { $reply }, and it is the best square for each. { $mv } lets { $other } get there first.
sweep = { $mv } leaves { $other } a big move. Step on, and see { $square } flip discs that never come back.
gives_tempo = { $mv } leaves { $other } the quiet move { $reply }. Another move would take it away.
private_region = { $other } could not play in this region, so it held a spare move. { $mv } lets { $other } in (ringed).
even_region = { $mv } starts on a region of { $count } squares. That is even, so { $other } gets the last move there (ringed).
loses_edge = { $mv } loses the fight for the { $edge }. Step on, and see { $other } make stable discs there.
loses_last_move = After { $mv }, { $other } gets the last move in the ringed region, and so has the last word there.

## Merits, each after its clue

only_move_clue = There is only one legal move.
only_move = { $mv } is the only move.
alike_clue = All the moves are alike here: each is a mirror of the others. Play any of them.
all_alike = { $mv } will do. Every move here is a mirror of it.
corner_clue = Look at the corners.
takes_corner = { $mv } takes the corner. That disc can never be flipped.
pass_clue = After one move here, { $other } must pass.
forces_pass = After { $mv }, { $other } must pass, so { $side } plays again.
corner_line_clue = { $side } can work toward the ringed corner.
wins_corner = { $mv } leads to a corner. Step on, and see { $side } take { $corner }.
wedge_clue = Look for a wedge between { $other }'s edge discs.
makes_wedge = { $mv } wedges in between { $other }'s discs (ringed).
guard_clue = { $other } threatens to take the ringed corner. Shut it.
keeps_corner_shut = After { $mv }, { $other } has no way into the corner { $corner }.
stable_clue = One move makes the ringed discs yours for good.
makes_stable = { $mv } makes the ringed discs stable: they can never be flipped.
only_safe_clue = There is just one safe move. Every other risks a corner.
only_safe = { $mv } is the one safe move. Every other risks a corner.
fewest_clue = Find the move that leaves { $other } the fewest safe moves.
fewest_moves = { $mv } leaves { $other } short of safe moves. Every other move leaves more.
quiet_clue = Look for a quiet move, which flips only what is ringed.
quiet_move = { $mv } is a quiet move. It flips only inner discs (ringed), which touch no empty square.
odd_clue = Play in a region with an odd number of empty squares.
plays_odd =
    { $mv } { $count ->
        [one] fills a lone empty square, so nobody can answer beside it
       *[other] starts on a region of { $count } squares. That is odd, so the first player there can hope to be the last
    }.
no_gift_clue = Find a move that gives { $other } no new square to play on.
no_new_moves = { $mv } gives { $other } no new square to play on.
one_flip_clue = Few is good for now. Flip only the ringed disc.
fewer_flips =
    { $mv } flips only { $count ->
        [one] one disc
       *[other] { $count } discs
    } (ringed). Until the end, few is good.
frontier_clue = Keep your wall small: flip as few outside discs as you can.
least_frontier = { $mv } keeps your wall small. No move adds fewer discs to it.
flips_clue = Look for the move that flips what is ringed.
takes_square_first = { $mv } takes that square before { $other } can.
denies_reply = After { $mv }, { $other } cannot play { $reply }.
odd_region = { $mv } plays in a region with an odd number of squares, and { $side } moves last there.
moves_last = After { $mv }, it is { $side } who moves last in the ringed region.
