## The game and its choices

gomoku_row = WuZiQi (Gomoku)
gomoku_summary = Gomoku: be the first to get five stones in a row.
freestyle = Freestyle
freestyle_tip = Freestyle: five or more in a row wins.
standard = Standard
standard_tip = Standard: exactly five wins, and six does not.
renju = Renju
renju_tip = Renju: Black may not make 3-3, 4-4 or six. See F1.
usual_board = 15x15
usual_board_tip = The usual board.
large_board = 20x20
large_board_tip = A larger board, with more room.
gomoku = Gomoku
rule_choice = Rule
board_choice = Board
overline_won = { $count } in a row, from { $first } to { $last }.
five_won = Five in a row, from { $first } to { $last }.
board_full = There is nowhere left to play.
foul_played = Black's last move is a foul, and loses.
gomoku_scores_key = Chance to win, in %. W3: a win in 3.
bad_gomoku_start = its start, { $start }, is not a position

## Why a move or a position is refused

game_is_over = the game is over
point_off_board = the point is off the board
point_taken = the point is taken
renju_forbids = renju forbids { $foul }
stone_off_board = { $point } is off the board
two_stones = { $point } holds two stones
two_winners = both sides have five in a row
double_three = a double three
double_four = a double four
overline = an overline
bad_board_size = a board has from 5 to 20 lines, not { $lines }
gomoku_goal = Be first to get five stones in a row: across, down or on a slant.
