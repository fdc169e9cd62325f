## A card holds 8 lines of 25 letters, and what is asked must take no more than 3


## Flipping discs

lesson_flipping = Flipping discs
flipping_1_tell = Place a disc so that white discs are trapped in a line between it and another of yours. They turn black.
flipping_1_ask = Trap a white disc.
flipping_1_right = That is a move. Every move must flip at least one disc.
flipping_1_slip_1 = No white disc would lie between that square and a black disc. The small rings show where you may play.
flipping_2_tell = One disc can trap in several directions: across, down and on a slant. All of those lines flip.
flipping_2_ask = Flip five discs at once.
flipping_2_right = Three lines at once, and White has no disc left. You win!
flipping_2_slip_1 = That traps only one line. Find the square that traps three.
flipping_2_slip_2 = That traps two lines. Find the square that traps three.

## Passing, and the end

lesson_passing = Passing, and the end
passing_1_tell = A player who can flip nothing must pass, and the other goes again. That is often worth a game.
passing_1_ask = Leave White no move.
passing_1_right = White has far more discs, but cannot move. You will take the rest of the board.
passing_1_slip_1 = White can still play B1, and now a corner too.
passing_2_tell = The game ends when nobody can move, and the side with more discs wins. At the very end, count each order.
passing_2_right = You have more discs, so you win. Only the final count matters.
passing_2_slip_1 = Then White takes B8, and wins. Take that square yourself.

## Take the corner

lesson_corners = Take the corner
corners_1_tell = A disc in a corner can never be trapped, so it is yours for good. Look at all four on every turn.
corners_1_ask = Take a corner.
corners_1_right = That disc is yours for good, and so are the two beside it on the edge.
corners_1_slip_1 = That is beside the corner, and not in it. Go one square further.
corners_2_tell = A chance at a corner may last for only one move.
corners_2_ask = Find the corner that is open.
corners_2_right = Yes. Next turn it would have been too late.
corners_2_slip_1 = White answers D8, which flips your disc on C8. The way into the corner is gone.

## Guard your corners

lesson_guard = Guard your corners
guard_1_tell = Before each move, ask whether White could jump into a corner. Here White can, over your edge discs.
guard_1_ask = Shut the ringed corner.
guard_1_right = You flipped the disc that White needed. Now the corner is shut.
guard_1_slip_1 = White takes the corner, and four of your edge discs with it.
guard_2_tell = White's last disc has a purpose. Follow the lines from it to the corners.
guard_2_ask = See the threat, and stop it.
guard_2_right = Right. With E1 flipped, White has nothing to jump from.
guard_2_slip_1 = That leaves the threat standing. White jumps along the top edge into A1.

## X-squares

lesson_x_squares = X-squares
x_squares_1_tell = The ringed squares are X-squares. A disc there is a stepping stone into the empty corner, for the other side.
x_squares_1_ask = Make a move that keeps off them.
x_squares_1_right = Good. Stay off the X-squares for as long as you have another move.
x_squares_1_slip_1 = That is an X-square. Black needs only one disc on the long diagonal to take the corner.
x_squares_2_tell = White has played on an X-square too early (ringed).
x_squares_2_ask = Use it.
x_squares_2_right = You jumped over it, from the middle of the board into the corner.

## C-squares

lesson_c_squares = C-squares
c_squares_1_tell = C-squares (ringed) lie on the edge beside a corner. They are risky when the other side has a disc on that edge.
c_squares_1_ask = Make a move that risks no corner.
c_squares_1_right = Good. A C-square is least risky when the edge beside it is all yours.
c_squares_1_slip_1 = Black has H6, and jumps from there over your disc into the corner.
c_squares_1_slip_2 = That is an X-square, which puts a corner at risk too.
c_squares_2_tell = A lone disc on a C-square (ringed) is a target. Put a disc beside it, and you threaten the corner.
c_squares_2_ask = Attack it.
c_squares_2_right = Now you threaten H8, and White has to spend a move on that.
c_squares_2_slip_1 = That is on the same edge, but leaves a gap. Play next to the ringed disc.

## Stable discs

lesson_stable = Stable discs
stable_1_tell = A disc that can never be flipped is stable. Stable discs grow from a corner (ringed), along the edges.
stable_1_ask = Gain four stable discs on an edge.
stable_1_right = The four on the edge are yours to the end, whatever else happens.
stable_1_slip_1 = That adds nothing on the edge, and Black can take H4 first.
stable_2_tell = One stable disc is worth many that can be flipped back. Both sides want the same square here.
stable_2_ask = Build out from a corner of yours.
stable_2_right = Six discs on the left edge are yours for good.
stable_2_slip_1 = White can take A4 first, and keep those edge discs.

## Fewer is better

lesson_few_discs = Fewer is better
few_discs_1_tell = Only the last count matters. Until then, each disc of yours beside an empty square gives Black a way to move.
few_discs_1_ask = Flip as few discs as you can.
few_discs_1_right = One disc. Black stays on the outside, where discs are targets.
few_discs_1_slip_1 = Six discs, the most on offer! But the count means nothing yet. There is a move that flips one.
few_discs_1_slip_2 = That flips several discs, and Black gets new moves through them. There is a move that flips one.

## Quiet moves

lesson_quiet_moves = Quiet moves
quiet_moves_1_tell = Which discs you flip matters more than how many. An inner disc (ringed) touches no empty square once you have moved.
quiet_moves_1_ask = Flip only the ringed disc.
quiet_moves_1_right = That is a quiet move. White has no more moves than before.
quiet_moves_1_slip_1 = That flips an outside disc, and gives White a new move near the top.
quiet_moves_2_tell = Look for holes among the discs. A square that is quiet for you is often quiet for White too, so take it first.
quiet_moves_2_ask = Take the quiet square that both sides want.
quiet_moves_2_right = Yes. It flips one inner disc, and White wanted that square too.
quiet_moves_2_slip_1 = That flips an outside disc, and leaves E3 to White.
quiet_moves_2_slip_2 = That is quiet too, but White cannot play there, so it can wait. It leaves E3 to White.

## Leave the wall alone

lesson_walls = Leave the wall alone
walls_1_tell = Black's outside discs (ringed) are a wall. With no white disc to flip there, Black cannot play on that side.
walls_1_ask = Move without breaking the wall.
walls_1_right = The wall stands, and Black is left with a single move.
walls_1_slip_1 = That cuts through the wall. Black gets new moves all round your discs.
walls_1_slip_2 = That keeps the wall, but it is an X-square, and risks the corner.
walls_1_slip_3 = That keeps the wall, but gives Black two new moves. Another gives none.

## Gain a tempo

lesson_tempo = Gain a tempo
tempo_1_tell = Whoever runs out of safe moves must risk a corner. A move that gives nothing away is a tempo, and edges often hold one.
tempo_1_ask = Give Black no new move.
tempo_1_right = Nothing has opened, and now it is Black who must find a move.
tempo_1_slip_1 = That gives Black fresh moves. Look along the bottom edge.
tempo_2_tell = White has a long wall on the right, and few safe moves. Keep it that way, and White will have to open up.
tempo_2_ask = Find the tempo.
tempo_2_right = Right. You passed the turn to White at no cost.
tempo_2_slip_1 = That breaks White's wall, and White can breathe again.

## The long diagonal

lesson_diagonal = The long diagonal
diagonal_1_tell = You can afford an X-square while the whole long diagonal (ringed) is yours. White then has no disc to jump from.
diagonal_1_ask = Take the whole ringed diagonal.
diagonal_1_right = White cannot take H1 now. But check on each move that White cannot cut into the diagonal.
diagonal_1_slip_1 = That is a C-square beside white discs, and White takes the corner.
diagonal_2_tell = You can play on two X-squares here. After one of them, White has no disc on that diagonal.
diagonal_2_ask = Find the X-square that you can afford.
diagonal_2_right = The diagonal is all black, and you have gained a move.
diagonal_2_slip_1 = Not that one. White has a disc on that diagonal, and can take the corner.

## Wedges

lesson_wedges = Wedges
wedges_1_tell = A disc between two of White's on an edge (ringed) is a wedge. It cannot be flipped, and it attacks the corner.
wedges_1_ask = Wedge in.
wedges_1_right = White cannot flip the wedge, so nothing stops you taking A1.
wedges_1_slip_1 = White can fill the gap at C1, and then the chance is gone.
wedges_2_tell = So never leave a gap of one between your own edge discs. Black just has.
wedges_2_ask = Punish it.
wedges_2_right = Good. You have taken the gap, and A5 with it.
wedges_2_slip_1 = Black can fill the gap at A4, and then the chance is gone.

## The unbalanced edge

lesson_unbalanced = The unbalanced edge
unbalanced_1_tell = Five discs that reach one C-square (ringed) are an unbalanced edge. Attack it from the X-square at its open end.
unbalanced_1_ask = Offer White the corner H8.
unbalanced_1_right = It looks like a blunder. The next step shows why White dare not take the corner.
unbalanced_1_slip_1 = White can play H7, and the edge is balanced: six discs, with no gap to wedge into.
unbalanced_2_tell = White has taken the corner, and that leaves a gap of one between the ringed discs.
unbalanced_2_ask = Finish the plan.
unbalanced_2_right = The wedge wins H1, and all of the edge but H8.
unbalanced_2_slip_1 = White can fill the gap at H7, and you have given the corner for nothing.

## Parity

lesson_parity = Parity
parity_1_tell = The last move in a region mostly keeps what it flips. So play where the number of empty squares is odd.
parity_1_right = You moved last in both regions. That is parity.
parity_1_slip_1 = That region has two squares, so Black gets the last word there. Take the lone square first.
parity_2_tell = Count the empty squares of each region, and think who would have to open it.
parity_2_right = Well counted. Parity decides most close games.
parity_2_slip_1 = That opens a region of two, and White finishes it in the corner.

## Moves that can wait

lesson_waiting = Moves that can wait
waiting_1_tell = Black cannot play in the ringed corner, so it will still be there later. First take what both sides want.
waiting_1_right = Yes. Black wanted F8 too, and H8 could wait.
waiting_1_slip_1 = The corner could wait. Taking it now lets Black in beside it.
waiting_2_tell = A move that only you can make is a spare move. Keep it until you need it, even if it is a corner.
waiting_2_right = Yes. Only you could take A8, so it was right to begin elsewhere.
waiting_2_slip_1 = That spends your spare move. White takes B8, and wins.

## Safe moves

lesson_safe_moves = Safe moves
safe_moves_1_tell = A safe move is not beside an empty corner, and opens no corner to your opponent. Check both before every move.
safe_moves_1_right = Right. Every other move would have put a corner at risk.
safe_moves_1_slip_1 = That square is beside an empty corner.
safe_moves_2_tell = A square far from the corners can be unsafe too. A disc that you flip may be the one that your opponent jumps over.
safe_moves_2_right = Yes. Every other move would have put a corner at risk.
safe_moves_2_slip_1 = The square is harmless, but what it flips opens a corner.

## Stay in the middle

lesson_centre = Stay in the middle
centre_1_tell = Early on, keep to the sixteen middle squares, from C3 to F6. Whoever steps outside first lets the other reach the edge.
centre_1_right = Good. Your disc is far from every corner.
centre_1_slip_1 = That steps outside, while there is still a move in the middle.
centre_2_tell = The middle squares soon run out. Take those that you can, before your opponent does.
centre_2_right = Yes. There is one middle square fewer for your opponent.
centre_2_slip_1 = That steps outside, while there is still a move in the middle.

## Inside and outside

lesson_frontier = Inside and outside
frontier_1_tell = Your opponent can play only beside your outside discs, those that touch an empty square. So have as few as you can.
frontier_1_right = Good. No other move keeps so much of you inside.
frontier_1_slip_1 = That leaves you at least three more outside discs than you need have.
frontier_2_tell = A long flip along the outside is the worst kind. It turns your opponent's outside discs into yours.
frontier_2_right = Yes. No other move keeps so much of you inside.
frontier_2_slip_1 = That leaves you at least three more outside discs than you need have.

## The first openings

lesson_first_openings = The first openings
first_openings_1_tell = Black's four first moves are all alike. White has three answers: the perpendicular, the diagonal and the parallel. One is weak.
first_openings_1_ask = Answer, but do not flip the row beside Black's.
first_openings_1_right = Good. D6 is the perpendicular, and F6 the diagonal. Strong players use both.
first_openings_1_slip_1 = That is the parallel. Your discs lie in one row, and Black cuts through it with ease.
first_openings_2_tell = This is the diagonal opening. You need not learn lines by heart: small moves in the middle lead into the best of them.
first_openings_2_right = Good. Most named openings are made of such moves.
first_openings_2_slip_1 = That steps outside, while there is still a move in the middle.

## The squeeze

lesson_squeeze = The squeeze
squeeze_1_tell = Nobody gives a corner away by choice. Leave your opponent few moves, and soon only bad ones are left.
squeeze_1_right = Yes. Your opponent has three moves at most.
squeeze_1_slip_1 = That leaves your opponent at least three more moves than the best one does.
squeeze_2_tell = A move can take replies away, too: by filling a square, or by flipping the disc that they need.
squeeze_2_right = Right. Your opponent has three moves at most.
squeeze_2_slip_1 = That leaves your opponent at least three more moves than the best one does.

## Mind the gap

lesson_own_gap = Mind the gap
own_gap_1_tell = A gap of one between your own edge discs invites a wedge. If your opponent can play there, get there first.
own_gap_1_right = Good. Your discs are joined, and there is no room for a wedge.
own_gap_1_slip_1 = Your opponent can still wedge into the gap.
own_gap_2_tell = Look at your edges after each move of your opponent's. A gap may have just come within reach.
own_gap_2_right = Yes. Your discs are joined, and there is no room for a wedge.
own_gap_2_slip_1 = Your opponent can still wedge into the gap.

## Cut your way in

lesson_cut_in = Cut your way in
cut_in_1_tell = Your opponent is on an X-square, but holds the whole long diagonal. Flip one disc of it, and you have a disc to jump from.
cut_in_1_right = Whatever your opponent plays, you can take a corner next.
cut_in_1_slip_1 = That gives you no way into a corner yet.
cut_in_2_tell = It is not enough to cut in. Choose a disc that your opponent cannot flip back.
cut_in_2_right = Yes. Whatever your opponent plays, you can take a corner next.
cut_in_2_slip_1 = That opens a corner, but your opponent can shut it again.

## Count it out

lesson_counting = Count it out
counting_1_tell = With two or three squares left, stop guessing. Play each order in your head, and count the discs that change.
counting_1_right = You counted right, and you win.
counting_1_slip_1 = That order loses. Count the other.
counting_2_tell = The biggest flip is not always the best. Count what your opponent flips back.
counting_2_right = Well counted. You win.
counting_2_slip_1 = That flips more now, but it loses in the end.

## The chapters of the course

reversi_chapter_1 = Flips and corners
reversi_chapter_2 = Playing safe
reversi_chapter_3 = Less is more
reversi_chapter_4 = The fight for moves
reversi_chapter_5 = Edges and diagonals
reversi_chapter_6 = Towards the end
