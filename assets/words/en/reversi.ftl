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

## The coach. Each reason follows the name of a move

loses_least = loses least, by { $margin }
leaves_few_moves =
    leaves { $other } only { $replies ->
        [one] one move
       *[other] { $replies } moves
    }
should_win = should win by about { $discs } discs
should_lose_least = should lose least, about { $discs } discs
turns_result = turns { $due } into { $got }
leaves_few_safe_moves =
    leaves { $side } { $left ->
        [0] no safe move
        [one] one safe move
       *[other] { $left } safe moves
    } after { $reply }
loss_by = a loss by { $margin }
only_move = is the only move
holds_draw = holds the draw with perfect play
takes_corner = takes the corner
keeps_level = keeps the game level
a_pass = a pass
wins_perfectly = wins by { $margin } with perfect play
leaves_no_move = leaves { $other } no move
leaves_fewest_moves = leaves { $other } the fewest moves, { $replies }
gives_moves = gives { $other } { $given } moves instead of { $least }
win_by = a win by { $margin }
gives_corner = gives up the corner { $square }
passes_up_corner = passes up the corner { $square }
beside_corner = sits right beside the empty corner { $square }
