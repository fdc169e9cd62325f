## The game

reversi_row = HeiBaiQi (Reversi)
reversi_summary = Reversi: trap discs to flip them, and end with more.
reversi = Reversi
final_discs = Black has { $black } discs, and White { $white }.
bad_reversi_start = its start is wrong: { $why }
black_label = BLACK
white_label = WHITE
reversi_scores_key = Expected final margin. Boxed is exact.

## Why a move or a position is refused

square_taken = the square is taken
no_flips = it flips no discs
needless_pass = there is a move to play
bad_position_mark = { $mark } is not X, O or -
bad_position_length = a position is 64 squares and the side to move, but this has { $count } marks in all
position_without_side = the side to move, X or O, must follow the 64 squares
reversi_goal = Trap discs between yours to flip them. Most at the end wins.
official_score = Score { $black }-{ $white }, with { $empties } empty.
